"""Maps of words: one word's surroundings in two models, and a whole lexicon."""

from collections.abc import Collection, Sequence
from itertools import count
from math import cos, log, sin
from typing import Any, NamedTuple

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.embed import DEPTH, Bearing
from norlex_core.lexicon import SIDES, Entry, Polarity
from pages.components.figures.growth import SYMBOLS
from pages.components.figures.style import ACCENT, COLOURS, GREY, figure, text

FARTHEST_RANK, NEAREST_RADIUS = 50, 0.25
REACH = 1.2  # Of both axes. The outer ring has the radius 1.
NARROWEST, PLOT_HEIGHT = 330, 470  # In pixels, on a phone.
LETTER, LINE, MARKER = 6.8, 16, 10  # Pixels: a label's width per letter, its height, and a dot.
MAX_TRIED_LABELS = 500
TAG = {
    "showarrow": False,
    "yshift": 12,
    "bgcolor": "rgba(50,50,50,0.8)",
    "font": {"color": "white", "size": 11},
}
HIDDEN = {"visible": False, "fixedrange": True}


class Box(NamedTuple):
    """Its centre and its size, in pixels on a phone."""

    x: float
    y: float
    width: float
    height: float

    def touches(self, other: Box) -> bool:
        is_level = abs(self.y - other.y) < (self.height + other.height) / 2
        return is_level and abs(self.x - other.x) < (self.width + other.width) / 2


def around(
    word: str, bearings: list[Bearing], sides: list[Polarity], names: Sequence[str]
) -> Figure:
    trails = [list(map(_place, one.ranks, one.angles, strict=True)) for one in bearings]
    gaps = [place for trail in trails for place in (*trail, (None, None))]
    x, y = zip(*gaps, strict=True)
    traces: list[dict[str, Any]] = [
        {"x": x, "y": y, "mode": "lines", "line": {"color": GREY}, "showlegend": False},
        {
            "x": [0],
            "y": [0],
            "marker": {"symbol": "star", "size": 18, "color": ACCENT},
            "customdata": [[word]],
            "showlegend": False,
        },
    ]
    for model, hollow in enumerate(("-open", "")):
        x, y = zip(*(trail[model] for trail in trails), strict=True)
        symbols = [SYMBOLS[side] if side in SIDES else "diamond" for side in sides]
        marker = {
            "color": [COLOURS[side] for side in sides],
            "symbol": [symbol + hollow for symbol in symbols],
            "size": MARKER,
            "line": {"width": 1.5 if hollow else 0},
        }
        words = [[one.word] for one in bearings]
        traces.append(
            {"name": text(names[model]), "x": x, "y": y, "marker": marker, "customdata": words}
        )
    labels = [(word, (0.0, 0.0), {"font": {"weight": "bold", "size": 14}})] + [
        (f"{one.word} {one.ranks[model]:,}", trail[model], {"font": {"style": style}})
        for model, style in ((1, "normal"), (0, "italic"))
        for one, trail in zip(bearings, trails, strict=True)
    ]
    axis = HIDDEN | {"range": [-REACH, REACH]}
    chart = figure(
        [{"mode": "markers", "hoverinfo": "none"} | trace for trace in traces],
        PLOT_HEIGHT + 90,
        xaxis=axis,
        yaxis=axis,
        annotations=_apart(labels),
    )
    for rank, name in (
        (DEPTH + 0.5, f"the {DEPTH} nearest"),
        (FARTHEST_RANK, f"rank {FARTHEST_RANK} or lower"),
    ):
        radius = _radius(rank)
        edges = {"x0": -radius, "x1": radius, "y0": -radius, "y1": radius}
        line = {"color": GREY, "width": 1, "dash": "dot" if rank == FARTHEST_RANK else "solid"}
        chart.add_shape(
            type="circle", **edges, line=line, layer="below", name=name, showlegend=True
        )
    return chart


def whole_lexicon(places: list[tuple[Entry, list[float]]], selected: Collection[str]) -> Figure:
    traces = []
    for side in Polarity:
        if own := [(entry.spelling, *place) for entry, place in places if entry.polarity == side]:
            words, x, y = zip(*own, strict=True)
            opacity = [0.7 if word in selected or not selected else 0.15 for word in words]
            size = 9 if len(places) < 500 else 4
            marker = {"color": COLOURS[side], "symbol": SYMBOLS[side], "size": size}
            traces.append(
                {
                    "name": "pruned or neutral" if side == Polarity.NEUTRAL else side,
                    "x": x,
                    "y": y,
                    "mode": "markers",
                    "marker": marker | {"opacity": opacity},
                    "hovertext": list(map(text, words)),
                    "hoverinfo": "text",
                    "customdata": [[word] for word in words],
                }
            )
    hidden = {"visible": False}
    labels = [{"text": text(word), "x": x, "y": y, **TAG} for word, (x, y) in _with_room(places)]
    return figure(
        traces,
        520,
        xaxis=hidden,
        yaxis=hidden,
        annotations=labels,
        dragmode="select",
        selectdirection="d",
    )


def _with_room(places: list[tuple[Entry, list[float]]]) -> list[tuple[str, list[float]]]:
    """The first words whose labels fit on a phone without touching."""
    width, height = np.ptp([place for _, place in places], axis=0) + 1e-9
    boxes: list[Box] = []
    labels = []
    for entry, (x, y) in places[:MAX_TRIED_LABELS]:
        size = LETTER * (len(entry.spelling) + 6), 3 * LINE
        box = Box(x / width * NARROWEST, y / height * PLOT_HEIGHT, *size)
        if not any(map(box.touches, boxes)):
            boxes.append(box)
            labels.append((entry.spelling, [x, y]))
    return labels


def _radius(rank: float) -> float:
    share = min(1, log(rank) / log(FARTHEST_RANK))
    return NEAREST_RADIUS + (1 - NEAREST_RADIUS) * share


def _place(rank: int, angle: float) -> tuple[float, float]:
    return _radius(rank) * cos(angle), _radius(rank) * sin(angle)


def _apart(labels: list[tuple[str, tuple[float, float], dict[str, Any]]]) -> list[dict[str, Any]]:
    """Each label goes above or below its point, as near as there is room on a phone.

    Since none is moved sideways in pixels, a wider screen only brings them further apart.
    """
    across, up = NARROWEST / (2 * REACH), PLOT_HEIGHT / (2 * REACH)
    taken = [Box(x * across, y * up, MARKER, MARKER) for _, (x, y), _ in labels]
    annotations = []
    for label, (x, y), looks in labels:
        width = LETTER * (len(label) + 1)
        room = max(0, NARROWEST - width) / 2
        middle = min(room, max(-room, x * across))
        lifts = (sign * lift for lift in count(LINE - 2, 4) for sign in (1, -1))
        boxes = (Box(middle, y * up + lift, width, LINE) for lift in lifts)
        box = next(box for box in boxes if not any(map(box.touches, taken)))
        taken.append(box)
        ends = {"x": x, "y": y, "ax": middle / across, "axref": "x", "ay": y * up - box.y}
        line = {"arrowcolor": GREY, "arrowwidth": 0.6, "arrowhead": 0, "standoff": MARKER / 2}
        annotations.append({"text": text(label), "borderpad": 0, **ends, **line, **looks})
    return annotations
