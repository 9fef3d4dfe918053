"""Everything that a click can do to a lexicon."""

from collections.abc import Iterable
from math import inf

import streamlit as st

from norlex_core.lexicon import OPPOSITE, Decision, Entry, Polarity
from norlex_core.workspace import Event, History, Kind
from pages.components.shell import previews, session
from pages.components.shell.notices import callback, tell
from pages.components.tour import scratch


@callback
def decide(name: str, decisions: list[Decision], tuned_on: str = "") -> None:
    if not decisions:
        return
    if name == scratch.NAME:
        scratch.decide(decisions)
        return
    if name in previews.unsaved():
        name = previews.give_a_home(previews.unsaved()[name])
    workspace = session.workspace()
    before = workspace.lexicon(name)
    after = workspace.decide(name, decisions, tuned_on)
    if after.decisions == before.decisions:
        tell("Nothing was changed.", "info")
        return
    note_edit(name)
    withdrawn = len(before.entries.keys() - after.entries.keys() - {d.term for d in decisions})
    also = f", and {withdrawn:,} words that came in through it went too" if withdrawn else ""
    tell(f"Saved in {name}: {workspace.lexicons.history(name).events[-1].summary}{also}")


def judge(
    name: str, entries: Iterable[Entry], verdict: Polarity | None, tuned_on: str = ""
) -> None:
    """One verdict for all, or with None, the other side for each that has one."""
    decisions = [
        Decision(entry.spelling, verdict or OPPOSITE[entry.polarity], word_class=entry.word_class)
        for entry in entries
        if verdict or entry.polarity in OPPOSITE
    ]
    decide(name, decisions, tuned_on)


def note_edit(name: str) -> None:
    """Undo reaches the lexicons that this visitor has edited, beside the current one."""
    st.session_state.setdefault("edited", set()).add(name)


def next_to_undo() -> tuple[str, Event | None]:
    """The newest edit of the current lexicon, or of one that was edited beside it."""
    who = session.workspace().who
    steps = [(name, history.to_undo(who)) for name, history in _histories().items()]
    return max(steps, key=lambda step: step[1].id if step[1] else 0)


def next_to_redo() -> tuple[str, Event | None]:
    who = session.workspace().who
    steps = [(name, history.to_redo(who)) for name, history in _histories().items()]
    return min(steps, key=lambda step: step[1].id if step[1] else inf)


def _histories() -> dict[str, History]:
    lexicons = session.workspace().lexicons
    edited = [name for name in lexicons.names() if name in st.session_state.get("edited", ())]
    return {name: lexicons.history(name) for name in [session.chosen(Kind.LEXICON), *edited]}


@callback
def undo(name: str) -> None:
    workspace = session.workspace()
    if event := workspace.lexicons.undo(name, workspace.who):
        st.session_state["steps back"] = event.id  # Review starts afresh, with the word back.
        tell(f"Undid in {name}: {event.summary}", "undo")


@callback
def redo(name: str) -> None:
    workspace = session.workspace()
    if event := workspace.lexicons.redo(name, workspace.who):
        st.session_state["steps back"] = -event.id
        tell(f"Redid in {name}: {event.summary}", "redo")


@callback
def reset(name: str) -> None:
    workspace = session.workspace()
    workspace.lexicons.reset(name, workspace.who)
    note_edit(name)
    tell(f"{name} is as it began. Undo brings all edits back.", "restart_alt")
