"""Plain names for the terms of art, and the sentences that explain them in tooltips."""

from norlex_core.labels import SCHEMES
from pages.components.shell.notices import plain

SPLIT_NAMES = {"train": "training", "dev": "practice", "test": "test"}

SPLITS = (
    "A corpus has three parts. Methods learn from the *training* documents. The *practice* "
    "documents (`dev` in commands and files) check the lexicon while you work. The *test* "
    "documents are kept for the end."
)
BALANCED_ACCURACY = (
    "*Balanced accuracy* is the mean of two shares: the positive documents that the lexicon gets "
    "right, and the negative ones. Guessing gives 50%."
)
HIT = "A *hit* is a word of the text that the lexicon lists."
POINTS = "*Points* are percentage points of balanced accuracy: from 70% to 71% is one point."
VECTORS = (
    "*Vectors* place each word in a space, so that words that are used alike lie close together. "
    "A word's *neighbours* are those nearest to it."
)
AUC = (
    "*AUC* is the chance that a positive document scores higher than a negative one. Guessing "
    "gives 0.5, and a perfect model 1."
)


def split_name(split: str) -> str:
    return SPLIT_NAMES.get(split, split)


def documents_in(corpus: str, split: str) -> str:
    """As Markdown."""
    return f"the {split_name(split)} documents of {plain(corpus)}"


def ratings_that_count(scheme: str) -> str:
    """A named scheme as the ratings that it sets against each other. Any other stays as it is."""
    if scheme not in SCHEMES:
        return scheme
    negative, positive = SCHEMES[scheme]
    return f"1–{negative:g} against {'6' if positive == 6 else f'{positive:g}–6'}"
