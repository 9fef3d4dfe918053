"""Each text's score, hits and length: all that a table of results or a group's tone needs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.entry import polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.index import Index
from norlex_core.scoring.rules import Rule
from norlex_core.scoring.scores import Scores
from norlex_core.text import Tokens, WordClass, analyse

RESULTS = ("score", "label", "hits", "score_per_100_words")
DECIMALS = 9  # All that a score has.


class TextScores(NamedTuple):
    scores: NDArray[np.float64]
    hits: NDArray[np.int64]  # Those that count for or against.
    words: NDArray[np.int64]

    @classmethod
    def of(cls, scores: Scores) -> TextScores:
        _, positive, negative = scores.tallies
        return cls(scores.values, positive + negative, words_in(scores.index.tokens))

    @classmethod
    def of_texts(cls, texts: Sequence[str], lexicon: Lexicon, rule: Rule) -> TextScores:
        index = Index.of(analyse(texts, lexicon.language), lexicon.language)
        return cls.of(Scores.of(index, lexicon, rule))

    @property
    def per_100_words(self) -> NDArray[np.float64]:
        """NaN for a text without words."""
        return 100 * self.scores / np.where(self.words > 0, self.words, np.nan)

    def summed(self, places: NDArray[np.intp], size: int) -> TextScores:
        """For each of `size` places, the sum over the texts that are put there."""
        scores, hits, words = (np.bincount(places, column, size) for column in self)
        return TextScores(scores.round(DECIMALS), hits.astype(np.int64), words.astype(np.int64))

    def results(self) -> list[list[Any]]:
        """The columns that `RESULTS` names."""
        labels = {sign: polarity_of(sign).value for sign in (-1, 0, 1)}
        return [
            self.scores.tolist(),
            [labels[sign] for sign in np.sign(self.scores).tolist()],
            self.hits.tolist(),
            [one if one == one else None for one in (self.per_100_words.round(4) + 0).tolist()],
        ]


def words_in(tokens: Tokens) -> NDArray[np.int64]:
    """By text: every token but punctuation."""
    is_mark = tokens.readings.classes == WordClass.PUNCTUATION
    marks_before = np.flatnonzero(is_mark[tokens.ids]).searchsorted(tokens.bounds)
    return np.diff(tokens.bounds - marks_before)


def result_names(taken: Sequence[object]) -> list[str]:
    """A column that the table has already keeps its name, and ours gets `norlex_` in front."""
    names = []
    for name in RESULTS:
        while name in taken:
            name = f"norlex_{name}"
        names.append(name)
    return names
