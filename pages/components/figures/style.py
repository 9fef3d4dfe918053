"""The look that all figures share."""

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st
from plotly.graph_objects import Figure

from norlex_core.lexicon import Polarity

# Blue and orange stay apart under every common colour blindness. view.css has the same four.
COLOURS = {
    Polarity.POSITIVE: "#1f7fd1",
    Polarity.NEGATIVE: "#e06c00",
    Polarity.CONFLICT: "#b558c4",
    Polarity.NEUTRAL: "#8a8a8a",
    Polarity.UNSURE: "#8a8a8a",
}
ACCENT = "#1f9688"
GREY = "rgba(138,138,138,0.45)"
SHARE_COLOURS = {
    "colorscale": [[0, "#eef5f4"], [1, "#00695c"]],
    "xgap": 2,
    "ygap": 2,
    "hoverinfo": "skip",
}
IMAGE_FORMAT, IMAGE_FORMATS = "image format", ("PNG", "SVG")


def text(word: str) -> str:
    """Plotly reads tags in any label."""
    return escape(word, quote=False)


def figure(traces: list[dict[str, Any]], height: int = 300, **layout: Any) -> Figure:
    shared = {
        "height": height,
        "margin": {"l": 0, "r": 0, "t": 10, "b": 0},
        "legend": {
            "orientation": "h",
            "y": 1.02,
            "yanchor": "bottom",
            "x": 0,
            "traceorder": "normal",
        },
        "dragmode": False,
    }
    return Figure(traces, shared | layout)


def draw(chart: Figure, key: str, alt: str, on_word: Callable[[str], None] | None = None) -> None:
    """With `on_word`, a click on a point passes on the word in its custom data."""
    options: dict[str, Any] = {}
    if on_word:
        # A fresh key clears the selection, so that the same point can be clicked again.
        counter = f"{key} clicks"
        key = f"{key} {st.session_state.get(counter, 0)}"

        def on_select() -> None:
            st.session_state[counter] = st.session_state.get(counter, 0) + 1
            for point in st.session_state[key]["selection"]["points"][:1]:
                if word := point.get("customdata", [""])[0]:
                    on_word(word)

        options = {"on_select": on_select, "selection_mode": "points"}
    chosen = st.session_state.get(IMAGE_FORMAT, IMAGE_FORMATS[0]).lower()
    image = {"format": chosen, "filename": alt, "scale": 1 if chosen == "svg" else 3}
    buttons = {"displaylogo": False, "modeBarButtons": [["toImage"]], "toImageButtonOptions": image}
    st.plotly_chart(chart, key=key, alt=alt, config=buttons, **options)
