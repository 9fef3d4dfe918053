"""Undo, redo and reset. Each button acts on the event that it names, and so at most once."""

from math import inf
from typing import NamedTuple

import streamlit as st

from norlex_core.workspace import Event, History, Kind
from pages.components.shell import session
from pages.components.shell.notices import callback, plain, tell

LAST_STEP = "last step back or forth"  # Review starts afresh when it changes.


class Step(NamedTuple):
    lexicon: str
    event: Event | None


def buttons() -> None:
    who, logs = session.workspace().who, histories().items()
    undoable = [Step(name, history.to_undo(who)) for name, history in logs]
    redoable = [Step(name, history.to_redo(who)) for name, history in logs]
    _button("Undo", max(undoable, key=lambda step: step.event.id if step.event else 0))
    _button("Redo", min(redoable, key=lambda step: step.event.id if step.event else inf))


def note_edit(name: str) -> None:
    """Undo reaches the lexicons that this visitor has edited, beside the current one."""
    st.session_state.setdefault("edited", set()).add(name)


def histories() -> dict[str, History]:
    lexicons = session.workspace().lexicons
    reached = {session.chosen(Kind.LEXICON), *st.session_state.get("edited", ())}
    return {name: lexicons.history(name) for name in lexicons.names() if name in reached}


@callback
def reset(name: str) -> None:
    workspace = session.workspace()
    workspace.lexicons.reset(name, workspace.who)
    note_edit(name)
    tell(f"{name} is as it began. Undo brings all edits back.", "restart_alt")


def _button(label: str, step: Step) -> None:
    st.button(
        label,
        key=label,
        icon=f":material/{label.lower()}:",
        help=plain(f"{step.lexicon}: {step.event.summary}") if step.event else None,
        disabled=step.event is None,
        on_click=_take,
        args=(label, *step),
        width="stretch",
    )


@callback
def _take(label: str, name: str, event: Event | None) -> None:
    if event is None:
        return
    workspace = session.workspace()
    move = workspace.lexicons.undo if label == "Undo" else workspace.lexicons.redo
    before = workspace.lexicon(name)
    if not move(name, workspace.who, event.id):
        tell(f"Nothing was changed: {name} has moved on since “{event.summary}”.", "info")
        return
    after, done = workspace.lexicon(name), "Undid" if label == "Undo" else "Redid"
    is_same = all(
        getattr(before, part) == getattr(after, part)
        for part in ("entries", "shifters", "baseline")
    )
    remark = ". The entries stay as they were." if is_same else ""
    st.session_state[LAST_STEP] = label, event.id
    tell(f"{done} in {name}: {event.summary}{remark}", label.lower())
