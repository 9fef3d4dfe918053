"""Two lexicons, or two versions of one: where they differ, and whether it matters."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.entries import Entry
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Lexicon


class Flips(NamedTuple):
    fixed: NDArray[np.intp]  # Corpus rows.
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
    fixed, broken = after.is_right & ~before.is_right, before.is_right & ~after.is_right
    return Flips(rows[fixed], rows[broken], after.balanced_accuracy - before.balanced_accuracy)


def p_value(before: Evaluation, after: Evaluation) -> float:
    """The exact, two-sided paired permutation test of the difference in balanced accuracy.

    If the two are equally good, each document that they disagree on is a coin toss. So each
    class's wins are binomial, and no permutations need drawing.
    """
    from scipy.special import bdtrc, gammaln

    differs, worth = before.is_right != after.is_right, before.worth
    observed = abs(after.balanced_accuracy - before.balanced_accuracy) - 1e-12
    if observed <= 0:
        return 1.0
    classes = (differs & (before.documents.gold == side) for side in (1, -1))
    (n, each), (m, other) = sorted((int(c.sum()), worth[c].max(initial=0)) for c in classes)
    wins = np.arange(n + 1)
    chances = np.exp(gammaln(n + 1) - gammaln(wins + 1) - gammaln(n - wins + 1) - n * np.log(2))
    needed = np.ceil(((observed - (2 * wins - n) * each) / other + m) / 2).clip(0, m + 1)
    tail = np.where(needed > 0, bdtrc(np.maximum(needed - 1, 0), m, 0.5), 1)
    return float(min(1, 2 * chances @ tail))
