"""What the texts are grouped by, and which two groups are compared. See and Report share both."""

from functools import lru_cache
from typing import Any, Literal

import streamlit as st

from norlex_core.apply import (
    PERIODS,
    Per,
    TextScores,
    Tone,
    columns_to_group_by,
    group_by,
    ways_to_group,
)
from norlex_core.errors import check_same_language
from norlex_core.formats import AmbiguousDates, Order
from pages.components.apply.scored import corpus_scores
from pages.components.shell import address, session
from pages.components.shell.notices import notice
from pages.components.shell.subject import Subject

AUTOMATIC, UNKNOWN = "automatic", "choose…"

# A large corpus takes a moment for each of these, and all visitors can share the results.
_columns = lru_cache(maxsize=2)(columns_to_group_by)
_ways = lru_cache(maxsize=32)(ways_to_group)
_grouping = lru_cache(maxsize=8)(group_by)
_text_scores = lru_cache(maxsize=2)(TextScores.of)
_tone = lru_cache(maxsize=8)(lambda scores, *by: Tone(scores, _text_scores(scores), _grouping(*by)))


def whole_tone() -> Tone:
    check_same_language(session.lexicon(), session.corpus())
    return _tone(corpus_scores(), session.corpus())


def chosen_tone() -> Tone | None:
    """None until the visitor has said how unclear dates are to be read."""
    corpus, scores = session.corpus(), whole_tone().scores
    with (row := st.container(horizontal=True)):
        column = _choice("Group by", _columns(corpus), "by", corpus, width=300)
        ways: list[Any] = list(_ways(corpus, column))
        if ways[0] in PERIODS:
            ways.insert(0, AUTOMATIC)
        way = ways[0]
        if len(ways) > 1:
            way = _choice("One point for each", ways, "per", (corpus, column), width=170)
    per = None if way == AUTOMATIC else Per(way)
    try:
        return _tone(scores, corpus, column, per)
    except AmbiguousDates as error:
        with row:
            order = _choice("Dates are", [UNKNOWN, *Order], "dates", (corpus, column), width=170)
        if order != UNKNOWN:
            return _tone(scores, corpus, column, per, Order(order))
        notice(f"The dates in {column} are not clear: {error} Choose how they are written.")
        return None


def chosen_pair(tone: Tone) -> tuple[str, str]:
    highest, lowest = tone.extremes
    with st.container(horizontal=True):
        first = chosen_group(tone, "First group", "first", highest)
        return first, chosen_group(tone, "Second group", "second", lowest)


def chosen_group(tone: Tone, label: str, key: str, usual: str) -> str:
    grouped = session.corpus(), tone.grouping.column, tone.grouping.per
    return _choice(label, list(tone.groups), key, grouped, usual)


def subject_of(tone: Tone) -> Subject:
    scores = tone.scores
    return Subject(lexicon=scores.lexicon.name, corpus=session.corpus().name, rule=scores.rule)


def _choice(
    label: str,
    options: list[str],
    key: str,
    within: object,
    usual: str = "",
    width: int | Literal["stretch"] = "stretch",
) -> str:
    """It goes back to the usual one, or else the first, when what it is `within` changes."""
    options, wanted = list(map(str, options)), address.asked(key)
    if address.has_changed(f"scope of {key}", within) or wanted not in options:
        wanted = usual or options[0]
    return address.select(label, options, key, wanted, width=width, persist_state="session")
