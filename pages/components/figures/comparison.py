"""Two vector models in one picture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from norlex_core.embed import Pair
from norlex_core.lexicon import Polarity
from pages.components.figures.growth import SYMBOLS
from pages.components.figures.style import ACCENT, COLOURS, GREY, figure, text

LABEL_SIZE = (0.12, 0.04)  # As shares of the map.


def movement(
    words: list[str], sides: list[Polarity], places: NDArray[np.float32], foremost: set[str]
) -> Figure:
    """A trail from where each word was in the first model to where it is in the second."""
    labelled = _with_room(words, places[0], foremost)  # Tuning packs the other ends tightly.
    gaps = np.full_like(places[0], np.nan)
    trails = np.stack([*places, gaps], axis=1).reshape(-1, 2)
    traces = [
        {
            "x": trails[:, 0],
            "y": trails[:, 1],
            "mode": "lines+markers+text",
            "text": [
                label for word in words for label in (text(word) * (word in labelled), "", "")
            ],
            "textposition": "top center",
            "customdata": [[word] for word in words for _ in range(3)],
            "line": {"color": GREY, "width": 1},
            "marker": {"size": 4},
            "name": "where it came from",
            "hoverinfo": "none",
        }
    ]
    for side in (side for side in Polarity if side in sides):
        own = [place for place, other in enumerate(sides) if other == side]
        traces.append(
            {
                "name": "not listed" if side == Polarity.NEUTRAL else side,
                "x": places[1, own, 0],
                "y": places[1, own, 1],
                "mode": "markers",
                "marker": {
                    "color": COLOURS[side],
                    "symbol": "circle-open" if side == Polarity.NEUTRAL else SYMBOLS[side],
                    "size": 9,
                },
                "hovertext": [text(words[place]) for place in own],
                "hoverinfo": "text",
                "customdata": [[words[place]] for place in own],
            }
        )
    return figure(traces, 560, xaxis={"visible": False}, yaxis={"visible": False})


def _with_room(words: list[str], places: NDArray[np.float32], foremost: set[str]) -> set[str]:
    """As many labels as fit without touching, those of `foremost` first."""
    scaled = places / (np.ptp(places, axis=0) + 1e-9)
    chosen: list[int] = []
    for place in sorted(range(len(words)), key=lambda place: words[place] not in foremost):
        if not (abs(scaled[chosen] - scaled[place]) < LABEL_SIZE).all(axis=1).any():
            chosen.append(place)
    return {words[place] for place in chosen}


def antonyms(pairs: list[Pair], names: Sequence[str]) -> Figure:
    labels = [text(f"{pair.positive} / {pair.negative}") for pair in pairs]
    lines = {
        "x": [value for pair in pairs for value in (pair.before, pair.after, None)],
        "y": [value for label in labels for value in (label, label, None)],
        "mode": "lines",
        "line": {"color": GREY},
        "showlegend": False,
        "hoverinfo": "skip",
    }
    ends = [
        {
            "name": text(name),
            "x": [pair[column] for pair in pairs],
            "y": labels,
            "mode": "markers",
            "marker": {"color": ACCENT, "symbol": symbol, "size": 10},
            "customdata": [[pair.positive] for pair in pairs],
            "hovertemplate": "%{x:.2f}",
        }
        for column, name, symbol in zip((2, 3), names, ("circle-open", "circle"), strict=True)
    ]
    return figure(
        [lines, *ends],
        90 + 26 * len(pairs),
        xaxis={"title": "Cosine similarity", "showgrid": True},
        yaxis={"autorange": "reversed", "type": "category"},
    )
