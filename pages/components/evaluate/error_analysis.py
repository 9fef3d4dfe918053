"""Error analysis: the confusion matrix, the documents in a cell, and the words behind them."""

from functools import partial
from itertools import islice
from typing import NamedTuple

import streamlit as st

from norlex_core.evaluation import GOLD, PREDICTED, Evaluation
from norlex_core.lexicon import SIDES
from pages.components.figures.scores import confusion, waterfall
from pages.components.figures.style import draw
from pages.components.shell import address, view
from pages.components.shell.notices import plain
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

PAGE_SIZE = 5
TOP_HITS = 12
LISTED_HITS = 80  # A longer document is cut there, until it is taken apart.
CELL_NAMES = {
    ("positive", "positive"): "true positives",
    ("positive", "negative"): "false negatives",
    ("positive", "undecided"): "undecided positives",
    ("negative", "positive"): "false positives",
    ("negative", "negative"): "true negatives",
    ("negative", "undecided"): "undecided negatives",
}


class Cell(NamedTuple):
    corpus: str
    gold: str
    predicted: str


def chosen_cell(evaluations: list[Evaluation]) -> Cell:
    """The one that was clicked, or else the larger kind of error."""
    names, linked = [evaluation.corpus.name for evaluation in evaluations], st.query_params
    for sides, name in CELL_NAMES.items():
        if name == linked.get("cell") and linked.get("of", names[0]) in names:
            st.session_state.cell = Cell(linked.get("of", names[0]), *sides)
    if (cell := st.session_state.get("cell")) and cell.corpus in names:
        return cell
    confusion = evaluations[0].confusion
    errors = ("positive", "negative"), ("negative", "positive")
    gold, predicted = max(errors, key=lambda error: confusion[error[0]][error[1]])
    st.session_state.cell = Cell(evaluations[0].corpus.name, gold, predicted)
    return st.session_state.cell


def matrix(now: Evaluation, before: Evaluation | None, as_shares: bool, chosen: Cell) -> None:
    low, high = now.interval
    st.markdown(
        f"**{plain(now.corpus.name)} {now.documents.split}: {now.balanced_accuracy:.1%}** "
        f":gray[balanced ({low:.0%}–{high:.0%}) · accuracy {now.accuracy:.1%} of {now.n:,}]"
    )
    cells = [
        node(""),
        *(small("undecided" if not sign else f"scored {name}") for name, sign in PREDICTED.items()),
    ]
    for gold in GOLD:
        row = now.confusion[gold]
        cells.append(node("side faint", f"is {gold}"))
        for predicted, count in row.items():
            cell, name = Cell(now.corpus.name, gold, predicted), CELL_NAMES[gold, predicted]
            share = count / max(1, sum(row.values()))
            change = count - before.confusion[gold][predicted] if before else 0
            cells.append(
                node(
                    f"cell {predicted}",
                    f"{share:.1%}" if as_shares else f"{count:,}",
                    small(f"{'▲' if change > 0 else '▼'} {abs(change):,}" if change else name),
                    click=["choose", *cell],
                    style=f"--share: {share:.3f}",
                    aria_label=f"{count} {name}",
                    aria_pressed=str(cell == chosen).lower(),
                )
            )
    view.show(node("matrix", *cells), f"matrix {hash(now.corpus.name)}", choose=_choose)


def matrix_to_save(evaluation: Evaluation, as_shares: bool) -> None:
    with st.popover("Save the matrix", icon=":material/download:", on_change="rerun") as opened:
        if opened.open:
            draw(confusion(evaluation.confusion, as_shares), "matrix figure", "Confusion matrix")
            rows = [{"is": gold, **row} for gold, row in evaluation.confusion.items()]
            csv_button(lambda: rows, "Confusion matrix")


def documents_and_hits(evaluation: Evaluation, cell: Cell) -> None:
    left, right = st.columns([5, 3], gap="large")
    with left:
        _documents(evaluation, cell)
    with right:
        _top_hits(evaluation)


