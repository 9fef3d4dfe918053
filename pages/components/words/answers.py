"""Stores the answers from review by keyboard: each once, in order, and by term or text."""

import json
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from norlex_core.apply import Sample
from norlex_core.errors import NorLexError
from norlex_core.lexicon import Decision, Entry, Polarity
from norlex_core.workspace import Kind, Workspace, validating, word_class_of
from pages.components.shell import session, view
from pages.components.shell.notices import plain

KEY, OUTBOX = "review", "outbox"


@dataclass
class Ledger:
    identity: str = ""  # Of the deck in sight.
    handled: set[str] = field(default_factory=set)  # An answer's id is the time that it was given.
    passed: set[str] = field(default_factory=set)  # The keys of answered and skipped cards.
    remarks: list[str] = field(default_factory=list)
    error: str = ""
    is_discreet: bool = False  # Whether to keep quiet about where colleagues disagree.

    def turn_to(self, identity: str) -> None:
        if identity != self.identity:
            self.passed.clear()
            self.identity = identity


def ledger() -> Ledger:
    return st.session_state.setdefault("ledger", Ledger())


def key_of(lexicon: str, entry: Entry, settles: bool) -> str:
    """A card's key says all that its answer needs, whatever the page shows by then."""
    return json.dumps([lexicon, session.workspace().who, entry.spelling, entry.word_class, settles])


def key_of_text(sample: Sample, row: int, who: str) -> str:
    texts = validating.key_of(sample.corpus)
    return json.dumps({"corpus": sample.corpus.name, "texts": texts, "row": row, "who": who})


def outbox() -> None:
    saved = store()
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
            if answer["id"] not in own.handled:
                is_label = isinstance(json.loads(answer["key"]), dict)
                (_store_label if is_label else _store_verdict)(workspace, own, answer)
                if answer["action"] == "undo":
                    own.passed.discard(answer["key"])
                else:
                    own.passed.add(answer["key"])
                own.handled.add(answer["id"])
        own.error = ""
    except NorLexError as error:  # The workspace cannot be written to. The browser tries again.
        own.error = str(error)
    while own.remarks:
        st.toast(plain(own.remarks.pop()), icon=":material/info:", duration="long")
    return [answer["id"] for answer in sent if answer["id"] in own.handled]


def _store_label(workspace: Workspace, own: Ledger, answer: dict[str, Any]) -> None:
    name, texts, row, workspace.who = json.loads(answer["key"]).values()
    corpus = workspace.corpus(name) if name in workspace.names(Kind.CORPUS) else None
    if corpus is None or validating.key_of(corpus) != texts:
        own.remarks.append(f"{name} was removed, so the last label is not kept.")
    elif answer["action"] == "undo":
        validating.undo(workspace, corpus, answer["undoes"])
    elif row not in validating.sample_of(workspace, corpus).rows:
        own.remarks.append("Another sample was drawn, so the last label is not kept.")
    elif answer["action"] != "skip":
        validating.label(workspace, corpus, {row: answer["action"]}, answer["id"])


def _store_verdict(workspace: Workspace, own: Ledger, answer: dict[str, Any]) -> None:
    lexicon, workspace.who, spelling, word_class, settles = json.loads(answer["key"])
    if lexicon not in workspace.lexicons.names():
        removed = [one for one in workspace.lexicons.removed() if one.name == lexicon]
        if not removed:
            own.remarks.append(f"There is no {lexicon} here for the answer on {spelling}.")
            return
        with workspace.database.transaction():  # So that it is there if the lexicon is restored.
            workspace.lexicons.restore(max(removed, key=lambda one: one.at))
            _store_verdict(workspace, own, answer)
            workspace.lexicons.remove(lexicon)
    elif answer["action"] == "undo":
        if event := workspace.lexicons.event_of(lexicon, workspace.who, answer["undoes"]):
            workspace.lexicons.undo(lexicon, workspace.who, event)
    elif answer["action"] != "skip":
        verdict, word_class = Polarity.of(answer["action"]), word_class_of(word_class)
        decision = Decision(spelling, verdict, None, word_class, settles=settles, at=answer["id"])
        if not workspace.answer(lexicon, decision) and not own.is_discreet:
            own.remarks.append(
                f"Another curator has decided on {spelling}. Both verdicts are kept, and "
                "theirs stands until the word is settled under Disagreements."
            )
