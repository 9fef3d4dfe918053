"""How often each document holds each reading."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.text.stream import ranges, runs

_MOST_AT_ONCE = 50_000_000  # Tokens. Counting them at once takes about 15 bytes for each.
_TOKENS_PER_RUN = 8_000_000


def counts_of(ids: NDArray[np.int32], bounds: NDArray[np.int64], readings: int) -> csc_array:
    """A large corpus is counted twice: to make room for each reading, and then to fill it."""

    def counted(first: int, last: int) -> csc_array:
        # A row of token ids is already a sparse row, with repeats that the transpose sums.
        own, edges = ids[bounds[first] : bounds[last]], bounds[first : last + 1] - bounds[first]
        ones = np.ones(len(own), np.min_scalar_type(np.diff(edges).max(initial=0)))
        part = csr_array((ones, own, edges.astype(np.int32)), (last - first, readings)).tocsc()
        part.sum_duplicates()
        return part

    if len(ids) <= _MOST_AT_ONCE:
        return counted(0, len(bounds) - 1).astype(np.int32)
    parts = runs(bounds, _TOKENS_PER_RUN)
    columns = np.zeros(readings + 1, np.int64)  # Where each reading's counts start.
    for first, last in parts:
        columns += counted(first, last).indptr
    counts, documents = np.empty(columns[-1], np.int32), np.empty(columns[-1], np.int32)
    free = columns[:-1].copy()
    for first, last in parts:
        part = counted(first, last)
        places = ranges(free, np.diff(part.indptr))
        counts[places], documents[places] = part.data, part.indices + first
        free += np.diff(part.indptr)
    return csc_array((counts, documents, columns.astype(np.int32)), (len(bounds) - 1, readings))
