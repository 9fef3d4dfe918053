"""How often each document holds each reading."""

import numpy as np
from scipy.sparse import csc_array, csr_array

from norlex_core.text import Tokens
from norlex_core.text.stream import bounds_of, ranges, runs

_MOST_AT_ONCE = 50_000_000  # Tokens. Counting them at once takes about 15 bytes for each.
_TOKENS_PER_RUN = 8_000_000


def counts_of(tokens: Tokens) -> csc_array:
    """A large corpus is counted twice: to make room for each reading, and then to fill it."""
    shape = len(tokens.bounds) - 1, len(tokens.readings)
    if len(tokens.ids) <= _MOST_AT_ONCE:
        return _counted(tokens, 0, shape[0]).astype(np.int32)
    parts, sizes = runs(tokens.bounds, _TOKENS_PER_RUN), np.zeros(shape[1], np.int64)
    for first, last in parts:
        sizes += np.diff(_counted(tokens, first, last).indptr)
    bounds = bounds_of(sizes)
    counts, documents = np.empty(bounds[-1], np.int32), np.empty(bounds[-1], np.int32)
    free = bounds[:-1].copy()
    for first, last in parts:
        part = _counted(tokens, first, last)
        places = ranges(free, np.diff(part.indptr))
        counts[places], documents[places] = part.data, part.indices + first
        free += np.diff(part.indptr)
    return csc_array((counts, documents, bounds.astype(np.int32)), shape)


def _counted(tokens: Tokens, first: int, last: int) -> csc_array:
    # A row of token ids is already a sparse row, with repeats that the transpose sums.
    ids = tokens.ids[tokens.bounds[first] : tokens.bounds[last]]
    bounds = (tokens.bounds[first : last + 1] - tokens.bounds[first]).astype(np.int32)
    ones = np.ones(len(ids), np.min_scalar_type(np.diff(bounds).max(initial=0)))
    counts = csr_array((ones, ids, bounds), shape=(last - first, len(tokens.readings))).tocsc()
    counts.sum_duplicates()
    return counts
