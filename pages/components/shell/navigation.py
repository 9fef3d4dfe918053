"""The pages, and what each begins with."""

from pathlib import Path
from typing import Any

import streamlit as st

from pages.components.shell import visitor

PAGES = {
    "Start": ("home", "Score a sentence, and get real reviews"),
    "Seeds": ("psychiatry", "Choose the words that you are sure of"),
    "Expand": ("hub", "Grow them through their nearest neighbours"),
    "Potts": ("show_chart", "See how words follow the ratings"),
    "Induce": ("auto_awesome", "Learn, propagate and merge lexicons"),
    "Curate": ("content_cut", "Prune what does not belong"),
    "Compare": ("compare_arrows", "Set two vector models side by side"),
    "Train": ("model_training", "Train, fine-tune and retrofit vectors"),
    "Evaluate": ("grid_view", "Trace each error to its word"),
    "Apply": ("insights", "Measure the tone of your own texts"),
    "Classify": ("category", "Test what a lexicon adds to classifiers"),
    "Data": ("database", "Download, import and export"),
}
OPEN_PAGE = "open page"


def route() -> Any:
    visitor.refuse_if_exposed()
    st.session_state.is_routed = True
    st.html(Path(__file__).parent / "browser" / "page.css")
    # With icons, the menu would not fit in 1280 pixels.
    pages = [st.Page(script_of(title), title=title, default=title == "Start") for title in PAGES]
    tour = st.Page(script_of("Tour"), title="Tour", visibility="hidden")  # Start leads to it.
    return st.navigation([*pages, tour], position="top")


def begin(title: str, lead: str) -> None:
    # Until st.navigation has been called once, Streamlit runs a linked page without app.py.
    if not st.session_state.get("is_routed"):
        route()
        st.rerun()
    st.session_state[OPEN_PAGE] = title
    st.title(title, anchor=False)
    st.caption(lead)


def script_of(title: str) -> str:
    return f"pages/{title.lower()}.py"
