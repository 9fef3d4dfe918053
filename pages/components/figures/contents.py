"""What a corpus holds."""

import numpy as np
from plotly.graph_objects import Figure

from norlex_core.corpus import SPLITS, Corpus
from norlex_core.labels import sides_of
from norlex_core.lexicon import SIDES, SIGNS, Polarity
from pages.components.figures.style import COLOURS, figure
from pages.components.shell.terms import split_name


def sides_by_split(corpus: Corpus, labels: str) -> tuple[str, Figure]:
    """With its title."""
    sides = sides_of(corpus.ratings, corpus.labels, labels)
    splits = [name for name in SPLITS if len(corpus.rows_in(name))]
    groups = {side: sides == SIGNS[side] for side in SIDES}
    groups[Polarity.NEUTRAL] = corpus.is_judged & (sides == 0)
    bars = [
        {
            "type": "bar",
            "name": side if side in SIDES else "rated in between",
            "x": list(map(split_name, splits)),
            "y": [np.count_nonzero(is_in[corpus.rows_in(split)]) for split in splits],
            "texttemplate": "%{y:,}",
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"color": COLOURS[side], "pattern": {"shape": pattern}},
            "hoverinfo": "skip",
        }
        for (side, is_in), pattern in zip(groups.items(), ("", "/", "."), strict=True)
        if is_in.any()
    ]
    positive, negative = (np.count_nonzero(groups[side]) for side in SIDES)
    title = f"Documents that count: {positive:,} positive and {negative:,} negative"
    return title, figure(bars, 200, showlegend=True, yaxis={"title": "Documents"})
