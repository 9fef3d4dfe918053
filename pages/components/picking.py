"""Inputs that the Train page's forms share."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.workspace.catalogue import Kind
from pages.components import address, session


def pick(label: str, kind: Kind, key: str = "") -> str:
    """It starts as the sidebar's choice. With a key, it is in the address."""
    names, usual = session.workspace().names(kind), session.chosen(kind)
    if key:
        return linked_choice(label, names, usual, key)
    return st.selectbox(label, names, names.index(usual))


def linked_choice(label: str, names: Sequence[str], usual: str, key: str, **options: Any) -> str:
    """It follows `usual` when that moves, so the address always names it."""
    wanted = st.session_state.get(key) or st.query_params.get(key)
    if address.has_changed(key, usual) or wanted not in names:
        wanted = usual
    if wanted != st.session_state.get(key):
        st.session_state[key] = wanted
    chosen = st.selectbox(
        label, names, None, key=key, required=True, bind="query-params", **options
    )
    return chosen or usual


def whole_numbers(label: str, usual: Sequence[int]) -> list[int]:
    typed = st.text_input(label, " ".join(map(str, usual)), max_chars=200)
    parts = typed.replace(",", " ").split()
    if not all(part.isdecimal() for part in parts):
        raise NorLexError(f"{label}: {typed!r} is not a list of whole numbers, such as 3 4 5.")
    return list(map(int, parts))
