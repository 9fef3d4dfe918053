"""Logistic regression from hits to labels, with weights that are smooth in the terms' features.

weight(t) = features(t) · a + freedom(t) × u(t), with standard normal priors on a and u. A rare
term's own evidence cannot move u(t) far, so it gets the weight of the terms that it resembles.
"""

import numpy as np
import scipy  # Its parts load when they are used, so they do not slow every start.
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array, hstack

from norlex_core.induce.learned.texts import Examples
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.rules import TOKENS_PER_PAIR, UNIT, pairs_of
from norlex_core.scoring.scores import Scores

Floats = NDArray[np.float64]

ITERATIONS = 100
SHORT_TEXT = 50  # Tokens. A sentence says what it means, and a review pads it.
_CURVATURE = 0.15  # About p(1 − p). It only scales the search, and does not move the optimum.
_OFFSET_SIZE = 0.1
_TEXTS_PER_BLOCK = 20_000


def fit_weights(examples: Examples, hits: csr_array, features: Floats, freedom: Floats) -> Floats:
    lengths, topics = examples.lengths, examples.topics
    targets, importance, scale = examples.targets, examples.importance, _scale(lengths)
    design = diags_array(scale) @ hits
    # A long text's category and length get terms of their own, so that no word stands in for them.
    beyond = np.maximum(lengths - SHORT_TEXT, 0)
    in_topic = csr_array((topics[:, None] == _commonest(topics)) & (beyond > 0)[:, None])
    offsets = _OFFSET_SIZE * hstack([in_topic, csr_array(scale[:, None] * beyond[:, None] / 100)])

    spread, squares = np.eye(features.shape[1]), np.zeros(len(features))
    for first in range(0, len(lengths), _TEXTS_PER_BLOCK):  # `smooth` is dense.
        block = slice(first, first + _TEXTS_PER_BLOCK)
        own = design[block]
        smooth = own @ features
        spread += _CURVATURE * smooth.T @ (smooth * importance[block, None])
        squares += importance[block] @ own.power(2)
    whitening = np.linalg.inv(np.linalg.cholesky(spread)).T
    damping = (1 + _CURVATURE * squares * freedom**2) ** -0.5
    cuts = np.cumsum([len(whitening), len(damping)])

    def parts(point: Floats) -> tuple[Floats, Floats, Floats]:
        a, u, shifts = np.split(point, cuts)
        return whitening @ a, damping * u, shifts

    def loss(point: Floats) -> tuple[float, Floats]:
        a, u, shifts = parts(point)
        odds = design @ (features @ a + freedom * u) + offsets @ shifts
        errors = importance * (scipy.special.expit(odds) - targets)
        value = importance @ (np.logaddexp(0, odds) - targets * odds) + (a @ a + u @ u) / 2
        by_term = errors @ design
        slopes = whitening.T @ (by_term @ features + a), damping * (freedom * by_term + u)
        return value, np.concatenate([*slopes, errors @ offsets])

    start = np.zeros(cuts[-1] + offsets.shape[1])
    found = scipy.optimize.minimize(
        loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}
    )
    a, u, _ = parts(found.x)
    return features @ a + freedom * u


def fit_baseline(examples: Examples, lexicon: Lexicon) -> float:
    """The baseline that best parts the labelled texts with several hits on both sides.

    The measure is balanced accuracy.
    """
    tallies = np.hstack([Scores.of(index, lexicon).tallies for index in examples.indexes()])
    sums, pairs = tallies[0], pairs_of(tallies)
    rows = np.flatnonzero((pairs > 1) & (examples.sides != 0))
    return round(_best_cut(examples, rows, sums[rows] / UNIT / (TOKENS_PER_PAIR * pairs[rows])), 5)


def odds_of(examples: Examples, sums: Floats) -> Floats:
    """Each text's log odds of being positive, from its sum of fitted weights and its length."""
    beyond = np.maximum(examples.lengths - SHORT_TEXT, 0)
    rows = np.flatnonzero((beyond > SHORT_TEXT) & (examples.sides != 0))
    per_token = _best_cut(examples, rows, sums[rows] / beyond[rows])
    return (sums - per_token * beyond) * _scale(examples.lengths)


def _best_cut(examples: Examples, rows: NDArray[np.intp], rates: Floats) -> float:
    sides = examples.sides[rows]
    if len(set(sides.tolist())) < 2:
        return 0.0
    # The largest category must not set the baseline for all.
    importance = np.bincount(examples.topics[rows])[examples.topics[rows]] ** -0.5
    importance /= np.bincount(sides + 1, importance)[sides + 1]
    # Counting near misses in part keeps a few texts from deciding where the cut goes.
    cuts, blur = np.quantile(rates, np.linspace(0.02, 0.98, 193)), 0.2 * rates.std() or 1.0
    return float(
        max(cuts, key=lambda cut: importance @ scipy.special.expit(sides * (rates - cut) / blur))
    )


def _scale(lengths: NDArray[np.int64]) -> Floats:
    """The noise in a sum of hits grows with the root of the text's length."""
    return np.sqrt(SHORT_TEXT / np.maximum(lengths, SHORT_TEXT))


def _commonest(topics: NDArray[np.intp], most: int = 50) -> NDArray[np.intp]:
    return np.argsort(-np.bincount(topics), kind="stable")[:most]
