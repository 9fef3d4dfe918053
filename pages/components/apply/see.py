"""The See tab: the tone of each group, its texts, and the words that part two groups."""

from functools import partial
from math import ceil

import numpy as np
import streamlit as st

from norlex_cli.plurals import counted
from norlex_cli.report import tone_plots
from norlex_cli.report.tone_plots import signed
from norlex_core.apply import Difference, Tone
from norlex_core.lexicon import polarity_of
from norlex_core.scoring import explain
from norlex_core.workspace import Kind, builtin
from pages.components.apply.grouping import (
    chosen_group,
    chosen_pair,
    chosen_tone,
    subject_of,
    whole_tone,
)
from pages.components.figures.style import draw, figure
from pages.components.shell import session, terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

PAGE_SIZE = 5
LISTED_HITS = 80
ORDERS = {"In the file's order": 0, "Most negative first": 1, "Most positive first": -1}


def see() -> None:
    corpus, whole = session.corpus(), next(iter(whole_tone().groups.values()))
    st.markdown(
        f"**{plain(corpus.name)}** has {counted(whole.texts, 'texts')}. "
        f"{tone_plots.group_in_words(whole)}",
        help=terms.HIT,
    )
    if session.chosen(Kind.LEXICON) == builtin.SEEDS:
        _offer_general_lexicon()
    if (tone := chosen_tone()) is None:
        return
    of = subject_of(tone)
    picture, (left, right) = st.container(), st.columns(2, gap="large")
    with left:
        opened = _texts(tone)
    with right:
        if len(tone.groups) > 1:
            st.subheader("What makes the difference", anchor=False)
            _difference(tone, tone.difference(*chosen_pair(tone)), of)
    with picture:
        _picture(tone, opened, of)
    _how_it_works(tone, opened)


def _picture(tone: Tone, opened: str, of: Subject) -> None:
    plot = tone_plots.tone_plot(tone, opened)
    chart = figure(plot.traces, plot.height, **plot.layout)
    draw(chart, "tone", plot.title, lambda place: _open(tone, int(place)), of)
    remarks = [
        f"{plot.title}, with 95% intervals. Click a point to read its texts.",
        *tone.grouping.remarks,
    ]
    if session.corpus().is_illustration:
        remarks.append(f"{builtin.ILLUSTRATION} Its dates are drawn at random.")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(plain(" ".join(remarks)), width="stretch")
        csv_button(partial(tone_plots.group_rows, tone), "Tone by group", of)


def _offer_general_lexicon() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"*seeds* has only {counted(len(session.lexicon()), 'words')}.", width="content")
        general = Kind.LEXICON, builtin.NORLEX_NO
        st.button(f"Score with {builtin.NORLEX_NO}", on_click=session.choose, args=general)


def _open(tone: Tone, place: int) -> None:
    st.session_state.group = tone.grouping.names[place]


def _texts(tone: Tone) -> str:
    """Returns the group that they are from."""
    st.subheader("Texts", anchor=False)
    with st.container(horizontal=True):
        opened = chosen_group(tone, "In the group", "group", tone.extremes[1])
        order = st.selectbox("Order", list(ORDERS), key="order", help="By score per 100 words.")
    st.caption(tone_plots.group_in_words(tone.groups[opened]))
    corpus, rows = session.corpus(), tone.rows_in(opened)
    if ORDERS[order]:
        rows = rows[np.argsort(ORDERS[order] * tone.texts.per_100_words[rows], stable=True)]
    listing, pages = st.container(), ceil(len(rows) / PAGE_SIZE)
    page = st.pagination(pages, key=f"page of {opened} {order} {pages}") if pages > 1 else 1
    shown = []
    for row in rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE].tolist():
        document = corpus[row]
        scored = explain(tone.scores, row, document.text)
        facts = [f"#{document.id or row + 1}", f"score {signed(scored.score)}"]
        facts += [counted(tone.texts.words[row], "words"), scored.reason]
        text = chips.highlighted(scored, "", str(row), every_word=True, most_hits=LISTED_HITS)
        shown.append(node("document", small(" · ".join(filter(None, facts))), text))
    with listing:
        chips.show(node("", *shown), "texts", tone.scores.lexicon.name, corpus.name)
    return opened


def _difference(tone: Tone, difference: Difference, of: Subject) -> None:
    first, second = difference.first.name, difference.second.name
    if first == second:
        st.caption("Choose two different groups.")
        return
    st.caption(plain(tone_plots.difference_in_words(tone, difference)))
    parts, shifts = tone_plots.parts_of(difference), difference.shifts[: tone_plots.SHOWN_WORDS]
    labels: list[Node] = [
        chips.chip(entry, f"more in {first if abs(own) > abs(other) else second}"[:30])
        for entry, own, other in shifts
    ]
    labels += [small(name) for name, _ in parts[len(labels) :]]
    longest = max(abs(part) for _, part in parts) or 1
    cells: list[Node] = []
    for label, (_, part) in zip(labels, parts, strict=True):
        width = abs(part) / longest / 2
        style = f"width: {width:.1%}; margin-left: {0.5 - width if part < 0 else 0.5:.1%}"
        bar = node("bar", node(polarity_of(part), tag="span", style=style))
        cells += [node("", label), bar, small(signed(part))]
    cells += [node("", "In all", tag="b"), node(""), node("", signed(difference.size), tag="b")]
    chips.show(node("bars", *cells), "shifts", of.lexicon, of.corpus)
    st.caption(
        f"A word to the right makes {plain(first)} the more positive. Where it is mostly negated, "
        "as in *ikke hyggelig*, it counts for the other side. Click it for its card."
    )
    csv_button(lambda: difference.as_json()["words"], f"{first} minus {second}", of)


def _how_it_works(tone: Tone, opened: str) -> None:
    group = tone.groups[opened]
    with st.expander("How this works"):
        st.markdown(
            "A group's *tone* is the sum of its texts' scores, for each 100 of their words, so a "
            f"text is not more extreme for being long. For *{plain(opened)}* that is 100 × "
            f"{signed(group.tone * group.words / 100)} / {group.words:,} = {signed(group.tone)}. "
            "Blank texts are left out. The interval shows how much the tone would vary with other "
            "texts of the same kind. It knows nothing of the lexicon's mistakes: check its words "
            "under Adapt, and measure it on a sample under Label.\n\n"
            "A word's part of a difference is what it adds to the first group's tone, less what it "
            "adds to the second's. So a negative word that is rarer in the first counts for it."
        )
