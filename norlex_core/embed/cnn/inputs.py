"""What the network is given. This module needs no torch."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.labels import DEFAULT_SCHEME

Epoch = dict[str, float]


class FineTuning(NamedTuple):
    """The defaults are the thesis's best configuration."""

    mode: str = "dynamic"  # "two-channel" adds a static copy, or the `second` vectors.
    frozen_epochs: int = 6  # Gradual unfreezing: the vectors stay as they are for so long.
    filter_sizes: tuple[int, ...] = (2, 5, 8)
    filters: int = 200  # Of each size.
    dropout: float = 0.5
    optimiser: str = "adadelta"
    learning_rate: float | None = None  # None takes the optimiser's own.
    epochs: int = 36
    stop_loss: float = 0.01  # Training stops when the loss has stayed under this...
    patience: int = 5  # ...for so many epochs in which the vectors, unless static, could move.
    batch_size: int | None = None  # None takes 72 for reviews and 36 for short texts.
    max_tokens: int | None = None  # None takes 2,048 for reviews and 100 for short texts.
    validation_share: float = 0.1
    labels: str = DEFAULT_SCHEME
    seed: int = 1

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"filter_sizes": list(self.filter_sizes)}


class Task(NamedTuple):
    """What the network is given. Its table has only the words that the texts use, so that a
    step costs the same whatever the size of the vocabulary."""

    tuned: NDArray[np.float32]  # Row 0 is zero, and stands for padding and unknown words.
    static: NDArray[np.float32]  # The second channel, or no columns.
    rows: NDArray[np.intp]  # Where each word of the table is in the parent, or MISSING.
    texts: list[NDArray[np.int32]]  # As rows of the table.
    is_positive: NDArray[np.bool_]
    is_validation: NDArray[np.bool_]
