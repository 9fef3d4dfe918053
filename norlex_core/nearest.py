"""Exact nearest neighbours by dot product, in memory that does not grow with the pairs."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from norlex_core.progress import Progress, silent

BLOCK_CELLS = 2**19  # Products held at a time: few enough to stay in the processor's cache.
MAX_QUERIES = 750
LANDMARKS = 256

Matrix = NDArray[np.float32]
Nearest = tuple[NDArray[np.intp], Matrix]  # For each query, its rows and their products.


def nearest(matrix: Matrix, queries: Matrix, k: int) -> Nearest:
    """For each query, the k rows with the largest dot product, best first, and ties by row."""
    searches = []
    for batch in np.split(queries, range(MAX_QUERIES, len(queries), MAX_QUERIES)):
        searches.append(search := _Search(k))
        step = max(k, BLOCK_CELLS // len(batch))
        for start in range(0, len(matrix), step):
            search.add(batch @ matrix[start : start + step].T, start)
    return _results(searches)


def all_nearest(matrix: Matrix, k: int, progress: Progress = silent) -> Nearest:
    """`nearest(matrix, matrix, k)` with half the products, since each serves both its rows."""
    # Like rows go in one block, which meets itself first, so that the floors start high.
    landmarks = matrix[:: len(matrix) // LANDMARKS + 1]
    order = np.argsort((matrix @ landmarks.T).argmax(axis=1), kind="stable")
    blocks = np.array_split(order, len(matrix) // max(k, MAX_QUERIES) or 1)
    parts, searches = [matrix[rows] for rows in blocks], [_Search(k) for _ in blocks]
    starts = np.cumsum([0, *map(len, blocks)])
    pairs = list(combinations_with_replacement(range(len(blocks)), 2))
    for done, (one, other) in enumerate(sorted(pairs, key=lambda pair: pair[1] - pair[0])):
        progress(done / len(pairs), "Finding every word's neighbours")
        products = parts[one] @ parts[other].T
        searches[one].add(products, starts[other])
        if one != other:
            searches[other].add(products.T, starts[one])
    (rows, products), back = _results(searches), np.argsort(order)
    return order[rows[back]], products[back]


class _Search:
    """Selecting among all products would cost more than computing them. So each query has a floor,
    its k-th best product so far, and only the few that pass it are kept."""

    def __init__(self, k: int) -> None:
        self._k, self._unranked = k, 0
        self._kept: list[tuple[NDArray[np.int16], NDArray[np.intp], Matrix]] = []

    def add(self, products: Matrix, first_row: int) -> None:
        """Queries by rows. The first block has k rows, or else all that there are."""
        if not self._kept:
            self._k = min(self._k, products.shape[1])
            self._floors = np.nextafter(np.partition(products, -self._k)[:, -self._k], -np.inf)
        rising = np.flatnonzero(products.max(axis=1) > self._floors)
        products = products[rising]
        places = np.flatnonzero(products > self._floors[rising, None])
        query, row = np.divmod(places, products.shape[1])
        self._kept.append((rising[query].astype(np.int16), first_row + row, products.take(places)))
        self._unranked += len(places)
        if self._unranked > 2 * self._k * len(self._floors):
            self._raise_floors()

    def result(self) -> Nearest:
        self._raise_floors()
        ((query, row, product),) = self._kept
        best = self._first_of_each(query, np.lexsort((row, -product, query)))
        return row[best], product[best]

    def _raise_floors(self) -> None:
        query, row, product = map(np.concatenate, zip(*self._kept, strict=True))
        ranked = np.argsort(-product)  # Two sorts are far quicker than `lexsort`.
        ranked = ranked[np.argsort(query[ranked], kind="stable")]
        self._floors = product[self._first_of_each(query, ranked)[:, -1]]
        stay = np.flatnonzero(product >= self._floors[query])
        self._kept, self._unranked = [(query[stay], row[stay], product[stay])], 0

    def _first_of_each(
        self, query: NDArray[np.int16], ranked: NDArray[np.intp]
    ) -> NDArray[np.intp]:
        starts = query[ranked].searchsorted(np.arange(len(self._floors), dtype=np.int16))
        return ranked[starts[:, None] + np.arange(self._k)]


def _results(searches: list[_Search]) -> Nearest:
    rows, products = zip(*(search.result() for search in searches), strict=True)
    return np.concatenate(rows), np.concatenate(products)
