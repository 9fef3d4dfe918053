"""The frame of a report: one HTML file, with its style and Plotly inside, which loads nothing."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

from plotly.graph_objects import Figure
from plotly.offline import get_plotlyjs

# These can be read on a light page and on a dark one.
ACCENT, GREY, FAINT = "#1f9688", "#80868f", "rgba(136,136,136,0.2)"
_AXIS = {"gridcolor": FAINT, "zeroline": False, "automargin": True, "ticklabelstandoff": 4}


def as_page(title: str, parts: Iterable[str]) -> bytes:
    """The parts are HTML."""
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    lines = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>{escape(title)}</title><style>{style}</style>",
        f"<script>{get_plotlyjs()}</script></head><body>",
        f"<h1>{escape(title)}</h1>",
        *parts,
        "</body></html>",
    ]
    return "\n".join(lines).encode()


def figure(traces: list[dict[str, Any]], height: int, **layout: Any) -> Figure:
    shared = {
        "template": {"layout": {"xaxis": _AXIS, "yaxis": _AXIS}},
        "height": height,
        "margin": {"l": 0, "r": 10, "t": 10, "b": 0},
        "font": {"family": "Arial, sans-serif", "color": GREY},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
        "dragmode": False,
    }
    return Figure(traces, shared | layout)


def embedded(chart: Figure, alt: str) -> str:
    """`alt` also names the image that the camera saves."""
    image = {"format": "svg", "filename": alt.replace(":", ",")}
    buttons = {"displaylogo": False, "modeBarButtons": [["toImage"]], "toImageButtonOptions": image}
    html = chart.to_html(buttons, include_plotlyjs=False, full_html=False)
    return f'<figure aria-label="{escape(alt)}">{html}</figure>'
