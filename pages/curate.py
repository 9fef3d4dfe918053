import streamlit as st

from pages.components import curating, history, session
from pages.components.navigation import begin
from pages.components.notices import explained
from pages.components.review import review, warm_up

begin("Curate", "Decide on words. Every decision outranks the sources, and can be undone.")
lexicon = session.lexicon()

tabs = {
    "Table": curating.entries,
    "Review": lambda _: review(),
    "Suspects": curating.suspects,
    "History": history.history,
    "Team": history.team,
}
for tab, show in zip(
    st.tabs(list(tabs), key="curate tab", on_change="rerun"), tabs.values(), strict=True
):
    if tab.open:
        with tab, explained():
            show(lexicon)
warm_up(session.vectors(), session.counts())

with st.expander("How this works"):
    st.markdown(
        "Pruning marks a word neutral. *Gain if pruned* is the change in balanced accuracy on the "
        "training split if that word alone went, with the words that only it brought in. Gains do "
        "not add up, so they are worked out anew after each edit.\n\n"
        f"Suggestions learn from the seeds and your {len(lexicon.verdicts):,} decisions: "
        "rejections teach what is no sentiment word, and the rest which side. They draw on the "
        "vectors, word class, frequency, the corpus and how the word is built. Suspects come in "
        "two lists, since removing a function word cleans the list but can cost accuracy."
    )
