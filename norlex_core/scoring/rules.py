"""The two rules, and what they make of one hit."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.shifters import STEPS

# Weights are summed as whole billionths. So 0.1 + 0.2 − 0.3 is a tie, and no error builds up
# over a day of edits.
UNIT = 10**9
FREE_TOKENS = 50  # The baseline starts here: a sentence says what it means, a review pads it.


class Rule(StrEnum):
    COUNT = "count"  # Positive hits minus negative hits.
    WEIGHTED = "weighted"  # The hits' weights, turned and scaled, less the baseline.

    def units(self, weight: float) -> int:
        """What one hit adds to a score, in billionths. It always divides into eighths."""
        size = UNIT if self == Rule.COUNT else STEPS * max(1, round(abs(weight) * UNIT / STEPS))
        return size * ((weight > 0) - (weight < 0))


class Hit(NamedTuple):
    """An entry as met in one text."""

    entry: Entry
    tokens: range  # Counted from the text's first token.
    value: float  # What it adds to the score: ±weight × scale + baseline.
    negated: bool
    scale: float = 1.0  # From an intensifier before it; 0 where it is that intensifier itself.
    baseline: float = 0.0  # Its share of the text's baseline.
    by_head: bool = False  # The token is an unlisted compound that ends in the entry.


def baseline_units(baseline: float, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """What the baseline adds to texts of these lengths, if they have a hit that scores."""
    return -round(baseline * UNIT) * np.maximum(lengths - FREE_TOKENS, 0)
