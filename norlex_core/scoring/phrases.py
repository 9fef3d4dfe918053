"""Where a lexicon's phrases stand in a corpus: the longest first, and each token once."""

from collections.abc import Container, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.matcher import PhraseTable
from norlex_core.lexicon.term import Term
from norlex_core.scoring.index import Index
from norlex_core.text.stream import places_in, ranges

Numbers = NDArray[np.intp]


class Phrases(NamedTuple):
    """The hits of some phrases, in the order of the text."""

    terms: list[Term]
    which: Numbers  # Each hit's place in `terms`.
    starts: Numbers
    lengths: Numbers

    def starts_of(self, terms: Container[Term]) -> Numbers:
        is_wanted = np.array([term in terms for term in self.terms], np.bool_)
        return self.starts[is_wanted[self.which]]


_NONE = Phrases([], *np.zeros((3, 0), np.intp))


class _Fits(NamedTuple):
    """The pairs of a phrase's word and a reading that it fits, in ascending order."""

    words: Numbers
    readings: Numbers
    looseness: Numbers  # How far the reading's spelling is from the word's. The nearest wins a tie.


def find_phrases(index: Index, table: PhraseTable) -> Phrases:
    if not table.terms:
        return _NONE
    fits = _fits(index, table)
    is_present = np.zeros(len(table.words), np.bool_)
    is_present[fits.words] = is_present[0] = True
    present = np.logical_and.reduce(is_present[table.numbers]).nonzero()[0]
    if not len(present):
        return _NONE
    taken: set[int] = set()
    hits, chosen = [], dict[int, int]()
    occurrences = _occurrences(index, table, fits, *_candidates(index, table, fits, present))
    for phrase, start, length in occurrences:
        if taken.isdisjoint(span := range(start, start + length)):
            taken.update(span)
            hits.append((start, length, chosen.setdefault(phrase, len(chosen))))
    starts, lengths, which = np.array(sorted(hits), np.intp).reshape(-1, 3).T.copy()
    return Phrases([table.terms[phrase] for phrase in chosen], which, starts, lengths)


def _fits(index: Index, table: PhraseTable) -> _Fits:
    forms, lemmas = index.tokens.readings.forms, index.tokens.readings.lemmas
    fitting, looseness = table.patterns.fitting, dict[int, int]()
    for row in index.possible_readings(table.patterns):
        groups = fitting(forms[row], lemmas[row])
        for plain in index.respellings.get(row, ()):
            groups += fitting(plain, plain)
        for group in groups:
            for word in group:
                fit, text = table.words[word]
                looseness[word * len(forms) + row] = fit + (text != forms[row])
    keys = sorted(looseness)
    words, readings = np.divmod(np.array(keys, np.intp), len(forms))
    return _Fits(words, readings, np.array([*map(looseness.get, keys)], np.intp))


def _candidates(
    index: Index, table: PhraseTable, fits: _Fits, phrases: Numbers
) -> tuple[Numbers, Numbers]:
    """Each phrase and its start, once for every token of its rarest word."""
    uses = np.bincount(fits.words, index.frequencies[fits.readings], len(table.words))
    uses[0] = np.inf
    offsets = uses[table.numbers[:, phrases]].argmin(axis=0)
    rarest = table.numbers[offsets, phrases]
    firsts = fits.words.searchsorted(rarest)
    readings = fits.readings[ranges(firsts, fits.words.searchsorted(rarest, "right") - firsts)]
    times = uses[rarest].astype(np.intp)
    return phrases.repeat(times), index.places_of(readings) - offsets.repeat(times)


def _occurrences(
    index: Index, table: PhraseTable, fits: _Fits, phrases: Numbers, starts: Numbers
) -> Iterator[tuple[int, int, int]]:
    """The phrase, start and length of each candidate that is right, the best first."""
    tokens, size = index.tokens, len(index.tokens.readings)
    keys, lengths = fits.words * size + fits.readings, table.lengths[phrases]
    is_right = (starts >= 0) & (starts + lengths <= len(tokens.ids))
    looseness = np.zeros(len(starts), np.intp)
    for offset, numbers in enumerate(table.numbers):
        rows = (is_right & (lengths > offset)).nonzero()[0]
        if not len(rows):
            break
        words, places = numbers[phrases[rows]], starts[rows] + offset
        pairs = places_in(keys, words * size + tokens.ids[places])
        is_right[rows] = pairs >= 0
        looseness[rows] += fits.looseness[pairs]
        if offset:  # A sentence may end within a phrase only at a mark of the phrase's own.
            cut = rows[tokens.opens_sentence[places]]
            is_right[cut] &= table.is_mark[table.numbers[offset - 1, phrases[cut]]]
    rows = is_right.nonzero()[0]
    firsts, lasts = starts[rows], starts[rows] + lengths[rows] - 1
    rows = rows[index.documents_at(firsts) == index.documents_at(lasts)]
    best = rows[np.lexsort((phrases[rows], looseness[rows], starts[rows], -lengths[rows]))]
    return zip(phrases[best].tolist(), starts[best].tolist(), lengths[best].tolist(), strict=True)
