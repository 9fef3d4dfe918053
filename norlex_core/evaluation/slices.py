"""Where a lexicon does well and badly, by kind of document."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.evaluation.evaluation import Evaluation

WAYS = ("category", "rating", "length", "hits")
MOST_RATINGS = 12  # A finer scale goes by fifths.


class Slice(NamedTuple):
    name: str
    documents: int
    accuracy: float


def slices_of(evaluation: Evaluation, by: str) -> list[Slice]:
    """Plain accuracy, since a slice may hold only one class. Lengths and hits go by fifths."""
    corpus, rows = evaluation.corpus, evaluation.documents.rows
    if by == "category":
        keys = np.array(corpus.details["category"].take(rows).to_pylist())
        names, member = np.unique(np.where(keys == "", "none", keys), return_inverse=True)
    elif by == "rating":
        ratings, member = np.unique(corpus.ratings[rows], return_inverse=True)
        names = np.array(["none" if np.isnan(rating) else f"{rating:g}" for rating in ratings])
        if len(ratings) > MOST_RATINGS and not np.isnan(ratings).any():
            names, member = fifths(corpus.ratings[rows])
    else:
        lengths = np.diff(corpus.index.tokens.bounds)[rows]
        names, member = fifths(lengths if by == "length" else evaluation.hits_by_document.sum(1))
    sizes, right = np.bincount(member), np.bincount(member, evaluation.credit)
    return list(map(Slice, names.tolist(), sizes.tolist(), (right / sizes).tolist(), strict=True))


def fifths(values: NDArray[Any]) -> tuple[NDArray[np.str_], NDArray[np.intp]]:
    tops = np.unique(np.quantile(values, [0.2, 0.4, 0.6, 0.8, 1], method="lower"))
    member = tops.searchsorted(values)
    lows = [values[member == part].min() for part in range(len(tops))]
    ends = zip(lows, tops, strict=True)
    names = [f"{low:g} to {top:g}" if top > low else f"{low:g}" for low, top in ends]
    return np.array(names), member
