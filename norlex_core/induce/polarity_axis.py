"""The direction from negative to positive. Antonyms are close in the vectors, but not along it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.vectors import Vectors

RIDGE = 5.0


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

    def of(self, points: NDArray[np.float32]) -> Any:
        return points @ self.direction + self.offset
