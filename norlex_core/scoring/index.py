"""Analysed texts, arranged so that a word leads straight to the documents that hold it."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.lexicon.matcher import PatternTable
from norlex_core.lexicon.shifters import Shifters
from norlex_core.lexicon.term import Fit, Pattern
from norlex_core.scoring.counting import counts_of
from norlex_core.scoring.negation import Shifts, shifts_of
from norlex_core.text import Tokens, WordClass
from norlex_core.text.compounds import may_be_compounds
from norlex_core.text.headwords import headwords_of
from norlex_core.text.languages import NORWEGIAN
from norlex_core.text.respelling import respellings_of
from norlex_core.text.stream import bounds_of, ranges

KEPT_SHIFTERS = 3
_FEW_TOKENS = 10_000  # For fewer, SciPy takes longer to get ready than NumPy to sort.
_READINGS_PER_SEARCH = 300  # Looking a word up costs as much as going through this many.
_COMPOUND_CLASSES = (WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB)
_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True, eq=False)
class SortedWords:
    """Finds the rows that hold a word by bisection, so a stored corpus opens with no hashing."""

    words: list[str]
    known_order: NDArray[np.int32] | None = None

    @cached_property
    def order(self) -> NDArray[np.int32]:
        if self.known_order is not None:
            return self.known_order
        # Arrow sorts by UTF-8 bytes, which is the order of Python's code points.
        return np.asarray(pc.sort_indices(pa.array(self.words, pa.large_string())), np.int32)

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
        return SortedWords([word[::-1] for word in self.words])


_SEARCHES = {Fit.PREFIX: SortedWords.starting_with, Fit.SUFFIX: SortedWords.ending_with}


@dataclass(frozen=True, eq=False)
class Index:
    language: str
    tokens: Tokens
    known_counts: csc_array | None
    forms: SortedWords
    lemmas: SortedWords
    _shifted: dict[Shifters, Shifts | None] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, tokens: Tokens, language: str) -> Index:
        """Each part is made when it is first needed, and scoring raw texts needs few."""
        forms, lemmas = tokens.readings.forms, tokens.readings.lemmas
        return cls(language, tokens, None, SortedWords(forms), SortedWords(lemmas))

    def __len__(self) -> int:
        return len(self.tokens.bounds) - 1

    @cached_property
    def counts(self) -> csc_array:
        """Documents by readings."""
        if self.known_counts is not None:
            return self.known_counts
        return counts_of(self.tokens.ids, self.tokens.bounds, len(self.tokens.readings))

    @cached_property
    def totals(self) -> NDArray[np.int32]:
        """By reading, with no token read. SciPy's own sum would copy the counts to widen them."""
        return self.counts.T @ np.ones(len(self), np.int32)

    def is_quicker_to_search(self, words: Collection[Any]) -> bool:
        """Whether looking each of these up is quicker than going through all the readings."""
        return len(words) * _READINGS_PER_SEARCH < len(self.tokens.readings)

    def possible_readings(self, table: PatternTable[Any]) -> set[int]:
        """The readings that may fit a pattern of the table."""
        readings = self.tokens.readings
        if self.is_quicker_to_search(table.listed):
            return self.readings_of(table.listed).union(self.respellings)
        if table.wildcard_lengths:
            return set(range(len(readings)))
        is_listed, rows = table.spellings.__contains__, set(self.respellings)
        for words in readings.forms, readings.lemmas:
            rows.update(compress(count(), map(is_listed, words)))
        return rows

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

    def places_of(self, readings: NDArray[np.intp]) -> NDArray[np.int32]:
        """The tokens that have these readings, reading by reading."""
        places, bounds = self._places
        return places[ranges(bounds[readings], bounds[readings + 1] - bounds[readings])]

    @cached_property
    def frequencies(self) -> NDArray[np.intp]:
        """By reading."""
        _, bounds = self._places
        return bounds[1:] - bounds[:-1]

    def documents_at(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        """The document that each token is in."""
        return self.tokens.bounds.searchsorted(places, "right") - 1

    def sentences_at(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        return self.sentence_bounds.searchsorted(places, "right") - 1

    def shifted(self, shifters: Shifters) -> Shifts | None:
        """Worked out once for the lists in use, since it takes a pass over all the tokens."""
        with suppress(KeyError):
            return self._shifted[shifters]
        if len(self._shifted) >= KEPT_SHIFTERS:
            self._shifted.clear()
        shifts = shifts_of(self.tokens, self.language, shifters, self.respellings)
        self._shifted[shifters] = shifts
        return shifts

    @cached_property
    def sentence_bounds(self) -> NDArray[np.intp]:
        return np.append(np.flatnonzero(self.tokens.opens_sentence), len(self.tokens.ids))

    @cached_property
    def respellings(self) -> dict[int, list[str]]:
        """By reading. They are not stored, so they serve corpora of any age."""
        return respellings_of(self.tokens.readings, self.language)

    @cached_property
    def headwords(self) -> list[str]:
        """By reading: the word that lists show for it."""
        return headwords_of(self.tokens.readings, self.totals, self.language)

    @cached_property
    def compounds(self) -> dict[int, str]:
        """The readings that may be compounds, each with its lemma or that of its respelling."""
        if self.language != NORWEGIAN:  # No other has the word list that tells a chance ending.
            return {}
        readings = self.tokens.readings
        plain = {row: readings.lemmas[row] for row in readings.rows_in(_COMPOUND_CLASSES)}
        return may_be_compounds(plain | {row: own[-1] for row, own in self.respellings.items()})

    def compounds_ending_in(self, heads: Iterable[str]) -> set[int]:
        rows, words = self._sorted_compounds
        return {rows[place] for head in heads for place in words.ending_with(head)}

    @cached_property
    def _sorted_compounds(self) -> tuple[list[int], SortedWords]:
        return list(self.compounds), SortedWords(list(self.compounds.values()))

    @cached_property
    def _respelled_as(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, spellings in self.respellings.items():
            for spelling in spellings:
                rows.setdefault(spelling, []).append(row)
        return rows

    @cached_property
    def _places(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """The tokens in the order of their readings, and the readings' bounds among them."""
        ids, readings = self.tokens.ids, len(self.tokens.readings)
        if len(ids) < _FEW_TOKENS:
            return ids.argsort(), bounds_of(np.bincount(ids, minlength=readings))
        rows = np.ones(len(ids), np.bool_), ids, np.arange(len(ids) + 1, dtype=np.int32)
        by_reading = csr_array(rows, (len(ids), readings)).tocsc()
        return by_reading.indices, by_reading.indptr
