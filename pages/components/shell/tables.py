"""Tables, each with a CSV download in which users' text stays text."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import streamlit as st

from norlex_core.formats import Cell, as_csv
from pages.components.shell.subject import Subject, page_subject


def show_table(data: Any, name: str, of: Subject | None = None, **options: Any) -> Any:
    """Takes and returns what `st.dataframe` does."""
    with st.container(gap=None):
        options.setdefault("alt", name)
        event = st.dataframe(data, **options)
        csv_button(lambda: data, name, of)
    return event


def csv_button(data: Callable[[], Any], name: str, of: Subject | None = None) -> None:
    """`data` gives rows, columns or a data frame, and is not called until the click."""
    subject = of or page_subject()
    st.download_button(
        "CSV",
        lambda: _csv(data(), subject),
        f"{subject.file_name(name)}.csv",
        "text/csv",
        key=f"csv {name}",
        type="tertiary",
        icon=":material/download:",
        on_click="ignore",
    )


def _csv(data: Any, subject: Subject) -> bytes:
    import pandas as pd

    def cell(value: Any) -> Cell:
        if value is None or value != value:
            return None
        return float(value) if isinstance(value, Real) else str(value)

    frame = pd.DataFrame(data)
    if subject.parts:  # A file's name is lost when its rows are pasted elsewhere.
        frame = frame.assign(**{"made from": str(subject)})
    return as_csv([map(str, frame.columns), *(map(cell, row) for row in frame.itertuples(False))])
