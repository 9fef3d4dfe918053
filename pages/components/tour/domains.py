"""The tour's step on domains: everyday sentences, read by a review lexicon and a general one."""

import streamlit as st

from norlex_core.lexicon import Lexicon, Polarity
from pages.components.shell import session, terms
from pages.components.shell.view import Node, node, small
from pages.components.tour import claims, lexicons
from pages.components.tour.exercises import exercise, read, show, show_reading, typed
from pages.components.words import chips

# Model-written, each with its English and its side.
EVERYDAY = [
    ("Hotellet var billig.", "The hotel was cheap.", Polarity.POSITIVE),
    ("Legen sier at kulen er ufarlig.", "The doctor says the lump is harmless.", Polarity.POSITIVE),
    ("Turen var skremmende.", "The trip was frightening.", Polarity.NEGATIVE),
    ("Naboen er frekk.", "The neighbour is rude.", Polarity.NEGATIVE),
    ("Barna er redde for krigen.", "The children are afraid of the war.", Polarity.NEGATIVE),
    ("Maten var deilig.", "The food was delicious.", Polarity.POSITIVE),
]
ACROSS = "grid-column: 1 / -1; margin-top: .5rem"


def step() -> None:
    both = general, reviews = lexicons.general(), lexicons.for_reviews()
    right = [sum(read(text, one).label == side for text, _, side in EVERYDAY) for one in both]
    st.markdown(
        "A word's side can depend on what the text is about, its *domain*. "
        f"{general.name} is made for any text, and {reviews.name} for reviews. Of these "
        f"{len(EVERYDAY)} everyday sentences, {general.name} gets **{right[0]}** right and "
        f"{reviews.name} **{right[1]}**. They were written to show where the two part, so that is "
        "no measure of either."
    )
    cells = [node("", one.name, tag="b") for one in both]
    for text, english, side in EVERYDAY:
        cells.append(node("faint", f"“{english}” is {side}", style=ACROSS))
        cells += [_reading(text, one, side) for one in both]
    columns = "grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .1rem .6rem"
    show(node("rows", *cells, style=columns), "everyday", reviews)
    st.markdown(
        f"Now go from {general.name} to {reviews.name} on "
        f"{terms.documents_in(session.corpus().name, 'dev')}, as the last two bars do. "
        f"{claims.change_of_score(*map(lexicons.scored, both))}"
    )
    with exercise("Write a sentence that is praise of a film, and bad news anywhere else."):
        text = typed("Your sentence", "Det var hjerteskjærende.", "everyday")
        for column, one in zip(st.columns(2), both, strict=True):
            with column:
                show_reading(text, one, one.name)


def _reading(text: str, lexicon: Lexicon, side: Polarity) -> Node:
    scored = read(text, lexicon)
    verdict = f"{'✓' if scored.label == side else '✗'} {scored.label}"
    return node("chips", chips.highlighted(scored), small(verdict))
