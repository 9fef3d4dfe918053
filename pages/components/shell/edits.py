"""Everything that a click can do to a lexicon."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

import streamlit as st

from norlex_core.lexicon import OPPOSITE, Decision, Entry, Lexicon, Polarity
from norlex_core.workspace import Event, History, Kind
from pages.components.shell import session
from pages.components.shell.notices import callback, tell
from pages.components.tour import scratch


def drafts() -> dict[str, Lexicon]:
    """Results on show that have no home yet. The first decision on one saves it."""
    return st.session_state.setdefault("drafts", {})


@callback
def decide(name: str, decisions: list[Decision], tuned_on: str = "") -> None:
    if not decisions:
        return
    if name == scratch.NAME:
        scratch.decide(decisions)
        return
    workspace = session.workspace()
    if name not in workspace.names(Kind.LEXICON) and (draft := drafts().get(name)) is not None:
        workspace.save(draft, name)
        session.choose(Kind.LEXICON, name)
    before = workspace.lexicon(name)
    after = workspace.decide(name, decisions, tuned_on)
    note_edit(name)
    withdrawn = len(before.entries.keys() - after.entries.keys())
    also = f", and withdrew {withdrawn:,} that came in through it" if withdrawn else ""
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


def save_form(preview: Lexicon, key: str, suggestion: str) -> None:
    """Stores a method's result as a new lexicon, or in one that exists, and makes it current."""
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom", width="content"):
        name = st.text_input("Save as", suggestion, key=f"{key} {suggestion}", width=150).strip()
        exists = name in session.workspace().names(Kind.LEXICON)
        st.button(
            "Update it" if exists else "Save lexicon",
            key=f"{key} button",
            type="primary",
            icon=":material/save:",
            help="Its decisions stay, and the update can be undone." if exists else None,
            on_click=_save,
            args=(preview, f"{key} {suggestion}", name if exists else ""),
        )


@callback
def _save(preview: Lexicon, field: str, to_update: str) -> None:
    """Only what the button offered to update is, since another may just have taken the name."""
    name, workspace = st.session_state[field].strip(), session.workspace()
    if is_update := name == to_update and name in workspace.names(Kind.LEXICON):
        stored = set(workspace.lexicon(name).decisions)
        preview = replace(preview, decisions=tuple(d for d in preview.decisions if d not in stored))
    saved = workspace.save(preview, name, is_update)
    session.choose(Kind.LEXICON, saved.name)
    tell(f"Saved {saved.name}: {len(saved):,} entries")
