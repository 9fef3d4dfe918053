"""An open page follows edits that are made elsewhere: in another tab, or by a command."""

import time

import streamlit as st

from norlex_core.workspace import Kind
from pages.components.shell import session, undo

POLL_SECONDS = 2
PAUSE_SECONDS = 1


def watch() -> None:
    _rerun_on_news(_stamp())


def pause() -> None:
    """For a run of quick edits, between which the whole page need not be drawn."""
    st.session_state["paused until"] = time.monotonic() + PAUSE_SECONDS


@st.fragment(run_every=POLL_SECONDS)
def _rerun_on_news(shown: object) -> None:
    if time.monotonic() > st.session_state.get("paused until", 0) and _stamp() != shown:
        st.rerun()


def _stamp() -> object:
    """Only of this visitor's lexicons, or every edit in a class would redraw every screen."""
    workspace = session.workspace()
    names = {kind: workspace.names(kind) for kind in Kind}
    if session.chosen(Kind.LEXICON) not in names[Kind.LEXICON]:
        return names
    # A lexicon stays the same object until it changes. A new version only lengthens its log.
    lengths = [len(history.events) for history in undo.histories().values()]
    return names, lengths, session.lexicon(), session.seeds()
