"""Where a lexicon's phrases stand in a corpus: the longest first, and each token once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.matcher import Matcher, order
from norlex_core.lexicon.term import Term
from norlex_core.scoring.index import Index


@dataclass(frozen=True, eq=False)
class Phrases:
    """The hits of some phrases, in the order of the text."""

    terms: list[Term]
    which: NDArray[np.intp]  # Each hit's place in `terms`.
    starts: NDArray[np.intp]
    lengths: NDArray[np.intp]

    def covered(self) -> NDArray[np.intp]:
        """The tokens in the hits, which do not count as single words too."""
        before = np.cumsum(self.lengths) - self.lengths
        return np.repeat(self.starts - before, self.lengths) + np.arange(self.lengths.sum())


def find_phrases(index: Index, matcher: Matcher) -> Phrases:
    terms = sorted(matcher.phrases, key=order)
    taken: set[int] = set()
    hits = []
    for negative_length, start, _, number in sorted(_occurrences(index, matcher, terms)):
        span = range(start, start - negative_length)
        if taken.isdisjoint(span):
            taken.update(span)
            hits.append((start, len(span), number))
    starts, lengths, which = np.array(sorted(hits), np.intp).reshape(-1, 3).T
    return Phrases(terms, which, starts, lengths)


def _occurrences(
    index: Index, matcher: Matcher, terms: list[Term]
) -> Iterator[tuple[int, int, int, int]]:
    """(−length, start, looseness, phrase): sorted, they come in order of precedence."""
    ids, opens_sentence = index.tokens.ids, index.tokens.opens_sentence
    present, readings_of = {}, cache(lambda word: list(index.readings_of(word)))
    for number, term in enumerate(terms):
        readings = [readings_of(word) for word in matcher.words[term]]
        if all(readings):
            present[number] = readings
    if not present:
        return

    # One pass over the tokens finds each phrase's rarest word; the rest is checked around it.
    documents = np.diff(index.counts.indptr)
    rarest = {
        n: int(np.argmin([documents[r].sum() for r in words])) for n, words in present.items()
    }
    is_anchor = np.zeros(len(documents), np.bool_)
    is_anchor[[row for n, offset in rarest.items() for row in present[n][offset]]] = True
    places = np.flatnonzero(is_anchor[ids])
    places = places[np.argsort(ids[places])]
    anchors = ids[places]

    for number, readings in present.items():
        rows = np.array(readings[rarest[number]], ids.dtype)
        ranges = zip(anchors.searchsorted(rows), anchors.searchsorted(rows, "right"), strict=True)
        starts = np.concatenate([places[low:high] for low, high in ranges]) - rarest[number]
        starts = starts[(starts >= 0) & (starts + len(readings) <= len(ids))]
        for offset, fitting in enumerate(readings):
            inside = ~opens_sentence[starts + offset] if offset else True
            starts = starts[_among(ids[starts + offset], fitting) & inside]
        # Of two phrases on the same tokens, the one that is spelled as the text is wins.
        looseness = np.zeros(len(starts), np.intp)
        for offset, ((fit, text), *_) in enumerate(matcher.words[terms[number]]):
            looseness += fit + ~_among(ids[starts + offset], index.forms.equal_to(text))
        for start, loose in zip(starts.tolist(), looseness.tolist(), strict=True):
            yield -len(readings), start, loose, number


def _among(ids: NDArray[np.int32], readings: list[int]) -> NDArray[np.bool_]:
    """A word has few readings, and for so few, `np.isin` spends its time getting ready."""
    return np.isin(ids, readings) if len(readings) > 16 else (ids[:, None] == readings).sum(1) > 0
