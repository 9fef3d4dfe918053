"""The workspace's bulk data: each item is a folder that appears whole or not at all."""

import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from norlex_core.workspace.database import Database, now
from norlex_core.workspace.names import check_new_name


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

    def items(self, kind: Kind) -> dict[str, Item]:
        rows = self._database.rows(
            "SELECT name, details, folder FROM items WHERE kind = ? ORDER BY rowid", kind
        )
        return {
            name: Item(kind, name, json.loads(details), self._data / folder)
            for name, details, folder in rows
        }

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
            shutil.rmtree(item.folder, ignore_errors=True)

    def sweep(self) -> None:
        import psutil

        for folder in self._drafts.glob("*-*"):
            owner = folder.name.partition("-")[0]
            if owner.isdigit() and not psutil.pid_exists(int(owner)):
                shutil.rmtree(folder, ignore_errors=True)
