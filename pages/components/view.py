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

    component = st.components.v2.component(
        "norlex_view", html='<div class="view"></div>', css=_file("css"), js=_file("js")
    )
    component(key=key, data=tree, on_click_change=on_click)


@cache
def _file(ending: str) -> str:
    return Path(__file__).with_suffix(f".{ending}").read_text(encoding="utf-8")
