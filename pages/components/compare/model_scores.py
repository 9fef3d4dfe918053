"""The Compare page's table of every model's scores."""

from functools import lru_cache

import streamlit as st

from norlex_core.embed import Comparison
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, downloads, vector_scores
from pages.components.compare.origins import origins_of
from pages.components.shell import jobs, session, terms
from pages.components.shell.notices import notice, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table

EXPLAINED = {
    "expansion": "*Expansion*: the seeds take their 6 nearest neighbours, twice over, with or "
    f"without the filters of the Expand page. {terms.BALANCED_ACCURACY}",
    "Opposite": "*Opposite share*: of the sentiment words among a sentiment word's ten neighbours, "
    "those that NorSentLex has on the other side. A model that was taught by a lexicon is judged "
    "only on other words, and a row of its own then does so for all.",
    "Synonym": "*Synonym precision*: the words with a listed synonym among their five neighbours, "
    "of those that the model has; *recall* is of all. No model learned from *held-out* ones.",
    "Analogies": "*Analogies*: right answers to questions such as *Norge is to Oslo as Sverige is "
    "to …*, among so many of the commonest words.",
}
PLAIN_NAMES = {
    "Plain expansion, balanced accuracy": "Unfiltered expansion, balanced accuracy",
    "Guarded expansion, balanced accuracy": "Filtered expansion, balanced accuracy",
}


def show(comparison: Comparison) -> None:
    workspace, start = session.workspace(), session.evaluation_if_any(of=session.seeds())
    missing = tuple(vector_scores.missing_data_sets(workspace))
    gold = None if vector_scores.GOLD in missing else workspace.lexicon(vector_scores.GOLD)
    st.markdown("**How well each model does**")
    compared = list(dict.fromkeys([comparison.first, comparison.second]))
    has_all = st.toggle("All models", key="all_models", bind="query-params")
    with st.spinner("Measuring each model"):
        models = (
            list(map(workspace.vectors, workspace.names(Kind.VECTORS))) if has_all else compared
        )
        taught = vector_scores.taught_lexicons(workspace, models)
        table = {
            model.name: _by_expansion(model, start) | _intrinsic(model, taught, missing, gold)
            for model in models
        }
    measures = list(dict.fromkeys(measure for row in table.values() for measure in row))
    columns = {
        name: [f"{row[measure]:.1%}" if measure in row else "" for measure in measures]
        for name, row in table.items()
    }
    rows = {" ": [PLAIN_NAMES.get(measure, measure) for measure in measures], **columns}
    show_table(
        rows, "Each model's scores", Subject.of(start) if start else Subject(), hide_index=True
    )
    if start:
        low, high = start.interval
        st.caption(
            f"The expansions start from {plain(start.scores.lexicon.name)}, and are scored on "
            f"{terms.documents_in(start.corpus.name, start.documents.split)}. With {start.n:,} "
            f"documents, each score is uncertain by about {50 * (high - low):.0f} points."
        )
        for remark in vector_scores.remarks_on(models, start):
            notice(remark)
    used = (text for term, text in EXPLAINED.items() if any(term in one for one in measures))
    st.caption("  \n".join(used))
    if others := [model for model in models if model not in compared]:
        st.caption(origins_of(others))
    with st.container(horizontal=True):
        for name in missing:
            data_set = downloads.DATA_SETS[name]
            jobs.download_button(data_set, f"Get {name} (licence: {data_set.licence})")


@lru_cache(maxsize=32)
def _by_expansion(vectors: Vectors, start: Evaluation | None) -> dict[str, float]:
    return vector_scores.by_expansion(session.workspace(), vectors, start)


@lru_cache(maxsize=32)
def _intrinsic(
    vectors: Vectors, taught: tuple[Lexicon, ...], missing: tuple[str, ...], gold: Lexicon | None
) -> dict[str, float]:
    """The last two are only for the cache: a download or an edit changes the scores."""
    return vector_scores.intrinsic(session.workspace(), vectors, taught)
