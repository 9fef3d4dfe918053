"""Word vectors, and their nearest neighbours by cosine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.lexicon.provenance import LearnedFrom, records_from_json
from norlex_core.progress import Progress, silent
from norlex_core.text import fold, lemmas_of
from norlex_core.text.headwords import resolve
from norlex_core.text.threads import in_threads
from norlex_core.text.typos import near_spellings

ENDINGS = ("e", "t", "a", "r", "n", "s", "d", "en", "et", "er", "ene", "te", "ed", "es", "ing")
CACHED_WORDS = 200_000
CACHED_DEPTH = 8  # Searching this deep costs little more, and then serves any smaller k.
BLOCK_CELLS = 2**19  # Products held at a time: few enough to stay in the processor's cache.
MAX_QUERIES = 750
LANDMARKS = 256

Matrix = NDArray[np.float32]
Nearest = tuple[NDArray[np.intp], Matrix]  # For each query, its rows and their products.


class Neighbours(NamedTuple):
    rows: list[int]
    similarities: list[float]


@dataclass(frozen=True, eq=False)
class Vectors:
    name: str
    words: list[str]  # Distinct, and the most frequent first where the order is known.
    unit: NDArray[np.float32]  # Rows of length 1; memory-mapped in a workspace.
    lengths: NDArray[np.float32]  # What the rows measured before that.
    language: str = "no"
    origin: Mapping[str, Any] = field(default_factory=dict)
    snapshots: NDArray[np.int8] | None = None  # From during training: see embed/epochs.py.
    _cache: dict[int, Neighbours] = field(default_factory=dict, init=False)

    @classmethod
    def of(
        cls,
        name: str,
        words: list[str],
        matrix: NDArray[np.float32],
        language: str = "no",
        origin: Mapping[str, Any] | None = None,
    ) -> Vectors:
        """Takes the matrix over and scales it in place, so that large ones are held once."""
        lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix))
        matrix /= lengths[:, None]
        return cls(name, words, matrix, lengths, language, origin or {})

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Vectors {self.name!r}: {len(self):,} words × {self.unit.shape[1]}>"

    @cached_property
    def learned_from(self) -> tuple[LearnedFrom, ...]:
        return records_from_json(self.origin.get("learned_from", []))

    def find(self, word: str) -> int | None:
        """The row of a typed word's lemma, unless it is in quotes. `rows` looks up exactly."""
        return self.find_all([word])[0]

    def find_all(self, words: Sequence[str]) -> list[int | None]:
        """As `find`, and far quicker for many words."""
        folded = [fold(word.strip().strip('"')) for word in words]
        meant = resolve(folded, self.language, self._frequency)
        return list(map(self._row_of, words, folded, meant, strict=True))

    def lacking(self, words: Sequence[str]) -> list[str]:
        return [word for word, row in zip(words, self.find_all(words), strict=True) if row is None]

    def near_spellings(self, word: str) -> list[str]:
        return near_spellings(fold(word), self.words)

    def neighbours(self, rows: Sequence[int], k: int) -> list[Neighbours]:
        """The k nearest other words of each row, the nearest first."""
        k = min(k, len(self) - 1)
        known = {row: self._cache.get(row) for row in rows}
        found = {row: near for row, near in known.items() if near and len(near.rows) >= k}
        if missing := [row for row in known if row not in found]:
            near, similar = nearest(self.unit, self.unit[missing], max(k, CACHED_DEPTH) + 1)
            # A word is nearly always its own nearest, but not among identical vectors.
            others = np.argsort(near == np.array(missing)[:, None], kind="stable")[:, :-1]
            columns = (np.take_along_axis(one, others, 1).tolist() for one in (near, similar))
            found |= zip(missing, map(Neighbours, *columns, strict=True), strict=True)
            if len(self._cache) > CACHED_WORDS:
                self._cache.clear()
            self._cache.update(found)
        return [Neighbours(found[row].rows[:k], found[row].similarities[:k]) for row in rows]

    def most_similar(self, word: str, k: int = 10) -> list[tuple[str, float]]:
        row = self.find(word)
        if row is None:
            raise NorLexError(self.missing_word_message(word))
        (near,) = self.neighbours([row], k)
        return [(self.words[other], similarity) for other, similarity in zip(*near, strict=True)]

    def missing_word_message(self, word: str) -> str:
        """Says that a word is missing, and what might have been meant."""
        near = [] if " " in word or "*" in word else self.near_spellings(word)
        hint = f" Near spellings: {', '.join(near)}." if near else ""
        return f"The vectors {self.name!r} lack {word!r}.{hint}"

    def _frequency(self, word: str) -> float:
        """By Zipf's law, from the word's rank."""
        return 1 / (self.rows[word] + 10) if word in self.rows else 0

    def _row_of(self, typed: str, folded: str, meant: str) -> int | None:
        is_exact = typed.strip().startswith('"')
        for word in (folded, meant) if is_exact else (meant, typed):
            if word in self.rows:
                return self.rows[word]
        return (
            self._capitalised[folded] if folded in self._capitalised else self._first_form(folded)
        )

    def _first_form(self, word: str) -> int | None:
        """Vectors of full forms may have "dårlige" and lack "dårlig"."""
        lemma = lemmas_of([word], self.language)[0]
        forms = [lemma + ending for ending in ENDINGS if lemma and lemma + ending in self.rows]
        found = zip(forms, lemmas_of(forms, self.language), strict=True)
        return min((self.rows[form] for form, own in found if own == lemma), default=None)

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self)), strict=True))

    @cached_property
    def _capitalised(self) -> dict[str, int]:
        rows = [row for row, word in enumerate(self.words) if not word.islower()]
        return {fold(self.words[row]): row for row in reversed(rows)}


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
    from threadpoolctl import threadpool_limits

    # Like rows go in one block, which meets itself first, so that the floors start high.
    landmarks = matrix[:: len(matrix) // LANDMARKS + 1]
    order = np.argsort((matrix @ landmarks.T).argmax(axis=1), kind="stable")
    blocks = np.array_split(order, len(matrix) // max(k, MAX_QUERIES) or 1)
    parts, searches = [matrix[rows] for rows in blocks], [_Search(k) for _ in blocks]
    starts = np.cumsum([0, *map(len, blocks)])

    def compare(pair: tuple[int, int]) -> None:
        one, other = pair
        products = parts[one] @ parts[other].T
        searches[one].add(products, starts[other])
        if one != other:
            searches[other].add(products.T, starts[one])

    with threadpool_limits(1):  # Our own threads also share the selecting.
        for gap in range(len(blocks)):
            progress(1 - (1 - gap / len(blocks)) ** 2, "Finding every word's neighbours")
            pairs = list(enumerate(range(gap, len(blocks))))
            for turn in 0, 1:  # In one turn, no block is in two pairs.
                in_threads(compare, [pair for pair in pairs if pair[0] // (gap or 1) % 2 == turn])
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
