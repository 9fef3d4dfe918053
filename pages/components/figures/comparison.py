"""Two vector models in one picture."""

from collections.abc import Sequence

from plotly.graph_objects import Figure

from norlex_core.embed import Pair
from pages.components.figures.style import ACCENT, GREY, figure, text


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
    models = (
        (names[0], "circle-open", [pair.before for pair in pairs]),
        (names[1], "circle", [pair.after for pair in pairs]),
    )
    ends = [
        {
            "name": text(name),
            "x": similarities,
            "y": labels,
            "mode": "markers",
            "marker": {"color": ACCENT, "symbol": symbol, "size": 10},
            "customdata": [[pair.positive] for pair in pairs],
            "hovertemplate": "%{x:.2f}",
        }
        for name, symbol, similarities in models
    ]
    return figure(
        [lines, *ends],
        120 + 26 * len(pairs),
        xaxis={"title": "Similarity (cosine)", "showgrid": True},
        yaxis={"autorange": "reversed", "type": "category"},
    )
