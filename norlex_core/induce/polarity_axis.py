"""The direction from negative to positive. Antonyms are close in the vectors, but not along it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.vectors import Vectors

RIDGE = 5.0
COMMON_WORDS = 10_000  # The most frequent stand for words in general.
FEWEST_COMMON = 1000


class Axis(NamedTuple):
    direction: NDArray[np.float32]
    offset: float

    @classmethod
    def through(cls, vectors: Vectors, rows: Sequence[int], signs: Sequence[int]) -> Axis | None:
        """A ridge discriminant, scaled so that the sides' means lie at ±1. It needs both sides."""
        is_positive = np.array(signs) > 0
        if is_positive.all() or not is_positive.any():
            return None
        points = vectors.unit[list(rows)].astype(np.float64)
        positive, negative = points[is_positive].mean(axis=0), points[~is_positive].mean(axis=0)
        middle = (positive + negative) / 2
        spread = (points - middle).T @ (points - middle) + RIDGE * np.eye(len(middle))
        direction = np.linalg.solve(spread, positive - negative)
        reach = (positive - middle) @ direction
        if reach <= 0:  # Both sides have the same vectors.
            return None
        return cls((direction / reach).astype(np.float32), -float(middle @ direction / reach))

    @classmethod
    def towards(cls, vectors: Vectors, rows: Sequence[int]) -> Axis | None:
        """From words in general, at 0, to the mean of some, at 1. It needs many of the former."""
        if not rows or len(vectors) < FEWEST_COMMON:
            return None
        middle, precision = _words_in_general(vectors)
        away = vectors.unit[list(rows)].mean(axis=0) - middle
        direction = precision @ away
        direction /= max(away @ direction, 1e-9)
        return cls(direction, -float(middle @ direction))

    def of(self, points: NDArray[np.float32]) -> Any:
        return points @ self.direction + self.offset


@lru_cache(maxsize=4)
def _words_in_general(vectors: Vectors) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Their mean, and the inverse of their covariance, shrunk halfway towards a sphere."""
    points = vectors.unit[:COMMON_WORDS]
    middle, width = points.mean(axis=0), points.shape[1]
    spread = (points - middle).T @ (points - middle) / len(points)
    return middle, np.linalg.inv(spread + np.eye(width, dtype=np.float32) / width)
