"""The Documents tab: the documents in a cell of the matrix, and the words that occur most."""

from collections.abc import Mapping
from functools import partial
from itertools import islice
from math import ceil

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation, HitsOfEntry
from norlex_core.lexicon import SIDES
from pages.components.evaluate.matrix import Cell
from pages.components.figures.scores import waterfall
from pages.components.figures.style import draw
from pages.components.shell import address, terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

PAGE_SIZE = 5
TOP_HITS = 12
LISTED_HITS = 80  # A longer document is cut there, until it is taken apart.
MOST_DIGITS = 18  # A longer number in a link is no row, and would not fit in an array.


def documents_and_hits(
    evaluation: Evaluation, cell: Cell, remarks: Mapping[int, str] | None = None
) -> None:
    """`remarks` are shown above the documents in those rows."""
    left, right = st.columns([5, 3], gap="large")
    with left:
        _documents(evaluation, cell, remarks or {})
    with right:
        _top_hits(evaluation)


def _documents(evaluation: Evaluation, cell: Cell, remarks: Mapping[int, str]) -> None:
    rows, corpus = evaluation.cell(cell.gold, cell.predicted), evaluation.corpus
    linked = st.query_params.get("row", "") if st.query_params.get("of") == corpus.name else ""
    if (
        linked.isdecimal()
        and len(linked) <= MOST_DIGITS
        and int(linked) in evaluation.documents.rows
    ):
        _one_document(evaluation, int(linked))
        return
    st.subheader(counted(len(rows), cell.name), anchor=False)
    st.caption("The strongest score first. Click a marked word to decide on it.")
    listing, pages = st.container(), ceil(len(rows) / PAGE_SIZE)
    page = st.pagination(pages, key=f"page of {cell}") if pages > 1 else 1
    shown = []
    for row in rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE].tolist():
        document = corpus[row]
        scored = evaluation.explain(row)
        facts = [f"#{document.id or row}", chips.describe(document), f"score {scored.score:+.4g}"]
        link = node("link", "Take apart", click=["take_apart", corpus.name, row])
        about = small(" · ".join(filter(None, [*facts, scored.reason, remarks.get(row)])))
        heading = node("", about, link, tag="header")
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
        alt = f"How the hits of #{document.id or row} add up to its score"
        title, subject = "How its words add up to its score", Subject.of(evaluation)
        draw(waterfall(scored), "waterfall", alt, open_card, subject, title=title)
    st.caption("Any word opens its card, listed or not.")
    text = chips.highlighted(scored, every_word=True)
    chips.show(text, "whole document", evaluation.scores.lexicon.name, corpus.name)


def _top_hits(evaluation: Evaluation) -> None:
    st.subheader("Top hits", anchor=False, help=terms.HIT)
    st.caption(
        f"How often each word occurs in {' / '.join(evaluation.classes)} documents, from the "
        "left. × prunes a word: it stops counting."
    )
    lexicon = evaluation.scores.lexicon
    for side in SIDES:
        top = list(
            islice((h for h in evaluation.hits_by_entry() if h.entry.polarity == side), TOP_HITS)
        )
        by_class = {hits.entry: _by_class(evaluation, hits) for hits in top}
        most = max((sum(counts.values()) for counts in by_class.values()), default=1)
        cells: list[Node] = []
        for entry, counts in by_class.items():
            parts = (
                node(tone, tag="span", style=f"width: {count / most:.1%}")
                for tone, count in counts.items()
            )
            label = node("", chips.chip(entry, " ", chips.prune_tool(entry)))
            numbers = " / ".join(f"{count:,}" for count in counts.values())
            cells += [label, node("bar", *parts), small(numbers)]
        st.markdown(f"**{side.capitalize()} entries**")
        tree = node("bars", *cells or [small("None occur.")])
        chips.show(tree, f"top {side}", lexicon.name, evaluation.corpus.name)
    csv_button(partial(_all_hits, evaluation), "Hits by entry", Subject.of(evaluation))


def _all_hits(evaluation: Evaluation) -> list[dict[str, object]]:
    return [
        {"term": hits.entry.spelling, "polarity": hits.entry.polarity}
        | {f"hits in {name} documents": n for name, n in _by_class(evaluation, hits).items()}
        for hits in evaluation.hits_by_entry()
    ]


def _by_class(evaluation: Evaluation, hits: HitsOfEntry) -> dict[str, int]:
    return {name: getattr(hits, f"in_{name}") for name in evaluation.classes}


def _take_apart(corpus: str, row: int) -> None:
    address.put(of=corpus, row=str(row))
