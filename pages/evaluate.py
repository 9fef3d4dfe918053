import streamlit as st

from norlex_core.workspace import Kind
from pages.components.evaluate import held_out
from pages.components.evaluate.comparison import comparison
from pages.components.evaluate.documents import documents_and_hits
from pages.components.evaluate.fixes import proposed_fixes
from pages.components.evaluate.leaderboard import leaderboard
from pages.components.evaluate.matrix import chosen_cell, save_matrix, show_matrix
from pages.components.evaluate.precision import precision_and_recall
from pages.components.evaluate.slices import slices
from pages.components.shell import session, terms
from pages.components.shell.navigation import begin, next_step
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
    second = st.selectbox(
        "Beside it",
        [name for name in workspace.names(Kind.CORPUS) if name != corpus.name],
        None,
        placeholder="A second corpus beside it",
        label_visibility="collapsed",
        key="beside",
        bind="query-params",
        width=260,
    )
as_shares = unit == "Shares"

pairs = [session.with_previous()]
if second:
    with explained():
        pairs.append(session.with_previous(on=workspace.corpus(second)))
cell = chosen_cell([now for now, _ in pairs])
dev = next(now for now, _ in pairs if now.corpus.name == cell.corpus)

# On its own tab, a scored test split takes the place of dev, so that only one matrix can be saved.
look = held_out.last_look(dev) if st.session_state.get("evaluate") == held_out.TAB else None
shown = look.test if look else dev
for column, (now, before) in zip(picture.columns(len(pairs), gap="large"), pairs, strict=True):
    with column:
        if look and now is dev:
            show_matrix(look.test, as_shares)
        else:
            show_matrix(now, as_shares, before, cell)
with saving:
    save_matrix(shown, as_shares)

show_open_tab(
    "evaluate",
    {
        "Documents": lambda: documents_and_hits(dev, cell),
        "Fixes": lambda: proposed_fixes(dev, cell),
        "Precision and recall": lambda: precision_and_recall(dev),
        "Slices": lambda: slices(dev),
        "Compare": lambda: comparison(dev),
        "Leaderboard": lambda: leaderboard(dev),
        held_out.TAB: lambda: held_out.held_out(dev),
    },
)

with st.expander("How this works"):
    recalls = " and ".join(f"{right:,.10g} of {size:,}" for right, size in shown.right_by_class)
    st.markdown(
        f"{terms.SPLITS}\n\n"
        "A document that scores 0 is *undecided*, and counts as half right, as a tossed coin would "
        "on average. Most reviews are positive, so *balanced accuracy* leads. It is the mean of "
        f"the classes' shares right: here {recalls}, which gives {shown.balanced_accuracy:.1%}. "
        "The range beside it is a 95% adjusted Wald interval, which stays wide on few documents."
    )
next_step("Apply", "Once the lexicon does well enough, score your own texts with it.")
