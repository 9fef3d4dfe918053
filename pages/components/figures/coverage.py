"""Coverage and accuracy by number of hits (after the thesis's Figures 4.4 and 4.5)."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import SIDES
from pages.components.figures.style import ACCENT, COLOURS, GREY, figure

# Each bar starts at one of these numbers of hits. They widen, so that none has too few documents.
STARTS = (0, 1, 2, 4, 8, 16)
NAMES = [
    *(str(low) if high == low + 1 else f"{low}–{high - 1}" for low, high in pairwise(STARTS)),
    f"{STARTS[-1]}+",
]


def accuracy_by_hits(evaluation: Evaluation) -> tuple[str, Figure]:
    """With its title."""
    documents, accuracy = evaluation.by_number_of_hits(STARTS[-1])
    right = np.add.reduceat(documents * np.nan_to_num(accuracy), STARTS)
    documents = np.add.reduceat(documents, STARTS)
    filled = np.flatnonzero(documents)
    names, documents = [NAMES[bar] for bar in filled], documents[filled]
    accuracy = right[filled] / documents
    bars = {
        "type": "bar",
        "name": "Share of the documents",
        "x": names,
        "y": documents / evaluation.n,
        "marker": {"color": GREY},
        "hovertemplate": "%{y:.1%} of the documents<extra></extra>",
    }
    line = {
        "name": "Judged right",
        "x": names,
        "y": accuracy,
        "mode": "lines+markers",
        "line": {"color": ACCENT},
        "customdata": documents,
        "hovertemplate": "%{y:.0%} right of %{customdata}<extra></extra>",
    }
    hits = ["1 hit" if name == "1" else f"{name} hits" for name in names]
    ends = dict.fromkeys(f"{accuracy[end]:.0%} with {hits[end]}" for end in (0, -1))
    return f"Documents judged right: {', '.join(ends)}", figure(
        [bars, line],
        xaxis={"title": "Hits in a document", "type": "category"},
        yaxis={"tickformat": ".0%", "range": [0, 1.05]},
    )


def hits_by_side(evaluation: Evaluation) -> tuple[str, Figure]:
    """With its title."""
    by_side = evaluation.hits_by_document.T
    last = np.flatnonzero(_per_bar(by_side.ravel()))[-1]
    bars = [
        {
            "type": "bar",
            "name": f"{side.capitalize()} hits",
            "x": NAMES[: last + 1],
            "y": _per_bar(hits)[: last + 1],
            "marker": {"color": COLOURS[side], "pattern": {"shape": pattern}},
        }
        for side, hits, pattern in zip(SIDES, by_side, ("", "/"), strict=True)
    ]
    positive, negative = by_side.sum(axis=1)
    title = f"Positive seeds are met {counted(positive, 'times')}, and negative ones {negative:,}"
    return title, figure(
        bars,
        xaxis={"title": "Hits of that side in a document", "type": "category"},
        yaxis={"title": "Documents"},
    )


def _per_bar(hits: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.bincount(np.digitize(hits, STARTS) - 1, minlength=len(STARTS))
