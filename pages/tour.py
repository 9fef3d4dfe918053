from dataclasses import replace

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.workspace import Kind, builtin
from pages.components.figures.style import draw
from pages.components.figures.tour_scores import step_by_step
from pages.components.shell import previews, session, terms
from pages.components.shell.navigation import begin
from pages.components.shell.notices import notice
from pages.components.shell.previews import Preview
from pages.components.shell.subject import Subject
from pages.components.shell.tabs import if_opened
from pages.components.tour import lexicons, scratch
from pages.components.tour.steps import STEPS

begin("Tour", "Amundsen's thesis in ten minutes, on live data and a scratch lexicon of your own.")
titles = list(STEPS)


def go_to(title: str) -> None:
    st.session_state.stop = title


def start_over() -> None:
    scratch.reset()
    go_to(titles[0])


try:
    start = lexicons.scored(lexicons.seeds())
except NorLexError as error:
    notice(f"The tour needs Norwegian documents with ratings or labels. {error}")
    use_sample = Kind.CORPUS, builtin.SAMPLE
    st.button("Use the sample", type="primary", on_click=session.choose, args=use_sample)
    st.stop()

with st.container(horizontal=True, vertical_alignment="center"):
    title = st.segmented_control(
        "Step",
        titles,
        default=titles[0],
        required=True,
        key="stop",
        bind="query-params",
        label_visibility="collapsed",
        wrap=True,
    )
    following = titles[titles.index(title) + 1 :]
    st.button("Next", type="primary", disabled=not following, on_click=go_to, args=following[:1])
    st.button("Reset", icon=":material/restart_alt:", on_click=start_over)

own = lexicons.own()
previews.unsaved()[scratch.NAME] = Preview(own, own, None, "tour")  # For a card that a link opens.
bars = lexicons.bars(STEPS[title].bars)
reached = {name: score for name, score in bars.items() if score}
draw(
    step_by_step(bars),
    "scores",
    "The score after each step",
    of=replace(Subject.of(start), lexicon="the tour"),
    title=f"The score so far: balanced accuracy on {terms.documents_in(start.corpus.name, 'dev')}",
    help=f"{terms.BALANCED_ACCURACY} {terms.SPLITS}",
)
caveat = builtin.ILLUSTRATION if start.corpus.is_illustration else ""
st.caption(f"*Noise* is what chance alone can do, and *p* how often it does so much. {caveat}")
if flattered := [name for name, score in reached.items() if score.n_learned_from]:
    notice(
        f"These learned from some of the documents, and may score too well: {', '.join(flattered)}."
    )
STEPS[title].show()

if how := if_opened("How this works"):
    last = list(reached.values())[-1]
    how.markdown(
        f"{terms.BALANCED_ACCURACY} A document that scores 0 counts as half right. The rule and "
        f"the ratings that count are the sidebar's. For the last bar, on {last.n:,} documents:"
    )
    shares = " + ".join(rf"\frac{{{right:g}}}{{{size}}}" for right, size in last.right_by_class)
    classes = len(last.right_by_class)
    how.latex(rf"\frac1{classes} \left({shares}\right) = {100 * last.balanced_accuracy:.1f}\%")
    how.markdown(
        "Other documents would give other scores: that is the *noise*. *p* is how often chance "
        "alone would give a difference this large between two lexicons that are equally good. From "
        "0.05 up, the tour calls a difference noise."
    )
