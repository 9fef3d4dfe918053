"""Precision, recall and F1 for each class, and how well the scores follow the ratings."""

import streamlit as st

from norlex_core.evaluation import Evaluation
from pages.components.evaluate.matrix import Cell, show_cells
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table

MEANINGS = {
    "precision": "Of the documents scored as the class, the share that belong there.",
    "recall": "Of the documents that belong in the class, the share that the lexicon finds.",
    "F1": "Precision and recall in one figure: their harmonic mean.",
}
CORRELATION = (
    "Spearman's *rank correlation* is 1 if the scores put the documents in the same order as the "
    "ratings, and 0 if the two are unrelated. The middle ratings count too."
)


def precision_and_recall(evaluation: Evaluation) -> None:
    figures_by_class(evaluation)
    st.caption("An undecided document counts as missed here, and not as half right.")
    rank_correlation(evaluation)
    if three := evaluation.with_neutral:
        st.subheader("With neutral as a class", anchor=False)
        matrix_with_neutral(three)


def matrix_with_neutral(evaluation: Evaluation, chosen: Cell | None = None) -> None:
    left, right = st.columns([5, 4], gap="large")
    with left:
        st.markdown(
            f"**The lexicon agrees with {evaluation.accuracy:.0%} of the {evaluation.n:,} labels**",
            help="A text that scores 0 is *undecided*, which counts as neutral here.",
        )
        show_cells(evaluation, False, chosen=chosen)
    with right:
        figures_by_class(evaluation, "Precision and recall with neutral")


def figures_by_class(evaluation: Evaluation, title: str = "Precision and recall") -> None:
    st.markdown(
        f"**Precision and recall: the mean F1 is {evaluation.macro_f1:.2f}**",
        help="\n\n".join(f"*{name}*: {meaning}" for name, meaning in MEANINGS.items()),
    )
    columns = "class", *MEANINGS, "documents"
    rows = [
        dict(zip(columns, (name, *figures), strict=True))
        for name, figures in evaluation.by_class.items()
    ]
    config = {
        name: st.column_config.NumberColumn(format="%.2f", help=meaning)
        for name, meaning in MEANINGS.items()
    }
    show_table(rows, title, Subject.of(evaluation), column_config=config, placeholder="–")


def rank_correlation(evaluation: Evaluation) -> None:
    if (correlation := evaluation.rank_correlation) is not None:
        st.markdown(f"Rank correlation with the ratings: **{correlation:.2f}**", help=CORRELATION)
