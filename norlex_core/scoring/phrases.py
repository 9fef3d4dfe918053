"""Where a lexicon's phrases stand in a corpus: the longest first, and each token once."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.matcher import PhraseTable
from norlex_core.lexicon.term import Term
from norlex_core.scoring.index import Index
from norlex_core.text.stream import bounds_of, places_in, ranges, runs, unique
from norlex_core.text.threads import in_threads

Numbers = NDArray[np.intp]

_TRIES_PER_RUN = 1 << 18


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
    uses = np.bincount(fits.words, index.frequencies[fits.readings], len(table.words))
    uses[0] = np.inf
    # Each phrase is tried at every token of its rarest word.
    offsets = uses[table.numbers[:, present]].argmin(axis=0)
    times = uses[table.numbers[offsets, present]].astype(np.intp)

    def occurrences(run: tuple[int, int]) -> Numbers:
        own = slice(*run)
        places = _places_of(index, fits, table.numbers[offsets[own], present[own]])
        starts = places - offsets[own].repeat(times[own])
        return _occurrences(index, table, fits, present[own].repeat(times[own]), starts)

    found = in_threads(occurrences, runs(bounds_of(times + 1), _TRIES_PER_RUN))
    phrases, starts, looseness = np.hstack(found)
    if not len(phrases):
        return _NONE
    lengths = table.lengths[phrases]
    kept = _without_overlaps(starts, lengths, (phrases, looseness, starts, -lengths))
    chosen, which = np.unique(phrases[kept], return_inverse=True)
    terms = [table.terms[phrase] for phrase in chosen.tolist()]
    return Phrases(terms, which, starts[kept], lengths[kept])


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


def _places_of(index: Index, fits: _Fits, words: Numbers) -> NDArray[np.int32]:
    """The tokens that fit each of the words, word by word."""
    firsts = fits.words.searchsorted(words)
    sizes = fits.words.searchsorted(words, "right") - firsts
    return index.places_of(fits.readings[ranges(firsts, sizes)])


def _occurrences(
    index: Index, table: PhraseTable, fits: _Fits, phrases: Numbers, starts: Numbers
) -> Numbers:
    """Three rows, for the phrases that do stand at their starts: phrase, start and looseness."""
    tokens, size = index.tokens, len(index.tokens.readings)
    keys, lengths = fits.words * size + fits.readings, table.lengths[phrases]
    is_right = (starts >= 0) & (starts + lengths <= len(tokens.ids))
    looseness, rows = np.zeros(len(starts), np.intp), is_right.nonzero()[0]
    for offset, numbers in enumerate(table.numbers):
        if not len(rows := rows[is_right[rows] & (lengths[rows] > offset)]):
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
    return np.array([phrases[rows], starts[rows], looseness[rows]])


def _without_overlaps(starts: Numbers, lengths: Numbers, ranks: tuple[Numbers, ...]) -> Numbers:
    """Which occurrences stay, in the order of the text. The last of the `ranks` counts first."""
    in_order = starts.argsort()
    reach = np.maximum.accumulate((starts + lengths)[in_order])
    touching = (starts[in_order[1:]] < reach[:-1]).nonzero()[0]
    rivals = in_order[unique(np.concat([touching, touching + 1]))]
    rivals = rivals[np.lexsort([rank[rivals] for rank in ranks])]
    stays, taken = np.ones(len(starts), np.bool_), set[int]()
    for row, start, length in np.column_stack([rivals, starts[rivals], lengths[rivals]]).tolist():
        if taken.isdisjoint(span := range(start, start + length)):
            taken.update(span)
        else:
            stays[row] = False
    return in_order[stays[in_order]]
