"""The tour's lexicon. It lives in one visitor's session and address, never in the workspace."""

from dataclasses import replace
from functools import lru_cache

import streamlit as st

from norlex_core.entries import VERDICTS, Decision
from norlex_core.lexicon import Lexicon

NAME = "your scratch\u00a0lexicon"  # A stored name never holds a no-break space.


def on_top_of(base: Lexicon) -> Lexicon:
    if "scratch" not in st.session_state:
        linked = st.query_params.get_all
        st.session_state.scratch = tuple(Decision(w, v) for v in VERDICTS for w in linked(v))
    latest = {decision.spelling: decision.polarity for decision in st.session_state.scratch}
    for verdict in VERDICTS:
        words = [word for word, said in latest.items() if said == verdict]
        if words != st.query_params.get_all(verdict):
            st.query_params[verdict] = words
    return _decided(base, st.session_state.scratch)


def decide(decisions: list[Decision]) -> None:
    Lexicon(NAME).aim(decisions)  # Refuses what is not a term, before it is kept.
    st.session_state.scratch = (*st.session_state.get("scratch", ()), *decisions)


def reset() -> None:
    st.session_state.scratch = ()


@lru_cache(maxsize=64)
def _decided(base: Lexicon, decisions: tuple[Decision, ...]) -> Lexicon:
    return replace(base, name=NAME).decide(*base.aim(decisions))
