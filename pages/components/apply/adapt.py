"""The Adapt tab: check the words that decide this corpus's score, and add those that it lacks."""

from collections.abc import Iterator

import numpy as np
import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.apply import Adaptation
from norlex_core.curate import contexts_of
from norlex_core.lexicon import Decision, Entry, Lexicon, Polarity
from norlex_core.workspace import Kind, adapting, free_name, validating
from pages.components.apply.scored import corpus_scores
from pages.components.curate.queues import Asked, Queue
from pages.components.shell import session
from pages.components.shell.notices import callback, plain, tell
from pages.components.shell.view import node
from pages.components.words import chips
from pages.components.words.review import word_cards
from pages.components.words.review_cards import heading_of

LISTED, UNLISTED = "Words that carry the score", "Words that may be missing"
LEADS = {
    LISTED: "A topic word, such as *kreft* in a cancer ward's survey, can decide the result. Keep "
    "each word on its side, or press X if it is neutral in these texts.",
    UNLISTED: "These recur in the texts, and the lexicon does not list them. Give a side to those "
    "that carry sentiment here, and press X for the rest.",
}
CONTEXTS = 5


def adapt() -> None:
    queue = st.segmented_control(
        "What to check",
        list(LEADS),
        default=LISTED,
        required=True,
        key="words",
        bind="query-params",
        label_visibility="collapsed",
    )
    st.caption(LEADS[queue])
    _review(queue)
    lexicon, corpus = session.chosen(Kind.LEXICON), session.chosen(Kind.CORPUS)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(plain(f"Your answers change the lexicon “{lexicon}”, wherever you use it."))
        if corpus not in lexicon:
            st.button(plain(f"Work on a copy for {corpus}"), on_click=_copy, args=(lexicon, corpus))
    with st.expander("How this works"):
        st.markdown(
            "A word's share of the score is what it adds to all the texts' scores, whichever the "
            "sign, against what all words add. It counts as checked once someone has given it a "
            "verdict since the corpus was imported, also if that made it neutral.\n\n"
            "Missing words are ranked by how often they occur here, and by how near they lie to "
            "the lexicon's words in the vectors. No label is read for either list."
        )


@st.fragment
def _review(name: str) -> None:
    progress = st.container()
    queues = {
        LISTED: Queue(_listed, "Every entry that scores in this corpus has been checked."),
        UNLISTED: Queue(_unlisted, "No more unlisted words recur in this corpus."),
    }
    word_cards(name, queues[name], [], _card, lambda: "")
    share = _adaptation().checked_share
    progress.progress(share, f"**{share:.0%}** of the score is checked by hand")


def _adaptation() -> Adaptation:
    return adapting.adapt(
        session.workspace(), session.lexicon(), session.corpus(), scores=corpus_scores()
    )


def _listed(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    who = session.workspace().who
    for entry, texts, share in _adaptation().unchecked:
        # The card shows the side, so an answer overrules a colleague's, and is no second opinion.
        settles = entry.term in lexicon.verdicts and lexicon.decided[entry.term].who != who
        reason = f"It makes {share:.1%} of the score, in {counted(texts, 'texts')}."
        yield Asked(entry, entry.polarity, reason, settles)


def _unlisted(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    for term, side, uses, reasons in adapting.missing(corpus_scores(), session.vectors(), limit):
        proposal = f" Proposed as {side}: {'; '.join(reasons)}." if side else ""
        yield Asked(
            Entry(term, Polarity.NEUTRAL), side, f"It is used {counted(uses, 'times')}.{proposal}"
        )


def _card(asked: Asked, lexicon: Lexicon) -> dict[str, object]:
    """The contexts avoid the sample, so that the lexicon is not tuned on it."""
    entry, corpus = asked.entry, session.corpus()
    sample = validating.sample_of(session.workspace(), corpus).rows
    uses = contexts_of(corpus, entry.spelling, entry.word_class, CONTEXTS, avoiding=sample)
    lines = heading_of(entry, lexicon), node("", asked.reason), node("faint", _effect(asked))
    tree = node("", node("head", node("", *lines)), *map(chips.in_context, uses))
    return {"word": entry.spelling, "proposed": asked.proposed, "tree": tree}


def _effect(asked: Asked) -> str:
    entry, scores = asked.entry, corpus_scores()
    verdict = Polarity.NEUTRAL if entry.weight else asked.proposed
    if verdict is None:
        return ""
    edited = scores.lexicon.decide(Decision(entry.spelling, verdict, word_class=entry.word_class))
    moved = np.count_nonzero(np.sign(scores.after(edited).units) != np.sign(scores.units))
    texts = np.count_nonzero(np.diff(scores.index.tokens.bounds))  # See leaves out blank ones too.
    return f"As {verdict}, it would change the label of {moved:,} of {counted(texts, 'texts')}."


@callback
def _copy(lexicon: str, corpus: str) -> None:
    workspace = session.workspace()
    name = free_name(f"{lexicon} for {corpus}", workspace.names(Kind.LEXICON))
    session.choose(Kind.LEXICON, workspace.save(workspace.lexicon(lexicon), name).name)
    tell(f"You now work on {name}.")
