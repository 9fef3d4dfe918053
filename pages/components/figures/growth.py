"""An expansion as a graph, per iteration, and over its settings."""

from collections import defaultdict
from itertools import count
from typing import Any

from plotly.graph_objects import Figure

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation
from norlex_core.induce import GridPoint
from norlex_core.lexicon import SIDES, SIGNS, Entry, Lexicon, Polarity
from pages.components.figures.style import ACCENT, COLOURS, GREY, SHARE_COLOURS, figure, text

MAX_LABELLED_ROWS = 48
MAX_DRAWN = 3000
SYMBOLS = {
    Polarity.POSITIVE: "circle",
    Polarity.NEGATIVE: "square",
    Polarity.CONFLICT: "diamond",
    Polarity.NEUTRAL: "x",
    Polarity.UNSURE: "circle-open",
}


def graph(
    whole: Lexicon, now: Lexicon, seeds: list[str], iteration: int, is_narrow: bool = False
) -> Figure:
    """Trees from the middle outwards, negative to the left. Words keep their places as it grows.

    On a narrow screen all grow to the right, the negative below the positive.
    """
    drawn = [e for e in whole.proposals() if (*e.path, e.spelling)[0] in seeds][:MAX_DRAWN]
    places, rows = _lay_out(drawn, is_narrow)
    points: dict[Polarity, list[Entry]] = defaultdict(list)
    edges: list[tuple[float | None, float | None]] = []
    for entry in drawn:
        if len(entry.path) <= iteration and _key(entry) in places and entry.term in now.entries:
            points[now.entries[entry.term].polarity].append(entry)
            if entry.path:
                edges += [places[entry.polarity, entry.path], places[_key(entry)], (None, None)]

    lines = {
        "x": [x for x, _ in edges],
        "y": [y for _, y in edges],
        "mode": "lines",
        "line": {"color": GREY, "width": 1},
        "hoverinfo": "skip",
        "showlegend": False,
    }
    depth = max((len(entry.path) for entry in drawn), default=0)
    screens = 2 if is_narrow else 1
    most_labelled = depth if rows <= screens * MAX_LABELLED_ROWS else 0
    traces = [
        _points(p, points[p], places, iteration, most_labelled) for p in Polarity if points[p]
    ]
    columns = [(sign * (step + 0.4), step) for sign in (-1, 1) for step in range(depth + 1)]
    return figure(
        [lines, *traces],
        max(340, min(screens * 760, 70 + 24 * rows)),
        showlegend=True,
        xaxis={
            "range": [0, 1.2 * depth + 1] if is_narrow else [-depth - 1.15, depth + 1.15],
            "tickvals": [x for x, _ in columns],
            "ticktext": [f"step {step}" if step else "seeds" for _, step in columns],
            "zeroline": False,
        },
        yaxis={"visible": False, "range": [1.02, -0.04]},
    )


def per_iteration(evaluations: list[Evaluation], current: int) -> Figure:
    steps = list(range(len(evaluations)))
    sizes = {
        "type": "bar",
        "name": "Entries",
        "x": steps,
        "y": [len(step.scores.lexicon) for step in evaluations],
        "marker": {"color": GREY, "opacity": [1 if step == current else 0.5 for step in steps]},
        "texttemplate": "%{y:,}",
        "textposition": "outside",
        "cliponaxis": False,
    }
    accuracy = {
        "name": "Balanced accuracy",
        "x": steps,
        "y": [step.balanced_accuracy for step in evaluations],
        "yaxis": "y2",
        "mode": "lines+markers+text",
        "line": {"color": ACCENT},
        "texttemplate": "%{y:.1%}",
        "textposition": "top center",
        "cliponaxis": False,
    }
    return figure(
        [sizes, accuracy],
        xaxis={"title": "Step", "dtick": 1},
        yaxis={"visible": False, "domain": [0, 0.4]},
        yaxis2={"domain": [0.52, 0.95], "tickformat": ".0%", "nticks": 4, "anchor": "x"},
    )


