"""What differs between two vector models."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.entry import SIDES
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors

DEPTH = 10
COMMON = 5_000  # The shared words that the models are aligned on and searched for change in.


class Neighbour(NamedTuple):
    word: str
    similarity: float
    rank_in_other: int | None  # From 1. None where the other model lacks the word.


class Change(NamedTuple):
    word: str
    kept: int  # Of its DEPTH nearest neighbours.


class Pair(NamedTuple):
    positive: str
    negative: str
    before: float
    after: float


class Bearing(NamedTuple):
    """Where a neighbour lies, seen from a word, in the first model and in the second."""

    word: str
    ranks: tuple[int, ...]
    angles: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Comparison:
    first: Vectors
    second: Vectors

    def __post_init__(self) -> None:
        check_same_language(self.first, self.second)

    @cached_property
    def common(self) -> NDArray[np.intp]:
        """The rows, in each model, of the most frequent words that both have."""
        words, row_of = self.first.words, self.second.rows
        shared = ((row, row_of[word]) for row, word in enumerate(words) if word in row_of)
        rows = [pair for pair, _ in zip(shared, range(COMMON), strict=False)]
        if len(rows) < 3:
            raise NorLexError(f"{self.first.name!r} and {self.second.name!r} share too few words.")
        return np.array(rows).T

    def neighbours(self, word: str, k: int) -> tuple[list[Neighbour], list[Neighbour]]:
        return _ranked(self.first, self.second, word, k), _ranked(self.second, self.first, word, k)

    def most_changed(self, words: list[str] | None, limit: int) -> list[Change]:
        """Among `words`, or the most frequent ones. Ties go to the more frequent word."""
        rows = self.common if words is None else self.rows_of(words)
        before, after = (
            [{model.words[row] for row in near.rows} for near in model.neighbours(own, DEPTH)]
            for model, own in zip((self.first, self.second), rows.tolist(), strict=True)
        )
        kept = [len(one & other) for one, other in zip(before, after, strict=True)]
        ranked = np.lexsort((rows[0], kept))[:limit]
        return [Change(self.first.words[rows[0, place]], kept[place]) for place in ranked]

    def antonyms(self, lexicon: Lexicon, limit: int) -> list[Pair]:
        """The words on opposite sides that the first model has closest, each word once."""
        positive, negative = (
            self.rows_of([e.spelling for e in lexicon.on(side)])[:, :COMMON] for side in SIDES
        )
        before = self.first.unit[positive[0]] @ self.first.unit[negative[0]].T
        before[positive[0][:, None] == negative[0]] = -np.inf
        pairs: list[Pair] = []
        while before.size and len(pairs) < limit and np.isfinite(closest := before.max()):
            p, n = np.unravel_index(before.argmax(), before.shape)
            after = self.second.unit[positive[1, p]] @ self.second.unit[negative[1, n]]
            words = self.first.words[positive[0, p]], self.first.words[negative[0, n]]
            pairs.append(Pair(*words, float(closest), float(after)))
            before[p, :] = before[:, n] = -np.inf
        return pairs

    def rows_of(self, words: list[str]) -> NDArray[np.intp]:
        """Two rows of rows, for the words that both models have, the most frequent first."""
        pairs = set(zip(self.first.find_all(words), self.second.find_all(words), strict=True))
        return (
            np.array(sorted(pair for pair in pairs if None not in pair), np.intp).reshape(-1, 2).T
        )

    def aligned(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """The words in both models, in one space: models by words by dimensions."""
        left, right = self._rotations
        return np.stack([self.first.unit[rows[0]] @ left, self.second.unit[rows[1]] @ right])

    def around(self, word: str, k: int) -> list[Bearing]:
        """The k nearest in either model. Angles are in the plane that shows their spread best."""
        before, after = self.neighbours(word, k)
        ranks: dict[str, tuple[int | None, int | None]] = {}
        ranks |= {near.word: (rank, near.rank_in_other) for rank, near in enumerate(before, 1)}
        ranks |= {near.word: (near.rank_in_other, rank) for rank, near in enumerate(after, 1)}
        shared = {near: (one, other) for near, (one, other) in ranks.items() if one and other}
        if len(shared) < 2:
            raise NorLexError(f"The two models share too few neighbours of {word!r} for a map.")
        models = self.first, self.second
        points = self.aligned(np.array([[one.rows[near] for near in shared] for one in models]))
        # Each model has its own centre, or a shift of them all would be the first component.
        centred = points - points.mean(axis=1, keepdims=True)
        x, y = flattened(centred.reshape(-1, points.shape[2])).T
        angles = np.arctan2(y, x).reshape(2, -1).T.tolist()
        return list(map(Bearing, shared, shared.values(), map(tuple, angles), strict=True))

    @cached_property
    def _rotations(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Orthogonal Procrustes. Turning both to a shared space lets their widths differ."""
        overlap = self.first.unit[self.common[0]].T @ self.second.unit[self.common[1]]
        left, _, right = np.linalg.svd(overlap, full_matrices=False)
        return left, right.T


def flattened(points: NDArray[np.float32]) -> NDArray[np.float32]:
    """The points on their first two principal components."""
    centred = points - points.mean(axis=0)
    axes = np.linalg.svd(centred, full_matrices=False).Vh[:2]
    # The signs of components are arbitrary. Fixing them keeps a map from flipping.
    axes *= np.sign(axes[np.arange(len(axes)), abs(axes).argmax(axis=1)])[:, None]
    return centred @ axes.T


@lru_cache(maxsize=4)
def _ranked(own: Vectors, other: Vectors, word: str, k: int) -> list[Neighbour]:
    near, row = own.most_similar(word, k), other.find(word)
    if row is None:
        raise NorLexError(other.missing_word_message(word))
    similarities = other.unit @ other.unit[row]
    similarities[row] = -np.inf

    def rank(neighbour: str) -> int | None:
        at = other.rows.get(neighbour)
        return None if at is None else 1 + int(np.count_nonzero(similarities > similarities[at]))

    return [Neighbour(neighbour, similarity, rank(neighbour)) for neighbour, similarity in near]
