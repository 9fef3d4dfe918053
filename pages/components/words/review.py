"""Review by keyboard. The browser holds the coming cards, so an answer never waits for Python."""

import time
from collections.abc import Callable, Iterator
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
from pages.components.curate.queues import PASTED, QUEUES, SECOND_OPINION, Asked, Queue
from pages.components.shell import session, terms, undo, view, watching
from pages.components.shell.notices import explained
from pages.components.words import answers, chips
from pages.components.words.review_cards import card_of

AHEAD = 60  # Three seconds' worth at twenty keys a second.
BUILD_SECONDS = 0.3  # Per run, so that the first card does not wait for the sixtieth.
RERANK_AFTER = 5
KEYS = {"p": "positive", "n": "negative", "x": "neutral", "u": "unsure"}

CardMaker = Callable[[Asked, Lexicon], dict[str, object]]


@dataclass
class Deck:
    """The cards for one queue of one lexicon."""

    queue: Queue
    card_of: CardMaker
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
    word_cards(queue, QUEUES[queue], pasted, card_of, _accuracy)


def _accuracy() -> str:
    if (now := session.evaluation_if_any()) is None:
        return ""
    return f" · {now.balanced_accuracy:.1%} on {terms.split_name(now.documents.split)} documents"


def word_cards(
    name: str, queue: Queue, pasted: list[str], card_of: CardMaker, score: Callable[[], str]
) -> None:
    """Call it in a fragment, so that an answer does not draw the whole page."""
    saved, ledger = answers.store(), answers.ledger()
    if st.session_state.pop("needs whole run", False):
        st.rerun()
    if session.chosen(Kind.LEXICON) not in session.workspace().names(Kind.LEXICON):
        st.rerun()  # Someone has removed it.
    lexicon = session.lexicon()
    identity = repr((name, pasted, session.settings(), st.session_state.get(undo.LAST_STEP)))
    if ledger.identity != identity:
        st.session_state.deck = Deck(queue, card_of)
    ledger.turn_to(identity)
    deck = st.session_state.deck
    ledger.is_discreet = name == SECOND_OPINION
    empty = "There is nothing to review until that is put right."
    with explained():
        _fill(deck, pasted, lexicon, ledger.passed)
        empty = queue.empty
    cards = [deck.cards[key] for key in deck.order if key not in ledger.passed]
    has_more = deck.coming is not None
    wants_refill = has_more and len(cards) < AHEAD
    show_cards(KEYS, cards, saved, empty, has_more, score=score(), wantsRefill=wants_refill)


def show_cards(
    keys: dict[str, str],
    cards: list[dict[str, object]],
    saved: list[str],
    empty: str,
    has_more: bool,
    **more: object,
) -> None:
    """Any cards, of words or of texts. `more` is what else review.js reads."""
    ledger = answers.ledger()
    data = {
        "queue": ledger.identity,
        "keys": keys,
        "cards": cards,
        "saved": saved,
        "error": ledger.error,
        "empty": empty,
        "hasMore": has_more,
        **more,
    }
    view.component("draw", "unsaved", "review")(
        key=answers.KEY, data=data, on_answers_change=watching.pause, on_click_change=_on_click
    )


def _on_click() -> None:
    action, *arguments = st.session_state[answers.KEY].get("click") or ["refill"]
    if action == "open":
        chips.open_card(session.chosen(Kind.LEXICON), *arguments)
        st.session_state["needs whole run"] = True


def _fill(deck: Deck, pasted: list[str], lexicon: Lexicon, passed: set[str]) -> None:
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
        deck.coming = iter(deck.queue.words(lexicon, pasted, len(passed) + 3 * AHEAD))
    coming, deadline = deck.coming, None
    deck.coming = None  # In case it raises.
    while coming and sum(key not in passed for key in deck.order) < AHEAD:
        if (asked := next(coming, None)) is None:
            return
        key = answers.key_of(lexicon.name, asked.entry, asked.settles)
        if key not in passed and key not in deck.order:
            if key not in deck.cards:
                deck.cards[key] = {"key": key, **deck.card_of(asked, lexicon)}
            deck.order.append(key)
        deadline = deadline or time.monotonic() + BUILD_SECONDS
        if time.monotonic() > deadline:
            deck.order += [key for key in spare if key not in deck.order]
            break
    deck.coming = coming
