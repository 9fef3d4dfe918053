"""Exact nearest neighbours for many queries at once."""

import numpy as np
from numpy.typing import NDArray

GROUP = 64  # Rows that share one maximum.
BLOCK_CELLS = 2**20  # Similarities held at a time: few enough to stay in the processor's cache.
MAX_QUERIES = 1024


def nearest(
    matrix: NDArray[np.float32], queries: NDArray[np.float32], k: int
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """For each query, the k rows with the largest dot product, and those products, best first.

    Ties go to the earlier row. Both results have one row per query.
    """
    k = min(k, len(matrix))
    batches = np.array_split(queries, -(-len(queries) // MAX_QUERIES))
    rows, products = zip(*(_search(matrix, batch, k) for batch in batches), strict=True)
    return np.concatenate(rows), np.concatenate(products)


def _search(
    matrix: NDArray[np.float32], queries: NDArray[np.float32], k: int
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    # Selecting among all products would cost more than computing them. But the k-th largest of
    # the groups' maxima is a floor under the k-th best product, and few groups reach it.
    count, columns = len(queries), np.ascontiguousarray(queries.T)
    step = GROUP * max(1, min(BLOCK_CELLS // count, len(matrix) + GROUP - 1) // GROUP)
    products = np.empty((step, count), np.float32)
    groups = products.reshape(-1, GROUP, count)
    leaders = np.full((count, k), -np.inf, np.float32)  # Ascending, so column 0 is the floor.
    found = []
    for start in range(0, len(matrix), step):
        block = matrix[start : start + step]
        np.matmul(block, columns, out=products[: len(block)])
        products[len(block) :] = -np.inf
        maxima = groups.max(axis=1)
        rising = maxima > leaders[:, 0]
        changed = np.flatnonzero(rising.any(axis=0))
        leaders[changed] = np.sort(np.hstack([leaders[changed], maxima.T[changed]]))[:, -k:]
        group, query = np.nonzero(rising & (maxima >= leaders[:, 0]))
        values = groups[group, :, query]
        pair, offset = np.nonzero(values >= leaders[query, :1])
        found.append((query[pair], start + group[pair] * GROUP + offset, values[pair, offset]))

    query, row, value = map(np.concatenate, zip(*found, strict=True))
    keep = value >= leaders[query, 0]
    query, row, value = query[keep], row[keep], value[keep]
    ranked = np.lexsort((row, -value, query))
    best = ranked[query[ranked].searchsorted(np.arange(count))[:, None] + np.arange(k)]
    return row[best], value[best]
