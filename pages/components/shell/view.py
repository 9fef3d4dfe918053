"""Clickable text, which Streamlit has no widget for. A page hands over a tree of nodes."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

Node = dict[str, Any]
Click = list[Any]  # The name of a handler, then its arguments.


def node(
    classes: str, *children: Node | str, tag: str = "div", click: Click | None = None, **more: str
) -> Node:
    attributes = {"class": classes} | {name.replace("_", "-"): v for name, v in more.items() if v}
    return {"tag": tag, "attributes": attributes, "children": children, "click": click}


def small(text: str) -> Node:
    return node("", text, tag="small")


def show(tree: Node, key: str, **handlers: Callable[..., None]) -> None:
    """A click names its word, not its place, so it cannot land on another after a redraw."""

    def on_click() -> None:
        if click := st.session_state[key].get("click"):
            handlers[click[0]](*click[1:])

    component("draw", "view")(key=key, data=tree, on_click_change=on_click)


def keep_through_reload(key: str) -> None:
    """For a text widget whose text is too long for the address. Call it after the widget."""
    keeper, is_back = f"keeper of {key}", f"{key} is back"

    def take_back() -> None:
        if sent := st.session_state[keeper].get("text"):
            st.session_state[key] = st.session_state.get(key) or sent["kept"]
            st.session_state[is_back] = True

    text = st.session_state[key] if st.session_state.get(is_back) else None
    component("keepsake")(key=keeper, data={"key": key, "text": text}, on_text_change=take_back)


def is_narrow() -> bool:
    """Whether the window is as narrow as a phone. The browser says so once the page is drawn."""
    known = st.session_state.get("window", {}).get("narrow", False)
    component("narrow")(key="window", data={"known": known}, on_narrow_change=lambda: None)
    return known


def mend_browser() -> None:
    """Makes Back undo one action, and a double click act once."""
    scripts = file_text("back.js") + file_text("once.js")
    st.html(f"<script>{scripts}</script>", unsafe_allow_javascript=True)


def component(*scripts: str) -> Callable[..., Any]:
    """The last script is the component, and those before it are what it uses."""
    return st.components.v2.component(
        f"norlex_{scripts[-1]}",
        html='<div class="view"></div>',
        css=file_text("view.css"),
        js="".join(file_text(f"{script}.js") for script in scripts),
    )


@cache
def file_text(name: str) -> str:
    return (Path(__file__).parent / "browser" / name).read_text(encoding="utf-8")
