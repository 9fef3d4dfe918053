"""A multilayer perceptron for sparse rows.

Nearly all its weights are in the first layer, one row for each word. A step changes only the rows
of the words in the batch, where scikit-learn's goes through them all.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from norlex_core.classify.binary import BinaryClassifier
from norlex_core.errors import NorLexError

Floats = NDArray[np.float32]

VALIDATION_SHARE = 0.1
PATIENCE = 2  # Checks without a better validation loss.
STEPS_PER_CHECK = 20  # At least. On few rows, one epoch shows no progress.
WORD_RATE = 10  # Adagrad's steps shrink, so they start larger than Adam's.
_TINY = 1e-8


class SparseMLP(BinaryClassifier):
    """ReLU layers and a logistic output, with both classes weighing the same.

    The first layer learns by Adagrad with one rate for each row, and the rest by Adam. The weights
    that are kept are those with the lowest loss on a held-out tenth of the training rows.
    """

    def __init__(
        self,
        hidden_layer_sizes: Sequence[int] = (100, 100, 100, 100),
        *,
        learning_rate: float = 0.001,
        batch_size: int = 64,
        max_epochs: int = 200,
        random_state: int | None = 0,
    ) -> None:
        self.hidden_layer_sizes, self.learning_rate = hidden_layer_sizes, learning_rate
        self.batch_size, self.max_epochs, self.random_state = batch_size, max_epochs, random_state

    def fit(self, X: Any, y: Any) -> Self:
        rows, sides = self._checked(X, y)
        if np.bincount(sides).min() < 2:
            raise NorLexError("The MLP needs at least 2 training documents of each class.")
        rows, random = rows.astype(np.float32, copy=False), np.random.default_rng(self.random_state)
        worth = (len(sides) / 2 / np.bincount(sides)).astype(np.float32)[sides]
        members = [random.permutation(np.flatnonzero(sides == side)) for side in (0, 1)]
        held = np.concatenate([m[: max(1, round(VALIDATION_SHARE * len(m)))] for m in members])
        rest, held_rows = np.setdiff1d(np.arange(len(sides)), held), rows[held]

        sizes = [rows.shape[1], *self.hidden_layer_sizes, 1]
        self.coefs_ = [_glorot(shape, random) for shape in pairwise(sizes)]
        self.intercepts_ = [np.zeros(size, np.float32) for size in sizes[1:]]
        optimiser = _Optimiser(self.coefs_, self.intercepts_, self.learning_rate)
        losses: list[float] = []
        checked_at, learned = 0, [*self.coefs_, *self.intercepts_]
        best = [np.empty_like(part) for part in learned]
        for epoch in range(1, self.max_epochs + 1):
            for batch in np.array_split(random.permutation(rest), -(-len(rest) // self.batch_size)):
                part = rows[batch]
                layers = self._forward(part)
                errors = (expit(layers[-1][:, 0]) - sides[batch]) * worth[batch] / len(batch)
                optimiser.step(part, layers, self._backward(layers, errors))
            if optimiser.steps - checked_at < STEPS_PER_CHECK and epoch < self.max_epochs:
                continue
            odds, checked_at = self._odds(held_rows), optimiser.steps
            losses.append(worth[held] @ (np.logaddexp(0, odds) - sides[held] * odds))
            if (since_best := len(losses) - 1 - np.argmin(losses)) == 0:
                _copy(learned, best)
            elif since_best == PATIENCE:
                break
        _copy(best, learned)
        self.n_epochs_ = epoch
        # The mean slope of the log odds in each feature, to compare with a linear model's weights.
        slopes = self._backward(self._forward(held_rows), np.full(len(held), 1 / len(held)))[0]
        self.coef_ = (self.coefs_[0] @ slopes.sum(axis=0))[None]
        return self

    def _odds(self, rows: csr_array) -> NDArray[np.float64]:
        # A sum's last bits depend on the row's place. Rounded from doubles, equal rows stay tied.
        odds = self._forward(rows.astype(np.float32, copy=False), np.float64)[-1][:, 0]
        return odds.astype(np.float32).astype(np.float64)

    def _forward(self, rows: csr_array, precision: type = np.float32) -> list[Floats]:
        """Each layer's output. The last is the log odds."""
        layers = [(rows @ self.coefs_[0] + self.intercepts_[0]).astype(precision, copy=False)]
        for weights, intercepts in zip(self.coefs_[1:], self.intercepts_[1:], strict=True):
            layers.append(np.maximum(layers[-1], 0, out=layers[-1]) @ weights + intercepts)
        return layers

    def _backward(self, layers: list[Floats], errors: NDArray[np.floating]) -> list[Floats]:
        """The slopes in each layer's sums, from those in the log odds."""
        slopes = [errors[:, None].astype(np.float32)]
        for weights, below in zip(self.coefs_[:0:-1], layers[-2::-1], strict=True):
            slopes.append(slopes[-1] @ weights.T * (below > 0))
        return slopes[::-1]


class _Optimiser:
    def __init__(self, weights: list[Floats], intercepts: list[Floats], rate: float) -> None:
        self.first, self.others, self.rate = weights[0], [*weights[1:], *intercepts], rate
        self.row_squares = np.zeros(len(self.first), np.float32)
        self.moments = [np.zeros((2, *part.shape), np.float32) for part in self.others]
        self.steps = 0

    def step(self, rows: csr_array, layers: list[Floats], slopes: list[Floats]) -> None:
        words, columns = np.unique(rows.indices, return_inverse=True)
        present = csr_array((rows.data, columns, rows.indptr), (rows.shape[0], len(words)))
        gradient = present.T @ slopes[0]
        self.row_squares[words] += np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1]
        gradient *= (WORD_RATE * self.rate / (np.sqrt(self.row_squares[words]) + _TINY))[:, None]
        self.first[words] -= gradient

        self.steps += 1
        rate = self.rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        gradients = [below.T @ above for below, above in zip(layers[:-1], slopes[1:], strict=True)]
        gradients += [one.sum(axis=0) for one in slopes]
        for part, (mean, square), slope in zip(self.others, self.moments, gradients, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square) + _TINY)


def _copy(sources: list[Floats], targets: list[Floats]) -> None:
    for source, target in zip(sources, targets, strict=True):
        target[...] = source


def _glorot(shape: tuple[int, int], random: np.random.Generator) -> Floats:
    weights = random.random(shape, np.float32)
    weights -= 0.5
    weights *= 2 * (6 / sum(shape)) ** 0.5
    return weights
