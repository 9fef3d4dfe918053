"""A lexicon's append-only log, and which of its events are in force."""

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
    events: list[Event] = field(default_factory=list)
    done: list[Event] = field(default_factory=list)
    undone: list[Event] = field(default_factory=list)

    def add(self, event: Event) -> None:
        self.events.append(event)
        if event.action == Action.UNDO:
            self.undone.append(self.done.pop())
        elif event.action == Action.REDO:
            self.done.append(self.undone.pop())
        else:
            self.done.append(event)
            self.undone.clear()

    @property
    def to_undo(self) -> Event | None:
        return self.done[-1] if len(self.done) > 1 else None

    @property
    def to_redo(self) -> Event | None:
        return self.undone[-1] if self.undone else None

    @property
    def in_force(self) -> list[Event]:
        resets = (place for place, event in enumerate(self.done) if event.action == Action.RESET)
        return self.done[:1] + self.done[max(resets, default=0) + 1 :]

    @property
    def tuned_on(self) -> set[str]:
        return {event.tuned_on for event in self.in_force} - {""}


def summary_of(source: Source | None, decisions: list[Decision]) -> str:
    if source:
        return f"save {source.name}"
    first, sides = decisions[0], {decision.polarity for decision in decisions}
    what = first.spelling if len(decisions) == 1 else f"{len(decisions):,} words"
    return f"{what} → {first.polarity}" if len(sides) == 1 else f"decide on {what}"
