"""Two lexicons, or two versions of one: where they differ, and whether it matters."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import paired_p_value
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon


class Flips(NamedTuple):
    fixed: NDArray[np.intp]  # The corpus rows that gained credit, by a half or a whole.
    broken: NDArray[np.intp]
    gain: float


def differing_entries(before: Lexicon, after: Lexicon) -> list[tuple[Entry | None, Entry | None]]:
    """The terms that score differently. A pruned word is as good as an unlisted one."""
    pairs = ((before.entries.get(t), after.entries.get(t)) for t in before.entries | after.entries)
    return [
        (old, new) for old, new in pairs if (old.weight if old else 0) != (new.weight if new else 0)
    ]


def flips(before: Evaluation, after: Evaluation) -> Flips:
    rows = before.documents.rows
    fixed, broken = after.credit > before.credit, after.credit < before.credit
    return Flips(rows[fixed], rows[broken], after.balanced_accuracy - before.balanced_accuracy)


def p_value(before: Evaluation, after: Evaluation) -> float:
    """Of the difference in balanced accuracy, by an exact paired permutation test."""
    return paired_p_value(after.credit - before.credit, before.documents.gold)
