"""The confusion matrix under its score, and the cell of it that is chosen."""

from typing import NamedTuple

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.evaluation import GOLD, PREDICTED, Evaluation
from pages.components.figures.scores import confusion
from pages.components.figures.style import draw
from pages.components.shell import address, session, terms, view
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small

CELL_NAMES = {
    ("positive", "positive"): "true positives",
    ("positive", "negative"): "false negatives",
    ("positive", "undecided"): "undecided positives",
    ("negative", "positive"): "false positives",
    ("negative", "negative"): "true negatives",
    ("negative", "undecided"): "undecided negatives",
    ("neutral", "positive"): "neutrals scored positive",
    ("neutral", "negative"): "neutrals scored negative",
    ("neutral", "undecided"): "true neutrals",
}
UNDECIDED = "A document that scores 0 is *undecided*, and counts as half right."


class Cell(NamedTuple):
    corpus: str
    gold: str
    predicted: str

    @property
    def name(self) -> str:
        return CELL_NAMES[self.gold, self.predicted]


def chosen_cell(evaluations: list[Evaluation]) -> Cell:
    """The one that was clicked, or else the commonest kind of error."""
    names, linked = [evaluation.corpus.name for evaluation in evaluations], st.query_params
    for sides, name in CELL_NAMES.items():
        if name == linked.get("cell") and linked.get("of", names[0]) in names:
            st.session_state.cell = Cell(linked.get("of", names[0]), *sides)
    cell = st.session_state.get("cell")
    if cell and any(cell.corpus == e.corpus.name and cell.gold in e.classes for e in evaluations):
        return cell
    counts = evaluations[0].confusion
    errors = [(gold, side) for gold in counts for side in GOLD if side != gold]
    error = max(errors, key=lambda sides: counts[sides[0]][sides[1]])
    st.session_state.cell = Cell(names[0], *error)
    return st.session_state.cell


def show_matrix(
    now: Evaluation, as_shares: bool, before: Evaluation | None = None, chosen: Cell | None = None
) -> None:
    """Without a chosen cell, it is only to be read: no cell opens its documents."""
    low, high = now.interval
    st.markdown(
        f"**Balanced accuracy {now.balanced_accuracy:.1%} on {terms.documents_of(now)}** "
        f":gray[({low:.0%}–{high:.0%}) · plain accuracy {now.accuracy:.1%} of "
        f"{counted(now.n, 'documents')}]",
        help=f"{terms.BALANCED_ACCURACY} {UNDECIDED}",
    )
    show_cells(now, as_shares, before, chosen)
    for caveat in session.workspace().caveats(now):
        st.caption(f":material/info: {plain(caveat)}")


def show_cells(
    now: Evaluation, as_shares: bool, before: Evaluation | None = None, chosen: Cell | None = None
) -> None:
    headings = [f"scored {name}" if sign else name for name, sign in PREDICTED.items()]
    cells = [node(""), *map(small, headings)]
    for gold in now.classes:
        cells.append(node("side faint", f"is {gold}"))
        row = (Cell(now.corpus.name, gold, predicted) for predicted in PREDICTED)
        cells += [_cell(cell, now, as_shares, before, chosen) for cell in row]
    key = f"matrix {hash(now.corpus.name)} of {len(now.classes)}"
    view.show(node("matrix", *cells), key, choose=_choose)


def save_matrix(evaluation: Evaluation, as_shares: bool) -> None:
    with st.popover("Save the matrix", icon=":material/download:", on_change="rerun") as opened:
        if opened.open:
            subject, name = Subject.of(evaluation), "Confusion matrix"
            draw(confusion(evaluation.confusion, as_shares), "matrix figure", name, of=subject)
            rows = [{"is": gold, **row} for gold, row in evaluation.confusion.items()]
            csv_button(lambda: rows, name, subject)


def _cell(
    cell: Cell, now: Evaluation, as_shares: bool, before: Evaluation | None, chosen: Cell | None
) -> Node:
    row = now.confusion[cell.gold]
    count = row[cell.predicted]
    share = count / max(1, sum(row.values()))
    change = count - before.confusion[cell.gold][cell.predicted] if before else 0
    arrow = "▲" if change > 0 else "▼"
    return node(
        f"cell {cell.predicted}",
        f"{share:.1%}" if as_shares else f"{count:,}",
        small(f"{arrow} {abs(change):,}" if change else cell.name),
        click=["choose", *cell] if chosen else None,
        style=f"--share: {share:.3f}",
        aria_label=f"{count} {cell.name}",
        aria_pressed=str(cell == chosen).lower() if chosen else "",
    )


def _choose(corpus: str, gold: str, predicted: str) -> None:
    address.put(of=corpus, cell=CELL_NAMES[gold, predicted], row=None)
