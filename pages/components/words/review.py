"""Review by keyboard. The browser holds the coming cards, so an answer never waits for Python."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Thread
from typing import Any

import streamlit as st

from norlex_core.curate import candidates_of, read_paste
from norlex_core.errors import NorLexError
from norlex_core.induce import WordCounts
from norlex_core.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind
from pages.components.curate.queues import PASTED, QUEUES, SECOND_OPINION, Asked
from pages.components.shell import session, undo, view, watching
from pages.components.shell.notices import explained
from pages.components.words import answers, chips
from pages.components.words.review_cards import card_of

AHEAD = 60  # Three seconds' worth at twenty keys a second.
BUILD_SECONDS = 0.3  # Per run, so that the first card does not wait for the sixtieth.
RERANK_AFTER = 5
KEYS = {"p": "positive", "n": "negative", "x": "neutral", "u": "unsure"}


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
        view.keep_through_reload("pasted")
        pasted = list(dict.fromkeys(one.spelling for one in read_paste(typed)))
    _cards(queue, pasted)


@st.fragment
def _cards(queue: str, pasted: list[str]) -> None:
    saved, ledger = answers.store(), answers.ledger()
    if st.session_state.pop("needs whole run", False):
        st.rerun()
    if session.chosen(Kind.LEXICON) not in session.workspace().names(Kind.LEXICON):
        st.rerun()  # Someone has removed it.
    lexicon = session.lexicon()
    identity = repr((queue, pasted, session.settings(), st.session_state.get(undo.LAST_STEP)))
    deck = st.session_state.get("deck")
    if deck is None or deck.identity != identity:
        deck = st.session_state.deck = Deck(identity)
        ledger.passed.clear()
    ledger.is_discreet = queue == SECOND_OPINION
    empty = "There is nothing to review until that is put right."
    with explained():
        _fill(deck, queue, pasted, lexicon, ledger.passed)
        empty = QUEUES[queue].empty
    cards = [deck.cards[key] for key in deck.order if key not in ledger.passed]
    now = session.evaluation_if_any()
    data = {
        "queue": identity,
        "keys": KEYS,
        "cards": cards,
        "saved": saved,
        "error": ledger.error,
        "score": f" · {now.balanced_accuracy:.1%} on {now.documents.split}" if now else "",
        "empty": empty,
        "hasMore": deck.coming is not None,
        "wantsRefill": deck.coming is not None and len(cards) < AHEAD,
    }
    view.component("draw", "unsaved", "review")(
        key=answers.KEY, data=data, on_answers_change=watching.pause, on_click_change=_on_click
    )


def _on_click() -> None:
    action, *arguments = st.session_state[answers.KEY].get("click") or ["refill"]
    if action == "open":
        chips.open_card(session.chosen(Kind.LEXICON), *arguments)
        st.session_state["needs whole run"] = True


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
        key = answers.key_of(lexicon.name, asked.entry, asked.settles)
        if key not in passed and key not in deck.order:
            if key not in deck.cards:
                deck.cards[key] = {"key": key, **card_of(asked, lexicon)}
            deck.order.append(key)
        deadline = deadline or time.monotonic() + BUILD_SECONDS
        if time.monotonic() > deadline:
            deck.order += [key for key in spare if key not in deck.order]
            break
    deck.coming = coming
