"""From a log's grades to weights: a logistic regression in which each stays near its grade."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_array, diags_array, hstack, vstack
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression

from norlex_core.induce.learned.regression import SHORT_TEXT, Floats
from norlex_core.induce.learned.texts import Examples
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Scores

SLOPE = 0.3  # The log odds that a weight of 1 is worth in a sentence.
IMPORTANCE = 3  # Of short texts and of guessed labels, against what `Examples` gives them.
OPENING, ENDING = 25, 40  # Tokens. A review's verdict is in its title and its last lines.
_CURVATURE = 0.15  # About p(1 − p). It only scales the search, and does not move the optimum.


class Prior(NamedTuple):
    """The size of each entry's weight before any text is read, and how far it may move."""

    mean: Floats
    spread: Floats
    least: Floats
    most: Floats


def fit_sizes(examples: Examples, lexicon: Lexicon, prior: Prior) -> Floats:
    """By entry. There is no offset, so a sum of 0 comes to part the two sides."""
    signs = np.sign([entry.weight for entry in lexicon.entries.values()])
    hits = examples.hits(lexicon)
    design = (diags_array(SLOPE * _scale(examples)) @ hits @ diags_array(signs)).tocsr()
    targets = examples.targets
    importance = examples.importance * np.where(_is_rated_review(examples), 1, IMPORTANCE)
    step = (prior.spread**-2 + _CURVATURE * (importance @ design.power(2))) ** -0.5

    def loss(point: Floats) -> tuple[float, Floats]:
        odds, moved = design @ (prior.mean + step * point), step * point / prior.spread
        value = importance @ (np.logaddexp(0, odds) - targets * odds) + moved @ moved / 2
        errors = importance * (expit(odds) - targets)
        return value, step * (errors @ design + moved / prior.spread)

    bounds = Bounds((prior.least - prior.mean) / step, (prior.most - prior.mean) / step)
    found = minimize(loss, np.zeros(len(step)), jac=True, method="L-BFGS-B", bounds=bounds)
    return prior.mean + step * found.x


def with_guessed_labels(examples: Examples, lexicon: Lexicon) -> Examples:
    """Most labelled reviews are of books. A classifier labels the rest, of every category.

    It sees more than a word list can: all the words, and where in the review the hits stand.
    """
    words = TfidfTransformer(sublinear_tf=True).fit_transform(_lemma_counts(examples))
    is_rated = _is_rated_review(examples)
    sums = _sums_by_place(examples, lexicon)
    features = hstack([csr_array(sums / sums[is_rated].std(axis=0)), 2 * words], format="csr")
    model = LogisticRegression(class_weight="balanced", max_iter=1000)
    model.fit(features[is_rated], examples.sides[is_rated])
    return examples.with_guesses(model.decision_function(features))


def _lemma_counts(examples: Examples) -> csr_array:
    indexes = list(examples.indexes())
    lemmas = dict.fromkeys(lemma for index in indexes for lemma in index.tokens.readings.lemmas)
    numbers, parts = {lemma: number for number, lemma in enumerate(lemmas)}, []
    for index in indexes:
        own = [numbers[lemma] for lemma in index.tokens.readings.lemmas]
        cells = np.ones(len(own)), (np.arange(len(own)), own)
        parts.append(index.counts @ csr_array(cells, (len(own), len(numbers))))
    return vstack(parts, "csr")


def _sums_by_place(examples: Examples, lexicon: Lexicon) -> Floats:
    """Each text's sums of hits: all, the positive, the second half, opening and ending."""
    sums = np.zeros((len(examples.sides), 5))
    parts, lengths = (Scores.of(index, lexicon) for index in examples.indexes()), examples.lengths
    for row, hits in enumerate(one.hits(at) for one in parts for at in range(len(one.index))):
        if lengths[row] <= SHORT_TEXT:
            continue
        values = np.array([hit.value for hit in hits])
        places = np.array([hit.tokens.start for hit in hits])
        sums[row] = (
            values.sum(),
            values[values > 0].sum(),
            values[places > lengths[row] / 2].sum(),
            values[places < OPENING].sum(),
            values[places > lengths[row] - ENDING].sum(),
        )
    sums[:, :3] *= _scale(examples)[:, None]
    return np.column_stack([sums, np.log1p(lengths)])


def _is_rated_review(examples: Examples) -> NDArray[np.bool_]:
    return (examples.sides != 0) & (examples.lengths > 2 * SHORT_TEXT)


def _scale(examples: Examples) -> Floats:
    """The noise in a sum of hits grows with the root of the text's length."""
    return np.sqrt(SHORT_TEXT / np.maximum(examples.lengths, SHORT_TEXT))
