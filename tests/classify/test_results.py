import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn.metrics import confusion_matrix, recall_score

from norlex_core.classify.intervals import error_cut_interval, gain_interval
from norlex_core.classify.results import Cell, Gain


def cell(gold, scores):
    return Cell("ss", "lr", np.array(gold, np.int8), np.array(scores, float))


def coverage(positives, negatives, their_auc, our_auc, correlation, runs=300):
    """How often the gain's interval and the error cut's hold the truth, with normal scores."""
    random, gold = np.random.default_rng(0), np.repeat([1, -1], [positives, negatives])
    aucs = np.array([our_auc, their_auc])
    distances = norm.ppf(aucs)[:, None] * 2**0.5 * (gold > 0)
    truths = our_auc - their_auc, 1 - (1 - our_auc) / (1 - their_auc)
    covered = []
    for _ in range(runs):
        noise = random.multivariate_normal([0, 0], [[1, correlation], [correlation, 1]], len(gold))
        intervals = (way(gold, *noise.T + distances) for way in (gain_interval, error_cut_interval))
        covered.append([a <= truth <= b for truth, (a, b) in zip(truths, intervals, strict=True)])
    return np.mean(covered, axis=0)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from([-1, 1]), st.integers(-3, 3)), max_size=30))
def test_a_tie_and_a_score_of_0_count_half(pairs):
    gold, scores = np.array([(1, 0), (-1, 0), *pairs]).T
    ours, margins = cell(gold, scores), scores[gold > 0, None] - scores[gold < 0]
    assert ours.auc == pytest.approx(np.mean(1 + np.sign(margins)) / 2)
    either_way = [np.where(scores == 0, side, np.sign(scores)) for side in (1, -1)]
    recalls = [recall_score(gold, said, average="macro") for said in either_way]
    assert ours.auc_of_labels == pytest.approx(np.mean(recalls))
    counts = [list(row.values()) for row in ours.confusion.values()]
    assert counts == confusion_matrix(gold, np.sign(scores), labels=[1, -1, 0])[:2].tolist()


def test_on_many_documents_the_intervals_are_a_bootstraps():
    random, gold = np.random.default_rng(0), np.repeat([1, -1], [400, 200])
    weak = gold / 2 + random.normal(size=600)
    strong = weak + gold / 4 + random.normal(size=600) / 2
    times = [random.multinomial(n, np.full(n, 1 / n), 4000) / n for n in (400, 200)]
    lost = [scores[:400, None] < scores[400:] for scores in (strong, weak)]
    ours, theirs = ((times[0] @ pairs * times[1]).sum(axis=1) for pairs in lost)
    gain, ends = Gain.of(cell(gold, strong), cell(gold, weak)), [0.025, 0.975]
    assert gain.auc == pytest.approx(lost[1].mean() - lost[0].mean())
    assert gain.error_cut == pytest.approx(1 - lost[0].sum() / lost[1].sum())
    assert gain.auc_interval == pytest.approx(np.quantile(theirs - ours, ends), abs=0.003)
    assert gain.error_cut_interval == pytest.approx(np.quantile(1 - ours / theirs, ends), abs=0.015)


@pytest.mark.parametrize("sizes", [(2, 3), (10, 10), (45, 5), (100, 100)])
@pytest.mark.parametrize("models", [(0.5, 0.5, 0), (0.8, 0.9, 0.9), (0.95, 0.99, 0.5)])
def test_the_intervals_hold_the_truth_from_five_documents_up(sizes, models):
    assert coverage(*sizes, *models).min() >= 0.92  # 95%, less the noise of 300 runs.


def test_faultless_models_on_few_documents_prove_little():
    gold = [1, 1, 1, -1, -1]
    both = Gain.of(cell(gold, gold), cell(gold, gold))
    assert (both.auc, both.error_cut) == (0, None)
    assert both.auc_interval[0] < -0.3 < 0.3 < both.auc_interval[1]
    one = Gain.of(cell(gold, gold), cell(gold, [1, 1, -2, -1, -1]))
    assert one.error_cut_interval[0] < 0 < one.error_cut == one.error_cut_interval[1] == 1
