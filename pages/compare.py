import streamlit as st

from pages.components.compare import comparing, model_scores
from pages.components.shell.navigation import begin
from pages.components.shell.notices import plain
from pages.components.shell.tabs import show_open_tab

begin("Compare", "The same word in two vector models. Good tuning sends the antonyms away.")

with st.container(horizontal=True):
    word = st.text_input("Word", "god", key=comparing.WORD, bind="query-params").strip() or "god"
    comparison = comparing.chosen_models()

show_open_tab(
    comparing.TAB,
    {
        "Neighbours": lambda: comparing.neighbours(comparison, word),
        "What changed": lambda: comparing.changes(comparison),
        "Map": lambda: comparing.word_map(comparison, word),
        "Scores": model_scores.show,
    },
)

with st.expander("How this works"):
    made = (
        f"*{plain(model.name)}* was made by {plain(model.origin.get('method', 'import'))}"
        for model in (comparison.first, comparison.second)
    )
    st.markdown(
        f"{', and '.join(made)}. Neighbours are ranked by cosine similarity. "
        f"{comparing.worked_example(comparison, word)} For the map, both "
        "models are turned into one space by the rotation that best matches their frequent words, "
        "so a trail is a real change and not a change of axes. The opposite share is how many of "
        "the sentiment words among a sentiment word's ten neighbours have the other side, by "
        "NorSentLex."
    )
