"""Stored lexicons: sources and decisions in the log, each on disk before anyone is told."""

from collections.abc import Sequence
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
from norlex_core.workspace.store.log import Log
from norlex_core.workspace.store.names import check_new_name, free_name, unknown


class Removed(NamedTuple):
    id: int
    name: str
    at: str


class Lexicons:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._logs: dict[tuple[int, str], Log] = {}  # By id and name.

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
        log = self._log(name)
        return log.lexicon if log else builtin.lexicon(name)

    def history(self, name: str) -> History:
        log = self._log(name)
        return log.history if log else History()

    def before_last_change(self, name: str) -> Lexicon | None:
        with self._database.transaction(writing=False):
            log = self._log(name)
            return log.before_last_change() if log else None

    def version(self, name: str, version: str) -> Lexicon:
        log, versions = self._log(name), self.history(name).versions
        if not log or version not in versions:
            raise unknown(f"{name}@{version}", "version", [f"{name}@{one}" for one in versions])
        return log.version(versions[version])

    def create(self, name: str, who: str, lexicon: Lexicon) -> str:
        """It begins with the sources. The decisions are then one step to undo."""
        with self._database.transaction():
            name = check_new_name(name, Kind.LEXICON, self.names())
            self._create(name, who, lexicon)
            if decisions := lexicon.decisions:
                self._append(name, who, Action.EDIT, summary_of(decisions), decisions=decisions)
        return name

    def replace(self, name: str, who: str, lexicon: Lexicon) -> None:
        """Another lexicon under the same name, as one step to undo."""
        self.keep_copy(name, who, Action.RESTORE, f"save {_sources_of(lexicon)}", lexicon)

    def update(self, name: str, who: str, lexicon: Lexicon) -> None:
        """Stores what `Lexicon.updated` shows, as one step. All other steps stay in force."""
        with self._database.transaction():
            known, summary = set(self.get(name).decisions), f"save {_sources_of(lexicon)}"
            new = [decision for decision in lexicon.decisions if decision not in known]
            self._append(name, who, Action.UPDATE, summary, lexicon.sources, new)

    def edit(
        self,
        name: str,
        who: str,
        decisions: Sequence[Decision] = (),
        source: Source | None = None,
        tuned_on: str = "",
        summary: str = "",
    ) -> None:
        """One step to undo. Decisions that only repeat the curator's last step are not logged."""
        with self._database.transaction():
            if source or (decisions and not self._repeats(name, who, decisions)):
                summary = summary or (f"save {source.name}" if source else summary_of(decisions))
                sources = [source] if source else []
                self._append(name, who, Action.EDIT, summary, sources, decisions, tuned_on)

    def keep_copy(self, name: str, who: str, action: Action, summary: str, copy: Lexicon) -> None:
        """A version or a restoring: an event that holds a whole lexicon."""
        self._append(name, who, action, summary, copy.sources, copy.decisions)

    def event_of(self, name: str, who: str, at: str) -> int | None:
        """The edit that holds a curator's decision of that time."""
        rows = self._database.rows(
            "SELECT event FROM decisions CROSS JOIN events ON event = events.id "
            "WHERE lexicon = ? AND action = ? AND decisions.who = ? AND decisions.at = ?",
            *(self._id(name), Action.EDIT, who, at),
        )
        return rows[0][0] if rows else None

    def identity(self, name: str) -> int | None:
        """Tells a lexicon from a later one of the same name."""
        return None if name in builtin.items(Kind.LEXICON) else self._id(name)

    def undo(self, name: str, who: str, event: int | None = None) -> Event | None:
        """Takes back the curator's last event, or the given one. Returns it, if there was one."""
        with self._database.transaction():
            if step := self.history(name).to_undo(who, event):
                self._append(name, who, Action.UNDO, step.summary, target=step.id)
        return step

    def redo(self, name: str, who: str, event: int | None = None) -> Event | None:
        with self._database.transaction():
            if step := self.history(name).to_redo(who, event):
                self._append(name, who, Action.REDO, step.summary, target=step.id)
        return step

    def reset(self, name: str, who: str) -> None:
        """Back to how the lexicon began. It can be undone."""
        self._append(name, who, Action.RESET, "reset")

    def revise(self, name: str, old: Source, new: Source) -> None:
        """Store a re-run of a source. It follows from other edits, so it is not one to undo."""
        sql = "UPDATE sources SET revision = revision + 1, body = ? WHERE id = ?"
        with self._database.transaction():
            log = self._log(name)
            for number, source in log.sources.items() if log else ():
                if source is old:
                    self._database.rows(sql, serialising.source_as_json(new), number)

    def remove(self, name: str) -> None:
        """Hides the lexicon, and keeps its log for `restore`. A built-in one is as new again."""
        if self._id(name) is None:
            raise NorLexError(f"The lexicon {name!r} is built in, and cannot be removed.")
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
        return name

    def _id(self, name: str) -> int | None:
        """None for a built-in lexicon that has never been edited."""
        rows = self._database.rows(
            "SELECT id FROM lexicons WHERE name = ? AND removed IS NULL", name
        )
        if not rows and name not in builtin.items(Kind.LEXICON):
            raise unknown(name, Kind.LEXICON, self.names())
        return rows[0][0] if rows else None

    def _log(self, name: str) -> Log | None:
        with self._database.transaction(writing=False):
            if (number := self._id(name)) is None:
                return None
            log = self._logs.get((number, name))
            if log is None or not log.is_intact():
                sql = "SELECT language FROM lexicons WHERE id = ?"
                ((language,),) = self._database.rows(sql, number)
                log = self._logs[number, name] = Log(self._database, number, name, language)
            log.catch_up()
            return log

    def _repeats(self, name: str, who: str, decisions: Sequence[Decision]) -> bool:
        if log := self._log(name):
            last = log.history.events[-1]
            is_same = log.decisions.get(last.id) == _signed(decisions, who, last.at)
            return is_same and last.action == Action.EDIT
        return False

    def _create(self, name: str, who: str, lexicon: Lexicon) -> None:
        sql = "INSERT INTO lexicons (name, language) VALUES (?, ?)"
        self._database.rows(sql, name, lexicon.language)
        summary = f"start from {_sources_of(lexicon)}"
        self._append(name, who, Action.CREATE, summary, lexicon.sources)

    def _append(
        self,
        name: str,
        who: str,
        action: Action,
        summary: str,
        sources: Sequence[Source] = (),
        decisions: Sequence[Decision] = (),
        tuned_on: str = "",
        target: int | None = None,
    ) -> None:
        with self._database.transaction() as connection:
            if self._id(name) is None:  # A built-in lexicon's copy takes over its name.
                self._create(name, who, builtin.lexicon(name))
            at = now()
            event = connection.execute(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (self._id(name), action, target, summary, who, at, tuned_on),
            ).lastrowid
            connection.executemany(
                "INSERT INTO sources (event, name, body) VALUES (?, ?, ?)",
                ((event, source.name, serialising.source_as_json(source)) for source in sources),
            )
            connection.executemany(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    (event, spelling, polarity or "", *rest)
                    for spelling, polarity, *rest in _signed(decisions, who, at)
                ),
            )


def _sources_of(lexicon: Lexicon) -> str:
    return " + ".join(source.name for source in lexicon.sources) or "decisions alone"


def _signed(decisions: Sequence[Decision], who: str, at: str) -> list[Decision]:
    return [d if d.at else d._replace(who=who, at=at) for d in decisions]
