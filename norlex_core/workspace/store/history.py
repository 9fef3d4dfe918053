"""The events of a lexicon's append-only log, and which of them are in force."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from norlex_core.lexicon.decision import Decision


class Action(StrEnum):
    CREATE = "create"  # Always the first, and never undone.
    EDIT = "edit"  # Adds decisions. A source takes the place of the one with its name.
    UPDATE = "update"  # The same, but its sources take the place of those from the same methods.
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


class History:
    """Each curator undoes and redoes their own events, unless those have been set aside."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.versions: dict[str, Event] = {}
        self.last_change: Event | None = None
        self.state = 0  # A checksum of the steps that are done, so an undo brings an old one back.
        self.state_before = 0  # Before the last change.
        self._done: list[Event] = []  # In the log's order.
        self._fresh_starts: list[Event] = []  # The resets and restorings among them.
        self._undone: dict[str, list[Event]] = defaultdict(list)  # By curator.
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        self.events.append(event)
        if event.action == Action.VERSION:
            self.versions[event.summary] = event
        if event.action in (Action.CREATE, Action.VERSION):
            return
        self.last_change, undone = event, self._undone[event.who]
        step = self.events[bisect_left(self.events, (event.target,))] if event.target else event
        self.state_before, self.state = self.state, self.state ^ hash(step)
        is_fresh_start = step.action in (Action.RESET, Action.RESTORE)
        for listed in (self._done, self._fresh_starts) if is_fresh_start else (self._done,):
            if event.action == Action.UNDO:
                del listed[bisect_left(listed, step)]
            else:
                insort(listed, step)
        if event.action == Action.UNDO:
            undone.append(step)
        elif event.action == Action.REDO:
            undone.remove(step)
        else:
            undone.clear()

    def to_undo(self, who: str, event: int | None = None) -> Event | None:
        """The curator's last event, or the given one, if it is theirs and in force."""
        return self._last_of(self._done, who, event)

    def to_redo(self, who: str, event: int | None = None) -> Event | None:
        return self._last_of(self._undone.get(who, []), who, event)

    @property
    def in_force(self) -> list[Event]:
        done = self._done[bisect_left(self._done, (self._start,)) :]
        return done if done and done[0].action == Action.RESTORE else self.events[:1] + done

    @property
    def tuned_on(self) -> set[str]:
        in_force = self.in_force
        is_restored = bool(in_force) and in_force[0].action == Action.RESTORE
        # A restored copy may hold any earlier edit.
        return {event.tuned_on for event in (self.events if is_restored else in_force)} - {""}

    @property
    def _start(self) -> int:
        """The events before this one are set aside."""
        return self._fresh_starts[-1].id if self._fresh_starts else 0

    def _last_of(self, events: list[Event], who: str, wanted: int | None) -> Event | None:
        start = self._start
        own = (event for event in reversed(events) if event.who == who and event.id >= start)
        return next((event for event in own if wanted in (None, event.id)), None)


def summary_of(decisions: Sequence[Decision]) -> str:
    first, sides = decisions[0], {decision.polarity for decision in decisions}
    what = first.spelling if len(decisions) == 1 else f"{len(decisions):,} words"
    if sides == {None}:
        return f"details of {what}"
    return f"{what} → {first.polarity}" if len(sides) == 1 else f"decide on {what}"
