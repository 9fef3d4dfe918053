import streamlit as st

from pages.components.compare import comparing, model_scores, word_maps
from pages.components.compare.origins import origins_of
from pages.components.shell import terms
from pages.components.shell.navigation import begin
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.tabs import if_opened, show_open_tab


def word_in_two_models() -> None:
    with st.container(horizontal=True):
        field = st.container()
        comparison = comparing.chosen_models()
        usual = comparing.usual_word(comparison.second)
        typed = field.text_input(
            "Word", placeholder=usual, key=comparing.WORD, bind="query-params", help=terms.VECTORS
        )
    word = typed.strip() or usual
    st.caption(origins_of([comparison.first, comparison.second]))

    show_open_tab(
        comparing.TAB,
        {
            "Neighbours": lambda: comparing.neighbours(comparison, word),
            "Through training": lambda: comparing.through_training(comparison, word),
            "What changed": lambda: comparing.changes(comparison),
            "Map": lambda: word_maps.show(comparison, word),
            "Scores": lambda: model_scores.show(comparison),
        },
    )

    if how := if_opened("How this works"):
        how.markdown(
            "Neighbours are ranked by *similarity*: the cosine of the angle between two words' "
            "vectors, which is 1 for the same direction and 0 at a right angle. "
            f"{comparing.worked_example(comparison, word)} For the map, both models are turned "
            "into one space by the rotation that best matches their frequent words, so a line is a "
            "real change and not a change of axes."
        )


begin("Compare", "One word in two vector models. Does tuning send its opposites away?")
on_its_own(word_in_two_models)
