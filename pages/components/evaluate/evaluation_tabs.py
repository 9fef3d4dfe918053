"""The Evaluate page's views beyond the documents."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import streamlit as st

from norlex_core.corpus import Corpus
from norlex_core.curate import Fix, fixes
from norlex_core.errors import NorLexError
from norlex_core.evaluation import (
    WAYS,
    Evaluation,
    differing_entries,
    evaluate,
    flips,
    p_value,
    roc_of,
    slices_of,
)
from norlex_core.lexicon import Entry, Lexicon
from norlex_core.scoring import Rule
from norlex_core.workspace import Kind
from pages.components.evaluate.error_analysis import CELL_NAMES, Cell
from pages.components.figures import scores as figures
from pages.components.figures.style import draw
from pages.components.shell import session
from pages.components.shell.notices import notice, plain
from pages.components.shell.sidebar import points
from pages.components.shell.tables import show_table
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

LISTED = 15


def proposed_fixes(evaluation: Evaluation, cell: Cell) -> None:
    if cell.gold == cell.predicted:
        notice("These documents are right. Click a cell of errors or of undecided documents.")
        return
    train = session.evaluation("train", on=evaluation.corpus)
    counts, (_, gold, predicted) = session.counts(evaluation.corpus.name), cell
    st.caption(
        f"Ranked on the {len(train.cell(gold, predicted)):,} {CELL_NAMES[gold, predicted]} of the "
        "training split, so that dev stays a fair check. An edit mends a document if it moves it "
        "a cell or two towards its true side. Points count what the edit breaks too."
    )

    def row(fix: Fix, is_listed: bool) -> list[Node]:
        add = chips.tool(
            fix.entry, f"add {chips.MARKS[fix.entry.polarity]}", "Add", fix.entry.polarity
        )
        chip = chips.chip(
            fix.entry, "", chips.prune_tool(fix.entry) if is_listed else add, listed=is_listed
        )
        return [
            node("", chip),
            node("", f"mends {fix.mends:,}", small(f" {points(fix.gain)} points")),
        ]

    lists = {
        "The words behind them": fixes.culprits(train, gold, predicted, LISTED),
        "Missing words that would mend most": fixes.missing_words(
            train, counts, gold, predicted, LISTED
        ),
    }
    for column, (title, found), is_listed in zip(
        st.columns(2, gap="large"), lists.items(), (True, False), strict=True
    ):
        with column:
            st.markdown(f"**{title}**")
            cells = [cell for fix in found for cell in row(fix, is_listed)] or [small("None.")]
            chips.show(node("rows", *cells), title, evaluation.scores.lexicon.name)


def sliced(evaluation: Evaluation) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        draw(figures.distribution(evaluation), "distribution", "The scores of each class")
    if roc := roc_of(evaluation.units, evaluation.documents.gold):
        with right:
            draw(figures.roc_curve(roc), "roc", "The ROC curve")
    for column, way in zip(2 * st.columns(2, gap="large"), WAYS, strict=True):
        with column:
            draw(figures.by_slice(slices_of(evaluation, way), way), way, f"Accuracy by {way}")


def compared(evaluation: Evaluation) -> None:
    workspace, lexicon = session.workspace(), evaluation.scores.lexicon
    versions = [
        f"{lexicon.name}@{name}" for name in workspace.lexicons.history(lexicon.name).versions
    ]
    others = session.other_lexicons()
    undecided = f"{lexicon.name}, without decisions"
    names = [*versions[::-1], *[undecided] * bool(lexicon.decisions or not others), *others]
    name = st.selectbox("Against", names, width=360, key="against", bind="query-params")
    other = (
        Lexicon(name, lexicon.sources, (), lexicon.language)
        if name == undecided
        else workspace.lexicon(name)
    )
    before = _evaluated(other, evaluation.corpus, evaluation.scheme, evaluation.scores.rule)
    change, p = flips(before, evaluation), p_value(before, evaluation)
    st.markdown(
        f"From {before.balanced_accuracy:.1%} to **{evaluation.balanced_accuracy:.1%}**: "
        f"{len(change.fixed):,} fixed and {len(change.broken):,} broken. Paired "
        f"permutation test: p = {p:.2g}, so the difference {'is' if p < 0.05 else 'is not'} "
        "significant at 5%."
    )
    left, right = st.columns([2, 3], gap="large")
    pairs = differing_entries(other, lexicon)
    left.caption(f"Entries that differ: {len(pairs):,}")
    if pairs:
        table = [
            {"term": _spelling(*pair), "there": _verdict(pair[0]), "here": _verdict(pair[1])}
            for pair in pairs
        ]
        with left:
            show_table(table, "The entries that differ")
    documents = [
        {
            "outcome": outcome,
            "id": document.id,
            "about": chips.describe(document),
            "text": document.text[:200],
        }
        for outcome, rows in (("fixed", change.fixed), ("broken", change.broken))
        for document in map(evaluation.corpus.__getitem__, rows[:500].tolist())
    ]
    if documents:
        right.caption("The documents that changed")
        with right:
            show_table(documents, "The documents that were fixed or broken")


def leaderboard(evaluation: Evaluation) -> None:
    workspace, rows = session.workspace(), []
    corpora = list(map(workspace.corpus, workspace.names(Kind.CORPUS)))
    for lexicon in map(workspace.lexicon, workspace.names(Kind.LEXICON)):
        row: dict[str, Any] = {"lexicon": lexicon.name, "entries": len(lexicon)}
        for corpus in corpora:
            with suppress(NorLexError):  # Another language, or no labels.
                scored = _evaluated(lexicon, corpus, evaluation.scheme, evaluation.scores.rule)
                row[f"on {corpus.name}"] = 100 * scored.balanced_accuracy
        if any(corpus.language == lexicon.language for corpus in corpora):
            rows.append(row)
    rows.sort(key=lambda row: -row.get(f"on {evaluation.corpus.name}", 0))
    config = {
        f"on {corpus.name}": st.column_config.ProgressColumn(
            format="%.1f", min_value=50, max_value=100, color="#1f9688"
        )
        for corpus in corpora
    }
    show_table(rows, "Lexicons by corpus", column_config=config, placeholder="")
    st.caption(
        f"Balanced accuracy in % on dev, by the {evaluation.scores.rule} rule. The sample is "
        "model-written, and its column is an illustration only."
    )


def test_split(evaluation: Evaluation) -> None:
    workspace, lexicon, corpus = session.workspace(), evaluation.scores.lexicon, evaluation.corpus
    st.markdown("Do this once, when the lexicon is finished. Every look is recorded.")
    if st.button(plain(f"Score {lexicon.name} on {corpus.name} test")):
        workspace.evaluate(lexicon, corpus, "test", evaluation.scheme, evaluation.scores.rule)
    fields = "who", "lexicon", "corpus", "labels", "rule", "n", "balanced_accuracy"
    runs = [
        {"day": run["at"][:10]} | {field: run[field] for field in fields}
        for run in workspace.test_runs()
    ]
    if runs:
        score = st.column_config.NumberColumn("balanced accuracy", format="percent")
        show_table(runs[::-1], "Test runs", column_config={"balanced_accuracy": score})


@lru_cache(maxsize=64)
def _evaluated(lexicon: Lexicon, corpus: Corpus, labels: str, rule: Rule) -> Evaluation:
    return evaluate(lexicon, corpus, "dev", labels, rule)


def _spelling(*entries: Entry | None) -> str:
    return next(entry.spelling for entry in entries if entry)


def _verdict(entry: Entry | None) -> str:
    if entry is None:
        return "unlisted"
    return f"{entry.weight:+g}" if entry.weight else entry.polarity
