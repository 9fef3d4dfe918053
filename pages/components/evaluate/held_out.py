"""The Test split tab. Its documents are scored only when asked for, and are never shown."""

from typing import NamedTuple

import streamlit as st

from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Lexicon
from pages.components.evaluate.comparison import paired_test, rival, rivals
from pages.components.evaluate.precision import precision_and_recall
from pages.components.evaluate.slices import score_figures
from pages.components.shell import session, terms
from pages.components.shell.notices import callback, notice, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table

TAB = "Test split"


class Look(NamedTuple):
    """It stays as it was scored. If it followed edits, they could be tuned on it."""

    test: Evaluation
    against: Evaluation | None


def last_look(dev: Evaluation) -> Look | None:
    """This visitor's, with the same lexicon, corpus, labels and rule."""
    return _looks().get(Subject.of(dev))


def held_out(dev: Evaluation) -> None:
    lexicon, look = dev.scores.lexicon, last_look(dev)
    st.markdown(
        "The test documents give the figure to report. Score them once, when the lexicon is "
        "finished. Every look is recorded, and the documents themselves stay closed."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        against = st.selectbox(
            "Against", rivals(lexicon), None, placeholder="No other lexicon", width=300
        )
        label = f"Score {plain(lexicon.name)} on {terms.documents_in(dev.corpus.name, 'test')}"
        st.button(label, on_click=_take_a_look, args=(dev, against))
    if look:
        if look.test.scores.lexicon is not lexicon:
            notice(f"{lexicon.name} has been edited since. The test figures are from before that.")
        if look.against:
            paired_test(look.against, look.test)
        precision_and_recall(look.test)
        score_figures(look.test)
    _recorded_looks()


def _looks() -> dict[Subject, Look]:
    return st.session_state.setdefault("test looks", {})


@callback
def _take_a_look(dev: Evaluation, against: str | None) -> None:
    workspace, looks, subject = session.workspace(), _looks(), Subject.of(dev)
    seen = {one.scores.lexicon: one for one in looks.get(subject, ()) if one}

    def on_test(lexicon: Lexicon) -> Evaluation:
        """What is already on the screen is no new look."""
        return seen.get(lexicon) or workspace.evaluate(
            lexicon, dev.corpus, "test", dev.scheme, dev.scores.rule
        )

    lexicon = workspace.lexicon(dev.scores.lexicon.name)
    other = None if against is None else rival(lexicon, against)
    looks[subject] = Look(on_test(lexicon), None if other is None else on_test(other))


def _recorded_looks() -> None:
    fields = "who", "lexicon", "corpus", "split", "labels", "rule"
    rows = [
        {"day": run["at"].partition("T")[0]}
        | {field: run.get(field) for field in fields}
        | {"documents": run["n"], "balanced accuracy": run["balanced_accuracy"]}
        for run in reversed(session.workspace().test_runs())
    ]
    if rows:
        st.caption("Every look at test documents in this workspace")
        score = st.column_config.NumberColumn(format="percent")
        show_table(rows, "Test runs", column_config={"balanced accuracy": score})
