"""What a guarded expansion keeps out: function words, names and antonyms.

A verdict depends on the seeds alone, never on what came in before, so that rejecting one word
cannot change another's fate.
"""

import numpy as np

from norlex_core.counts import WordCounts
from norlex_core.entries import OPPOSITE, SIGNS, Polarity
from norlex_core.text import WordClass, fold, has_word_classes, stop_words
from norlex_core.vectors import Vectors

RIDGE = 5.0
MARGIN = 0.2  # How far a word must lean to a side, where the seeds lean about 1.
NEGATING_PREFIXES = {"no": ("u", "mis", "van"), "en": ("un", "in", "im", "dis", "non")}
_CARRY_SENTIMENT = (None, WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB)


class Guards:
    def __init__(
        self, vectors: Vectors, seeds: list[tuple[Polarity, int]], counts: WordCounts | None
    ) -> None:
        self._vectors, self._seeds = vectors, set(seeds)
        self._counts = counts if has_word_classes(vectors.language) else None
        self._stop_words = stop_words(vectors.language)
        self._prefixes = NEGATING_PREFIXES.get(vectors.language, ())
        self._axis, self._offset = self._fit_axis(seeds)

    def admit(self, side: Polarity, parent: int, row: int) -> bool:
        word = self._vectors.words[row]
        return (
            (OPPOSITE[side], row) not in self._seeds
            and self._may_carry_sentiment(word)
            and not self._negates(fold(word), fold(self._vectors.words[parent]))
            and self._leans(side, row)
        )

    def _may_carry_sentiment(self, word: str) -> bool:
        # The treebanks call "godt" an adjective, so their adverbs are "ikke", "så" and "også".
        return (
            word.islower()
            and word.replace("-", "").replace("_", "").isalpha()
            and word not in self._stop_words
            and (self._counts is None or self._counts.class_of(word) in _CARRY_SENTIMENT)
        )

    def _negates(self, word: str, other: str) -> bool:
        return any(word == prefix + other or other == prefix + word for prefix in self._prefixes)

    def _leans(self, side: Polarity, row: int) -> bool:
        if self._axis is None:
            return True
        return SIGNS[side] * (float(self._vectors.unit[row] @ self._axis) + self._offset) > MARGIN

    def _fit_axis(self, seeds: list[tuple[Polarity, int]]) -> tuple[np.ndarray | None, float]:
        """Ridge regression from the seeds' vectors to ±1. Antonyms are close, but not along it."""
        signs = np.array([SIGNS[side] for side, _ in seeds], np.float64)
        if abs(signs.sum()) == len(signs):
            return None, 0.0
        points = self._vectors.unit[[row for _, row in seeds]].astype(np.float64)
        positive, negative = points[signs > 0].mean(axis=0), points[signs < 0].mean(axis=0)
        middle = (positive + negative) / 2
        centred = points - middle
        spread = centred.T @ centred + RIDGE * np.eye(len(middle))
        axis = np.linalg.solve(spread, positive - negative)
        reach = (positive - middle) @ axis
        if reach <= 0:  # Both sides have the same vectors.
            return None, 0.0
        return axis / reach, -float(middle @ axis / reach)
