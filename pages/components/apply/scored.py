"""The scores of the whole corpus, which every tab of Apply starts from."""

import streamlit as st

from norlex_core.scoring import Scores
from pages.components.shell import session


def corpus_scores() -> Scores:
    """Worked out from this visitor's last ones, so that an edit costs only what it touches."""
    index, lexicon, rule = session.corpus().index, session.lexicon(), session.rule()
    last: Scores | None = st.session_state.get("corpus scores")
    if last is None or (last.index, last.rule, last.lexicon.name) != (index, rule, lexicon.name):
        last = Scores.of(index, lexicon, rule)
    st.session_state["corpus scores"] = scores = last.after(lexicon)
    return scores
