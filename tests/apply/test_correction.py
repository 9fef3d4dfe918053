"""The corrected share against other ways to work it out, and its interval against the truth."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import hypergeom
from sklearn.linear_model import LinearRegression

from norlex_core.apply.correction import estimate_share
from norlex_core.workspace import builtin
from tests.benchmarks.correcting import coverage, sentences, simulate, width


def estimated(said, truth, size):
    """The first texts are the sample."""
    counts = said, said[:size], said[:size][truth[:size]]
    return estimate_share(*(np.bincount(part, minlength=3) for part in counts))


def made_up(rates, texts=5000):
    random = np.random.default_rng(0)
    said = random.integers(len(rates), size=texts)
    return said, random.random(texts) < np.array(rates)[said]


def test_with_two_labels_it_is_the_power_tuned_estimate_of_angelopoulos():
    said, truth = made_up([0.1, 0.7], 200_000)
    f, y, unread = said[:2000], truth[:2000], said[2000:]
    weight = np.cov(y, f)[0, 1] / ((1 + len(f) / len(unread)) * said.var(ddof=1))
    share = weight * unread.mean() + (y - weight * f).mean()
    error = np.sqrt((y - weight * f).var() / len(f) + (weight * unread).var() / len(unread))
    found = estimated(said, truth, 2000)
    assert found.share == pytest.approx(share, abs=1e-4)
    assert found[1:] == pytest.approx([share - 1.96 * error, share + 1.96 * error], abs=1e-3)


def test_with_three_labels_it_is_the_mean_of_a_regression_on_them():
    said, truth = made_up([0.8, 0.3, 0.05])
    dummies = np.eye(3)[said]
    expected = LinearRegression().fit(dummies[:200], truth[:200]).predict(dummies).mean()
    assert estimated(said, truth, 200).share == pytest.approx(expected)


def test_no_labels_short_of_all_give_certainty():
    assert estimate_share(1000, 20, 0)[:2] == (0, 0)
    assert estimate_share(1000, 20, 0).high > 0.14  # The exact one-sided bound is 0.139.
    assert estimate_share(1000, 20, 20).low < 0.86
    faultless = estimate_share([300, 700], [6, 14], [6, 0])
    assert faultless.low < 0.25 < faultless.share == 0.3 < 0.4 < faultless.high
    assert estimate_share([30, 70], [30, 70], [20, 5]) == (0.25, 0.25, 0.25)
    assert estimate_share([30, 70], [29, 70], [20, 5])[1:] == (0.25, 0.26)


def test_a_label_of_the_lexicon_that_the_sample_missed_may_be_anything():
    found = estimate_share([500, 500], [0, 40], [0, 0])
    assert (found.share, found.low) == (0, 0)
    assert found.high > 0.5


@pytest.mark.parametrize(
    ("texts", "size"), [(1000, 1), (1000, 5), (1000, 20), (60, 30), (60, 55), (203, 200)]
)
def test_the_interval_holds_every_true_share_on_few_labels_and_on_nearly_all(texts, size):
    """Exactly, by summing over all the samples that there can be."""
    found, truths = np.arange(size + 1), np.arange(texts + 1)[:, None]
    _, lows, highs = np.array([estimate_share(texts, size, one) for one in found]).T
    holds = (lows <= truths / texts) & (truths / texts <= highs)
    covered = (hypergeom.pmf(found, texts, truths, size) * holds).sum(axis=1)
    assert covered.min() > 0.92
    assert covered.mean() > 0.95


def test_it_holds_for_good_and_for_useless_lexicons_too():
    texts, size = np.array([40, 160]), 25
    outcomes = [
        (np.array([first, size - first]), np.array(found))
        for first in range(size + 1)
        for found in product(range(first + 1), range(size - first + 1))
    ]
    _, lows, highs = np.array([estimate_share(texts, *outcome) for outcome in outcomes]).T
    labelled, found = np.array(outcomes).transpose(1, 0, 2)
    for true in np.array([[40, 0], [38, 3], [30, 20], [20, 80], [0, 0], [1, 2], [0, 160]]):
        chances = hypergeom.pmf(labelled[:, 0], 200, 40, size)
        chances *= hypergeom.pmf(found, texts, true, labelled).prod(axis=1)
        assert chances @ ((lows <= true.sum() / 200) & (true.sum() / 200 <= highs)) > 0.93


def test_on_norec_it_covers_the_true_share_and_is_narrower_than_the_labels_alone(shared_data):
    found = simulate(*sentences(shared_data), builtin.lexicon("norlex-no"), 800)
    for _, true, _, alone, corrected in found:
        assert 0.93 <= coverage(corrected, true) <= 0.97
        assert width(corrected) < width(alone)
        assert corrected[:, 0].mean() == pytest.approx(true, abs=0.004)
