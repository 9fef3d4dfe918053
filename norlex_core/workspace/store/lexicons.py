"""Stored lexicons: sources and decisions in the log, each on disk before anyone is told."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.workspace import builtin
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.store.database import Database, now
from norlex_core.workspace.store.history import Action, Event, History, summary_of
from norlex_core.workspace.store.names import check_new_name, free_name, unknown


class Removed(NamedTuple):
    id: int
    name: str
    at: str


@dataclass
class _Loaded:
    """What has been read of one lexicon's log. The log only grows, so only its end is read anew."""

    history: History = field(default_factory=History)
    decisions: dict[int, list[Decision]] = field(default_factory=lambda: defaultdict(list))
    sources: dict[tuple[int, int], Source] = field(default_factory=dict)  # By id and revision.
    lexicon: Lexicon | None = None
    copies: dict[int, Lexicon] = field(default_factory=dict)


class Lexicons:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: dict[int, _Loaded] = defaultdict(_Loaded)

    def names(self) -> list[str]:
        stored = self._database.rows("SELECT name FROM lexicons WHERE removed IS NULL ORDER BY id")
        return list(dict.fromkeys([*builtin.items(Kind.LEXICON), *(name for (name,) in stored)]))

    def last_edited(self, who: str) -> str | None:
        rows = self._database.rows(
            "SELECT name FROM events JOIN lexicons ON lexicon = lexicons.id "
            "WHERE removed IS NULL AND who = ? ORDER BY events.id DESC LIMIT 1",
            who,
        )
        return rows[0][0] if rows else None

    def get(self, name: str) -> Lexicon:
        loaded = self._load(name)
        return loaded.lexicon if loaded.lexicon is not None else builtin.lexicon(name)

    def history(self, name: str) -> History:
        return self._load(name).history

    def create(self, name: str, who: str, lexicon: Lexicon) -> str:
        """It begins with the sources. The decisions are then one step to undo."""
        with self._database.transaction() as connection:
            name = check_new_name(name, Kind.LEXICON, self.names())
            self._create(connection, name, who, lexicon)
            self.edit(name, who, lexicon.decisions)
        return name

    def replace(self, name: str, who: str, lexicon: Lexicon) -> None:
        """Another lexicon under the same name, as one step to undo."""
        self.keep_copy(name, who, Action.RESTORE, f"save {_sources_of(lexicon)}", lexicon)

    def edit(
        self,
        name: str,
        who: str,
        decisions: Sequence[Decision] = (),
        source: Source | None = None,
        tuned_on: str = "",
        summary: str = "",
    ) -> int | None:
        """One step to undo. A source takes the place of an earlier one with its name."""
        if not decisions and not source:
            return None
        summary = summary or summary_of(source, list(decisions))
        with self._database.transaction() as connection:
            lexicon = self._own(connection, name, who)
            event = _log(connection, lexicon, Action.EDIT, summary, who, tuned_on=tuned_on)
            _attach(connection, event, [source] if source else [], _signed(decisions, who))
        return event

    def keep_copy(self, name: str, who: str, action: Action, summary: str, copy: Lexicon) -> None:
        """A version or a restoring: an event that holds a whole lexicon."""
        with self._database.transaction() as connection:
            event = _log(connection, self._own(connection, name, who), action, summary, who)
            _attach(connection, event, copy.sources, _signed(copy.decisions, who))

    def event_of(self, name: str, who: str, at: str) -> int | None:
        """The edit that holds a curator's decision of that time."""
        rows = self._database.rows(
            "SELECT event FROM decisions JOIN events ON event = events.id "
            "WHERE lexicon = ? AND action = ? AND decisions.who = ? AND decisions.at = ?",
            *(self._id(name), Action.EDIT, who, at),
        )
        return rows[0][0] if rows else None

    def identity(self, name: str) -> int | None:
        """Tells a lexicon from a later one of the same name."""
        return None if name in builtin.items(Kind.LEXICON) else self._id(name)

    def version(self, name: str, version: str) -> Lexicon:
        loaded = self._load(name)
        if (event := loaded.history.versions.get(version)) is None:
            known = [f"{name}@{other}" for other in loaded.history.versions]
            raise unknown(f"{name}@{version}", "version", known)
        if event.id not in loaded.copies:
            rows = self._database.rows(
                "SELECT id FROM sources WHERE event = ? ORDER BY id", event.id
            )
            sources, decisions = (
                (*(self._source(n) for (n,) in rows),),
                (*loaded.decisions[event.id],),
            )
            copy = Lexicon(f"{name}@{event.summary}", sources, decisions, self.get(name).language)
            loaded.copies[event.id] = copy
        return loaded.copies[event.id]

    def undo(self, name: str, who: str, event: int | None = None) -> Event | None:
        """Returns the event that was undone, if there was one."""
        return self._step(name, who, Action.UNDO, event)

    def redo(self, name: str, who: str) -> Event | None:
        return self._step(name, who, Action.REDO)

    def reset(self, name: str, who: str) -> None:
        """Back to how the lexicon began. It can be undone."""
        with self._database.transaction() as connection:
            _log(connection, self._own(connection, name, who), Action.RESET, "reset", who)

    def revise(self, name: str, old: Source, new: Source) -> None:
        """Store a re-run of a source. It follows from other edits, so it is not one to undo."""
        with self._database.transaction() as connection:
            for (number, _), source in self._load(name).sources.items():
                if source is old:
                    connection.execute(
                        "UPDATE sources SET revision = revision + 1, body = ? WHERE id = ?",
                        (serialising.source_as_json(new), number),
                    )

    def remove(self, name: str) -> None:
        """Hides the lexicon. Its log stays, for `restore`."""
        if name in builtin.items(Kind.LEXICON):
            raise NorLexError(f"The lexicon {name!r} is built in. Reset it instead.")
        self._database.rows("UPDATE lexicons SET removed = ? WHERE id = ?", now(), self._id(name))

    def removed(self) -> list[Removed]:
        rows = self._database.rows("SELECT id, name, removed FROM lexicons WHERE removed NOT NULL")
        return [Removed(*row) for row in rows]

    def restore(self, removed: Removed) -> str:
        with self._database.transaction() as connection:
            name = free_name(removed.name, self.names())
            connection.execute(
                "UPDATE lexicons SET removed = NULL, name = ? WHERE id = ? AND removed NOT NULL",
                (name, removed.id),
            )
            self._loaded.pop(removed.id, None)
        return name

    def _step(self, name: str, who: str, action: Action, target: int | None = None) -> Event | None:
        with self._database.transaction() as connection:
            history = self.history(name)
            event = history.to_undo(who, target) if action == Action.UNDO else history.to_redo(who)
            if event:
                lexicon = self._own(connection, name, who)
                _log(connection, lexicon, action, event.summary, who, event.id)
        return event

    def _id(self, name: str) -> int | None:
        """None for a built-in lexicon that has never been edited."""
        rows = self._database.rows(
            "SELECT id FROM lexicons WHERE name = ? AND removed IS NULL", name
        )
        if not rows and name not in builtin.items(Kind.LEXICON):
            raise unknown(name, Kind.LEXICON, self.names())
        return rows[0][0] if rows else None

    def _own(self, connection: sqlite3.Connection, name: str, who: str) -> int:
        """The first edit of a built-in lexicon makes a copy that takes over its name."""
        if (number := self._id(name)) is not None:
            return number
        return self._create(connection, name, who, builtin.lexicon(name))

    def _create(self, connection: sqlite3.Connection, name: str, who: str, lexicon: Lexicon) -> int:
        ((number,),) = connection.execute(
            "INSERT INTO lexicons (name, language) VALUES (?, ?) RETURNING id",
            (name, lexicon.language),
        ).fetchall()
        event = _log(connection, number, Action.CREATE, f"start from {_sources_of(lexicon)}", who)
        _attach(connection, event, lexicon.sources, ())
        return number

    def _load(self, name: str) -> _Loaded:
        with self._database.transaction(writing=False):
            if (number := self._id(name)) is None:
                return _Loaded()
            loaded, rows = self._loaded[number], self._database.rows
            has_news = self._read_news(number, loaded)
            in_force = {event.id for event in loaded.history.in_force}
            stored = rows(
                "SELECT name, sources.id, revision, event FROM sources "
                "JOIN events ON event = events.id WHERE lexicon = ? ORDER BY sources.id",
                number,
            )
            keys = {slot: (n, revision) for slot, n, revision, event in stored if event in in_force}
            if has_news or list(keys.values()) != list(loaded.sources) or loaded.lexicon is None:
                loaded.sources = {
                    key: loaded.sources.get(key) or self._source(key[0]) for key in keys.values()
                }
                decisions = (
                    d for event in sorted(in_force) for d in loaded.decisions.get(event, ())
                )
                ((language,),) = rows("SELECT language FROM lexicons WHERE id = ?", number)
                loaded.lexicon = Lexicon(name, (*loaded.sources.values(),), (*decisions,), language)
            return loaded

    def _read_news(self, number: int, loaded: _Loaded) -> bool:
        last = loaded.history.events[-1].id if loaded.history.events else 0
        events = self._database.rows(
            "SELECT id, action, summary, who, at, tuned_on, target FROM events "
            "WHERE lexicon = ? AND id > ? ORDER BY id",
            *(number, last),
        )
        decisions = self._database.rows(
            "SELECT decisions.* FROM decisions JOIN events ON event = events.id "
            "WHERE lexicon = ? AND events.id > ? ORDER BY decisions.rowid",
            *(number, last),
        )
        for event, action, *rest in events:
            loaded.history.add(Event(event, Action(action), *rest))
        for event, *cells in decisions:
            loaded.decisions[event].append(serialising.decision_from_cells(cells))
        return bool(events)

    def _source(self, number: int) -> Source:
        ((body,),) = self._database.rows("SELECT body FROM sources WHERE id = ?", number)
        return serialising.source_from_json(body)


def _sources_of(lexicon: Lexicon) -> str:
    return " + ".join(source.name for source in lexicon.sources) or "decisions alone"


def _signed(decisions: Sequence[Decision], who: str) -> list[Decision]:
    at = now()
    return [d if d.at else d._replace(who=who, at=at) for d in decisions]


def _log(
    connection: sqlite3.Connection,
    lexicon: int,
    action: Action,
    summary: str,
    who: str,
    target: int | None = None,
    tuned_on: str = "",
) -> int:
    row = lexicon, action, target, summary, who, now(), tuned_on
    inserted = connection.execute(
        "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id", row
    )
    return inserted.fetchall()[0][0]


def _attach(
    connection: sqlite3.Connection,
    event: int,
    sources: Sequence[Source],
    decisions: Sequence[Decision],
) -> None:
    for source in sources:
        row = event, source.name, serialising.source_as_json(source)
        connection.execute("INSERT INTO sources (event, name, body) VALUES (?, ?, ?)", row)
    connection.executemany(
        "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((event, spelling, polarity or "", *rest) for spelling, polarity, *rest in decisions),
    )
