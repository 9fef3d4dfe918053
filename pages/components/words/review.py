"""Review by keyboard. The browser holds the coming cards, so an answer never waits for Python."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Thread
from typing import Any

import streamlit as st

from norlex_core.curate import candidates_of, contexts_of, curve_of, scale_of
from norlex_core.errors import NorLexError
from norlex_core.induce import WordCounts
from norlex_core.lexicon import SIDES, Decision, Lexicon, Polarity
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind
from pages.components.curate.queues import DISPUTED, PASTED, QUEUES, Asked
from pages.components.shell import session, view
from pages.components.shell.notices import explained
from pages.components.shell.sidebar import points
from pages.components.shell.view import Node, node, small
from pages.components.words import answers, chips

AHEAD = 60  # Three seconds' worth at twenty keys a second.
BUILD_SECONDS = 0.3  # Per run, so that the first card does not wait for the sixtieth.
RERANK_AFTER = 5


@dataclass
class Deck:
    """The cards for one queue of one lexicon."""

    identity: str
    ranked_on: Lexicon | None = None
    coming: Iterator[Asked] | None = None
    order: list[str] = field(default_factory=list)
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)


@lru_cache(maxsize=4)
def warm_up(vectors: Vectors, counts: WordCounts) -> None:
    """Readies the suggestions while the curator is still looking at the table."""

    def work() -> None:
        with suppress(NorLexError):  # Review will say so.
            candidates_of(vectors, counts if counts.language == vectors.language else None)

    Thread(target=work, daemon=True).start()


def review() -> None:
    queue = st.segmented_control(
        "What to review",
        list(QUEUES),
        default="Suggestions",
        required=True,
        key="queue",
        bind="query-params",
        label_visibility="collapsed",
    )
    pasted = []
    if queue == PASTED:
        typed = st.text_area(
            "Words, with commas or line breaks between",
            height=68,
            key="pasted",
            persist_state="session",
        )
        pasted = list(chips.typed_words(typed))
    _cards(queue, pasted)


@st.fragment
def _cards(queue: str, pasted: list[str]) -> None:
    saved, ledger = answers.store(), answers.ledger()
    if st.session_state.pop("needs whole run", False):
        st.rerun()
    if session.chosen(Kind.LEXICON) not in session.workspace().names(Kind.LEXICON):
        st.rerun()  # Someone has removed it.
    lexicon = session.lexicon()
    identity = repr((queue, pasted, session.settings(), st.session_state.get("steps back")))
    deck = st.session_state.get("deck")
    if deck is None or deck.identity != identity:
        deck = st.session_state.deck = Deck(identity)
        ledger.passed.clear()
    empty = "There is nothing to review until that is put right."
    with explained():
        _fill(deck, queue, pasted, lexicon, ledger.passed)
        empty = QUEUES[queue].empty
    cards = [deck.cards[key] for key in deck.order if key not in ledger.passed]
    now = session.evaluation_if_any()
    data = {
        "queue": identity,
        "cards": cards,
        "saved": saved,
        "error": ledger.error,
        "score": f" · {now.balanced_accuracy:.1%} on {now.documents.split}" if now else "",
        "empty": empty,
        "hasMore": deck.coming is not None,
        "wantsRefill": deck.coming is not None and len(cards) < AHEAD,
    }
    view.component("draw", "unsaved", "review")(
        key=answers.KEY, data=data, on_answers_change=lambda: None, on_click_change=_on_click
    )


def _on_click() -> None:
    action, *arguments = st.session_state[answers.KEY].get("click") or ["refill"]
    if action == "open":
        chips.open_card(session.chosen(Kind.LEXICON), *arguments)
    st.session_state["needs whole run"] = action != "refill"  # For the card, or the sidebar.


def _fill(deck: Deck, queue: str, pasted: list[str], lexicon: Lexicon, passed: set[str]) -> None:
    old = deck.ranked_on
    waiting = sum(key not in passed for key in deck.order)
    is_stale = (
        old is None
        or old.sources != lexicon.sources
        or (
            old is not lexicon
            and (not waiting or abs(len(lexicon.decisions) - len(old.decisions)) >= RERANK_AFTER)
        )
    )
    # Until the new order has as many cards, those of the old one follow it.
    spare = [key for key in deck.order if key not in passed] if is_stale else []
    if is_stale:
        deck.ranked_on, deck.order = lexicon, []
        deck.coming = iter(QUEUES[queue].words(lexicon, pasted, len(passed) + 3 * AHEAD))
    coming, deadline = deck.coming, None
    deck.coming = None  # In case it raises.
    while coming and sum(key not in passed for key in deck.order) < AHEAD:
        if (asked := next(coming, None)) is None:
            return
        key = answers.key_of(lexicon.name, asked.entry, queue == DISPUTED)
        if key not in passed and key not in deck.order:
            if key not in deck.cards:
                deck.cards[key] = _card(key, asked, lexicon)
            deck.order.append(key)
        deadline = deadline or time.monotonic() + BUILD_SECONDS
        if time.monotonic() > deadline:
            deck.order += [key for key in spare if key not in deck.order]
            break
    deck.coming = coming


def _card(key: str, asked: Asked, lexicon: Lexicon) -> dict[str, Any]:
    entry, corpus = asked.entry, session.corpus()
    title = node("headword", entry.spelling, click=["open", entry.spelling, entry.word_class])
    listed = lexicon.entries.get(entry.term)
    facts = [chips.gloss_of(entry), f"now {listed.polarity}" if listed else "not listed"]
    lines = [
        node("", title, small(f"  {' · '.join(filter(None, facts))}")),
        node(
            "",
            node("", f"Proposed: {asked.proposed}. " * bool(asked.proposed), tag="b"),
            asked.reason[:1].upper() + asked.reason[1:],
        ),
        node("faint", " → ".join([*entry.path, entry.spelling]) * bool(entry.path)),
        node("faint", _effects(asked, lexicon)),
    ]
    uses = contexts_of(corpus, entry.spelling, entry.word_class, 3)
    contexts = list(map(chips.in_context, uses)) or [small(f"It is not in {corpus.name} train.")]
    tree = node("", node("head", node("", *lines), _curve(entry.spelling)), *contexts)
    return {"key": key, "word": entry.spelling, "proposed": asked.proposed, "tree": tree}


def _effects(asked: Asked, lexicon: Lexicon) -> str:
    train, listed = (
        session.evaluation_if_any("train", lexicon),
        lexicon.entries.get(asked.entry.term),
    )
    if train is None:
        return ""
    effects = []
    for verdict in (*SIDES, Polarity.NEUTRAL):
        if verdict != (listed.polarity if listed else Polarity.NEUTRAL):
            decision = Decision(asked.entry.spelling, verdict, word_class=asked.entry.word_class)
            change = (
                train.after(lexicon.decide(decision)).balanced_accuracy - train.balanced_accuracy
            )
            effects.append(f"{points(change)} as {verdict}")
    return f"Points on train: {', '.join(effects)}"


def _curve(spelling: str) -> Node:
    with suppress(NorLexError):
        counts = session.counts()
        if curve := curve_of(counts, spelling, scale_of(counts, pool=True)):
            steps = node("steps", *map(small, curve.scale.names))
            return node("curve", chips.spark(curve), steps, small(f"{curve.counts.sum():,} uses"))
    return node("curve faint", "No J-curve")
