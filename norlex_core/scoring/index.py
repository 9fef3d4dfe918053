"""Analysed texts, arranged so that a word leads straight to the documents that hold it."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.lexicon.shifters import Shifters
from norlex_core.lexicon.term import Fit, Pattern
from norlex_core.scoring.negation import Shifts, shifts_of
from norlex_core.text import Tokens, WordClass
from norlex_core.text.compounds import LONGEST_HEAD, SHORTEST_PART, head_lengths
from norlex_core.text.headwords import headwords_of
from norlex_core.text.respelling import respellings_of
from norlex_core.text.stream import ranges

KEPT_SHIFTERS = 3
_FEW_WORDS = 100  # For fewer, Python is quicker than bisection and than Arrow.
_LAST_CHARACTER = "\U0010ffff"
_MAY_BE_COMPOUND = np.isin(list(WordClass), (WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB))


@dataclass(frozen=True, eq=False)
class SortedWords:
    """Finds the rows that hold a word by bisection, so a stored corpus opens with no hashing."""

    words: list[str]
    order: NDArray[np.int32]

    @classmethod
    def of(cls, words: list[str]) -> SortedWords:
        if len(words) < _FEW_WORDS:
            return cls(words, np.array(sorted(range(len(words)), key=words.__getitem__), np.int32))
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
        if len(self.words) < _FEW_WORDS and word not in self.words:
            return []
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


_SEARCHES = {Fit.PREFIX: SortedWords.starting_with, Fit.SUFFIX: SortedWords.ending_with}


@dataclass(frozen=True, eq=False)
class Index:
    language: str
    tokens: Tokens
    counts: csc_array  # Documents by readings.
    forms: SortedWords
    lemmas: SortedWords
    _shifted: dict[Shifters, Shifts] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, tokens: Tokens, language: str) -> Index:
        readings = tokens.readings
        # A row of token ids is already a sparse row, with repeats that the transpose sums.
        rows = np.ones(len(tokens.ids), np.int32), tokens.ids, tokens.bounds.astype(np.int32)
        counts = csr_array(rows, shape=(len(tokens.bounds) - 1, len(readings))).tocsc()
        counts.sum_duplicates()
        forms, lemmas = SortedWords.of(readings.forms), SortedWords.of(readings.lemmas)
        return cls(language, tokens, counts, forms, lemmas)

    def __len__(self) -> int:
        return len(self.tokens.bounds) - 1

    def readings_of(self, patterns: Iterable[Pattern]) -> set[int]:
        """The readings that any of the patterns fit."""
        found: set[int] = set()
        for fit, text in patterns:
            find = _SEARCHES.get(fit, SortedWords.equal_to)
            if fit != Fit.LEMMA:
                found.update(find(self.forms, text))
            if fit != Fit.EXACT:
                found.update(find(self.lemmas, text))
            found.update(self._respelled_as.get(text, ()))
        return found

    def places_of(self, readings: Iterable[int]) -> NDArray[np.int32]:
        """The tokens that have these readings, in no order."""
        bounds, rows = self._places.indptr, np.fromiter(readings, np.intp)
        return self._places.indices[ranges(bounds[rows], bounds[rows + 1] - bounds[rows])]

    def documents_at(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        """The document that each token is in."""
        return self.tokens.bounds.searchsorted(places, "right") - 1

    def sentences_at(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        return self.sentence_bounds.searchsorted(places, "right") - 1

    def shifted(self, shifters: Shifters) -> Shifts:
        """Worked out once for the lists in use, since it takes a pass over all the tokens."""
        if (known := self._shifted.get(shifters)) is None:
            if len(self._shifted) >= KEPT_SHIFTERS:
                self._shifted.clear()
            known = shifts_of(self.tokens, self.language, shifters, self.respellings)
            self._shifted[shifters] = known
        return known

    @cached_property
    def sentence_bounds(self) -> NDArray[np.intp]:
        return np.append(np.flatnonzero(self.tokens.opens_sentence), len(self.tokens.ids))

    @cached_property
    def respellings(self) -> dict[int, list[str]]:
        """By reading. They are not stored, so they serve corpora of any age."""
        return respellings_of(self.tokens.readings.forms, self.language)

    @cached_property
    def headwords(self) -> list[str]:
        """By reading: the word that lists show for it."""
        return headwords_of(self.tokens.readings, self.counts.sum(axis=0), self.language)

    @cached_property
    def head_lengths(self) -> NDArray[np.int32]:
        """By reading, as in `text.compounds`. Names and function words are not compounds."""
        lengths = head_lengths(self.plain_lemmas, self.language)
        may_split = _MAY_BE_COMPOUND[self.tokens.readings.classes]
        may_split[list(self.respellings)] = True  # The tagger did not know these words.
        return np.where(may_split, lengths, 0)

    @cached_property
    def plain_lemmas(self) -> list[str]:
        """By reading: its lemma, or that of its respelling."""
        lemmas = self.tokens.readings.lemmas.copy()
        for row, spellings in self.respellings.items():
            lemmas[row] = spellings[-1]
        return lemmas

    def compounds_of(self, heads: Iterable[str]) -> set[int]:
        """The readings that may be compounds with any of these heads."""
        lengths = self.head_lengths.data
        return {
            row
            for head in heads
            if SHORTEST_PART <= len(head) <= LONGEST_HEAD
            for row in self._plain_endings.starting_with(head[::-1])
            if lengths[row] >> len(head) & 1
        }

    def compounds_among(self, heads: Container[str]) -> set[int]:
        """The same, sooner where the heads are many."""
        rows, lemmas = np.flatnonzero(self.head_lengths), self.plain_lemmas
        sizes = np.arange(LONGEST_HEAD + 1)
        which, sizes = np.nonzero(self.head_lengths[rows, None] >> sizes.astype(np.int32) & 1)
        cuts = zip(rows[which].tolist(), sizes.tolist(), strict=True)
        return {row for row, size in cuts if lemmas[row][-size:] in heads}

    @cached_property
    def _plain_endings(self) -> SortedWords:
        return SortedWords.of([lemma[::-1] for lemma in self.plain_lemmas])

    @cached_property
    def _respelled_as(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, spellings in self.respellings.items():
            for spelling in spellings:
                rows.setdefault(spelling, []).append(row)
        return rows

    @cached_property
    def _places(self) -> csc_array:
        """Tokens by readings."""
        ids, shape = self.tokens.ids, (len(self.tokens.ids), len(self.tokens.readings))
        rows = np.ones(len(ids), np.bool_), ids, np.arange(len(ids) + 1, dtype=np.int32)
        return csr_array(rows, shape).tocsc()
