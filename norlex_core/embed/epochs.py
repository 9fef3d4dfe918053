"""A word's neighbours through the epochs of a CNN's training.

A snapshot has the directions of a model's first words, which are its most frequent ones, at one
byte a number. `origin["snapshot_epochs"]` says when each was taken, and starts with 0.
"""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.cnn.inputs import FineTuning
from norlex_core.embed.vocabulary import MISSING
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors

FOLLOWED_WORDS = 10_000
MAX_SNAPSHOTS = 30


class Recorder:
    """Keeps evenly spaced epochs of those in which the vectors move, and the latest."""

    def __init__(self, parent: Vectors, rows: NDArray[np.intp], settings: FineTuning) -> None:
        """`rows` says where each word of the network's table is in the parent."""
        self.snapshots = {0: _as_bytes(parent.unit[:FOLLOWED_WORDS])}
        self._is_followed = (rows != MISSING) & (rows < FOLLOWED_WORDS)
        self._rows = rows[self._is_followed]
        self._frozen = settings.epochs if settings.mode == "static" else settings.frozen_epochs
        self._spacing = ceil((settings.epochs - self._frozen) / MAX_SNAPSHOTS)

    def record(self, epoch: int, table: NDArray[np.float32]) -> None:
        if epoch <= self._frozen:
            return
        if (epoch - 1 - self._frozen) % self._spacing:
            del self.snapshots[epoch - 1]
        self.snapshots[epoch] = self.snapshots[0].copy()
        self.snapshots[epoch][self._rows] = _as_bytes(table[self._is_followed])


def rankings(vectors: Vectors, word: str) -> dict[int, dict[str, float]]:
    """By epoch, the other followed words with their similarity to `word`, the nearest first."""
    if vectors.snapshots is None:
        raise NorLexError(f"The vectors {vectors.name!r} have no record of their epochs.")
    row, followed = vectors.find(word), vectors.snapshots.shape[1]
    if row is None:
        raise NorLexError(vectors.missing_word_message(word))
    if row >= followed:
        raise NorLexError(
            f"Epochs are kept for the {followed:,} commonest words, and {word!r} is number "
            f"{row + 1:,}. Try a commoner one."
        )
    found = {}
    for epoch, snapshot in zip(vectors.origin["snapshot_epochs"], vectors.snapshots, strict=True):
        unit = snapshot / np.linalg.norm(snapshot, axis=1, keepdims=True)
        cosines = unit @ unit[row]
        ranked = np.argsort(-cosines, kind="stable")
        found[epoch] = {vectors.words[at]: float(cosines[at]) for at in ranked if at != row}
    return found


def _as_bytes(matrix: NDArray[np.float32]) -> NDArray[np.int8]:
    return (127 * matrix / abs(matrix).max(axis=1, keepdims=True)).round().astype(np.int8)
