"""A lexicon's append-only log, and which of its events are in force."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from norlex_core.entries import Decision
from norlex_core.sources import Source


class Action(StrEnum):
    CREATE = "create"  # Always the first, and never undone.
    EDIT = "edit"
    RESET = "reset"  # Sets aside all since the creation.
    UNDO = "undo"
    REDO = "redo"


class Event(NamedTuple):
    id: int
    action: Action
    summary: str
    who: str
    at: str
    tuned_on: str  # The corpus whose dev documents the edit was made from.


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
            undone.append(done.pop())
        elif event.action == Action.REDO:
            done.append(undone.pop())
        elif event.action != Action.CREATE:
            done.append(event)
            undone.clear()

    def to_undo(self, who: str) -> Event | None:
        return done[-1] if (done := self._done.get(who)) else None

    def to_redo(self, who: str) -> Event | None:
        return undone[-1] if (undone := self._undone.get(who)) else None

    @property
    def in_force(self) -> list[Event]:
        done = sorted(event for own in list(self._done.values()) for event in own)
        resets = (place for place, event in enumerate(done) if event.action == Action.RESET)
        return self.events[:1] + done[max(resets, default=-1) + 1 :]

    @property
    def tuned_on(self) -> set[str]:
        return {event.tuned_on for event in self.in_force} - {""}


def summary_of(source: Source | None, decisions: list[Decision]) -> str:
    if source:
        return f"save {source.name}"
    first, sides = decisions[0], {decision.polarity for decision in decisions}
    what = first.spelling if len(decisions) == 1 else f"{len(decisions):,} words"
    return f"{what} → {first.polarity}" if len(sides) == 1 else f"decide on {what}"
