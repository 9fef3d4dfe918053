"""Coverage and accuracy by number of hits (the thesis's Figures 4.4 and 4.5)."""

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import SIDES
from pages.components.figures.style import ACCENT, COLOURS, GREY, figure


def accuracy_by_hits(evaluation: Evaluation) -> Figure:
    steps = _steps(evaluation)
    documents, accuracy = evaluation.by_number_of_hits(len(steps) - 1)
    bars = {
        "type": "bar",
        "name": "Share of the documents",
        "x": steps,
        "y": documents / evaluation.n,
        "marker": {"color": GREY},
        "hovertemplate": "%{y:.1%} of the documents<extra></extra>",
    }
    line = {
        "name": "Accuracy on them",
        "x": steps,
        "y": accuracy,
        "mode": "lines+markers",
        "line": {"color": ACCENT},
        "customdata": documents,
        "hovertemplate": "%{y:.0%} right of %{customdata}<extra></extra>",
    }
    return figure(
        [bars, line],
        xaxis={"title": "Hits in a document", "type": "category", "tickangle": 0},
        yaxis={"tickformat": ".0%", "range": [0, 1.05]},
    )


def hits_by_side(evaluation: Evaluation) -> Figure:
    steps = _steps(evaluation)
    bars = [
        {
            "type": "bar",
            "name": f"{side.capitalize()} hits ({hits.sum():,})",
            "x": steps,
            "y": np.bincount(np.minimum(hits, len(steps) - 1), minlength=len(steps)),
            "marker": {"color": COLOURS[side], "pattern": {"shape": pattern}},
        }
        for side, hits, pattern in zip(SIDES, evaluation.hits_by_document.T, ("", "/"), strict=True)
    ]
    return figure(
        bars,
        xaxis={"title": "Hits of that side in a document", "type": "category", "tickangle": 0},
        yaxis={"title": "Documents"},
    )


def _steps(evaluation: Evaluation) -> list[str]:
    most = int(np.clip(np.quantile(evaluation.hits_by_document.sum(axis=1), 0.97), 4, 20))
    return [*map(str, range(most)), f"{most}+"]
