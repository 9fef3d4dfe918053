"""Corpora from tables, plain text, CoNLL-U, folders and archives."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from norlex_core.corpus import (
    Corpus,
    Document,
    FileTable,
    filled_columns,
    texts_and_details,
    unique_names,
)
from norlex_core.errors import NorLexError
from norlex_core.formats import conllu, files, words
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.documents import (
    CORPUS,
    by_role,
    documents_of,
    joined,
    neutral_rows,
    texts_alone,
)
from norlex_core.formats.folders import Folder, split_of
from norlex_core.formats.grids import TOP
from norlex_core.formats.language_check import mismatch, shortcomings
from norlex_core.formats.table_writers import Row, WholeTable
from norlex_core.formats.tables import (
    ENDINGS,
    NO_CHOICES,
    PLACE,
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
    open_table,
    read_whole,
    regular_cells,
)
from norlex_core.progress import Progress, silent, stage
from norlex_core.scoring.index import Index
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
        self.neutral_rows: list[int] = []  # Known after `documents`.
        self._name, self._drops_splits = path.name, schema.chosen.get("split") == ""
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

    def documents(self) -> tuple[list[Document], list[str]]:
        """With what the user should know about how they were read."""
        parts: list[Cells] = [self._untabled]
        remarks = list(self._remarks)
        for table, implied in zip(self.tables, self._implied, strict=False):
            parts.append(own := joined([table.cells()]) if implied else table.cells())
            own |= {role: [cell or said for cell in own[role]] for role, said in implied.items()}
            remarks += table.remarks
            self._lines.append(
                np.array([place.rpartition(" ")[2] for place in own[PLACE]], np.intp)
            )
        columns = joined(parts)
        if not any(columns["text"]):
            raise NorLexError(f"{self._name} holds no documents: no row or file has a text.")
        if self._drops_splits:  # Those of folders too.
            columns["split"] = [""] * len(columns["split"])
        self.neutral_rows = neutral_rows(columns["label"])
        documents, noticed = documents_of(columns)
        return documents, list(dict.fromkeys(remarks + noticed))

    def forget_rows(self) -> None:
        """They would add to the analysis's peak in memory."""
        self._untabled = by_role([])
        self.tables = [
            replace(t, grid=t.grid._replace(lines=t.grid.lines[:TOP])) for t in self.tables
        ]

    def whole_table(self) -> FileTable | None:
        """After `documents`. Several tables become one, with all their cells as text."""
        parts: list[pa.Table] = []
        places = []
        for source, table, lines in zip(self._sources, self.tables, self._lines, strict=False):
            cells, numbers = _with_numbers(source, table, as_text=len(self.tables) > 1)
            places.append(np.searchsorted(numbers, lines) + sum(map(len, parts)))
            parts.append(cells)
        if len(parts) > 1:
            named = [part.rename_columns(unique_names(part.column_names)) for part in parts]
            parts = [pa.concat_tables(named, promote_options="default")]
        return FileTable(parts[0], np.concatenate(places)) if parts else None


def _with_numbers(source: Source, table: Table, as_text: bool) -> tuple[pa.Table, ArrayLike]:
    def rows() -> Iterator[Row]:
        for row in whole.rows:
            numbers.append(row.number)
            yield row.cells

    numbers: list[int] = []
    heading = (whole := read_whole(source, table)).heading
    if regular := regular_cells(source, table):
        named = heading.as_arrow().schema
        return pa.Table.from_arrays(regular[0].columns, schema=named), regular[1]
    types = [pa.string()] * len(heading.names) if as_text else heading.types
    return heading._replace(rows=rows(), types=types).as_arrow(), numbers


def read_corpus(
    path: Path,
    name: str = "",
    language: str = "no",
    progress: Progress = silent,
    choices: Choices = NO_CHOICES,
) -> Corpus:
    language = check_language(language)
    file = CorpusFile(path, choices, stage(progress, 0, 0.2))
    (documents, remarks), tagging = file.documents(), file.tagging
    file.forget_rows()
    remarks += mismatch([document.text for document in documents], language)
    texts, details = texts_and_details(documents)
    del documents  # Each step then reuses the memory of the one before.
    file_table = file.whole_table()
    tokens = analyse_column(texts, language, stage(progress, 0.2, 0.9))
    return Corpus(
        name or files.stem(path),
        texts,
        details,
        Index.of(tagging.applied_to(tokens) if tagging.ids else tokens, language),
        remarks=(*remarks, *shortcomings(language)),
        neutral_rows=np.array(file.neutral_rows, np.intp),
        file_table=file_table,
    )


def read_documents(path: Path) -> list[Document]:
    return CorpusFile(path).documents()[0]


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
    documents, remarks = file.documents()
    table, places = file.whole_table() or (
        filled_columns(*texts_and_details(documents)),
        np.arange(len(documents)),
    )
    texts: list[list[str]] = [[] for _ in range(len(table))]
    for place, document in zip(places, documents, strict=True):
        texts[place].append(document.text)
    whole = WholeTable.of(table)
    return TextTable(whole, map(TextRow, count(1), whole.rows, map("\n".join, texts)), remarks)
