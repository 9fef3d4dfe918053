"""Plain names for the terms of art, and the sentences that explain them in tooltips."""

from norlex_core.evaluation import Evaluation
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
RATINGS = (
    "Which ratings count as negative, and which as positive. Those in between are left out. You "
    "can type any: `2:4` sets ratings up to 2 against those from 4. In commands, the three that "
    f"are offered for a six-point scale are {', '.join(f'`{name}`' for name in SCHEMES)}."
)
HIT = "A *hit* is a word of the text that the lexicon lists."
POINTS = "*Points* are percentage points of balanced accuracy: from 70% to 71% is one point."
VECTORS = (
    "*Vectors* place each word in a space, so that words that are used alike lie close together. "
    "A word's *neighbours* are those nearest to it."
)
POTTS_SCORE = (
    "A word's *Potts score* at a rating is that rating's share of the word's use, as if all "
    "ratings had equally much text. A flat curve means no sentiment."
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


def documents_of(evaluation: Evaluation) -> str:
    return documents_in(evaluation.corpus.name, evaluation.documents.split)


def ratings_that_count(scheme: str) -> str:
    """A named scheme as the ratings that it sets against each other. Any other stays as it is."""
    if scheme not in SCHEMES:
        return scheme
    negative, positive = SCHEMES[scheme]
    return f"1–{negative:g} against {'6' if positive == 6 else f'{positive:g}–6'}"
