"""The tour's lexicon. It lives in one visitor's session and address, never in the workspace."""

import json
from dataclasses import replace
from functools import lru_cache

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.lexicon import Decision, Lexicon, Polarity
from norlex_core.workspace import word_class_of
from pages.components.shell import address
from pages.components.shell.notices import notice, tell

NAME = "your scratch\u00a0lexicon"  # A stored name never holds a no-break space.


def on_top_of(base: Lexicon) -> Lexicon:
    if "scratch" not in st.session_state:
        st.session_state.scratch = _linked()
    rows = [[d.spelling, d.polarity, d.magnitude, d.word_class] for d in _decisions() if d.polarity]
    address.put(scratch=json.dumps(rows, separators=(",", ":")) if rows else None)
    return _decided(base, _decisions())


def decide(decisions: list[Decision]) -> None:
    st.session_state.scratch = (*_decisions(), *(d.checked() for d in decisions))
    tell("Kept in your scratch lexicon, which is the bar “Pruned by you”")


def reset() -> None:
    st.session_state.scratch = ()


def _decisions() -> tuple[Decision, ...]:
    return st.session_state.get("scratch", ())


def _linked() -> tuple[Decision, ...]:
    try:
        rows = ([*row, None, None][:4] for row in json.loads(st.query_params.get("scratch", "[]")))
        said = [
            Decision(str(w), Polarity(str(p)), size, word_class_of(n)) for w, p, size, n in rows
        ]
        return tuple(decision.checked() for decision in said)
    except ValueError, TypeError, NorLexError:
        notice("The link's decisions are damaged, so the tour starts without them.", "error")
        return ()


@lru_cache(maxsize=64)
def _decided(base: Lexicon, decisions: tuple[Decision, ...]) -> Lexicon:
    return replace(base, name=NAME).decide(*base.resolve(decisions))
