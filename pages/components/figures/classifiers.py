"""The classifier grid, and what one of its models is made of."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.classify import TITLES, Cell, Feature, Grid, title_of
from norlex_core.lexicon import Polarity
from pages.components.figures.style import ACCENT, COLOURS, GREY, SHARE_COLOURS, figure, text

HEIGHT = 330
MOST_POINTS = 500  # Of a curve.
_DARK_FROM = 0.6  # Of the colour scale.


def auc_grid(grid: Grid, framed: Cell, from_labels: bool) -> Figure:
    sets, names = grid.settings.feature_sets, grid.settings.classifiers
    cells = [grid.cell(features, name) for features in sets for name in names]
    aucs = np.array([cell.auc_of_labels if from_labels else cell.auc for cell in cells])
    shades = (aucs - aucs.min()) / (np.ptp(aucs) or 1)
    rows, columns = np.divmod(np.arange(len(cells)), len(names))
    tiles = {"type": "heatmap", "z": shades.reshape(len(sets), -1), "showscale": False}
    font = {"size": 14, "color": np.where(shades < _DARK_FROM, "black", "white")}
    # A heat map's tiles cannot be selected, so points lie over them.
    points = {
        "x": columns,
        "y": rows,
        "mode": "markers+text",
        "marker": {"symbol": "square", "size": 40, "color": "rgba(0,0,0,0)"},
        "text": [f"{auc:.3f}" for auc in aucs],
        "textfont": font,
        "customdata": [[cell.title] for cell in cells],
        "hovertemplate": "%{customdata[0]}<extra></extra>",
    }
    y, x = divmod(cells.index(framed), len(names))
    frame = {"type": "rect", "x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
    across = _axis([TITLES[name].replace(" ", "<br>") for name in names], -0.52, len(names) - 0.48)
    return figure(
        [tiles | SHARE_COLOURS, points],
        HEIGHT,
        xaxis=across | {"side": "top"},
        yaxis=_axis([*map(title_of, sets)], len(sets) - 0.45, -0.55),
        shapes=[frame | {"line": {"color": COLOURS[Polarity.CONFLICT], "width": 3}}],
        hoverdistance=40,
    )


def roc_curves(cells: Sequence[Cell]) -> Figure:
    lines = [{"color": ACCENT}, {"color": COLOURS[Polarity.NEUTRAL], "dash": "dash"}]
    chance = {"x": [0, 1], "y": [0, 1], "line": {"color": GREY, "dash": "dot"}, "showlegend": False}
    traces = [chance]
    for cell, line in zip(cells, lines, strict=False):
        false_rates, true_rates, _ = cell.roc
        kept = np.unique(np.linspace(0, len(true_rates) - 1, MOST_POINTS).round().astype(int))
        traces.append(
            {"x": false_rates[kept], "y": true_rates[kept], "name": cell.title, "line": line}
        )
    return figure(
        [trace | {"mode": "lines"} for trace in traces],
        HEIGHT,
        xaxis={"title": "Negatives taken for positive", "tickformat": ".0%"},
        yaxis={"title": "Positives found", "tickformat": ".0%"},
    )


def heaviest(features: Sequence[Feature], glosses: Mapping[str, str]) -> Figure:
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": [feature.weight for feature in features],
        "marker": {"color": [_colour(feature.weight) for feature in features]},
        "customdata": [[feature.word] for feature in features],
        "hovertemplate": "%{x:+.3g}<extra></extra>",
    }
    labels = [
        text(word or name)
        + (f" <i>{text(glosses[word])}</i>" if word in glosses else "")
        + f" · {TITLES[kind]}"
        for kind, name, word, _ in features
    ]
    return figure(
        [bars],
        80 + 22 * len(features),
        xaxis={"title": "Towards negative (−) or positive (+)"},
        yaxis=_axis(labels, len(features) - 0.5, -0.5),
    )


def _colour(weight: float) -> str:
    return COLOURS[Polarity.NEGATIVE if weight < 0 else Polarity.POSITIVE]


def _axis(labels: list[str], start: float, end: float) -> dict[str, object]:
    ticks = {"tickvals": list(range(len(labels))), "ticktext": labels}
    return ticks | {"range": [start, end], "showgrid": False, "zeroline": False}
