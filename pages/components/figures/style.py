"""The look that all figures share."""

import textwrap
from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st
from plotly.graph_objects import Figure

from norlex_core.lexicon import Polarity
from pages.components.shell.subject import Subject, page_subject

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
CAPTION_LETTERS = 60  # As many as fit across a phone.
CAPTION_LINE_ROOM = 28  # Twice a line's height, since Plotly also moves the first line down.


def text(word: str) -> str:
    """Plotly reads tags in any label."""
    return escape(word, quote=False)


def figure(traces: list[dict[str, Any]], height: int = 300, **layout: Any) -> Figure:
    shared = {
        "height": height,
        # A saved image lacks the page's font, and would cut off labels that were measured in it.
        "font": {"family": "Arial, sans-serif"},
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


def draw(
    chart: Figure,
    key: str,
    alt: str,
    on_word: Callable[[str], None] | None = None,
    of: Subject | None = None,
    *,
    title: str = "",
    help: str | None = None,
    on_region: Callable[[list[str]], None] | None = None,
) -> None:
    """`alt` names the chart and its file, and `title`, in Markdown, says what to see in it.

    With `on_word`, a click on a point passes on the word in its custom data.
    With `on_region`, a dragged box passes on all the words in it.
    """
    if title:
        st.markdown(f"**{title}**", help=help)
    subject = of or page_subject()
    _caption(chart, subject)
    options: dict[str, Any] = {}
    if on_word or on_region:
        # A fresh key clears the selection, so that the same point can be clicked again.
        counter = f"{key} clicks"
        key = f"{key} {st.session_state.get(counter, 0)}"

        def on_select() -> None:
            st.session_state[counter] = st.session_state.get(counter, 0) + 1
            points = st.session_state[key]["selection"]["points"]
            words = [point.get("customdata", [""])[0] for point in points]
            if on_region:
                on_region(words)
            elif on_word and words and words[0]:
                on_word(words[0])

        options = {"on_select": on_select, "selection_mode": "box" if on_region else "points"}
    chosen = st.session_state.get(IMAGE_FORMAT, IMAGE_FORMATS[0]).lower()
    image = {
        "format": chosen,
        "filename": subject.file_name(alt),
        "scale": 1 if chosen == "svg" else 3,
    }
    buttons = {"displaylogo": False, "modeBarButtons": [["toImage"]], "toImageButtonOptions": image}
    st.plotly_chart(chart, key=key, alt=alt, config=buttons, **options)


def _caption(chart: Figure, subject: Subject) -> None:
    """Inside the figure, since the camera saves nothing else."""
    if lines := textwrap.wrap(subject.caption, CAPTION_LETTERS, break_on_hyphens=False):
        chart.layout.title = {
            "text": "<br>".join(map(text, lines)),
            "font": {"size": 10, "color": COLOURS[Polarity.NEUTRAL]},
            "x": 1,
            "xanchor": "right",
            "y": 0,
            "yanchor": "bottom",
            "automargin": True,
            "pad": {"b": 4 + CAPTION_LINE_ROOM * (len(lines) - 1), "r": 2},
        }
