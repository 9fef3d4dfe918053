"""The Slices tab: how the scores spread, and the accuracy by kind of document."""

from itertools import cycle
from operator import attrgetter

import streamlit as st

from norlex_core.evaluation import WAYS, Evaluation, Slice, roc_of, slices_of
from pages.components.figures.scores import by_slice, distribution, roc_curve
from pages.components.figures.style import draw
from pages.components.shell import terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject

NAMES = {"hits": "number of hits"}
FEW = 10  # Documents. A smaller slice says too little to be named in a title.
ROC = (
    "The *ROC curve* tries every score as the border between positive and negative. The nearer it "
    f"comes to the top left corner, the better. The area under it is the AUC. {terms.AUC}"
)


def slices(evaluation: Evaluation) -> None:
    score_figures(evaluation)
    columns, subject = cycle(st.columns(2, gap="large")), Subject.of(evaluation)
    for way in WAYS:
        if len(parts := slices_of(evaluation, way)) > 1:
            name, about = NAMES.get(way, way), terms.HIT if way == "hits" else None
            with next(columns):
                chart, title = by_slice(parts, name), _title(parts, name)
                draw(chart, way, f"Accuracy by {way}", of=subject, title=title, help=about)


def score_figures(evaluation: Evaluation) -> None:
    subject = Subject.of(evaluation)
    left, right = st.columns(2, gap="large")
    with left:
        chart, title = distribution(evaluation), "Errors lie where the classes' scores overlap"
        draw(chart, "distribution", "The scores of each class", of=subject, title=title)
    if roc := roc_of(evaluation.units, evaluation.documents.gold):
        title = f"A positive document outscores a negative one {roc.area:.0%} of the time"
        with right:
            draw(roc_curve(roc), "roc", "The ROC curve", of=subject, title=title, help=ROC)


def _title(parts: list[Slice], name: str) -> str:
    large = sorted((part for part in parts if part.documents >= FEW), key=attrgetter("accuracy"))
    if not large or large[0].accuracy == large[-1].accuracy:
        return f"Accuracy by {name}"
    worst, best = (f"{part.accuracy:.0%} ({plain(part.name)})" for part in (large[0], large[-1]))
    return f"By {name}, accuracy runs from {worst} to {best}"
