"""The workspace's SQLite file: its schema, its version, and transactions that reach the disk."""

import os
import shutil
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from norlex_core.errors import NorLexError

FILE = "norlex.sqlite"
FORMAT_VERSION = 2
WAIT_SECONDS = 60
NEARLY_FULL = 1 << 20  # Bytes.

SCHEMA = """
CREATE TABLE items (  -- Corpora, vectors and test sets. Their data is in data/<folder>.
    kind TEXT NOT NULL, name TEXT NOT NULL, folder TEXT NOT NULL, details TEXT NOT NULL,
    created TEXT NOT NULL, PRIMARY KEY (kind, name));
CREATE TABLE lexicons (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL, removed TEXT);
CREATE UNIQUE INDEX lexicon_names ON lexicons (name) WHERE removed IS NULL;
CREATE TABLE events (  -- Append-only. An undo or a redo names the event that it acts on.
    id INTEGER PRIMARY KEY, lexicon INTEGER NOT NULL REFERENCES lexicons,
    action TEXT NOT NULL, target INTEGER REFERENCES events, summary TEXT NOT NULL,
    who TEXT NOT NULL, at TEXT NOT NULL, tuned_on TEXT NOT NULL);
CREATE INDEX events_by_lexicon ON events (lexicon);
CREATE TABLE decisions (  -- The polarity is empty for details without a verdict.
    event INTEGER NOT NULL REFERENCES events, spelling TEXT NOT NULL, polarity TEXT NOT NULL,
    magnitude REAL, word_class INTEGER, gloss TEXT NOT NULL, note TEXT NOT NULL,
    lemma TEXT NOT NULL, settles INTEGER NOT NULL, who TEXT NOT NULL, at TEXT NOT NULL,
    is_blind INTEGER NOT NULL, is_merged INTEGER NOT NULL DEFAULT 0, new_class INTEGER);
CREATE INDEX decisions_by_event ON decisions (event);
CREATE INDEX decisions_by_time ON decisions (at);
CREATE TABLE sources (  -- The revision counts an expansion's re-runs from edited seeds.
    id INTEGER PRIMARY KEY, event INTEGER NOT NULL REFERENCES events, name TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0, body TEXT NOT NULL);
CREATE INDEX sources_by_event ON sources (event);
CREATE TABLE test_runs (who TEXT NOT NULL, at TEXT NOT NULL, result TEXT NOT NULL);
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, task TEXT NOT NULL,
    arguments TEXT NOT NULL, state TEXT NOT NULL, done REAL NOT NULL DEFAULT 0,
    step TEXT NOT NULL DEFAULT '', result TEXT NOT NULL DEFAULT '{}',
    epochs TEXT NOT NULL DEFAULT '[]',
    pid INTEGER, born REAL, dismissed INTEGER NOT NULL DEFAULT 0);
"""
# A corpus is known here by a digest of its texts, so its labels outlive a removal and a new import.
LABEL_TABLES = (
    """CREATE TABLE samples (
    corpus TEXT PRIMARY KEY, seed INTEGER NOT NULL, size INTEGER NOT NULL)""",
    """CREATE TABLE labels (  -- A label that is sent again with the same receipt is stored once.
    corpus TEXT NOT NULL, row INTEGER NOT NULL, label TEXT NOT NULL, who TEXT NOT NULL,
    at TEXT NOT NULL, receipt TEXT NOT NULL, is_undone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (corpus, who, receipt, row))""",
)


class Database:
    """One connection that threads take turns on. Other processes have their own."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._turn = threading.RLock()
        with self.explaining():
            home.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                home / FILE, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            weakref.finalize(self, self._connection.close)
            self._connection.execute("PRAGMA synchronous = FULL")
            if self.version() == 0:
                self._create()
        if self.version() > FORMAT_VERSION:
            raise NorLexError(
                f"The workspace {home} has format {self.version()}, and this NorLex reads up to "
                f"format {FORMAT_VERSION}. Upgrade NorLex to open it."
            )

    def rows(self, sql: str, *values: Any) -> list[Any]:
        with self._turn, self.explaining():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends. An inner one joins the outer."""
        with self._turn, self.explaining():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            with self._connection:
                yield self._connection

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A full disk or a read-only folder becomes a message."""
        try:
            yield
        except (OSError, sqlite3.DatabaseError) as error:
            raise NorLexError(
                f"Cannot use the workspace {self.home}: {self._cause(error)}."
            ) from error

    def _cause(self, error: Exception) -> object:
        """SQLite and NumPy report both as a mere failure to open or write, so ask the system."""
        if self.home.is_dir():
            places = [self.home, *self.home.glob(f"{FILE}*")]
            if not all(os.access(place, os.W_OK) for place in places):
                return "it is read-only. Make it writable, or copy it and set NORLEX_HOME to that"
            if shutil.disk_usage(self.home).free < NEARLY_FULL:
                return "the disk is full. All that was saved is safe: free some space and try again"
        return getattr(error, "strerror", None) or error

    def version(self) -> int:
        return self.rows("PRAGMA user_version")[0][0]

    def _create(self) -> None:
        from filelock import FileLock

        # SQLite does not wait for another process that is switching to write-ahead logging.
        with FileLock(self.home / "creation.lock"):
            if self.version() == 0:
                self._connection.executescript(
                    f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {SCHEMA}"
                    f"{';'.join(LABEL_TABLES)}; PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
