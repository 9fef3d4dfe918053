"""Analysed texts, arranged so that a word leads straight to the documents that hold it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.terms import Fit, Pattern
from norlex_core.text import Tokens
from norlex_core.text.negation import negated_tokens

_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True, eq=False)
class SortedWords:
    """Finds the rows that hold a word by bisection, so a stored corpus opens with no hashing."""

    words: list[str]
    order: NDArray[np.int32]

    @classmethod
    def of(cls, words: list[str]) -> "SortedWords":
        # Arrow sorts by UTF-8 bytes, which is the order of Python's code points.
        order = pc.sort_indices(pa.array(words, pa.large_string()))
        return cls(words, order.to_numpy().astype(np.int32))

    def equal_to(self, word: str) -> list[int]:
        return self._between(word, word + "\0")

    def starting_with(self, prefix: str) -> list[int]:
        return self._between(prefix, prefix + _LAST_CHARACTER)

    def ending_with(self, suffix: str) -> list[int]:
        return self._reversed.starting_with(suffix[::-1])

    def _between(self, low: str, high: str) -> list[int]:
        rows, word_at = self.order.data, self.words.__getitem__
        start = bisect_left(rows, low, key=word_at)
        return rows[start : bisect_left(rows, high, start, key=word_at)].tolist()

    @cached_property
    def _reversed(self) -> "SortedWords":
        return SortedWords.of([word[::-1] for word in self.words])


@dataclass(frozen=True, eq=False)
class Index:
    language: str
    tokens: Tokens
    counts: csc_array  # Documents by readings.
    forms: SortedWords
    lemmas: SortedWords

    @classmethod
    def of(cls, tokens: Tokens, language: str) -> "Index":
        readings = tokens.readings
        counts = _count(tokens.ids, tokens.bounds, len(readings))
        forms, lemmas = SortedWords.of(readings.forms), SortedWords.of(readings.lemmas)
        return cls(language, tokens, counts, forms, lemmas)

    def __len__(self) -> int:
        return len(self.tokens.bounds) - 1

    def readings_of(self, patterns: Iterable[Pattern]) -> set[int]:
        """The readings that any of the patterns fit."""
        found: set[int] = set()
        for fit, text in patterns:
            for column in [self.forms] * (fit != Fit.LEMMA) + [self.lemmas] * (fit != Fit.EXACT):
                if fit == Fit.PREFIX:
                    found.update(column.starting_with(text))
                elif fit == Fit.SUFFIX:
                    found.update(column.ending_with(text))
                else:
                    found.update(column.equal_to(text))
        return found

    def documents_at(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        """The document that each token is in."""
        return np.searchsorted(self.tokens.bounds, places, side="right") - 1

    @cached_property
    def is_negated(self) -> NDArray[np.bool_]:
        negated = np.zeros(len(self.tokens.ids), np.bool_)
        negated[negated_tokens(self.tokens, self.language, self.forms.equal_to)] = True
        return negated

    @cached_property
    def negated_counts(self) -> csc_array:
        """The part of `counts` that stands under a negator."""
        places = np.flatnonzero(self.is_negated)
        bounds = np.searchsorted(places, self.tokens.bounds)
        return _count(self.tokens.ids[places], bounds, len(self.tokens.readings))


def _count(ids: NDArray[np.int32], bounds: NDArray[np.int64], readings: int) -> csc_array:
    # A row of token ids is already a sparse row, with repeats that the transpose brings together.
    rows = (np.ones(len(ids), np.int32), ids, bounds.astype(np.int32))
    counts = csr_array(rows, shape=(len(bounds) - 1, readings)).tocsc()
    counts.sum_duplicates()
    return counts
