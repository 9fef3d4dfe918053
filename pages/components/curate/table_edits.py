"""Stores the table's edits in order. The browser repeats each until it has been answered."""

from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.lexicon import Decision
from pages.components.curate.typed_cells import decisions_in, verdicts_in
from pages.components.shell import edits, session, view
from pages.components.shell.notices import tell

TABLE, COURIER = "entry table", "table courier"  # The two components that send edits.


@dataclass
class Receipts:
    refusals: dict[str, str] = field(default_factory=dict)  # By edit; empty if it was stored.
    spellings: set[str] = field(default_factory=set)  # Of the rows whose cells were edited.
    lock: Lock = field(default_factory=Lock)  # A run can start before the last has stopped.


def receipts() -> Receipts:
    return st.session_state.setdefault("table receipts", Receipts())


def courier() -> None:
    """On every page, for the edits that were on their way when the table was left."""
    view.component("sheet_outbox", "sheet_courier")(
        key=COURIER, data=answers(), on_outbox_change=lambda: None
    )


def store() -> None:
    own = receipts()
    with own.lock:
        for edit in _sent():
            if edit["id"] not in own.refusals:
                own.refusals[edit["id"]] = _store(edit, own)


def answers() -> dict[str, str]:
    """For each edit that the browser has sent, why it was refused, if it was."""
    store()
    refusals = receipts().refusals
    return {edit["id"]: refusals[edit["id"]] for edit in _sent() if edit["id"] in refusals}


def decide_once(name: str, verdicts: list[Decision]) -> None:
    """Leaves out those that this curator has already given, so that a repeat logs nothing."""
    workspace = session.workspace()
    is_stored = name in workspace.lexicons.names()  # The tour's lexicon is not.
    standing = workspace.lexicons.get(name).decided if is_stored else {}

    def is_repeat(verdict: Decision) -> bool:
        last = standing.get(verdict.term)
        return last is not None and (last.who, last.polarity) == (workspace.who, verdict.polarity)

    edits.decide(name, [verdict for verdict in verdicts if not is_repeat(verdict)])


def _sent() -> list[dict[str, Any]]:
    messages = (st.session_state.get(key, {}).get("outbox") for key in (TABLE, COURIER))
    return [edit for message in messages if message for edit in message["edits"]]


def _store(edit: dict[str, Any], own: Receipts) -> str:
    try:
        lexicon = session.workspace().lexicon(edit["lexicon"])
        if edit["isVerdict"]:
            decide_once(lexicon.name, verdicts_in(lexicon, edit["rows"]))
        else:
            decisions = decisions_in(lexicon, edit["rows"])
            own.spellings.update(decision.spelling for decision in decisions)
            edits.decide(lexicon.name, decisions)
    except NorLexError as error:
        tell(f"Not saved: {error}", "error")  # The table says so too, but may have been left.
        return str(error)
    return ""
