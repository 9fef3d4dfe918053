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
