"""The workspace's bulk data: each item is a folder that appears whole or not at all."""

import json
import os
import shutil
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.induce.counts import WordCounts
from norlex_core.vectors import Vectors
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.database import Database, now
from norlex_core.workspace.store.names import check_new_name


class Kind(StrEnum):
    LEXICON = "lexicon"
    CORPUS = "corpus"
    VECTORS = "vectors"
    TEST_SET = "test set"


UNITS = {
    Kind.LEXICON: "entries",
    Kind.CORPUS: "documents",
    Kind.VECTORS: "words",
    Kind.TEST_SET: "items",
}


class Item(NamedTuple):
    kind: Kind
    name: str
    details: dict[str, Any]  # Always with a `size` and a `language`.
    folder: Path | None = None  # Lexicons and built-in items have none.


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._data, self._drafts = database.home / "data", database.home / "drafts"
        self._opened: dict[Path, Any] = {}
        self._opening = threading.RLock()

    def items(self, kind: Kind) -> dict[str, Item]:
        rows = self._database.rows(
            "SELECT name, details, folder FROM items WHERE kind = ? ORDER BY rowid", kind
        )
        return {
            name: Item(kind, name, json.loads(details), self._data / folder)
            for name, details, folder in rows
        }

    def corpus(self, item: Item) -> Corpus:
        return self._open(serialising.load_corpus, item, "")

    def vectors(self, item: Item) -> Vectors:
        return self._open(
            partial(serialising.load_vectors, origin=item.details["origin"]), item, ""
        )

    def counts(self, item: Item) -> WordCounts:
        return self._open(serialising.load_counts, item, "counts.npz")

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A scratch folder. If its process is killed, the next `sweep` clears it."""
        self.sweep()
        folder = self._drafts / f"{os.getpid()}-{uuid.uuid4().hex}"
        try:
            with self._database.explaining():
                folder.mkdir(parents=True)
                yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def publish(self, draft: Path, kind: Kind, name: str, details: dict[str, Any]) -> Item:
        for file in draft.iterdir():
            with file.open("r+b") as written:
                os.fsync(written.fileno())
        folder = self._data / draft.name.partition("-")[2]
        with self._database.transaction() as connection:
            check_new_name(name, kind, self.items(kind))
            row = kind, name, folder.name, json.dumps(details), now()
            connection.execute("INSERT INTO items VALUES (?, ?, ?, ?, ?)", row)
            self._data.mkdir(exist_ok=True)
            draft.rename(folder)
        return Item(kind, name, details, folder)

    def remove(self, item: Item) -> None:
        self._database.rows("DELETE FROM items WHERE kind = ? AND name = ?", item.kind, item.name)
        if item.folder:
            with self._opening:
                self._opened.pop(item.folder, None)
                self._opened.pop(item.folder / "counts.npz", None)
            shutil.rmtree(item.folder, ignore_errors=True)

    def sweep(self) -> None:
        import psutil

        for folder in self._drafts.glob("*-*"):
            owner = folder.name.partition("-")[0]
            if owner.isdigit() and not psutil.pid_exists(int(owner)):
                shutil.rmtree(folder, ignore_errors=True)

    def _open[T](self, load: Callable[[Path, str, str], T], item: Item, file: str) -> T:
        """Each is read once, and shared by all threads."""
        assert item.folder
        path = item.folder / file
        with self._opening, self._database.explaining():
            if path not in self._opened:
                self._opened[path] = load(path, item.name, item.details["language"])
            return self._opened[path]
