"""J-curves, and a word's lean within each category."""

from itertools import cycle
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.curate import Curve, InCategory
from pages.components.figures.style import ACCENT, GREY, figure, text

# Blue and orange mean positive and negative, so lines for arbitrary words avoid them.
LINES = ("#1f9688", "#b558c4", "#a89200", "#d6456b", "#7a7fe0", "#5f9e2f", "#8a8a8a")
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star")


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
                "hovertemplate": "%{y:.2f} from %{text} tokens",
            }
        )
    top = max(curve.scores.max() for curve in curves)
    ticks = [f"{n}<br>{_short(size)}" for n, size in zip(scale.names, scale.sizes, strict=True)]
    chart = figure(
        [*shades, *lines] if bands else lines,
        height,
        showlegend=True,
        xaxis={
            "title": "Rating, and its tokens",
            "tickvals": steps,
            "ticktext": ticks,
            "zeroline": False,
            "tickangle": 0,
        },
        yaxis={"title": "Potts score", "range": [0, min(1.02, 1.35 * top)]},
    )
    flat: dict[str, Any] = {"y0": 1 / len(steps), "y1": 1 / len(steps), "x0": 0, "x1": 1}
    return chart.add_shape(type="line", xref="paper", line={"color": GREY, "dash": "dot"}, **flat)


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
        xaxis={"domain": [0, 0.45], "title": "Uses per million tokens"},
        xaxis2={
            "domain": [0.52, 1],
            "range": [-0.03, 1.03],
            "zeroline": False,
            "title": "← low ratings · Potts score within the category · high ratings →",
        },
    )
    middle: dict[str, Any] = {"x0": 0.5, "x1": 0.5, "y0": 0, "y1": 1, "xref": "x2", "yref": "paper"}
    return chart.add_shape(type="line", line={"color": GREY, "dash": "dot"}, **middle)


def _short(count: int) -> str:
    return (
        f"{count / 1e6:.1f}M"
        if count >= 1e6
        else f"{count / 1e3:.0f}K"
        if count >= 1e3
        else f"{count}"
    )
