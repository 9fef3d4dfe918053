"""Typing or pasting words into a lexicon."""

import streamlit as st

from norlex_core.lexicon import SIDES, Decision, Polarity
from pages.components.shell import edits
from pages.components.shell.notices import plain
from pages.components.words.chips import typed_words


def add_form(lexicon: str) -> None:
    with (
        st.form("add", clear_on_submit=True, border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_area(
            f"Add words to {plain(lexicon)}",
            key="words to add",
            height=68,
            placeholder="With commas or line breaks between: mesterlig, lei av, skuff*",
            help='A word matches its inflections, and "dyre" in quotes only that form. '
            "A star at the start or the end stands for any letters.",
        )
        for side in SIDES:
            st.form_submit_button(f"Add as {side}", on_click=_add, args=(lexicon, side))


def _add(lexicon: str, side: Polarity) -> None:
    typed = typed_words(st.session_state["words to add"])
    edits.decide(lexicon, [Decision(word, side) for word in typed])
