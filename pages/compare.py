import streamlit as st

from pages.components import comparing
from pages.components.navigation import begin
from pages.components.notices import explained, plain

begin("Compare", "The same word in two vector models. Good tuning sends the antonyms away.")

with st.container(horizontal=True):
    st.session_state.setdefault(comparing.WORD, "god")
    word = st.text_input("Word", key=comparing.WORD, persist_state="session").strip() or "god"
    comparison = comparing.chosen_models()

neighbours, changes, word_map, worth = st.tabs(
    ["Neighbours", "What changed", "Map", "What each is worth"],
    key="compare tab",
    on_change="rerun",
)
if neighbours.open:
    with neighbours, explained():
        comparing.neighbours(comparison, word)
if changes.open:
    with changes, explained():
        comparing.changes(comparison)
if word_map.open:
    with word_map, explained():
        comparing.word_map(comparison, word)
if worth.open:
    with worth, explained():
        comparing.worth_table()

with st.expander("How this works"):
    made = (
        f"*{plain(model.name)}* was made by {plain(model.origin.get('method', 'import'))}"
        for model in (comparison.first, comparison.second)
    )
    st.markdown(
        f"{', and '.join(made)}. Neighbours are ranked by cosine similarity. For the map, both "
        "models are turned into one space by the rotation that best matches their frequent words, "
        "so a trail is a real change and not a change of axes. The opposite share is how many of "
        "the sentiment words among a sentiment word's ten neighbours have the other side, by "
        "NorSentLex."
    )
