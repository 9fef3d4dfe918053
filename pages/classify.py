import streamlit as st

from pages.components.classify import classifying, grid_runs
from pages.components.shell.navigation import begin
from pages.components.shell.tabs import if_opened

begin("Classify", "What the lexicon adds to classifiers that learn from labelled documents.")

running, picture = st.container(), st.container()
settings, from_labels = grid_runs.settings()
with running:
    grid = grid_runs.grid_to_show(settings)

if grid:
    with picture:
        classifying.gain(grid)
        classifying.grid_and_curves(grid, from_labels)
    classifying.details(grid)

if how := if_opened("How this works"):
    how.markdown(
        "After Liu, Marco and Gulla (2019). **TF-IDF** weighs the stems of a text, and needs no "
        "lexicon. **SV**, the sentiment vector, holds the lexicon's score for each word. **SS** "
        "holds statistics of those scores: the lowest and the highest, the number and the sum on "
        "each side, and whether the negative side is heavier. Unless they are *as published*, SV "
        "and SS also follow negation and are scaled to suit TF-IDF. All is fitted on training "
        "documents alone, and no document that the lexicon learned from is scored. The paper's "
        "full corpus sets ratings 1–3 against 4–6, and its simplified one 1–2 against 5–6."
    )
    if grid:
        with how:
            classifying.formulas(grid)
