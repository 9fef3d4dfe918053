"""Analysed texts, arranged so that a word leads straight to the documents that hold it."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.lexicon.shifters import STEPS, Shifters
from norlex_core.lexicon.term import Fit, Pattern
from norlex_core.scoring.negation import shifts_of
from norlex_core.text import Tokens, WordClass
from norlex_core.text.compounds import LONGEST_HEAD, SHORTEST_PART, head_lengths

KEPT_SHIFTERS = 3
_LAST_CHARACTER = "\U0010ffff"
_COMPOUND_CLASSES = (WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB)


class Shifted(NamedTuple):
    """What negators and intensifiers do to a corpus. Factors are in eighths."""

    is_negated: NDArray[np.bool_]  # By token.
    steps: NDArray[np.int8]  # By token.
    extra: csc_array  # Documents by readings: the sum of the steps, less 8 for each token.


@dataclass(frozen=True, eq=False)
class SortedWords:
    """Finds the rows that hold a word by bisection, so a stored corpus opens with no hashing."""

    words: list[str]
    order: NDArray[np.int32]

    @classmethod
    def of(cls, words: list[str]) -> SortedWords:
        # Arrow sorts by UTF-8 bytes, which is the order of Python's code points.
        # The buffers are made by hand, since `pa.array` and `to_numpy` import pandas.
        content = "\0".join([*words, ""]).encode()
        ends = np.flatnonzero(np.frombuffer(content, np.uint8) == 0) + 1
        if len(ends) != len(words):  # A word holds the separator.
            ends = np.cumsum([len(word.encode()) + 1 for word in words])
        buffers = [None, pa.py_buffer(np.append(0, ends).astype(np.int64)), pa.py_buffer(content)]
        order = pc.sort_indices(pa.Array.from_buffers(pa.large_string(), len(words), buffers))
        return cls(words, np.frombuffer(order.buffers()[1], np.int64, len(words)).astype(np.int32))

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
    def _reversed(self) -> SortedWords:
        return SortedWords.of([word[::-1] for word in self.words])


@dataclass(frozen=True, eq=False)
class Index:
    language: str
    tokens: Tokens
    counts: csc_array  # Documents by readings.
    forms: SortedWords
    lemmas: SortedWords
    _shifted: dict[Shifters, Shifted] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, tokens: Tokens, language: str) -> Index:
        readings = tokens.readings
        with ThreadPoolExecutor(1) as pool:  # Arrow sorts outside the interpreter lock.
            columns = pool.map(SortedWords.of, [readings.forms, readings.lemmas])
            counts = _count(tokens.ids, tokens.bounds, len(readings))
            forms, lemmas = columns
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

    def shifted(self, shifters: Shifters) -> Shifted:
        """Worked out once for the lists in use, since it takes a pass over all the tokens."""
        if (known := self._shifted.get(shifters)) is None:
            shifts = shifts_of(self.tokens, self.language, shifters, self.forms.equal_to)
            places = np.flatnonzero(shifts.steps != STEPS)
            bounds, more = np.searchsorted(places, self.tokens.bounds), shifts.steps[places] - STEPS
            extra = _count(self.tokens.ids[places], bounds, len(self.tokens.readings), more)
            if len(self._shifted) >= KEPT_SHIFTERS:
                self._shifted.clear()
            known = self._shifted[shifters] = Shifted(*shifts, extra)
        return known

    @cached_property
    def head_lengths(self) -> NDArray[np.int32]:
        """By reading, as in `text.compounds`. Names and function words are not compounds."""
        readings = self.tokens.readings
        lengths = head_lengths(readings.lemmas, self.language)
        return lengths * np.isin(readings.classes, _COMPOUND_CLASSES)

    def compounds_of(self, heads: Iterable[str]) -> set[int]:
        """The readings that may be compounds with any of these heads."""
        lengths = self.head_lengths.data
        return {
            row
            for head in heads
            if SHORTEST_PART <= len(head) <= LONGEST_HEAD
            for row in self.lemmas.ending_with(head)
            if lengths[row] >> len(head) & 1
        }

    def compounds_among(self, heads: Container[str]) -> set[int]:
        """The same, sooner where the heads are many."""
        rows, lemmas = np.flatnonzero(self.head_lengths), self.tokens.readings.lemmas
        lengths = self.head_lengths[rows]
        return {
            row
            for size in range(SHORTEST_PART, LONGEST_HEAD + 1)
            for row in rows[lengths >> size & 1 == 1].tolist()
            if lemmas[row][-size:] in heads
        }


def _count(
    ids: NDArray[np.int32],
    bounds: NDArray[np.int64],
    readings: int,
    amounts: NDArray[np.int8] | None = None,
) -> csc_array:
    # A row of token ids is already a sparse row, with repeats that the transpose brings together.
    each = np.ones(len(ids), np.int32) if amounts is None else amounts.astype(np.int32)
    rows = (each, ids, bounds.astype(np.int32))
    counts = csr_array(rows, shape=(len(bounds) - 1, readings)).tocsc()
    counts.sum_duplicates()
    return counts
