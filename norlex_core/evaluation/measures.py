"""Balanced accuracy and its uncertainty, from what each document is credited with.

A document has the credit 1 if it is right, 0 if it is wrong, and ½ if it is undecided.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Gold = NDArray[np.int8]  # +1 or −1 for each document, and 0 where neutral is a class.

Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations.


class Roc(NamedTuple):
    false_rates: Floats
    true_rates: Floats
    area: float


class ClassFigures(NamedTuple):
    """A figure is None where it would divide by 0."""

    precision: float | None
    recall: float | None
    f1: float | None
    support: int


def credit_of(scores: NDArray[Any], gold: Gold, has_neutral: bool = False) -> Floats:
    """Where neutral is a class, a score of 0 predicts it, and nothing is half right."""
    if has_neutral:
        return (np.sign(scores) == gold).astype(np.float64)
    return (1 + np.sign(scores) * gold) / 2


def class_figures(is_predicted: NDArray[np.bool_], is_gold: NDArray[np.bool_]) -> ClassFigures:
    right, said, size = (int(one.sum()) for one in (is_predicted & is_gold, is_predicted, is_gold))
    wholes = said, size, (said + size) / 2
    precision, recall, f1 = (right / whole if whole else None for whole in wholes)
    return ClassFigures(precision, recall, f1, size)


def spearman(one: NDArray[Any], other: NDArray[Any]) -> float | None:
    """None unless both vary. SciPy's takes longer to import than an evaluation takes to run."""
    ranks = []
    for values in (one, other):
        _, places, ties = np.unique(values, return_inverse=True, return_counts=True)
        if len(ties) < 2:
            return None
        ranks.append((ties.cumsum() - ties / 2)[places])
    return float(np.corrcoef(ranks[0], ranks[1])[0, 1])


def by_class(values: Floats, gold: Gold) -> list[Floats]:
    """The values of the positive, negative and neutral documents. An empty class is left out."""
    return [values[gold == side] for side in (1, -1, 0) if (gold == side).any()]


def balanced_accuracy(credit: Floats, gold: Gold) -> float:
    """The mean of the classes' recalls."""
    return float(np.mean([part.mean() for part in by_class(credit, gold)]))


def balanced_interval(credit: Floats, gold: Gold) -> tuple[float, float]:
    """The 95% adjusted Wald interval (Agresti and Caffo 2000).

    Two right and two wrong documents are made up, and shared between the classes. That keeps it
    wide on few documents and at 0% and 100%, where a bootstrap shrinks to a point.
    """
    classes = by_class(credit, gold)
    made_up = 2 / len(classes)
    sums = np.array([(len(part) + made_up, part.sum(), part @ part) for part in classes])
    sizes, rights, squares = sums.T + made_up
    means = rights / sizes
    centre = means.mean()
    error = np.sqrt(((squares / sizes - means**2) / sizes).sum()) / len(classes)
    margin = Z * error + 0.5 / len(gold)  # Half a document, since accuracy moves in steps.
    return float(max(0, centre - margin)), float(min(1, centre + margin))


def paired_p_value(changes: Floats, gold: Gold) -> float:
    """The exact, two-sided permutation test that changes in credit leave the balanced accuracy.

    If two lexicons are equally good, each change could as well have gone the other way. So each
    class's sum is a sum of coin tosses, and no permutations need drawing.
    """
    classes = by_class(changes, gold)
    observed = abs(sum(part.mean() for part in classes)) - 1e-12
    if observed <= 0:
        return 1.0
    means, chances = _tossed(classes[0])
    other_means, other_chances = _tossed(classes[1] if len(classes) == 2 else np.zeros(1))
    at_least = np.append(np.cumsum(other_chances[::-1])[::-1], 0)
    upper_tail = chances @ at_least[other_means.searchsorted(observed - means)]
    return float(np.clip(2 * upper_tail, 0, 1))


def roc_of(scores: NDArray[Any], gold: Gold) -> Roc | None:
    """Of the positive and the negative documents. None without both."""
    from sklearn.metrics import auc, roc_curve

    scores, gold = scores[gold != 0], gold[gold != 0]
    if len(np.unique(gold)) < 2:
        return None
    false_rates, true_rates, _ = roc_curve(gold, scores)
    return Roc(false_rates, true_rates, float(auc(false_rates, true_rates)))


def _tossed(changes: Floats) -> tuple[Floats, Floats]:
    """The means that the changes can have under random signs, ascending, and the chance of each."""
    halves, wholes = (np.count_nonzero(abs(changes) == size) for size in (0.5, 1))
    most = halves + 2 * wholes
    # The chances of a sum are a product of polynomials, one for each toss.
    z = np.exp(-2j * np.pi * np.arange(most + 1) / (most + 1))
    chances = np.fft.ifft(((1 + z) / 2) ** halves * ((1 + z**2) / 2) ** wholes).real
    return (np.arange(most + 1) - most / 2) / len(changes), chances
