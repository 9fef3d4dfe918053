"""Where a lexicon's phrases stand in a corpus: the longest first, and each token once."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.matcher import Matcher, Word, order
from norlex_core.lexicon.term import Term
from norlex_core.scoring.index import Index


@dataclass(frozen=True, eq=False)
class Phrases:
    """The hits of some phrases, in the order of the text."""

    terms: list[Term]
    which: NDArray[np.intp]  # Each hit's place in `terms`.
    starts: NDArray[np.intp]
    lengths: NDArray[np.intp]

    def starts_of(self, terms: Container[Term]) -> NDArray[np.intp]:
        is_wanted = np.array([term in terms for term in self.terms], np.bool_)
        return self.starts[is_wanted[self.which]]


def find_phrases(index: Index, matcher: Matcher) -> Phrases:
    readings_of = cache(lambda word: list(index.readings_of(word)))
    present = (term for term in matcher.phrases if all(map(readings_of, matcher.words[term])))
    terms = sorted(present, key=order)
    occurrences = [
        (-len(matcher.words[term]), start, looseness, number)
        for number, term in enumerate(terms)
        for start, looseness in _occurrences(index, matcher.words[term], readings_of)
    ]
    taken: set[int] = set()
    hits = []
    for negative_length, start, _, number in sorted(occurrences):
        span = range(start, start - negative_length)
        if taken.isdisjoint(span):
            taken.update(span)
            hits.append((start, len(span), number))
    starts, lengths, which = np.array(sorted(hits), np.intp).reshape(-1, 3).T
    return Phrases(terms, which, starts, lengths)


def _occurrences(
    index: Index, words: tuple[Word, ...], readings_of: Callable[[Word], list[int]]
) -> Iterator[tuple[int, int]]:
    """Each start, and how far the text's spelling is from the phrase's: the nearest wins a tie."""
    ids, bounds = index.tokens.ids, index.counts.indptr
    documents = [sum(bounds[row + 1] - bounds[row] for row in readings_of(word)) for word in words]
    rarest = documents.index(min(documents))
    starts = index.places_of(readings_of(words[rarest])).astype(np.intp) - rarest
    starts = starts[(starts >= 0) & (starts + len(words) <= len(ids))]
    for offset, word in enumerate(words):
        starts = starts[_among(ids[starts + offset], readings_of(word))]
    if not len(starts):
        return iter(())
    starts = starts[index.documents_at(starts) == index.documents_at(starts + len(words) - 1)]
    looseness = np.zeros(len(starts), np.intp)
    is_whole = np.ones(len(starts), np.bool_)
    for offset, ((fit, text), *_) in enumerate(words):
        looseness += fit + ~_among(ids[starts + offset], index.forms.equal_to(text))
        # A sentence may end within a phrase only at a mark of the phrase's own.
        if offset < len(words) - 1 and text[-1].isalnum():
            is_whole &= ~index.tokens.opens_sentence[starts + offset + 1]
    return zip(starts[is_whole].tolist(), looseness[is_whole].tolist(), strict=True)


def _among(ids: NDArray[np.int32], readings: list[int]) -> NDArray[np.bool_]:
    """A word has few readings, and for so few, `np.isin` spends its time getting ready."""
    return np.isin(ids, readings) if len(readings) > 16 else (ids[:, None] == readings).sum(1) > 0
