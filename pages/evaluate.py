import streamlit as st

from norlex_core.workspace import Kind
from pages.components.evaluate import error_analysis, evaluation_tabs
from pages.components.shell import session
from pages.components.shell.navigation import begin
from pages.components.shell.notices import explained
from pages.components.shell.tabs import show_open_tab

begin("Evaluate", "Click a cell to read its documents. Prune a word, and the matrix follows.")
workspace, corpus = session.workspace(), session.corpus()

picture = st.container()
with st.container(horizontal=True):
    unit = st.segmented_control(
        "Show",
        ["Counts", "Shares"],
        default="Counts",
        required=True,
        label_visibility="collapsed",
        key="show",
        bind="query-params",
    )
    saving = st.container(width="content")
    others = [name for name in workspace.names(Kind.CORPUS) if name != corpus.name]
    second = st.selectbox(
        "Beside it",
        others,
        None,
        placeholder="A second corpus beside it",
        label_visibility="collapsed",
        key="beside",
        bind="query-params",
        width=260,
    )

pairs = [session.with_previous()]
if second:
    with explained():
        pairs.append(session.with_previous(on=workspace.corpus(second)))
cell = error_analysis.chosen_cell([now for now, _ in pairs])
for column, (now, before) in zip(picture.columns(len(pairs), gap="large"), pairs, strict=True):
    with column:
        error_analysis.matrix(now, before, unit == "Shares", cell)

evaluation = next(now for now, _ in pairs if now.corpus.name == cell.corpus)
with saving:
    error_analysis.matrix_to_save(evaluation, unit == "Shares")
show_open_tab(
    "evaluate",
    {
        "Documents": lambda: error_analysis.documents_and_hits(evaluation, cell),
        "Fixes": lambda: evaluation_tabs.proposed_fixes(evaluation, cell),
        "Slices": lambda: evaluation_tabs.sliced(evaluation),
        "Compare": lambda: evaluation_tabs.compared(evaluation),
        "Leaderboard": lambda: evaluation_tabs.leaderboard(evaluation),
        "Test split": lambda: evaluation_tabs.test_split(evaluation),
    },
)

with st.expander("How this works"):
    recalls = " and ".join(f"{right:,g} of {size:,}" for right, size in evaluation.right_by_class)
    st.markdown(
        "A document that scores 0 is *undecided*. Accuracy settles those as the thesis does: an "
        "even id counts as positive and an odd id as negative. Most reviews are positive, so "
        f"balanced accuracy leads. It is the mean of the classes' shares right: here {recalls}, "
        f"which gives {evaluation.balanced_accuracy:.1%}. Its interval is a 95% bootstrap."
    )