def heat_map(cells: list[GridPoint], ks: range, iterations: range) -> Figure:
    found = {(cell.k, cell.iterations): cell for cell in cells}
    grid = [[found.get((k, step)) for k in ks] for step in iterations]
    trace = {
        "type": "heatmap",
        "x": list(ks),
        "y": list(iterations),
        "z": [[cell and cell.balanced_accuracy for cell in row] for row in grid],
        "text": [[_cell_text(cell) for cell in row] for row in grid],
        "texttemplate": "%{text}",
        **SHARE_COLOURS,
        "colorbar": {"tickformat": ".0%", "thickness": 12},
    }
    return figure(
        [trace],
        420,
        xaxis={"title": "Neighbours", "dtick": 1},
        yaxis={"title": "Iterations", "dtick": 1, "autorange": "reversed", "showgrid": False},
    )


Key = tuple[Polarity, tuple[str, ...]]


def _key(entry: Entry) -> Key:
    return entry.polarity, (*entry.path, entry.spelling)


def _lay_out(entries: list[Entry], is_narrow: bool) -> tuple[dict[Key, tuple[float, float]], int]:
    """Each leaf gets a row, and a parent stands level with the middle of its children."""
    children: dict[Key, list[Key]] = defaultdict(list)
    for entry in entries:
        children[entry.polarity, entry.path].append(_key(entry))
    places, most_rows = {}, 1
    halves = {1: SIDES} if is_narrow else {SIGNS[side]: (side,) for side in SIDES}
    for sign, sides in halves.items():
        heights: dict[Key, float] = {}
        rows = count()
        for side in sides:
            _stack((side, ()), children, heights, rows)
        total = next(rows)
        most_rows = max(most_rows, total)
        for key, height in heights.items():
            places[key] = sign * (len(key[1]) - 0.6), (height + 0.5) / total
    return places, most_rows


def _stack(
    key: Key, children: dict[Key, list[Key]], heights: dict[Key, float], rows: count[int]
) -> float:
    below = [_stack(child, children, heights, rows) for child in children.get(key, ())]
    heights[key] = (below[0] + below[-1]) / 2 if below else next(rows)
    return heights[key]


def _points(
    polarity: Polarity,
    entries: list[Entry],
    places: dict[Key, tuple[float, float]],
    iteration: int,
    most_labelled: int,
) -> dict[str, Any]:
    x, y = zip(*(places[_key(entry)] for entry in entries), strict=True)
    outermost = max(2, *(len(path) for _, path in places))  # Only there is room beside a point.
    return {
        "name": "rejected" if polarity == Polarity.NEUTRAL else polarity,
        "x": x,
        "y": y,
        "mode": "markers+text",
        "text": [_label(e) if len(e.path) <= most_labelled else "" for e in entries],
        "textposition": [
            _label_position(place, len(entry.path) + 1 == outermost)
            for entry, place in zip(entries, x, strict=True)
        ],
        "textfont": {"size": 13},
        "marker": {
            "color": COLOURS[polarity],
            "symbol": SYMBOLS[polarity],
            "opacity": 1,
            "size": [11 if len(entry.path) == iteration else 8 for entry in entries],
        },
        "customdata": [[entry.spelling] for entry in entries],
        "hovertext": [text(" → ".join(_key(entry)[1])) for entry in entries],
        "hoverinfo": "text",
    }


def _label_position(x: float, is_outermost: bool) -> str:
    if not is_outermost:
        return "top center"
    return "middle right" if x > 0 else "middle left"


def _label(entry: Entry) -> str:
    return text(entry.spelling) if entry.path else f"<b>{text(entry.spelling)}</b>"


def _cell_text(cell: GridPoint | None) -> str:
    return f"<b>{cell.balanced_accuracy:.1%}</b><br>{counted(cell.size, 'words')}" if cell else ""
