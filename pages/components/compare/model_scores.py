"""The Compare page's table of every model's scores."""

from functools import lru_cache

import streamlit as st

from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, downloads, vector_scores
from pages.components.shell import jobs, session
from pages.components.shell.notices import notice, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table


def show() -> None:
    workspace, start = session.workspace(), session.evaluation_if_any(of=session.seeds())
    missing = tuple(vector_scores.missing_data_sets(workspace))
    gold = None if vector_scores.GOLD in missing else workspace.lexicon(vector_scores.GOLD)
    with st.spinner("Measuring each model"):
        models = list(map(workspace.vectors, workspace.names(Kind.VECTORS)))
        table = {m.name: _by_expansion(m, start) | _intrinsic(m, missing, gold) for m in models}
    measures = list(dict.fromkeys(measure for row in table.values() for measure in row))
    columns = {
        name: [f"{row[measure]:.1%}" if measure in row else "" for measure in measures]
        for name, row in table.items()
    }
    subject = Subject.of(start) if start else Subject()
    show_table({" ": measures, **columns}, "Each model's scores", subject, hide_index=True)
    if start:
        where = f"{start.corpus.name} {start.documents.split}"
        st.caption(plain(f"Expansions are 6 × 2 from {start.scores.lexicon.name}, on {where}."))
        for remark in vector_scores.remarks_on(models, start):
            notice(remark)
    with st.container(horizontal=True):
        for name in missing:
            data_set = downloads.DATA_SETS[name]
            jobs.download_button(data_set, f"Get {name} (licence: {data_set.licence})")


@lru_cache(maxsize=32)
def _by_expansion(vectors: Vectors, start: Evaluation | None) -> dict[str, float]:
    return vector_scores.by_expansion(session.workspace(), vectors, start)


@lru_cache(maxsize=32)
def _intrinsic(
    vectors: Vectors, missing: tuple[str, ...], gold: Lexicon | None
) -> dict[str, float]:
    """The last two are only for the cache: a download or an edit changes the scores."""
    return vector_scores.intrinsic(session.workspace(), vectors)
