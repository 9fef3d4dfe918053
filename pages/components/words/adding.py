"""Typing or pasting words into a lexicon."""

import streamlit as st

from norlex_core.curate import Pasted, read_paste, seems_to_have_phrases
from norlex_core.lexicon import SIDES, Decision, Entry, Polarity
from pages.components.shell import edits, session, view
from pages.components.shell.notices import callback, explained, plain
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

TYPED, WAITING, HAS_PHRASES = "words to add", "side of words to add", "paste has phrases"


def add_form(lexicon: str) -> None:
    """Single words are added at once. Anything else is first shown as it was read."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_area(
            f"Add words to {plain(lexicon)}",
            key=TYPED,
            height=68,
            placeholder="mesterlig, lei av, skuff* … or two columns, word and side",
            help='A word matches its inflections, and "dyre" in quotes only that form. '
            "A star at the start or the end stands for any letters.",
            on_change=_cancel,
        )
        for side in SIDES:
            st.button(f"Add as {side}", on_click=_submit, args=(lexicon, side))
    if waiting := st.session_state.get(WAITING):
        with st.container(border=True), explained():
            _confirm(lexicon, waiting)


@callback
def _submit(lexicon: str, side: Polarity) -> None:
    text, language = st.session_state[TYPED], session.workspace().lexicon(lexicon).language
    st.session_state[WAITING] = side
    st.session_state[HAS_PHRASES] = seems_to_have_phrases(text, language)
    pasted = read_paste(text)
    if not any(one.side or " " in one.spelling for one in pasted):
        _add(lexicon, _decisions(pasted, side))


def _confirm(lexicon: str, side: Polarity) -> None:
    text, picture = st.session_state[TYPED], st.container()
    has_spaces = read_paste(text) != read_paste(text, has_phrases=False)
    with st.container(horizontal=True, vertical_alignment="center"):
        buttons = st.container(horizontal=True, width="content")
        has_phrases = not has_spaces or st.toggle(
            "Spaces join words into a phrase", key=HAS_PHRASES
        )
    decisions = _decisions(read_paste(text, has_phrases), side)
    with picture:
        st.caption("This is how it was read. Nothing is stored yet.")
        entries = [Entry(d.spelling, d.polarity or side, d.magnitude or 1) for d in decisions]
        view.show(chips.chips(entries, _chip), "pasted")
    with buttons:
        label = f"Add these {len(decisions):,}" if len(decisions) > 1 else "Add it"
        st.button(label, type="primary", on_click=_add, args=(lexicon, decisions))
        st.button("Cancel", on_click=_cancel)


def _chip(entry: Entry) -> Node:
    weight = "" if entry.magnitude == 1 else f" {entry.magnitude:g}"
    label = f"{chips.MARKS[entry.polarity]} {entry.spelling}"
    return node(f"chip {entry.polarity}", node("", label, small(weight)), tag="span")


def _decisions(pasted: list[Pasted], side: Polarity) -> list[Decision]:
    return [Decision(one.spelling, one.side or side, one.magnitude).checked() for one in pasted]


def _add(lexicon: str, decisions: list[Decision]) -> None:
    if st.session_state.pop(WAITING, None):  # Once, also on a double click.
        edits.decide(lexicon, decisions)
        st.session_state[TYPED] = ""


def _cancel() -> None:
    st.session_state.pop(WAITING, None)
