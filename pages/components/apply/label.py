"""The Label tab: a random sample of texts, one by one, without their scores."""

from collections.abc import Callable
from textwrap import shorten

import pyarrow as pa
import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.apply import Sample
from norlex_core.formats import table_bytes
from norlex_core.workspace import Kind, validating
from pages.components.shell import session
from pages.components.shell.notices import callback, plain, tell
from pages.components.shell.subject import Subject
from pages.components.shell.uploads import on_disk
from pages.components.shell.view import node
from pages.components.words import answers
from pages.components.words.review import AHEAD, show_cards

KEYS = {"p": "positive", "n": "negative", "x": "neutral"}
SHORT_TEXT = 280  # Characters. A text up to this long is set in large type.
UNDOABLE = 20  # Labels from before a reload that Z still reaches.
ROUND = "round of labelling"  # The cards start afresh when it changes.


def label() -> None:
    st.caption(
        "Label a random sample, so that the lexicon can be checked and its shares corrected. The "
        "scores are hidden, since they would sway you. A mixed text is neutral."
    )
    _cards()
    sample = validating.sample_of(session.workspace(), session.corpus())
    left, right = st.columns(2)
    with left.expander("Change the sample"):
        _drawing(sample)
    with right.expander("Export and import labels"):
        _files(sample)


@st.fragment
def _cards() -> None:
    saved, ledger, workspace = answers.store(), answers.ledger(), session.workspace()
    if session.chosen(Kind.CORPUS) not in workspace.names(Kind.CORPUS):
        st.rerun()  # Someone has removed it.
    sample, who = validating.sample_of(workspace, session.corpus()), workspace.who
    identity = repr((sample.corpus.name, sample.seed, who, st.session_state.get(ROUND)))
    ledger.turn_to(identity)
    waiting = sample.waiting_for(who)
    coming = [row for row in waiting if answers.key_of_text(sample, row, who) not in ledger.passed]
    done = sample.size - len(waiting)
    st.progress(done / sample.size, f"**{done:,} of {sample.size:,}** labelled by {plain(who)}")
    own = [one for one in sample.labels if one.who == who and one.receipt != one.at]
    show_cards(
        KEYS,
        [_card(sample, row, who) for row in coming[:AHEAD]],
        saved,
        "Only skipped texts are left." if waiting else "The sample is labelled. Open Check.",
        len(coming) > AHEAD,
        answered=[
            {"id": one.receipt, "card": _card(sample, one.row, who), "action": one.label}
            for one in own[-UNDOABLE:]
        ],
    )
    if waiting and not coming:
        st.button("Bring back the skipped texts", on_click=_start_afresh)


def _card(sample: Sample, row: int, who: str) -> dict[str, object]:
    text = sample.corpus[row].text
    tree = node("text large" if len(text) <= SHORT_TEXT else "text", text)
    opening = shorten(text, 18, placeholder="…")
    return {"key": answers.key_of_text(sample, row, who), "word": opening, "tree": tree}


def _drawing(sample: Sample) -> None:
    with st.form(f"sample of {sample.corpus.name} {sample.size} {sample.seed}", border=False):
        size = st.number_input(
            "Texts",
            1,
            value=sample.size,
            step=50,
            help="200 labels give a share to within about 6 points, and 800 to within 3. A larger "
            "sample keeps the labels that you have given.",
        )
        seed = st.number_input(
            "Seed", 0, value=sample.seed, help="The same seed draws the same texts again."
        )
        if st.form_submit_button("Draw"):
            _draw(size, seed)
            st.rerun()


def _files(sample: Sample) -> None:
    workspace, corpus = session.workspace(), sample.corpus

    def download(title: str, ending: str, table: Callable[[Sample], pa.Table]) -> None:
        st.download_button(
            title,
            # Read at the click, since answers do not draw this part of the page anew.
            lambda: table_bytes(table(validating.sample_of(workspace, corpus)), ending),
            Subject(corpus=corpus.name).file_name(title) + ending,
            icon=":material/download:",
            on_click="ignore",
        )

    with st.container(horizontal=True):
        download("Labels", ".csv", Sample.labels_as_table)
        download("Sample to fill in", ".xlsx", Sample.as_sheet)
    key = f"labels to import {st.session_state.get(ROUND)}"
    st.file_uploader(
        "A filled-in sample, or exported labels", key=key, on_change=_import, args=[key]
    )
    own = [one for one in sample.labels if one.who == workspace.who]
    if own and own[-1].receipt == own[-1].at:
        st.button("Undo my last import", on_click=_undo, args=[own[-1].receipt])


def _start_afresh() -> None:
    st.session_state[ROUND] = st.session_state.get(ROUND, 0) + 1


@callback
def _draw(size: int, seed: int) -> None:
    drawn = validating.draw(session.workspace(), session.corpus(), size, seed)
    tell(f"The sample has {counted(drawn.size, 'texts')}.")
    _start_afresh()


@callback
def _import(key: str) -> None:
    _start_afresh()
    upload = st.session_state[key]
    with on_disk(upload.name, upload.getvalue()) as path:
        new = validating.import_labels(session.workspace(), session.corpus(), path)
    tell(f"New labels: {new:,}.")


@callback
def _undo(receipt: str) -> None:
    undone = validating.undo(session.workspace(), session.corpus(), receipt)
    tell(f"Labels taken back: {undone:,}.", "undo")
    _start_afresh()
