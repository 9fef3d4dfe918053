"""Each class's share of a corpus: by the lexicon, by the labels alone, and corrected."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.apply import Estimate, Share
from norlex_core.lexicon import Polarity
from pages.components.figures.style import ACCENT, COLOURS, figure

GAP = 0.27  # Between the three marks of a class, where the classes are 1 apart.


def corrected_shares(shares: Mapping[str, Share]) -> Figure:
    by_lexicon, by_labels, corrected = zip(*shares.values(), strict=True)
    places, grey = np.arange(len(shares)), COLOURS[Polarity.NEUTRAL]
    lexicon = {
        "name": "Lexicon",
        "x": by_lexicon,
        "y": places - GAP,
        "marker": {"color": grey, "symbol": "x", "size": 9},
        "hovertemplate": "%{x:.1%}",
    }
    traces = [
        lexicon,
        _with_intervals("Labels alone", by_labels, grey, "circle-open") | {"y": places},
        _with_intervals("Corrected", corrected, ACCENT, "diamond") | {"y": places + GAP},
    ]
    return figure(
        [trace | {"mode": "markers", "cliponaxis": False} for trace in traces],
        280,
        xaxis={"title": "Share of the texts", "tickformat": ".0%", "rangemode": "tozero"},
        yaxis={
            "tickvals": places,
            "ticktext": list(shares),
            "range": [len(shares) - 0.5, -0.5],
            "showgrid": False,
            "zeroline": False,
        },
        shapes=[
            {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": y, "y1": y}
            | {"line": {"color": grey, "width": 0.5}}
            for y in places[1:] - 0.5
        ],
    )


def _with_intervals(
    name: str, estimates: tuple[Estimate, ...], colour: str, symbol: str
) -> dict[str, Any]:
    shares, lows, highs = np.array(estimates).T
    return {
        "name": name,
        "x": shares,
        "error_x": {"array": highs - shares, "arrayminus": shares - lows, "color": colour},
        "marker": {"color": colour, "symbol": symbol, "size": 10},
        "customdata": np.column_stack([lows, highs]),
        "hovertemplate": "%{x:.1%} (%{customdata[0]:.1%} to %{customdata[1]:.1%})",
    }
