"""The menu, the main loop, and what each page begins and ends with."""

from pathlib import Path
from typing import Any

import streamlit as st

from pages.components.shell import visitor

MENU = {
    "": ["Start"],
    "Build": ["Seeds", "Expand", "Potts", "More methods", "Curate"],
    "Vectors": ["Compare", "Train"],
    "Test and use": ["Evaluate", "Apply", "Classify", "Data"],
}
PAGES = [title for titles in MENU.values() for title in titles]
LOOP = ["Seeds", "Expand", "Curate", "Evaluate", "Apply"]
OPEN_PAGE = "open page"


def route() -> Any:
    visitor.refuse_if_exposed()
    st.session_state.is_routed = True
    st.html(Path(__file__).parent / "browser" / "page.css")
    menu = {group: list(map(_page, titles)) for group, titles in MENU.items()}
    menu[""].append(st.Page(script_of("Tour"), title="Tour", visibility="hidden"))
    return st.navigation(menu, position="top")


def begin(title: str, lead: str) -> None:
    # Until st.navigation has been called once, Streamlit runs a linked page without app.py.
    if not st.session_state.get("is_routed"):
        route()
        st.rerun()
    st.session_state[OPEN_PAGE] = title
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="heading"):
        st.title(title, anchor=False, width="stretch")
        if title in LOOP:
            for number, step in enumerate(LOOP, 1):
                label = f"{number} {step}"
                st.page_link(script_of(step), label=f"**{label}**" if step == title else label)
    st.caption(lead)


def next_step(title: str, why: str) -> None:
    """Ends a page with the way on."""
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.page_link(script_of(title), label=f"**Next: {title}**", icon=":material/arrow_forward:")
        st.caption(why)


def script_of(title: str) -> str:
    """Its name is also the page's address."""
    return f"pages/{'induce' if title == 'More methods' else title.lower()}.py"


def _page(title: str) -> Any:
    return st.Page(script_of(title), title=title, default=title == "Start")
