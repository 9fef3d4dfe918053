"""What the network is given: its settings and its texts. This module needs no torch."""

from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.training_texts import Labels, Seed
from norlex_core.errors import NorLexError
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.settings import About, checked

LEARNING_RATES = {"adadelta": 1.0, "adam": 0.001, "rmsprop": 0.001, "sgd": 0.1}
SHORT_TEXT = 50  # Tokens in the median text, up to which a corpus counts as short texts.
MAX_FILTER_SIZES = 10

Epoch = dict[str, float]
Mode = Literal["static", "dynamic", "two-channel"]
OptimiserName = Literal["adadelta", "adam", "rmsprop", "sgd"]


class FineTuning(NamedTuple):
    """The defaults are the thesis's best configuration."""

    mode: Annotated[Mode, About("Embedding layer", "Two-channel adds a static one.")] = "dynamic"
    frozen_epochs: Annotated[int, About("Frozen epochs", "Before the vectors move.", 0, 1000)] = 6
    filter_sizes: Annotated[
        tuple[int, ...], About("Filter sizes", "In words.", 1, 50, "--filter-size")
    ] = (2, 5, 8)
    filters: Annotated[
        int, About("Filters of each size", "Each looks for one pattern of words.", 1, 1000)
    ] = 200
    dropout: Annotated[
        float, About("Dropout", "The share of filters left out at each step.", 0, 0.95)
    ] = 0.5
    optimiser: Annotated[
        OptimiserName, About("Optimiser", "The rule for each step of learning.")
    ] = "adadelta"
    learning_rate: Annotated[
        float | None, About("Learning rate", "Unless given, the optimiser's own.", 1e-8, 10)
    ] = None
    epochs: Annotated[int, About("Epochs, at most", "Passes over the texts.", 1, 1000)] = 36
    stop_loss: Annotated[float, About("Loss to stop at", "", 0, 10)] = 0.01
    patience: Annotated[int, About("Patience", "Unfrozen epochs under that loss.", 1, 1000)] = 5
    batch_size: Annotated[
        int | None, About("Batch size", "Unless given, 72, or 36 for short texts.", 1, 512)
    ] = None
    max_tokens: Annotated[
        int | None, About("Token limit", "Unless given, 2,048, or 100 for short texts.", 1, 10_000)
    ] = None
    validation_share: Annotated[
        float, About("Validation share", "Of the texts, held out.", 0.01, 0.5)
    ] = 0.1
    labels: Labels = DEFAULT_SCHEME
    seed: Seed = 1
    unit_length: Annotated[
        bool,
        About("Scale the vectors to length 1", "Or the long ones of common words hardly turn."),
    ] = False

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"filter_sizes": list(self.filter_sizes)}

    def check(self) -> None:
        checked(self)
        if not 1 <= len(self.filter_sizes) <= MAX_FILTER_SIZES:
            raise NorLexError(f"Give from 1 to {MAX_FILTER_SIZES} filter sizes.")
        if self.max_tokens and self.max_tokens < max(self.filter_sizes):
            raise NorLexError(f"The token limit, {self.max_tokens}, is under the widest filter.")
        if self.mode != "static" and self.frozen_epochs >= self.epochs:
            raise NorLexError(
                f"The vectors would never move: they are frozen for {self.frozen_epochs} epochs, "
                f"and training lasts {self.epochs}. Freeze them for fewer, or train for more."
            )

    def filled_in(self, task: Task) -> FineTuning:
        is_short = np.median([len(text) for text in task.texts]) <= SHORT_TEXT
        return self._replace(
            learning_rate=self.learning_rate or LEARNING_RATES[self.optimiser],
            batch_size=self.batch_size or (36 if is_short else 72),
            max_tokens=self.max_tokens or (100 if is_short else 2048),
        )


class Task(NamedTuple):
    """Its table has only the words that the texts use, so that a step costs the same whatever
    the size of the vocabulary."""

    tuned: NDArray[np.float32]  # Row 0 is zero, and stands for padding and unknown words.
    static: NDArray[np.float32]  # The second channel, or no columns.
    rows: NDArray[np.intp]  # Where each word of the table is in the parent, or MISSING.
    texts: list[NDArray[np.int32]]  # As rows of the table.
    is_positive: NDArray[np.bool_]
    is_validation: NDArray[np.bool_]
