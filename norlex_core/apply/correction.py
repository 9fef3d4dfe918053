"""From the lexicon's share of a class to the share that people would give, by a labelled sample.

This is prediction-powered inference (Angelopoulos et al. 2023), stratified by the lexicon's label:
the texts that nobody has read are counted as the labelled ones with the same lexicon label turned
out. A poor lexicon makes the interval wide, and does not bias it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Estimate(NamedTuple):
    share: float
    low: float  # Of the 95% interval.
    high: float


def estimate_share(texts: ArrayLike, labelled: ArrayLike, found: ArrayLike) -> Estimate:
    """For each stratum: its texts, those with a label, and those labelled as the class.

    The interval is the adjusted Wald interval of Price and Bonett (2004): two made-up texts in the
    class and two outside it, shared between the strata, keep it wide on few labels and at 0% and
    100%. Only unread texts are in doubt, so it closes as the sample nears the whole corpus.
    """
    from scipy.special import stdtrit

    strata = np.column_stack([texts, labelled, found])
    texts, labelled, found = strata[strata[:, 0] > 0].T
    unread, known = texts - labelled, found.sum()
    expected = unread @ np.where(labelled, found / labelled.clip(1), known / labelled.sum())

    made_up = 2 / len(texts)
    sizes = labelled + 2 * made_up
    rates = (found + made_up) / sizes
    # The doubt about each rate, and the chance in how the unread texts fall at that rate.
    variance = (rates * (1 - rates) * (unread**2 / sizes + unread)).sum()
    margin = stdtrit(sizes.sum() - 1, 0.975) * np.sqrt(variance)
    low, high = np.round(unread @ rates + [-margin, margin]).clip(0, unread.sum())
    counts = known + np.array([expected, min(low, expected), max(high, expected)])
    return Estimate(*(counts / texts.sum()).tolist())
