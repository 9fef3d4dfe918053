from dataclasses import replace

import streamlit as st

from norlex_core.workspace import Kind, builtin
from pages.components.figures.scores import step_by_step
from pages.components.figures.style import draw
from pages.components.shell import previews, session
from pages.components.shell.navigation import begin
from pages.components.shell.notices import notice, plain
from pages.components.shell.previews import Preview
from pages.components.shell.subject import Subject
from pages.components.tour import scratch, touring

begin("Tour", "Amundsen's thesis in ten minutes, on live data and a scratch lexicon of your own.")
titles = list(touring.STEPS)


def go_to(title: str) -> None:
    st.session_state.stop = title


def start_over() -> None:
    scratch.reset()
    go_to(titles[0])


if (corpus := session.corpus()).language != "no":
    notice(f"The tour is in Norwegian, and the corpus {corpus.name} is not.")
    st.button(
        "Use the sample",
        type="primary",
        on_click=session.choose,
        args=(Kind.CORPUS, builtin.SAMPLE),
    )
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
    )
    following = titles[titles.index(title) + 1 :]
    st.button("Next", type="primary", disabled=not following, on_click=go_to, args=following[:1])
    st.button("Reset", icon=":material/restart_alt:", on_click=start_over)

own = touring.own()
previews.unsaved()[scratch.NAME] = Preview(own, own, None, "tour")  # For a card that a link opens.
step, scores = touring.STEPS[title], touring.scores()
draw(
    step_by_step(scores, step.bars),
    "scores",
    "The score after each step",
    of=replace(Subject.of(scores["Seeds"]), lexicon="the tour"),
)
step.show()

with st.expander("How this works"):
    last = list(scores.values())[step.bars - 1]
    st.markdown(
        f"Each bar is the balanced accuracy on {last.n:,} documents of {plain(last.corpus.name)} "
        f"{last.documents.split}, with the sidebar's rule and labels. It is the mean of the two "
        "classes' shares of right answers, so a coin gets 50%. For the last bar:"
    )
    shares = " + ".join(rf"\frac{{{right:g}}}{{{size}}}" for right, size in last.right_by_class)
    st.latex(rf"\frac12 \left({shares}\right) = {100 * last.balanced_accuracy:.1f}\%")
