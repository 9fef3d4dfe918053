"""The thesis's plots of its sweeps: Figures 4.7, 4.8 and 5.1 to 5.4."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from statistics import fmean
from typing import Any

from plotly.graph_objects import Figure

from pages.components.figures.style import ACCENT, figure, text

# Blue and orange are the polarities'.
_LOOKS = ((ACCENT, "circle"), ("#b558c4", "square"), ("#a68a00", "diamond"), ("#8a8a8a", "x"))

Curves = Mapping[str, Mapping[Any, float]]  # By name, and then by the setting's value.


def curves(
    lines: Curves,
    levels: Mapping[str, float],
    x_title: str,
    y_title: str,
    scale: Iterable[float] = (),
) -> Figure:
    """A level is what the lines are set against. It takes the colour of the line of its name.

    `scale` has more figures to make room for, so that plots can share an axis.
    """
    shown = [*scale, *levels.values(), *(y for line in lines.values() for y in line.values())]
    values = list(dict.fromkeys(x for line in lines.values() for x in line))
    are_names = any(isinstance(x, str) for x in values)
    looks = dict(zip(lines, cycle(_LOOKS)))
    traces = [
        {
            "name": text(name),
            "x": list(line),
            "y": list(line.values()),
            "mode": "markers" if are_names else "lines+markers",
            "marker": {"color": looks[name][0], "symbol": looks[name][1], "size": 9},
        }
        for name, line in lines.items()
    ]
    chart = figure(
        traces,
        xaxis={"title": x_title, "tickvals": values if len(values) <= 20 else None},
        yaxis=_shares(y_title, shown),
        showlegend=True,
    )
    for name, level in levels.items():
        colour = looks[name][0] if name in looks else "#8a8a8a"
        line = {"color": colour, "dash": "dash", "width": 1.5}
        chart.add_hline(level, line=line, name=text(name), showlegend=name not in looks)
    return chart


def over_seeds(figures: Mapping[int, float], y_title: str) -> Figure:
    chart = curves({"A network": figures}, {"Mean": fmean(figures.values())}, "Seed", y_title)
    return chart.update_traces(mode="markers")


def boxes(figures: Mapping[Any, list[float]], x_title: str, y_title: str) -> Figure:
    box: dict[str, Any] = {
        "type": "box",
        "x": [str(value) for value, own in figures.items() for _ in own],
        "y": [one for own in figures.values() for one in own],
        "boxmean": True,
        "marker": {"color": ACCENT},
    }
    return figure(
        [box], 260, xaxis={"title": x_title, "type": "category"}, yaxis=_shares(y_title, box["y"])
    )


def _shares(title: str, shown: Sequence[float]) -> dict[str, Any]:
    """Plotly's own range for equal figures is 100 points each way."""
    low, high = min(shown), max(shown)
    margin = max(0.01, (high - low) / 12)
    return {
        "title": title,
        "range": [low - margin, high + margin],
        "tickformat": ".1~%",
        "hoverformat": ".2%",
    }
