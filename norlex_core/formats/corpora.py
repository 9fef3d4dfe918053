"""Corpora from tables, plain text, CoNLL-U, folders and archives."""

from dataclasses import replace
from pathlib import Path

from norlex_core.corpus import Corpus, Document
from norlex_core.errors import NorLexError
from norlex_core.formats import conllu, files, words
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.documents import CORPUS, by_role, documents_of, joined
from norlex_core.formats.folders import Folder, split_of
from norlex_core.formats.language_check import mismatch, shortcomings
from norlex_core.formats.tables import (
    ENDINGS,
    NO_CHOICES,
    Cells,
    Choices,
    Table,
    read_grid,
    table_in,
)
from norlex_core.progress import Progress, silent, stage
from norlex_core.text import analyse, check_language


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
        self._name, self._drops_splits = path.name, schema.chosen.get("split") == ""
        self._implied: list[dict[str, str]] = [{}]  # What each table's name says of its rows.
        rows, skipped = [], []
        if files.is_collection(path):
            folder = Folder(path, progress)
            rows, skipped = list(folder.text_rows(self.tagging, decoder)), folder.skipped
            self.tables = [table_of(data, file.name) for file, data in folder.tables.items()]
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
        columns = joined(parts)
        if not any(columns["text"]):
            raise NorLexError(f"{self._name} holds no documents: no row or file has a text.")
        if self._drops_splits:  # Those of folders too.
            columns["split"] = [""] * len(columns["split"])
        documents, noticed = documents_of(columns)
        return documents, list(dict.fromkeys(remarks + noticed))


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
    del file  # Its rows would add to the analysis's peak in memory.
    texts = [document.text for document in documents]
    remarks += mismatch(texts, language) + shortcomings(language)
    tokens = analyse(texts, language, stage(progress, 0.2, 0.9))
    if tagging.ids:
        tokens = tagging.applied_to(tokens)
    progress(0.9, "Counting words")
    corpus = Corpus.of_tokens(name or files.stem(path), documents, tokens, language)
    return replace(corpus, remarks=tuple(remarks))


def read_documents(path: Path) -> list[Document]:
    return CorpusFile(path).documents()[0]


def is_plain_text(path: Path) -> bool:
    return not files.is_collection(path) and files.ending(path) not in (*ENDINGS, conllu.ENDING)


def read_texts(path: Path, choices: Choices) -> tuple[list[str], list[str]]:
    """The texts alone, and the remarks. No rating or label is needed, so none is refused."""
    unread = {role: "" for role in CORPUS.roles if role != CORPUS.content}
    file = CorpusFile(path, choices._replace(columns=unread | dict(choices.columns or {})))
    documents, remarks = file.documents()
    return [document.text for document in documents], remarks
