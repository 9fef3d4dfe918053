"""The Slices tab: how the scores spread, and the accuracy by kind of document."""

from itertools import cycle

import streamlit as st

from norlex_core.evaluation import WAYS, Evaluation, roc_of, slices_of
from pages.components.figures.scores import by_slice, distribution, roc_curve
from pages.components.figures.style import draw
from pages.components.shell.subject import Subject


def slices(evaluation: Evaluation) -> None:
    score_figures(evaluation)
    for column, way in zip(cycle(st.columns(2, gap="large")), WAYS, strict=False):
        with column:
            chart = by_slice(slices_of(evaluation, way), way)
            draw(chart, way, f"Accuracy by {way}", of=Subject.of(evaluation))


def score_figures(evaluation: Evaluation) -> None:
    subject = Subject.of(evaluation)
    left, right = st.columns(2, gap="large")
    with left:
        draw(distribution(evaluation), "distribution", "The scores of each class", of=subject)
    if roc := roc_of(evaluation.units, evaluation.documents.gold):
        with right:
            draw(roc_curve(roc), "roc", "The ROC curve", of=subject)
