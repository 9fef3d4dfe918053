"""The word card's fields. Whichever of its buttons is pressed stores all of them."""

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.formats import number_in
from norlex_core.lexicon import Decision, Entry, Polarity
from norlex_core.text import CONTENT_CLASSES, has_word_classes
from pages.components.shell import edits
from pages.components.words import chips
from pages.components.words.chips import Opened


def weight_field(opened: Opened) -> None:
    # A number input would drop a decimal comma, and read "0,5" as 5.
    st.text_input(
        "Weight", placeholder="Weight", key=_key(opened, "weight"), label_visibility="collapsed"
    )


def details_tab(opened: Opened, entry: Entry, language: str) -> None:
    for label, field, text in ("English gloss", "gloss", entry.gloss), ("Note", "note", entry.note):
        st.text_input(label, text, key=_key(opened, field), persist_state="page")
    choices = list(dict.fromkeys([None, *CONTENT_CLASSES, entry.word_class]))
    st.selectbox(
        "Word class",
        choices,
        choices.index(entry.word_class),
        format_func=lambda one: "Any" if one is None else one.name.capitalize(),
        help="With a class, the entry matches the word only where it is used so.",
        disabled=not has_word_classes(language),
        key=_key(opened, "word_class"),
        persist_state="page",
    )
    if st.button("Save details", help="They are no verdict, and change no side."):
        decide(opened, [as_typed(opened, entry)])
    with st.form("override", border=False):
        st.markdown("**Lemma override** :gray[for a form that the analysis reads wrongly]")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            form = st.text_input("The form", placeholder="verste").strip().strip('"')
            lemma = st.text_input("counts as", entry.spelling).strip()
            if st.form_submit_button("Override") and form and lemma:
                override = Decision(f'"{form}"', Polarity.NEUTRAL, lemma=lemma)
                decide(opened, [as_typed(opened, entry), override])


def as_typed(opened: Opened, entry: Entry, verdict: Polarity | None = None) -> Decision:
    """All that has been typed on the card, with the verdict if one is given."""
    typed = {
        field: st.session_state.get(_key(opened, field), getattr(entry, field))
        for field in ("gloss", "note", "word_class")
    }
    changes = Decision.changing(entry, entry._replace(**typed))
    size = _typed_size(opened, verdict or entry.polarity)
    return changes._replace(polarity=verdict, magnitude=size).checked()


def decide(opened: Opened, decisions: list[Decision]) -> None:
    edits.decide(opened.lexicon, decisions, opened.tuned_on)
    chips.close_card()
    st.rerun()


def _typed_size(opened: Opened, side: Polarity) -> float | None:
    if not (typed := st.session_state.get(_key(opened, "weight"), "").strip()):
        return None
    if (weight := number_in(typed)) is None:
        raise NorLexError(f"The weight {typed!r} is not a number. Nothing was saved.")
    if weight < 0 and side == Polarity.POSITIVE:
        raise NorLexError(f"The weight {typed} is negative, and the side positive. Change one.")
    return abs(weight)


def _key(opened: Opened, field: str) -> str:
    """What was typed on one card is not there on the next."""
    return f"card {opened.number} {field}"
