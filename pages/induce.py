from functools import partial

import streamlit as st

from norlex_core.induce import METHODS
from pages.components.induce import inducing, rule_tab
from pages.components.shell.navigation import begin
from pages.components.shell.notices import plain
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.tabs import if_opened, show_open_tab

# Each tab's body, what "How this works" says of it, and its formula.
TABS = {
    method.title: (partial(inducing.method_tab, method), method.explanation, method.formula)
    for method in METHODS.values()
} | {
    "WordNet": (inducing.wordnet_tab, "Takes the words of the synsets with a connotation.", ""),
    "Merge": (
        inducing.merge_tab,
        "Each lexicon is scaled so that its median weight is 1. A term on one side gets the mean "
        "of its weights, and a term on both sides is a conflict.",
        "",
    ),
    "Negators and intensifiers": (
        rule_tab.rule,
        "A negator turns the hits in the next nine words of its clause, and an intensifier scales "
        "the next word. The baseline offsets reviewers' habit of praise. It counts pairs of "
        "opposite hits, so a text whose hits all point one way keeps its score.",
        r"score = \sum_{hits} factor \times weight"
        r" - baseline \times 30 \times \max(0, \min(n_+, n_-) - 1)",
    ),
}


def methods() -> None:
    example = show_open_tab("method", {title: draw for title, (draw, _, _) in TABS.items()})
    _, explanation, formula = TABS[st.session_state.method]
    if how := if_opened("How this works"):
        how.markdown(f"{explanation} {plain(example or '')}")
        if formula:
            how.latex(formula)


begin("More methods", "Find words in other ways, merge lexicons, and list the negators.")
on_its_own(methods)
