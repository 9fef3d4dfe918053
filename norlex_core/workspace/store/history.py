"""A lexicon's append-only log, and which of its events are in force."""

from bisect import bisect_left, insort
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.source import Source


class Action(StrEnum):
    CREATE = "create"  # Always the first, and never undone.
    EDIT = "edit"
    RESET = "reset"  # Sets aside all since the creation.
    VERSION = "version"  # Holds a copy of the whole lexicon, and changes nothing.
    RESTORE = "restore"  # Holds such a copy too, and sets aside all before it.
    UNDO = "undo"
    REDO = "redo"


class Event(NamedTuple):
    id: int
    action: Action
    summary: str
    who: str
    at: str
    tuned_on: str  # The corpus whose dev documents the edit was made from.
    target: int | None  # What an undo or a redo acts on.


@dataclass
class History:
    """Each curator undoes and redoes their own events, and never another's."""

    events: list[Event] = field(default_factory=list)
    _done: dict[str, list[Event]] = field(default_factory=lambda: defaultdict(list))
    _undone: dict[str, list[Event]] = field(default_factory=lambda: defaultdict(list))

    def add(self, event: Event) -> None:
        self.events.append(event)
        done, undone = self._done[event.who], self._undone[event.who]
        if event.action == Action.UNDO:
            undone.append(done.pop(bisect_left(done, (event.target,))))
        elif event.action == Action.REDO:
            insort(done, undone.pop())
        elif event.action not in (Action.CREATE, Action.VERSION):
            done.append(event)
            undone.clear()

    def to_undo(self, who: str, event: int | None = None) -> Event | None:
        """The curator's last event, or a given one, if it is theirs and in force."""
        done = reversed(self._done.get(who, ()))
        return next((own for own in done if event in (None, own.id)), None)

    def to_redo(self, who: str) -> Event | None:
        return undone[-1] if (undone := self._undone.get(who)) else None

    @property
    def in_force(self) -> list[Event]:
        done = sorted(event for own in list(self._done.values()) for event in own)
        start = max((n for n, e in enumerate(done) if e.action != Action.EDIT), default=0)
        is_restored = bool(done) and done[start].action == Action.RESTORE
        return done[start:] if is_restored else self.events[:1] + done[start:]

    @property
    def versions(self) -> dict[str, Event]:
        return {event.summary: event for event in self.events if event.action == Action.VERSION}

    @property
    def tuned_on(self) -> set[str]:
        # A restored version may hold any earlier edit.
        in_force = self.in_force
        is_restored = bool(in_force) and in_force[0].action == Action.RESTORE
        return {event.tuned_on for event in (self.events if is_restored else in_force)} - {""}


def summary_of(source: Source | None, decisions: list[Decision]) -> str:
    if source:
        return f"save {source.name}"
    first, sides = decisions[0], {decision.polarity for decision in decisions}
    what = first.spelling if len(decisions) == 1 else f"{len(decisions):,} words"
    if sides == {None}:
        return f"details of {what}"
    return f"{what} → {first.polarity}" if len(sides) == 1 else f"decide on {what}"
