"""The two rules, and what they make of one hit."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.shifters import EIGHTHS

# Weights are summed as whole billionths. So 0.1 + 0.2 − 0.3 is a tie, and no error builds up
# over a day of edits.
UNIT = 10**9
# A baseline is given for each token. Reviews have about this many for each pair of opposite hits.
TOKENS_PER_PAIR = 30


class Rule(StrEnum):
    COUNT = "count"  # Positive hits minus negative hits.
    WEIGHTED = "weighted"  # The hits' weights, turned and scaled, less the baseline.

    @classmethod
    def of(cls, name: str) -> Rule:
        try:
            return cls(name)
        except ValueError:
            raise NorLexError(f"Unknown rule {name!r}. Choose {' or '.join(cls)}.") from None

    def units(self, weight: float) -> int:
        """What one hit adds to a score, in billionths. It always divides into eighths."""
        size = UNIT if self == Rule.COUNT else EIGHTHS * max(1, round(abs(weight) * UNIT / EIGHTHS))
        return size if weight > 0 else -size if weight < 0 else 0


class Hit(NamedTuple):
    """An entry as met in one text."""

    entry: Entry
    tokens: range  # Counted from the text's first token.
    value: float  # What it adds to the score: ±weight × scale + baseline.
    negated: bool
    scale: float = 1.0  # From an intensifier before it; 0 where it only shifts another hit.
    baseline: float = 0.0  # Its share of the text's baseline.
    by_head: bool = False  # The token is an unlisted compound that ends in the entry.


def tally(values: NDArray[np.int64], groups: NDArray[np.intp], size: int) -> NDArray[np.int64]:
    """Three rows: each group's sum of values, its positive hits, and its negative hits."""
    sums = np.zeros(size, np.int64)
    np.add.at(sums, groups, values)
    sides = (np.bincount(groups[side], minlength=size) for side in (values > 0, values < 0))
    return np.array([sums, *sides])


def pairs_of(tallies: NDArray[np.int64]) -> NDArray[np.int64]:
    """The pairs of opposite hits that bear the baseline. One alone is no sign of a habit."""
    _, positive, negative = tallies
    return np.maximum(np.minimum(positive, negative) - 1, 0)


def baseline_units(baseline: float, tallies: NDArray[np.int64]) -> NDArray[np.int64]:
    """What the baseline adds. Only hits on both sides bring it in, and the length plays no part."""
    return -round(baseline * TOKENS_PER_PAIR * UNIT) * pairs_of(tallies)
