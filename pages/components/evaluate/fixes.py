"""The Fixes tab: the edits that would mend most documents of one cell."""

from collections.abc import Callable

import streamlit as st

from norlex_core.curate import Fix, fixes
from norlex_core.evaluation import CLASSES, GOLD, PREDICTED, SAMPLE, Evaluation
from norlex_core.lexicon import Entry
from norlex_core.workspace import builtin
from pages.components.evaluate.matrix import Cell
from pages.components.shell import session, terms
from pages.components.shell.notices import notice
from pages.components.shell.sidebar import points
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

LISTED = 15


def proposed_fixes(evaluation: Evaluation, cell: Cell) -> None:
    if CLASSES[cell.gold] == PREDICTED[cell.predicted]:
        notice("These documents are right. Click a cell of errors or of undecided documents.")
        return
    corpus, lexicon = evaluation.corpus, evaluation.scores.lexicon.name
    if evaluation.documents.split == SAMPLE:  # These are the only labels that there are.
        basis, tuned_on, counts = evaluation, corpus.name, builtin.counts()
        where = "in the sample. The texts that an edit changes are then marked as tuned on"
    else:
        basis, tuned_on = session.evaluation("train", on=corpus), ""
        counts = session.counts(corpus.name)
        where = "among the training documents, so that the matrix stays a fair check"
    st.caption(
        f"Ranked on the {len(basis.cell(cell.gold, cell.predicted)):,} {cell.name} {where}. An "
        "edit *mends* a document if it moves it a cell or two towards its true side. The points "
        "also count what the edit breaks.",
        help=terms.POINTS,
    )
    left, right = st.columns(2, gap="large")
    culprits = fixes.culprits(basis, cell.gold, cell.predicted, LISTED)
    lists = [(left, "The words behind them", _rows(culprits, _to_prune))]
    if cell.gold in GOLD and counts.language == corpus.language:
        missing = fixes.missing_words(basis, counts, cell.gold, cell.predicted, LISTED)
        lists.append((right, "Missing words that would mend most", _rows(missing, _to_add)))
    for column, title, rows in lists:
        with column:
            st.markdown(f"**{title}**")
            chips.show(rows, title, lexicon, tuned_on)


def _rows(found: list[Fix], chip: Callable[[Entry], Node]) -> Node:
    cells = []
    for fix in found:
        effect = node("", f"mends {fix.mends:,}", small(f" {points(fix.gain)} points"))
        cells += [node("", chip(fix.entry)), effect]
    return node("rows", *cells or [small("None.")])


def _to_prune(entry: Entry) -> Node:
    return chips.chip(entry, "", chips.prune_tool(entry))


def _to_add(entry: Entry) -> Node:
    add = chips.tool(entry, f"add {chips.MARKS[entry.polarity]}", "Add", entry.polarity)
    return chips.chip(entry, "", add, listed=False)
