import streamlit as st

from norlex_core.workspace.catalogue import Kind
from pages.components import errors, session
from pages.components.navigation import begin
from pages.components.notices import explained, plain

begin("Evaluate", "Click a cell to read its documents. Prune a word, and the matrix follows.")
workspace, lexicon, corpus = session.workspace(), session.lexicon(), session.corpus()

picture = st.container()
with st.container(horizontal=True, vertical_alignment="bottom"):
    unit = st.segmented_control("Show", ["Counts", "Shares"], default="Counts", required=True)
    others = [name for name in workspace.names(Kind.CORPUS) if name != corpus.name]
    second = st.selectbox(
        "Beside it",
        others,
        None,
        placeholder="A second corpus",
        key="second corpus",
        persist_state="session",
        width=260,
    )

pairs = [session.with_previous()]
if second:
    with explained():
        pairs.append(session.with_previous(on=workspace.corpus(second)))
cell = errors.chosen_cell([now for now, _ in pairs])
for column, (now, before) in zip(picture.columns(len(pairs), gap="large"), pairs, strict=True):
    with column:
        errors.matrix(now, before, unit == "Shares", cell)

evaluation = next(now for now, _ in pairs if now.corpus.name == cell.corpus)
left, right = st.columns([5, 3], gap="large")
with left:
    errors.documents(evaluation, cell)
with right:
    errors.top_hits(evaluation)

with st.expander("Report on the test split"), explained():
    st.markdown("Do this once, when the lexicon is finished. Every look is recorded below.")
    if st.button(plain(f"Score {lexicon.name} on {corpus.name} test")):
        workspace.evaluate(lexicon, corpus, "test", session.labels(), session.rule())
    fields = "at", "who", "lexicon", "corpus", "labels", "rule", "n", "balanced_accuracy"
    if runs := [{field: run[field] for field in fields} for run in workspace.test_runs()]:
        score = st.column_config.NumberColumn("balanced accuracy", format="percent")
        st.dataframe(runs[::-1], column_config={"balanced_accuracy": score}, alt="Test runs")

with st.expander("How this works"):
    recalls = " and ".join(f"{right:,} of {size:,}" for right, size in evaluation.right_by_class)
    st.markdown(
        "A document that scores 0 is *undecided*. Accuracy settles those as the thesis does: an "
        "even id counts as positive and an odd id as negative. Most reviews are positive, so "
        f"balanced accuracy leads. It is the mean of the classes' shares right: here {recalls}, "
        f"which gives {evaluation.balanced_accuracy:.1%}. Its interval is a 95% bootstrap."
    )
