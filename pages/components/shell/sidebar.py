"""The current lexicon, corpus and vectors, the live score, and undo."""

from collections.abc import Iterator

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation
from norlex_core.labels import SCHEMES
from norlex_core.scoring import Rule
from norlex_core.workspace import Kind
from pages.components.figures.style import IMAGE_FORMAT, IMAGE_FORMATS
from pages.components.shell import address, notices, session, terms, undo, visitor, watching
from pages.components.shell.navigation import script_of
from pages.components.shell.notices import Offer, plain


def sidebar() -> None:
    with st.sidebar:
        st.header("NorLex", anchor=False)
        above = st.container()
        session.select(Kind.CORPUS)
        language = session.language_of(Kind.CORPUS, session.chosen(Kind.CORPUS))
        with above:
            session.select(Kind.LEXICON, language)
        session.select(Kind.VECTORS, language)
        st.session_state[notices.OFFERS] = list(_offers(language))
        watching.watch()
        score, history = st.container(), st.container(horizontal=True)
        _settings()
        with history:
            undo.buttons()
        with score, notices.explained():
            if session.corpus().is_judged.any():
                _score(*session.with_previous())
            else:
                st.caption("This corpus has no labels, so no accuracy is shown. Apply needs none.")
    notices.show_toasts()


def points(change: float) -> str:
    """A change in accuracy, in percentage points."""
    return f"{100 * change + 0:+.2f}"


def _offers(language: str) -> Iterator[Offer]:
    """The steps that make what the corpus lacks in its language."""
    corpus = session.chosen(Kind.CORPUS)
    steps = {
        Kind.LEXICON: ("a lexicon", "Transfer a lexicon", "More methods", {"method": "Transfer"}),
        Kind.VECTORS: ("vectors", "Encode its words", "Train", {"recipe": "Encoder"}),
    }
    for kind, (what, step, page, choices) in steps.items():
        if session.language_of(kind, session.chosen(kind)) != language:
            need = f"The corpus {corpus} needs {what} in its language, {language}."
            if fitting := session.names_in(kind, language):
                need += f" Choose {fitting[-1]} in the sidebar, or start anew."
            kept = {one.value: session.chosen(one) for one in (Kind.CORPUS, *steps)}
            yield Offer(need, step, script_of(page), kept | choices)


def _score(now: Evaluation, before: Evaluation | None) -> None:
    change = None if before is None else round(now.balanced_accuracy - before.balanced_accuracy, 6)
    low, high = now.interval
    st.metric(
        "Balanced accuracy",
        f"{now.balanced_accuracy:.1%}",
        None if change is None else f"{points(change)} from the last edit",
        delta_color="normal" if change else "off",
        delta_arrow="auto" if change else "off",
        help=f"{terms.BALANCED_ACCURACY}\n\n{terms.SPLITS}\n\n{terms.POINTS}",
    )
    st.caption(
        f"on {counted(now.n, f'{terms.split_name(now.documents.split)} documents')}  \n"
        f"95% interval {low:.0%}–{high:.0%}  \n{counted(len(now.scores.lexicon), 'entries')}"
    )
    for caveat in session.workspace().caveats(now):
        st.caption(f":material/info: {plain(caveat)}")


def _settings() -> None:
    st.segmented_control(
        "Scoring rule",
        [Rule.WEIGHTED.value, Rule.COUNT.value],
        default=Rule.WEIGHTED.value,
        required=True,
        help="*weighted* adds up the words' weights, and lets *ikke* turn a word and *veldig* "
        "strengthen it. *count* is the number of positive words less that of negative ones.",
        key="rule",
        bind="query-params",
        width="stretch",
    )
    with notices.explained():
        _labels()
    who = session.workspace().who
    with st.popover(plain(who), icon=":material/person:", width="stretch", key="settings"):
        visitor.name_field(who)
        st.radio("A figure's camera saves", IMAGE_FORMATS, key=IMAGE_FORMAT, horizontal=True)


def _labels() -> None:
    """The named schemes are offered only where they make a difference."""
    corpus, label = session.corpus(), "Ratings that count"
    if corpus.has_own_labels and corpus.own_cuts is None:
        st.selectbox(label, ["the corpus's own labels"], disabled=True)
        return
    schemes = [str(corpus.own_cuts)] if corpus.own_cuts else list(SCHEMES)
    is_ignored = corpus.own_cuts and address.asked("labels") in SCHEMES
    if address.has_changed("own cuts", corpus.own_cuts) or is_ignored:
        st.session_state.labels = schemes[0]
    st.selectbox(
        label,
        schemes,
        format_func=terms.ratings_that_count,
        accept_new_options=True,
        help=terms.RATINGS,
        key="labels",
        bind="query-params",
    )
