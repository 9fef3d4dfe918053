import streamlit as st

from pages.components.induce import inducing, rule_tab
from pages.components.shell.navigation import begin
from pages.components.shell.notices import plain
from pages.components.shell.tabs import show_open_tab

TABS = {
    "Learned": (
        inducing.learned,
        "One logistic regression gives each word a weight: a part from its vector, which it shares "
        "with similar words, and a part of its own. A word stays only if it resembles the seeds, "
        "and its texts and its vector agree on its side.",
        r"weight(w) = vector(w) \cdot a + u_w",
    ),
    "SentProp": (
        inducing.sentprop,
        "A walk starts at one side's seeds, steps between nearest neighbours, and starts over with "
        "the chance 1 − β. A word's score is the positive walk's share of its visits, and ± is how "
        "much that varies when some seeds are left out.",
        r"p = \beta T p + (1 - \beta) s \qquad score = \frac{p_+}{p_+ + p_-}",
    ),
    "SO-PMI": (
        inducing.association,
        "Counts the training sentences that a word shares with positive and with negative seeds.",
        r"SO(w) = \log_2 \frac{n(w, +) / n(+)}{n(w, -) / n(-)}",
    ),
    "Synonyms": (
        inducing.synonyms,
        "Each iteration adds all synonyms of the words that were new in the last one.",
        "",
    ),
    "WordNet": (inducing.wordnet, "Takes the words of the synsets that have a connotation.", ""),
    "Merge": (
        inducing.merging,
        "Each lexicon is scaled so that its median weight is 1. A term on one side gets the mean "
        "of its weights, and a term on both sides is a conflict.",
        "",
    ),
    "Negators and intensifiers": (
        rule_tab.rule,
        "A negator turns the hits in the next eight words of its clause, and an intensifier scales "
        "the next word. The baseline offsets reviewers' habit of praise in long texts.",
        r"score = \sum_{hits} factor \times weight - baseline \times \max(0, tokens - 50)",
    ),
}

begin("Induce", "More ways to find words, merging, and the settings of the weighted rule.")
example = show_open_tab("method", {title: draw for title, (draw, _, _) in TABS.items()})
_, method, formula = TABS[st.session_state.method]
with st.expander("How this works"):
    st.markdown(f"{method} {plain(example or '')}")
    if formula:
        st.latex(formula)
