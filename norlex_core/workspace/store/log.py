"""From a log in the database to its lexicon. The log only grows, so only its end is read anew.

`history` tells which events an undo or a redo leaves in force.
"""

from collections import defaultdict
from typing import NamedTuple

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.database import Database
from norlex_core.workspace.store.history import Action, Event, History

KEPT_STATES = 8  # So many undos in a row need no rebuilding.
# CROSS JOIN makes SQLite start from the few sources, and not from the many events.
_SOURCES = "FROM sources CROSS JOIN events ON event = events.id WHERE lexicon = ?"


class _Stored(NamedTuple):
    """A source's row, without the body, which is slow to read."""

    id: int
    name: str
    method: str


class Log:
    def __init__(self, database: Database, number: int, name: str, language: str) -> None:
        self._rows, self._number = database.rows, number
        self.history = History()
        self.lexicon = Lexicon(name, language=language)
        self.decisions: dict[int, list[Decision]] = defaultdict(list)  # By event.
        self.sources: dict[int, Source] = {}  # Those that have been needed, by id.
        self._revisions: set[tuple[int, int]] = set()
        self._recent: dict[int, Lexicon] = {}  # By `History.state`, the last used last.
        self._versions: dict[Event, Lexicon] = {}

    def is_intact(self) -> bool:
        """False if a transaction that it has read from was rolled back."""
        sql = "SELECT at FROM events WHERE id = ?"
        return all(self._rows(sql, last.id) == [(last.at,)] for last in self.history.events[-1:])

    def catch_up(self) -> None:
        changes = [event for event in self._read_events() if event.action != Action.VERSION]
        revisions = set(self._rows(f"SELECT sources.id, revision {_SOURCES}", self._number))
        revised, self._revisions = revisions - self._revisions, revisions
        for number, _ in revised:
            self.sources.pop(number, None)
        if any(revision for _, revision in revised):
            self._recent.clear()
        if self.history.state in self._recent:
            self.lexicon = self._recent.pop(self.history.state)
        elif revised or any(event.action != Action.EDIT for event in changes):
            self.lexicon = self._made_of(self.history.in_force, self.lexicon.name)
        else:
            self.lexicon = self.lexicon.decide(*self._decisions_of(changes))
        self._recent[self.history.state] = self.lexicon
        if len(self._recent) > KEPT_STATES:
            del self._recent[next(iter(self._recent))]

    def before_last_change(self) -> Lexicon | None:
        last, state = self.history.last_change, self.history.state_before
        if last and state not in self._recent:
            earlier = History(event for event in self.history.events if event.id < last.id)
            self._recent[state] = self._made_of(earlier.in_force, self.lexicon.name)
        return self._recent[state] if last else None

    def version(self, event: Event) -> Lexicon:
        if event not in self._versions:
            self._versions[event] = self._made_of([event], f"{self.lexicon.name}@{event.summary}")
        return self._versions[event]

    def _read_events(self) -> list[Event]:
        last = self.history.events[-1].id if self.history.events else 0
        rows = self._rows(
            "SELECT id, action, summary, who, at, tuned_on, target FROM events "
            "WHERE lexicon = ? AND id > ? ORDER BY id",
            *(self._number, last),
        )
        events = [Event(number, Action(action), *rest) for number, action, *rest in rows]
        for event, *cells in self._rows(
            "SELECT decisions.* FROM events CROSS JOIN decisions ON event = events.id "
            "WHERE lexicon = ? AND events.id > ? ORDER BY decisions.rowid",
            *(self._number, last),
        ):
            self.decisions[event].append(serialising.decision_from_cells(cells))
        for event in events:
            self.history.add(event)
        return events

    def _made_of(self, events: list[Event], name: str) -> Lexicon:
        brought: dict[int, list[_Stored]] = defaultdict(list)
        for event, *cells in self._rows(
            f"SELECT event, sources.id, name, json_extract(body, '$.method') {_SOURCES} "
            "ORDER BY sources.id",
            self._number,
        ):
            brought[event].append(_Stored(*cells))
        standing: list[_Stored] = []
        for event in events:
            if event.id in brought:
                standing = _joined(standing, brought[event.id], event.action)
        sources = tuple(self._source(source.id) for source in standing)
        return Lexicon(name, sources, self._decisions_of(events), self.lexicon.language)

    def _decisions_of(self, events: list[Event]) -> tuple[Decision, ...]:
        return tuple(d for event in events for d in self.decisions.get(event.id, ()))

    def _source(self, number: int) -> Source:
        if number not in self.sources:
            ((body,),) = self._rows("SELECT body FROM sources WHERE id = ?", number)
            self.sources[number] = serialising.source_from_json(body)
        return self.sources[number]


def _joined(old: list[_Stored], new: list[_Stored], action: Action) -> list[_Stored]:
    if action == Action.EDIT:
        (edited,) = new
        replaced = [edited if source.name == edited.name else source for source in old]
        return list(dict.fromkeys([*replaced, edited]))
    methods = {source.method for source in new}
    return [source for source in old if source.method not in methods] + new
