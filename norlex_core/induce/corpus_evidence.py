"""Which way each word leans in a corpus, once its categories' own leanings are taken out."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.induce.counts import WordCounts

PRIOR_DOCUMENTS = 10  # A word's lean is shrunk as if it were also in so many average documents.
FLAT = 0.2  # A smaller lean is no lean.
TOPICAL = 0.4  # The concentration from which a word belongs to its category.


class Leanings(NamedTuple):
    """A word leans by how far its documents lie from the mean verdict, in standard deviations."""

    documents: NDArray[np.int64]  # Rated or labelled ones with the word.
    lean: NDArray[np.float64]  # Within categories, and shrunk towards 0.
    z: NDArray[np.float64]  # The same, in standard errors.
    concentration: NDArray[np.float64]  # 0 if spread as all words are; 1 if in one category alone.
    home: NDArray[np.str_]  # The category that it is most concentrated in.


@lru_cache(maxsize=8)
def leanings_of(counts: WordCounts) -> Leanings:
    if not counts.words:  # A corpus with no training split.
        nothing = np.zeros(0)
        return Leanings(nothing.astype(np.int64), nothing, nothing, nothing, nothing.astype(str))
    is_rated = (counts.labels == 0) & ~np.isnan(counts.ratings)
    verdicts = np.where(is_rated, counts.ratings, counts.labels)
    is_judged = is_rated | (counts.labels != 0)
    sizes = counts.documents.sum(axis=0)
    names, category = np.unique(counts.categories, return_inverse=True)

    standard = np.zeros(len(verdicts))
    for stratum in np.unique((2 * category + is_rated)[is_judged & (sizes > 0)]):
        groups = is_judged & (2 * category + is_rated == stratum)
        centred = verdicts[groups] - np.average(verdicts[groups], weights=sizes[groups])
        deviation = np.sqrt(np.average(centred**2, weights=sizes[groups]))
        standard[groups] = centred / deviation if deviation > 1e-9 else 0
    documents, total = counts.documents @ is_judged.astype(np.int64), counts.documents @ standard

    in_category = (category[:, None] == np.arange(len(names))) & (counts.categories != "")[:, None]
    found = counts.tokens @ in_category.astype(np.int64)
    expected = found.sum(axis=0) / max(1, found.sum())
    shares = found / (found.sum(axis=1, keepdims=True) + PRIOR_DOCUMENTS)
    excess = (shares - expected) / np.maximum(1 - expected, 1e-9)
    return Leanings(
        documents,
        total / (documents + PRIOR_DOCUMENTS),
        total / np.sqrt(np.maximum(documents, 1)),
        excess.max(axis=1).clip(0),
        names[excess.argmax(axis=1)],
    )
