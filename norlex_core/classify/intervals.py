"""95% intervals for how much one model's AUC is above another's, on the same documents.

The error, 1 − AUC, is the mean of the documents' own errors in either class, which gives its
variance (DeLong et al. 1988). Each class also gets a quarter of a made-up document that only the
one model gets wrong, and a quarter that only the other does. That keeps the intervals wide on few
documents and for faultless models, where a bootstrap shrinks to a point.
"""

import numpy as np

from norlex_core.evaluation.measures import Floats, Gold, Z

MADE_UP = 0.25


def gain_interval(gold: Gold, ours: Floats, theirs: Floats) -> tuple[float, float]:
    errors, covariance = _errors(gold, ours, theirs)
    slopes = np.array([-1, 1])
    gain, margin = slopes @ errors, Z * np.sqrt(slopes @ covariance @ slopes)
    return float(max(-1, gain - margin)), float(min(1, gain + margin))


def error_cut_interval(gold: Gold, ours: Floats, theirs: Floats) -> tuple[float, float]:
    """Of 1 − our error / their error. It is the ratio's logarithm that is near normal."""
    errors, covariance = _errors(gold, ours, theirs)
    slopes = np.array([1, -1]) / errors
    ratio, factor = errors[0] / errors[1], np.exp(Z * np.sqrt(slopes @ covariance @ slopes))
    return float(1 - ratio * factor), float(1 - ratio / factor)


def _errors(gold: Gold, *models: Floats) -> tuple[Floats, Floats]:
    """The two models' errors, and their covariance matrix."""
    errors, covariance = np.zeros(2), np.zeros((2, 2))
    for side in (1, -1):
        real = [_beaten(side * one[gold == side], side * one[gold != side]) for one in models]
        padded = np.hstack([real, np.eye(2)])
        weights = np.append(np.ones(len(real[0])), [MADE_UP, MADE_UP])
        errors += np.average(padded, axis=1, weights=weights) / 2
        covariance += np.cov(padded, aweights=weights, ddof=0) / weights.sum()
    return errors, covariance


def _beaten(scores: Floats, rivals: Floats) -> Floats:
    """For each score, the share of the rivals that are above it. A tie counts half."""
    rivals = np.sort(rivals)
    below = (rivals.searchsorted(scores, "left") + rivals.searchsorted(scores, "right")) / 2
    return 1 - below / len(rivals)
