"""Corpora from tables, plain text, CoNLL-U, folders and archives."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from norlex_core.corpus import Corpus, Document
from norlex_core.errors import NorLexError
from norlex_core.formats import conllu, files, words
from norlex_core.formats.documents import COLUMNS, documents_of
from norlex_core.formats.folders import Folder, split_of
from norlex_core.formats.language_check import mismatch
from norlex_core.formats.tables import Row, Table, open_table
from norlex_core.progress import Progress, silent, stage
from norlex_core.text import analyse, check_language


class Collected(NamedTuple):
    documents: list[Document]
    remarks: list[str]
    tagging: conllu.Tagging


class CorpusFile:
    """A corpus opened far enough to show its columns. `columns` maps roles to names or numbers."""

    def __init__(
        self,
        path: Path,
        columns: Mapping[str, str] | None = None,
        sheet: str = "",
        progress: Progress = silent,
    ) -> None:
        progress(0, f"Reading {path.name}")
        self._name, self._tagging = path.name, conllu.Tagging()
        self._rows: list[Row] = []
        self._remarks: list[str] = []
        self._implied: list[dict[str, str]] = [{}]  # What each table's name says of its rows.
        self._drops_splits = (columns or {}).get("split") == ""  # Those of folders too.
        self.tables: list[Table] = []
        wanted = COLUMNS.choosing(columns)
        if files.is_collection(path):
            folder = Folder(path, progress)
            self._remarks = words.listed("Files left out", folder.skipped)
            self._rows = list(folder.text_rows(self._tagging)) if folder.texts else []
            self.tables = [open_table(d, f.name, wanted, sheet) for f, d in folder.tables.items()]
            if len(folder.tables) > 1 or any(f.stem in words.SPLITS for f in folder.tables):
                self._implied = [
                    {"split": split_of(file), "label": words.side_in_name(file.name) or ""}
                    for file in folder.tables
                ]
        elif files.ending(path) == conllu.ENDING:
            self._rows = self._tagging.rows(files.read_text(path), path.name)
        else:
            self.tables = [open_table(files.read_bytes(path), path.name, wanted, sheet)]

    def collect(self) -> Collected:
        rows, remarks = list(self._rows), list(self._remarks)
        for table, implied in zip(self.tables, self._implied, strict=False):
            own = table.rows()
            for role, value in implied.items():
                for row in own:
                    row.cells[role] = row.cells[role] or value
            rows += own
            remarks += table.remarks
        if self._drops_splits:
            for row in rows:
                row.cells["split"] = ""
        documents, found = documents_of(rows)
        if not any(document.text for document in documents):
            raise NorLexError(f"{self._name} holds no documents: no row or file has a text.")
        return Collected(documents, list(dict.fromkeys(remarks + found)), self._tagging)


def read_corpus(
    path: Path,
    name: str = "",
    language: str = "no",
    progress: Progress = silent,
    columns: Mapping[str, str] | None = None,
    sheet: str = "",
) -> Corpus:
    language = check_language(language)
    documents, remarks, tagging = CorpusFile(
        path, columns, sheet, stage(progress, 0, 0.2)
    ).collect()
    texts = [document.text for document in documents]
    remarks += mismatch(texts, language)
    tokens = analyse(texts, language, stage(progress, 0.2, 0.9))
    if tagging.ids:
        tokens = tagging.applied_to(tokens)
    progress(0.9, "Counting words")
    corpus = Corpus.of_tokens(name or files.stem(path), documents, tokens, language)
    return replace(corpus, remarks=tuple(remarks))


def read_documents(path: Path, progress: Progress = silent) -> list[Document]:
    return CorpusFile(path, progress=progress).collect().documents
