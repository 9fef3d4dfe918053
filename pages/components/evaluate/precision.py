"""Precision, recall and F1 for each class, and how well the scores follow the ratings."""

import streamlit as st

from norlex_core.evaluation import Evaluation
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
    subject = Subject.of(evaluation)
    show_table(rows, "Precision and recall", subject, column_config=config, placeholder="–")
    if not evaluation.has_neutral:
        st.caption("An undecided document counts as missed here, and not as half right.")
    if (correlation := evaluation.rank_correlation) is not None:
        st.markdown(f"Rank correlation with the ratings: **{correlation:.2f}**", help=CORRELATION)
