"""The current lexicon, corpus and vectors, the live score, and undo."""

import streamlit as st

from norlex_core.evaluation import Evaluation
from norlex_core.labels import SCHEMES
from norlex_core.scoring import Rule
from norlex_core.workspace import Kind
from pages.components.figures.style import IMAGE_FORMAT, IMAGE_FORMATS
from pages.components.shell import notices, session, undo, visitor, watching
from pages.components.shell.notices import plain


def sidebar() -> None:
    with st.sidebar:
        st.header("NorLex", anchor=False)
        for kind in (Kind.LEXICON, Kind.CORPUS, Kind.VECTORS):
            session.select(kind)
        watching.watch()
        score, history = st.container(), st.container(horizontal=True)
        _settings()
        with history:
            undo.buttons()
        with score, notices.explained():
            _score(*session.with_previous())
    notices.show_toasts()


def points(change: float) -> str:
    """A change in accuracy, in percentage points."""
    return f"{100 * change + 0:+.2f}"


def _score(now: Evaluation, before: Evaluation | None) -> None:
    change = None if before is None else round(now.balanced_accuracy - before.balanced_accuracy, 6)
    low, high = now.interval
    st.metric(
        f"Balanced accuracy on {now.documents.split}",
        f"{now.balanced_accuracy:.1%}",
        None if change is None else f"{points(change)} from the last edit",
        delta_color="normal" if change else "off",
        delta_arrow="auto" if change else "off",
    )
    st.caption(
        f"95% interval {low:.0%}–{high:.0%} · {now.n:,} documents · "
        f"{len(now.scores.lexicon):,} entries"
    )
    for caveat in session.workspace().caveats(now):
        st.caption(f":material/info: {plain(caveat)}")


def _settings() -> None:
    st.segmented_control(
        "Scoring rule",
        [Rule.WEIGHTED.value, Rule.COUNT.value],
        default=Rule.WEIGHTED.value,
        required=True,
        help="*weighted*: weights, turned by negation. *count*: positive minus negative hits.",
        key="rule",
        bind="query-params",
        width="stretch",
    )
    named = ", ".join(f"{name} {cuts}" for name, cuts in SCHEMES.items())
    st.selectbox(
        "Labels",
        list(SCHEMES),
        accept_new_options=True,
        help=plain(f"2:4 makes ratings up to 2 negative, and from 4 positive. Type any: {named}."),
        key="labels",
        bind="query-params",
    )
    who = session.workspace().who
    with st.popover(plain(who), icon=":material/person:", width="stretch", key="settings"):
        visitor.name_field(who)
        st.radio("A figure's camera saves", IMAGE_FORMATS, key=IMAGE_FORMAT, horizontal=True)
