"""Stores the answers from review by keyboard: each once, in order, and by term."""

import json
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from norlex_core.entries import Decision, Entry, Polarity
from norlex_core.errors import NorLexError
from norlex_core.workspace import Workspace
from norlex_core.workspace.storage import word_class_of
from pages.components import session, view

KEY, OUTBOX = "review", "outbox"


@dataclass
class Ledger:
    events: dict[str, int | None] = field(default_factory=dict)  # By the answer's id.
    passed: set[str] = field(default_factory=set)  # The keys of answered and skipped cards.
    error: str = ""


def ledger() -> Ledger:
    return st.session_state.setdefault("ledger", Ledger())


def key_of(lexicon: str, entry: Entry, settles: bool) -> str:
    """A card's key says all that its answer needs, whatever the page shows by then."""
    return json.dumps([lexicon, entry.spelling, entry.word_class, settles])


def outbox() -> None:
    saved = store()
    with st.container(key="hidden"):
        view.component("unsaved", "outbox")(
            key=OUTBOX, data={"saved": saved}, on_answers_change=lambda: None
        )


def store() -> list[str]:
    """Returns the ids of the sent answers that are on disk."""
    states = st.session_state.get(KEY, {}), st.session_state.get(OUTBOX, {})
    sent = [answer for state in states for answer in state.get("answers") or ()]
    # Streamlit can stop a run at any touch of its state, so nothing below touches it.
    own, workspace = ledger(), session.workspace()
    try:
        for answer in sent:
            if answer["id"] not in own.events:
                own.events[answer["id"]] = _store(workspace, own, answer)
        own.error = ""
    except NorLexError as error:
        own.error = str(error)
    return [answer["id"] for answer in sent if answer["id"] in own.events]


def _store(workspace: Workspace, own: Ledger, answer: dict[str, Any]) -> int | None:
    lexicon, spelling, word_class, settles = json.loads(answer["key"])
    event = None
    if answer["action"] == "undo":
        if undone := own.events.get(answer["undoes"]):
            workspace.lexicons.undo(lexicon, workspace.who, undone)
        own.passed.discard(answer["key"])
        return None
    if answer["action"] != "skip":
        verdict, word_class = Polarity.of(answer["action"]), word_class_of(word_class)
        event = workspace.answer(
            lexicon, Decision(spelling, verdict, None, word_class, settles=settles)
        )
    own.passed.add(answer["key"])
    return event
