"""Parts of a page that are drawn again without the rest, which takes a fraction of the time."""

from collections.abc import Callable
from copy import copy

import streamlit as st

from pages.components.shell.notices import explained

# What a part can leave for the rest of the app: a card, a message, a job, a choice in the sidebar.
_NEWS = "cards_opened", "toasts", "awaited", "choices"


def on_its_own(part: Callable[[], object]) -> None:
    """Its widgets redraw it alone, unless their callbacks have news for the rest of the app."""
    known = _news()

    @st.fragment
    def draw() -> None:
        if _news() != known:
            st.rerun()
        with explained():
            part()

    draw()


def _news() -> list[object]:
    return [copy(st.session_state.get(key)) for key in _NEWS]