def _documents(evaluation: Evaluation, cell: Cell) -> None:
    rows, corpus = evaluation.cell(cell.gold, cell.predicted), evaluation.corpus
    linked = st.query_params.get("row", "") if st.query_params.get("of") == corpus.name else ""
    if linked.isdecimal() and int(linked[:18]) in evaluation.documents.rows:
        _one_document(evaluation, int(linked))
        return
    st.subheader(f"{len(rows):,} {CELL_NAMES[cell[1:]]}", anchor=False)
    st.caption("The strongest score first. Click a marked word to decide on it.")
    listing, pages = st.container(), -(-len(rows) // PAGE_SIZE)
    page = st.pagination(pages, key=f"page of {cell}") if pages > 1 else 1
    shown = []
    for row in rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE].tolist():
        document = corpus[row]
        scored = evaluation.explain(row)
        facts = [f"#{document.id or row}", chips.describe(document), f"score {scored.score:+.4g}"]
        link = node("link", "Take apart", click=["take_apart", corpus.name, row])
        heading = node(
            "", small(" · ".join(filter(None, [*facts, scored.reason]))), link, tag="header"
        )
        text = chips.highlighted(scored, scroll_key=str(row), most_hits=LISTED_HITS)
        shown.append(node("document", heading, text))
    with listing:
        lexicon = evaluation.scores.lexicon.name
        chips.show(node("", *shown), "documents", lexicon, corpus.name, take_apart=_take_apart)


def _one_document(evaluation: Evaluation, row: int) -> None:
    corpus, document = evaluation.corpus, evaluation.corpus[row]
    scored = evaluation.explain(row)
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        facts = f"#{document.id or row} · {chips.describe(document)} · score {scored.score:+.4g}"
        st.markdown(f"**{plain(facts)}**", width="stretch")
        st.button("Back to the list", on_click=lambda: address.put(row=None))
    if any(hit.value for hit in scored.hits):
        open_card = partial(chips.open_card, evaluation.scores.lexicon.name, tuned_on=corpus.name)
        draw(waterfall(scored), "waterfall", "How the hits add up to the score", open_card)
    st.caption("Any word opens its card, listed or not.")
    text = chips.highlighted(scored, every_word=True)
    chips.show(text, "whole document", evaluation.scores.lexicon.name, corpus.name)


def _top_hits(evaluation: Evaluation) -> None:
    st.subheader("Top hits", anchor=False)
    st.caption("Bars show hits in positive (blue, left) and negative documents. × prunes a word.")
    lexicon = evaluation.scores.lexicon
    for side in SIDES:
        top = list(
            islice((h for h in evaluation.hits_by_entry() if h.entry.polarity == side), TOP_HITS)
        )
        most = max((sum(hits[1:]) for hits in top), default=1)
        cells: list[Node] = []
        for entry, *counts in top:
            parts = (
                node(tone, tag="span", style=f"width: {count / most:.1%}")
                for tone, count in zip(SIDES, counts, strict=True)
            )
            label = node("", chips.chip(entry, " ", chips.prune_tool(entry)))
            cells += [label, node("bar", *parts), small(f"{counts[0]:,} / {counts[1]:,}")]
        st.markdown(f"**{side.capitalize()} entries**")
        tree = node("bars", *cells or [small("None occur.")])
        chips.show(tree, f"top {side}", lexicon.name, evaluation.corpus.name)
    csv_button(partial(_all_hits, evaluation), "Hits by entry")


def _all_hits(evaluation: Evaluation) -> list[dict[str, object]]:
    return [
        {"term": entry.spelling, "polarity": entry.polarity}
        | {f"hits in {side} documents": count for side, count in zip(SIDES, counts, strict=True)}
        for entry, *counts in evaluation.hits_by_entry()
    ]


def _choose(corpus: str, gold: str, predicted: str) -> None:
    address.put(of=corpus, cell=CELL_NAMES[gold, predicted], row=None)


def _take_apart(corpus: str, row: int) -> None:
    address.put(of=corpus, row=str(row))
