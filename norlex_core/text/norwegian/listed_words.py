"""The lemma of a Norwegian word that stands alone, as in a word list."""

from collections.abc import Sequence

import numpy as np

from norlex_core.text.norwegian.lookup import Source
from norlex_core.text.norwegian.wordbook import PARTICIPLE, PLAUSIBLE, Wordbook, apply_edit
from norlex_core.text.tokens import WordClass

# Adjectives first, to win ties: they are what a sentiment lexicon is mostly made of.
_COLUMNS = np.array(
    [WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB, WordClass.ADVERB, WordClass.OTHER]
)


def lemmas_alone(words: Sequence[str], book: Wordbook) -> list[str]:
    """The word itself if it is plausibly a lemma, or else its likeliest lemma."""
    found = book.look_up(words)
    standards = (book.nynorsk_votes[found.rows] > 0).astype(np.intp)
    levels = book.levels_of(found.rows, standards)
    levels[:, WordClass.ADJECTIVE] = levels[:, [WordClass.ADJECTIVE, PARTICIPLE]].max(axis=1)
    levels = levels[:, _COLUMNS]
    everyone = np.arange(len(words))[:, None]
    edits, drops_s = book.choose_edits(found, everyone, standards[:, None], _COLUMNS)
    is_lemma = ((edits == 0) & ~drops_s & (levels >= PLAUSIBLE)).any(axis=1)
    # Without context, an ending alone is too little to go by.
    is_unknown = (found.sources >= Source.ENDING) | ~levels.any(axis=1)
    likeliest = levels.argmax(axis=1)
    lemmas = list(words)
    for index in np.flatnonzero(~is_lemma & ~is_unknown).tolist():
        choice = index, likeliest[index]
        cut = int(book.cuts[edits[choice]] + drops_s[choice])
        lemmas[index] = apply_edit(words[index], cut, book.additions[edits[choice]])
    return lemmas
