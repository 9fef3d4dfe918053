"""Scores from one document to all of them, and over time."""

from collections.abc import Mapping

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.evaluation import Evaluation, Roc, Slice
from norlex_core.lexicon import Polarity, polarity_of
from norlex_core.scoring import ScoredText
from pages.components.figures.style import ACCENT, COLOURS, GREY, SHARE_COLOURS, figure, text

MAX_STEPS = 24
PATTERNS = {"positive": "", "negative": "/", "neutral": "."}


def waterfall(scored: ScoredText) -> Figure:
    """By entry, the largest first."""
    totals: dict[str, float] = {}
    for hit in scored.hits:
        totals[hit.entry.spelling] = totals.get(hit.entry.spelling, 0) + hit.value
    ranked = sorted((item for item in totals.items() if item[1]), key=lambda item: -abs(item[1]))
    steps = sorted(ranked[:MAX_STEPS], key=lambda item: -item[1])
    labels, values = [text(word) for word, _ in steps], [value for _, value in steps]
    if abs(rest := scored.score - sum(values)) > 1e-9:
        labels, values = [*labels, "the rest"], [*values, rest]
    ends = np.cumsum(values)
    bars = {
        "type": "bar",
        "x": list(range(len(values) + 1)),
        "y": [*values, scored.score],
        "base": [*(ends - values), 0],
        "text": [f"{value:+.3g}" for value in [*values, scored.score]],
        "marker": {
            "color": [COLOURS[polarity_of(value)] for value in values] + [COLOURS[Polarity.NEUTRAL]]
        },
        "customdata": [[word] for word, _ in steps] + [[""]] * (len(values) + 1 - len(steps)),
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "none",
    }
    ticks = {"tickvals": bars["x"], "ticktext": [*labels, "<b>score</b>"]}
    return figure([bars], 280, xaxis=ticks, margin={"l": 0, "r": 0, "t": 20, "b": 0})


def by_slice(slices: list[Slice], way: str) -> Figure:
    bars = {
        "type": "bar",
        "x": [f"{text(part.name)}<br>{part.documents:,}" for part in slices],
        "y": [part.accuracy for part in slices],
        "texttemplate": "%{y:.0%}",
        "marker": {"color": ACCENT},
        "hoverinfo": "skip",
    }
    return figure(
        [bars],
        230,
        xaxis={"type": "category", "title": f"{way.capitalize()}, with the number of documents"},
        yaxis={"tickformat": ".0%", "range": [0, 1], "title": "Accuracy"},
    )


def distribution(evaluation: Evaluation) -> Figure:
    values = evaluation.scores.values
    low, high = np.quantile(values, [0.005, 0.995])
    is_whole = (values == values.round()).all()
    width = max(1.0, np.ceil((high - low) / 40)) if is_whole else (high - low) / 40 or 1
    steps = np.round(values.clip(low, high) / width) * width
    traces = []
    for side, sign in evaluation.classes.items():
        places, counts = np.unique(steps[evaluation.documents.gold == sign], return_counts=True)
        marker = {
            "color": COLOURS[Polarity(side)],
            "pattern": {"shape": PATTERNS[side]},
            "opacity": 0.7,
        }
        shares = counts / max(1, int(counts.sum()))
        traces.append(
            {"type": "bar", "name": f"Is {side}", "x": places, "y": shares, "marker": marker}
        )
    axes = {
        "xaxis": {"title": "Score"},
        "yaxis": {"title": "Share of the class", "tickformat": ".0%"},
    }
    return figure(traces, 300, barmode="overlay", **axes)


def roc_curve(roc: Roc) -> Figure:
    chance = {"x": [0, 1], "y": [0, 1], "mode": "lines", "line": {"color": GREY, "dash": "dot"}}
    curve = {"x": roc.false_rates, "y": roc.true_rates, "mode": "lines", "line": {"color": ACCENT}}
    return figure(
        [chance | {"name": "Chance"}, curve | {"name": f"ROC curve, area {roc.area:.3f}"}],
        xaxis={"title": "Negatives taken for positive", "tickformat": ".0%"},
        yaxis={"title": "Positives found", "tickformat": ".0%"},
    )


def over_decisions(curve: list[tuple[int, float]]) -> Figure:
    counts, accuracies = zip(*curve, strict=True)
    line = {"x": counts, "y": accuracies, "mode": "lines+markers", "line": {"color": ACCENT}}
    return figure(
        [line],
        240,
        xaxis={"title": "Decisions", "dtick": 1 if counts[-1] < 10 else None},
        yaxis={"title": "Balanced accuracy", "tickformat": ".1%"},
    )


def confusion(
    matrix: Mapping[str, Mapping[str, int]], as_shares: bool, height: int = 260
) -> Figure:
    """Rows are what a document is, and columns how it was scored."""
    counts = np.array([list(row.values()) for row in matrix.values()])
    shares = counts / counts.sum(axis=1, keepdims=True).clip(1)
    trace = {
        "type": "heatmap",
        "x": list(next(iter(matrix.values()))),
        "y": list(matrix),
        "z": shares,
        "text": counts,
        "texttemplate": "%{z:.1%}" if as_shares else "%{text:,}",
        "textfont": {"size": 18},
        **SHARE_COLOURS,
        "zmin": 0,
        "zmax": 1,
        "showscale": False,
    }
    return figure(
        [trace], height, xaxis={"title": "Scored"}, yaxis={"title": "Is", "autorange": "reversed"}
    )
