"""The words that lists of lemmas show, and which of them a typed word means."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.analysis import lemmas_of
from norlex_core.text.stream import numbering
from norlex_core.text.tokens import Readings

# Shares of a lemma's tokens: those spelled as it is, and those that have it out of context too.
MIN_WRITTEN = 0.01
MIN_SUPPORTED = 0.1
MIN_TOKENS = 5  # With fewer, a lemma may be a stray token's, and no list shows it by default.
DWARFED = 50  # A word that is this much rarer than its lemma is taken for a form of it.


def resolve(words: Sequence[str], language: str, frequency: Callable[[str], float]) -> list[str]:
    """What each folded word means in a vocabulary, where an unlisted word has the frequency 0.

    As in scoring, that is its lemma, unless it is a word in its own right: "gode" is "god", though
    a few tokens have that lemma, and "planet" is not "plan".
    """
    return [
        lemma if frequency(lemma) > DWARFED * frequency(word) else word
        for word, lemma in zip(words, lemmas_of(words, language), strict=True)
    ]


def headwords_of(readings: Readings, counts: NDArray[np.int32], language: str) -> list[str]:
    """Each reading's lemma, or that of its form alone where the lemma is the tagger's slip.

    The tagger sometimes takes "super" for a verb, and only such tokens have the lemma "supe".
    """
    forms, headwords = readings.forms, readings.lemmas.copy()
    groups = np.fromiter(map(numbering().__getitem__, headwords), np.intp, len(headwords))
    totals = np.bincount(groups, counts)
    is_written = np.fromiter(map(str.__eq__, forms, headwords, strict=True), np.bool_, len(forms))
    written = np.bincount(groups, np.where(is_written, counts, 0))
    rows = np.flatnonzero(((totals >= MIN_TOKENS) & (written < MIN_WRITTEN * totals))[groups])
    alone = lemmas_of([forms[row] for row in rows.tolist()], language)
    agrees = [lemma == headwords[row] for row, lemma in zip(rows.tolist(), alone, strict=True)]
    supported = np.bincount(groups[rows], np.where(agrees, counts[rows], 0), len(totals))
    for row, lemma in zip(rows.tolist(), alone, strict=True):
        if supported[groups[row]] < MIN_SUPPORTED * totals[groups[row]]:
            headwords[row] = forms[row] if lemma == headwords[row] else lemma
    return headwords
