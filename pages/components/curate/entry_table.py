"""The Table tab: a lexicon's entries, to search, sort and edit in place."""

from typing import NamedTuple

import pandas as pd
import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import SIDES, SIGNS, VERDICTS, Decision, Lexicon, Polarity
from norlex_core.text import stop_words
from norlex_core.workspace import advice
from pages.components.curate import entry_rows, table_edits
from pages.components.curate.entry_rows import Filters
from pages.components.curate.table_edits import TABLE, decide_once
from pages.components.curate.typed_cells import CLASS_CHOICES, WEIGHT_DIGITS, entry_at
from pages.components.shell import session, view
from pages.components.shell.notices import callback, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.tabs import if_opened
from pages.components.words import chips
from pages.components.words.adding import add_form

SCRIPTS = "sheet_clipboard", "sheet_editor", "sheet_outbox", "sheet_rows", "sheet"


class Column(NamedTuple):
    name: str
    heading: str
    help: str = ""
    editable: bool = False
    choices: tuple[str, ...] = ()


COLUMNS = [
    Column("term", "term", "Click a word to open its card"),
    Column("side", "side", editable=True, choices=VERDICTS),
    Column("weight", "weight", "How much it counts for its side", editable=True),
    Column("class", "class", "Match it only as this word class", True, tuple(CLASS_CHOICES)),
    Column("gloss", "gloss", "In English", editable=True),
    Column("note", "note", editable=True),
    Column("hits", "hits", "How often it occurs in the labelled training documents"),
    Column(
        "gain",
        "accuracy without it",
        "The change in balanced accuracy on the training documents, in percentage points, if "
        "this word were made neutral. A word with a plus does harm.",
    ),
    Column("dependents", "brought in", "Words that are here only through this one, and go with it"),
    Column("origin", "origin", "Its source, or its path from a seed"),
    Column("decided", "decided", "Whether a person has given a verdict on it"),
]


def entry_table(lexicon: Lexicon) -> None:
    train = session.evaluation_if_any("train", lexicon)
    chosen = entry_rows.filters()
    rows = entry_rows.filtered(lexicon, train, chosen, _just_edited(lexicon, chosen))
    _sheet(lexicon, rows, chosen)
    with st.container(horizontal=True, vertical_alignment="center"):
        _remove_stop_words(lexicon)
        _export(lexicon, train, chosen)
    add_form(lexicon.name)
    if rare := if_opened("Reuse pruning from another lexicon"):
        with rare:
            _carry_neutrals(lexicon)


def worked_example(lexicon: Lexicon) -> str:
    train = session.evaluation_if_any("train")
    if not train or not len(lexicon):
        return ""
    top = entry_rows.rows_of(lexicon, train).iloc[0]
    before = train.balanced_accuracy
    return (
        f"Here, *{plain(top.term)}* has {counted(top.hits, 'hits')}. Without it, {before:.2%} "
        f"would become {before + top.gain / 100:.2%}, a change of {top.gain:+.2f} points."
    )


def _just_edited(lexicon: Lexicon, chosen: Filters) -> set[str]:
    """An edited row stays in sight until the filters change, even if it no longer passes them."""
    spellings = table_edits.receipts().spellings
    if st.session_state.get("table view") != (lexicon.name, chosen):
        st.session_state["table view"] = lexicon.name, chosen
        spellings.clear()
    return spellings


def _sheet(lexicon: Lexicon, rows: pd.DataFrame, chosen: Filters) -> None:
    """`st.data_editor` knows a row by its place, and starts afresh whenever the data change."""
    columns = [column for column in COLUMNS if column.name in rows]
    data = {
        "lexicon": lexicon.name,
        "language": lexicon.language,
        "view": repr((chosen, session.settings())),
        "columns": [column._asdict() for column in columns],
        "keys": rows.index.tolist(),
        "cells": {column.name: rows[column.name].tolist() for column in columns},
        "weightDigits": WEIGHT_DIGITS,
        "receipts": table_edits.answers(),
    }
    component = st.components.v2.component(
        "norlex_sheet",
        html=view.file_text("sheet.html"),
        css=view.file_text("view.css") + view.file_text("sheet.css"),
        js="".join(view.file_text(f"{script}.js") for script in SCRIPTS),
    )
    component(key=TABLE, data=data, on_outbox_change=table_edits.store, on_open_change=_open_card)


@callback
def _open_card() -> None:
    if clicked := st.session_state[TABLE].get("open"):
        entry = entry_at(session.workspace().lexicon(clicked["lexicon"]), clicked["key"])
        chips.open_card(clicked["lexicon"], entry.spelling, entry.word_class)


def _export(lexicon: Lexicon, train: Evaluation | None, chosen: Filters) -> None:
    workspace, held = session.workspace(), table_edits.receipts().spellings

    def rows_at_the_click() -> pd.DataFrame:
        newest = workspace.lexicon(lexicon.name)  # It may have been edited elsewhere.
        rows = entry_rows.filtered(newest, train and train.after(newest), chosen, held)
        signed = rows.assign(weight=rows["weight"] * rows["side"].map(SIGNS))
        headings = {column.name: column.heading for column in COLUMNS if column.name in rows}
        return signed[list(headings)].rename(columns=headings)

    subject = Subject.of(train) if train else Subject(lexicon=lexicon.name)
    csv_button(rows_at_the_click, "The lexicon's entries", subject)


def _remove_stop_words(lexicon: Lexicon) -> None:
    stopped = stop_words(lexicon.language)
    verdicts = [
        Decision(entry.spelling, Polarity.NEUTRAL, word_class=entry.word_class)
        for term, entry in lexicon.entries.items()
        if term.text in stopped and entry.polarity in (*SIDES, Polarity.CONFLICT)
    ]
    st.button(
        f"Remove stop words ({len(verdicts)})",
        help=plain(", ".join(verdict.spelling for verdict in verdicts)) or None,
        disabled=not verdicts,
        on_click=decide_once,
        args=(lexicon.name, verdicts),
    )


def _carry_neutrals(lexicon: Lexicon) -> None:
    others = session.other_lexicons()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        other = st.selectbox("Keep out the words judged neutral in", others, None, width=300)
        carried = (
            advice.neutrals_to_carry(session.workspace().lexicon(other), lexicon) if other else []
        )
        st.button(
            f"Keep out {counted(len(carried), 'words')}",
            disabled=not carried,
            on_click=decide_once,
            args=(lexicon.name, carried),
        )
