"""Corpora from tables, plain text, CoNLL-U, folders and archives."""

from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.corpus import Corpus, Document, Documents, FileTable, unique_names
from norlex_core.errors import NorLexError
from norlex_core.formats import conllu, files, words
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.documents import (
    CORPUS,
    by_role,
    documents_of,
    joined,
    texts_alone,
)
from norlex_core.formats.folders import Folder, split_of
from norlex_core.formats.grids import TOP
from norlex_core.formats.language_check import mismatch, shortcomings
from norlex_core.formats.lines import TextColumn
from norlex_core.formats.table_writers import WholeTable
from norlex_core.formats.tables import (
    ENDINGS,
    LINE,
    NO_CHOICES,
    Cells,
    Choices,
    Table,
    read_grid,
    table_in,
)
from norlex_core.formats.whole_tables import (
    Source,
    TextRow,
    TextTable,
    in_arrow,
    open_table,
)
from norlex_core.progress import Progress, silent, stage
from norlex_core.text import check_language
from norlex_core.text.analysis import analyse_column


class CorpusFile:
    """A corpus opened far enough to show its columns."""

    def __init__(
        self, path: Path, choices: Choices = NO_CHOICES, progress: Progress = silent
    ) -> None:
        def table_of(data: bytes, file: str) -> Table:
            return table_in(read_grid(data, file, schema, choices), schema)

        progress(0, f"Reading {path.name}")
        schema, decoder = CORPUS.choosing(choices.columns), Decoder(choices.encoding)
        self.tagging = conllu.Tagging()
        self.tables: list[Table] = []
        self._path, self._drops_splits = path, schema.chosen.get("split") == ""
        self._implied: list[dict[str, str]] = [{}]  # What each table's name says of its rows.
        self._sources: list[Source] = [path]
        self._lines: list[NDArray[np.intp]] = []  # Of each table's documents.
        rows, skipped = [], []
        if files.is_collection(path):
            folder = Folder(path, progress)
            rows, skipped = list(folder.text_rows(self.tagging, decoder)), folder.skipped
            self.tables = [table_of(data, file.name) for file, data in folder.tables.items()]
            self._sources = list(folder.tables.values())
            if len(folder.tables) > 1 or any(f.stem in words.SPLITS for f in folder.tables):
                self._implied = [
                    {"split": split_of(file), "label": words.side_in_name(file.name) or ""}
                    for file in folder.tables
                ]
        elif files.ending(path) == conllu.ENDING:
            rows = self.tagging.rows(decoder.text(files.read_bytes(path), path.name), path.name)
        else:
            self.tables = [table_of(files.read_bytes(path), path.name)]
        self._untabled = by_role(rows)
        self._remarks = words.listed("Files left out", skipped) + decoder.remarks

    def documents(self) -> Documents:
        """Their remarks say what the user should know about how they were read."""
        parts: list[Cells] = [self._untabled]
        remarks = list(self._remarks)
        for table, implied in zip(self.tables, self._implied, strict=False):
            self._lines.append(np.array((cells := table.cells())[LINE], np.intp))
            parts.append(own := joined([cells]))
            own |= {role: [cell or said for cell in own[role]] for role, said in implied.items()}
            remarks += table.remarks
        columns = joined(parts)
        if not any(columns["text"]):
            raise NorLexError(f"{self._path.name} holds no documents: no row or file has a text.")
        if self._drops_splits:  # Those of folders too.
            columns["split"] = [""] * len(columns["split"])
        documents = documents_of(files.stem(self._path), columns)
        return replace(documents, remarks=tuple(dict.fromkeys([*remarks, *documents.remarks])))

    def read(self, language: str) -> Documents:
        """With the table that they come from. It can be asked for only once."""
        documents = self.documents()
        doubts = mismatch(TextColumn(documents.texts), language) + shortcomings(language)
        # The rows would add to the peak in memory.
        self._untabled = by_role([])
        self.tables = [
            replace(t, grid=t.grid._replace(lines=t.grid.lines[:TOP])) for t in self.tables
        ]
        file_table, self.tables, self._sources = self.whole_table(), [], []
        return replace(documents, remarks=(*documents.remarks, *doubts), file_table=file_table)

    def whole_table(self) -> FileTable | None:
        """After `documents`. Several tables become one, with all their cells as text."""
        parts: list[pa.Table] = []
        places = []
        for source, table, lines in zip(self._sources, self.tables, self._lines, strict=False):
            cells, numbers = in_arrow(source, table, all_text=len(self.tables) > 1)
            places.append(np.searchsorted(numbers, lines) + sum(map(len, parts)))
            parts.append(cells)
        if len(parts) > 1:
            named = [part.rename_columns(unique_names(part.column_names)) for part in parts]
            parts = [pa.concat_tables(named, promote_options="default")]
        return FileTable(parts[0], np.concatenate(places)) if parts else None


def read_corpus(
    path: Path,
    name: str = "",
    language: str = "no",
    progress: Progress = silent,
    choices: Choices = NO_CHOICES,
) -> Corpus:
    language = check_language(language)
    file = CorpusFile(path, choices, stage(progress, 0, 0.2))
    documents = file.read(language)
    tokens = analyse_column(documents.texts, language, stage(progress, 0.2, 0.9))
    named = replace(documents, name=name or documents.name)
    return Corpus.of_tokens(named, file.tagging.applied_to(tokens), language)


def read_documents(path: Path) -> list[Document]:
    return list(CorpusFile(path).documents())


def open_texts(path: Path | None, choices: Choices) -> TextTable:
    """Any corpus file, or standard input, as rows with a text each. Plain text has one a line."""
    if path and (files.is_collection(path) or files.ending(path) == conllu.ENDING):
        return _open_documents(path, choices)
    if path and (choices.columns or files.ending(path) in ENDINGS):
        return open_table(path, choices)
    decoder = Decoder(choices.encoding)
    lines = (line.rstrip("\r\n") for line in decoder.lines(path))
    first = list(islice(lines, 1))  # By then the encoding is known.
    rows = (TextRow(number, [line], line) for number, line in enumerate(chain(first, lines), 1))
    return TextTable(WholeTable(["text"], (), [pa.string()]), rows, decoder.remarks)


def _open_documents(path: Path, choices: Choices) -> TextTable:
    file = CorpusFile(path, texts_alone(choices))
    documents = file.documents()
    table, places = file.whole_table() or (documents.columns, np.arange(len(documents)))
    texts: list[list[str]] = [[] for _ in range(len(table))]
    for place, text in zip(places, documents.texts.to_pylist(), strict=True):
        texts[place].append(text)
    whole = WholeTable.of(table)
    rows = map(TextRow, count(1), whole.rows, map("\n".join, texts))
    return TextTable(whole, rows, documents.remarks)
