"""The Fixes tab: the edits that would mend most documents of one cell."""

from collections.abc import Callable

import streamlit as st

from norlex_core.curate import Fix, fixes
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Entry
from pages.components.evaluate.matrix import Cell
from pages.components.shell import session
from pages.components.shell.notices import notice
from pages.components.shell.sidebar import points
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

LISTED = 15


def proposed_fixes(evaluation: Evaluation, cell: Cell) -> None:
    if cell.gold == cell.predicted:
        notice("These documents are right. Click a cell of errors or of undecided documents.")
        return
    train = session.evaluation("train", on=evaluation.corpus)
    st.caption(
        f"Ranked on the {len(train.cell(cell.gold, cell.predicted)):,} {cell.name} among the "
        "training documents, so that the matrix stays a fair check. An edit mends a document if it "
        "moves it a cell or two towards its true side. Points count what the edit breaks too."
    )
    lexicon, counts = evaluation.scores.lexicon.name, session.counts(evaluation.corpus.name)
    left, right = st.columns(2, gap="large")
    with left:
        culprits = fixes.culprits(train, cell.gold, cell.predicted, LISTED)
        _list("The words behind them", culprits, _to_prune, lexicon)
    with right:
        missing = fixes.missing_words(train, counts, cell.gold, cell.predicted, LISTED)
        _list("Missing words that would mend most", missing, _to_add, lexicon)


def _list(title: str, found: list[Fix], chip: Callable[[Entry], Node], lexicon: str) -> None:
    cells = []
    for fix in found:
        effect = node("", f"mends {fix.mends:,}", small(f" {points(fix.gain)} points"))
        cells += [node("", chip(fix.entry)), effect]
    st.markdown(f"**{title}**")
    chips.show(node("rows", *cells or [small("None.")]), title, lexicon)


def _to_prune(entry: Entry) -> Node:
    return chips.chip(entry, "", chips.prune_tool(entry))


def _to_add(entry: Entry) -> Node:
    add = chips.tool(entry, f"add {chips.MARKS[entry.polarity]}", "Add", entry.polarity)
    return chips.chip(entry, "", add, listed=False)
