"""The Leaderboard tab: every lexicon on every corpus."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.lexicon import Lexicon
from norlex_core.scoring import Rule
from norlex_core.workspace import Kind
from pages.components.figures.style import ACCENT
from pages.components.shell import session, terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table


@lru_cache(maxsize=64)
def on_dev(lexicon: Lexicon, corpus: Corpus, labels: str, rule: Rule) -> Evaluation:
    return evaluate(lexicon, corpus, "dev", labels, rule)


def leaderboard(current: Evaluation) -> None:
    workspace, rows, evaluations = session.workspace(), [], []
    corpora = list(map(workspace.corpus, workspace.names(Kind.CORPUS)))
    for lexicon in map(workspace.lexicon, workspace.names(Kind.LEXICON)):
        row: dict[str, Any] = {"lexicon": lexicon.name, "entries": len(lexicon)}
        for corpus in corpora:
            with suppress(NorLexError):  # Another language, or no labels.
                evaluations.append(on_dev(lexicon, corpus, current.scheme, current.scores.rule))
                row[f"on {corpus.name}"] = 100 * evaluations[-1].balanced_accuracy
        if any(corpus.language == lexicon.language for corpus in corpora):
            rows.append(row)
    rows.sort(key=lambda row: -row.get(f"on {current.corpus.name}", 0))
    bar = st.column_config.ProgressColumn(format="%.1f", min_value=50, max_value=100, color=ACCENT)
    show_table(
        rows,
        "Lexicons by corpus",
        replace(Subject.of(current), lexicon="", corpus=""),
        column_config={f"on {corpus.name}": bar for corpus in corpora},
        placeholder="",
    )
    st.caption(
        f"Balanced accuracy in % on the practice documents, by the {current.scores.rule} rule.",
        help=terms.BALANCED_ACCURACY,
    )
    _caveats(evaluations)


def _caveats(evaluations: list[Evaluation]) -> None:
    """Each once, with the lexicons that it holds for."""
    workspace, lexicons = session.workspace(), defaultdict(list)
    for evaluation in evaluations:
        for caveat in workspace.caveats(evaluation):
            lexicons[evaluation.corpus.name, caveat].append(evaluation.scores.lexicon.name)
    for (corpus, caveat), names in lexicons.items():
        is_for_all = len(names) == sum(one.corpus.name == corpus for one in evaluations)
        where = f"On {corpus}" if is_for_all else f"{', '.join(names)} on {corpus}"
        st.caption(f":material/info: {plain(f'{where}: {caveat}')}")
