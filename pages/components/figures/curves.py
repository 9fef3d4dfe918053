"""J-curves, and a word's lean within each category."""

from itertools import cycle
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.curate import Curve, InCategory
from pages.components.figures.style import ACCENT, GREY, figure, text
from pages.components.shell.notices import plain

# Blue and orange mean positive and negative, so lines for arbitrary words avoid them.
LINES = ("#1f9688", "#b558c4", "#a89200", "#d6456b", "#7a7fe0", "#5f9e2f", "#8a8a8a")
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star")
NAMED = 3  # Words in a title.


def j_curves(curves: list[Curve], height: int = 400, bands: bool = True) -> Figure:
    scale = curves[0].scale
    steps = list(range(len(scale.names)))
    shades, lines = [], []
    for curve, colour, symbol in zip(curves, cycle(LINES), cycle(SYMBOLS)):
        shades.append(
            {
                "x": steps + steps[::-1],
                "y": np.concatenate([curve.high, curve.low[::-1]]),
                "fill": "toself",
                "fillcolor": colour,
                "opacity": 0.13,
                "mode": "none",
                "hoverinfo": "skip",
                "legendgroup": curve.word,
                "showlegend": False,
            }
        )
        lines.append(
            {
                "name": f"{text(curve.word)} ({curve.counts.sum():,})",
                "x": steps,
                "y": curve.scores,
                "mode": "lines+markers",
                "line": {"color": colour, "width": 3},
                "marker": {"symbol": symbol, "size": 9},
                "legendgroup": curve.word,
                "customdata": [[curve.word]] * len(steps),
                "text": [f"{count:,}" for count in curve.counts],
                "hovertemplate": "%{y:.0%}, from %{text} uses",
            }
        )
    top = max(curve.scores.max() for curve in curves)
    chart = figure(
        [*shades, *lines] if bands else lines,
        height,
        showlegend=True,
        xaxis={"title": "Rating", "tickvals": steps, "ticktext": scale.names, "zeroline": False},
        yaxis={
            "title": "Share of its use",
            "tickformat": ".0%",
            "range": [0, min(1.02, 1.35 * top)],
        },
    )
    flat: dict[str, Any] = {"y0": 1 / len(steps), "y1": 1 / len(steps), "x0": 0, "x1": 1}
    return chart.add_shape(type="line", xref="paper", line={"color": GREY, "dash": "dot"}, **flat)


def peaks(curves: list[Curve]) -> str:
    """The title of their chart."""
    found = (f"*{plain(c.word)}* at {c.scale.names[c.scores.argmax()]}" for c in curves[:NAMED])
    return f"Where a word is most at home: {', '.join(found)}"


def categories(rows: list[InCategory]) -> Figure:
    names = [text(row.category) for row in rows]
    rates = {
        "type": "bar",
        "orientation": "h",
        "y": names,
        "x": [row.per_million for row in rows],
        "text": [f"{row.tokens:,}" for row in rows],
        "marker": {"color": GREY},
        "textposition": "outside",
        "cliponaxis": False,
        "hovertemplate": "%{x:.0f} per million, %{text} in all<extra></extra>",
    }
    leans = {
        "y": names,
        "x": [row.score for row in rows],
        "xaxis": "x2",
        "mode": "markers",
        "marker": {"color": ACCENT, "size": [min(18, 4 + row.tokens**0.5) for row in rows]},
        "hovertemplate": "%{x:.2f}<extra></extra>",
    }
    chart = figure(
        [rates, leans],
        90 + 32 * len(rows),
        showlegend=False,
        yaxis={"autorange": "reversed", "type": "category", "showgrid": True},
        xaxis={"domain": [0, 0.45], "title": "Uses per million", "nticks": 3},
        xaxis2={
            "domain": [0.52, 1],
            "range": [-0.03, 1.03],
            "zeroline": False,
            "title": "Low ← rating → high",
        },
    )
    middle: dict[str, Any] = {"x0": 0.5, "x1": 0.5, "y0": 0, "y1": 1, "xref": "x2", "yref": "paper"}
    return chart.add_shape(type="line", line={"color": GREY, "dash": "dot"}, **middle)
