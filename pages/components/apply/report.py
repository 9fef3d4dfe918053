"""The Report tab: the report, and the table with its scores."""

import pyarrow.compute as pc
import streamlit as st

from norlex_cli.report import methods
from norlex_cli.report.applying import report_on
from norlex_cli.report.study import Study
from norlex_core.formats import EXCEL_CHARACTERS, EXCEL_ROWS, table_bytes
from norlex_core.workspace import scored_tables
from pages.components.apply.grouping import chosen_pair, chosen_tone, subject_of, whole_tone
from pages.components.shell import session
from pages.components.shell.notices import plain

FORMATS = {"Excel": ".xlsx", "CSV": ".csv", "Parquet": ".parquet", "JSON Lines": ".jsonl"}


def report() -> None:
    left, right = st.columns([3, 2], gap="large")
    with right:
        _scored_table()
    with left:
        _report()


def _report() -> None:
    st.subheader("A report", anchor=False)
    st.caption(
        "One HTML file with the figures, the validation, your changes to the lexicon, a methods "
        "paragraph, what to cite, and the commands that repeat it. It quotes none of your texts."
    )
    button = st.container()
    if (tone := chosen_tone()) is None:
        return
    between = chosen_pair(tone) if len(tone.groups) > 1 else None
    study = Study(session.workspace(), session.corpus(), tone, between)
    button.download_button(
        "Download the report",
        lambda: report_on(study),
        f"{subject_of(tone).file_name('Report')}.html",
        "text/html",
        type="primary",
        icon=":material/download:",
        on_click="ignore",
    )
    st.markdown("**Its methods paragraph**")
    st.markdown(plain(methods.paragraph(study)))


def _scored_table() -> None:
    st.subheader("Your table, with scores", anchor=False)
    st.caption(
        "Every row and column as it came, and four more: *score*, *label*, *hits* and "
        "*score_per_100_words*. In a CSV, a text that would run as a formula gets an apostrophe."
    )
    corpus, tone, offered = session.corpus(), whole_tone(), list(FORMATS)
    if len(corpus) >= EXCEL_ROWS or pc.max(pc.utf8_length(corpus.texts)).as_py() > EXCEL_CHARACTERS:
        st.caption("It has more rows, or longer texts, than Excel can hold.")
        offered.remove("Excel")
    chosen = st.segmented_control("Format", offered, default=offered[0], required=True)
    st.download_button(
        "Download the table",
        lambda: table_bytes(scored_tables.scored_corpus(corpus, tone.scores), FORMATS[chosen]),
        subject_of(tone).file_name("Scores") + FORMATS[chosen],
        icon=":material/download:",
        on_click="ignore",
    )
