"""The four optimisers, in a form that touches only the rows that have a gradient.

torch's own would pass over the whole table of vectors in every step. A row that sits a step out
has a zero gradient, which only lets its running means fade, so the fading is made up for when the
row next appears. Adam's momentum would also move it; here it rests, as in torch's SparseAdam.
"""

import torch
from torch import Tensor

ADADELTA_DECAY, ADADELTA_EPSILON = 0.95, 1e-6
RMSPROP_DECAY = 0.9
ADAM_DECAYS = (0.9, 0.999)
EPSILON = 1e-7

Rows = Tensor | slice
EVERY_ROW = slice(None)


class Optimiser:
    def __init__(self, name: str, weights: Tensor, learning_rate: float) -> None:
        self._change = {
            "adadelta": self._adadelta,
            "adam": self._adam,
            "rmsprop": self._rmsprop,
            "sgd": self._sgd,
        }[name]
        self._weights, self._learning_rate = weights.detach(), learning_rate
        self._squares, self._means = torch.zeros_like(weights), torch.zeros_like(weights)
        self._steps = 0
        self._last_step = weights.new_zeros((len(weights),) + (1,) * (weights.dim() - 1))

    def step(self, gradient: Tensor, rows: Rows = EVERY_ROW) -> None:
        """`rows` must be distinct."""
        self._steps += 1
        self._weights[rows] -= self._learning_rate * self._change(gradient, rows)
        self._last_step[rows] = self._steps

    def _sgd(self, gradient: Tensor, rows: Rows) -> Tensor:
        return gradient

    def _rmsprop(self, gradient: Tensor, rows: Rows) -> Tensor:
        squares = self._faded(self._squares, rows, RMSPROP_DECAY)
        self._squares[rows] = squares.lerp_(gradient**2, 1 - RMSPROP_DECAY)
        return gradient / (squares.sqrt() + EPSILON)

    def _adadelta(self, gradient: Tensor, rows: Rows) -> Tensor:
        squares = self._faded(self._squares, rows, ADADELTA_DECAY)
        changes = self._faded(self._means, rows, ADADELTA_DECAY)
        self._squares[rows] = squares.lerp_(gradient**2, 1 - ADADELTA_DECAY)
        change = gradient * ((changes + ADADELTA_EPSILON) / (squares + ADADELTA_EPSILON)).sqrt()
        self._means[rows] = changes.lerp_(change**2, 1 - ADADELTA_DECAY)
        return change

    def _adam(self, gradient: Tensor, rows: Rows) -> Tensor:
        first, second = ADAM_DECAYS
        self._means[rows] = means = self._means[rows].lerp(gradient, 1 - first)
        self._squares[rows] = squares = self._squares[rows].lerp(gradient**2, 1 - second)
        unbiasing = (1 - second**self._steps) ** 0.5 / (1 - first**self._steps)
        return unbiasing * means / (squares.sqrt() + EPSILON)

    def _faded(self, running: Tensor, rows: Rows, decay: float) -> Tensor:
        return running[rows] * decay ** (self._steps - 1 - self._last_step[rows])
