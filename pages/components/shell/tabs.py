"""Tabs and folds whose hidden bodies do not run."""

from collections.abc import Callable, Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.components.shell.notices import explained


def show_open_tab[T](key: str, bodies: Mapping[str, Callable[[], T]]) -> T | None:
    """Returns what the open tab's body does."""
    tabs = st.tabs(list(bodies), key=key, on_change="rerun", bind="query-params")
    for tab, body in zip(tabs, bodies.values(), strict=True):
        if tab.open:
            with tab, explained():
                return body()
    return None


def if_opened(label: str) -> DeltaGenerator | None:
    """A fold for what takes time to work out or to typeset. None while it is closed."""
    fold = st.expander(label, key=label, on_change="rerun")
    return fold if fold.open else None
