import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array, random_array
from sklearn.metrics import balanced_accuracy_score, confusion_matrix, roc_auc_score, roc_curve
from sklearn.naive_bayes import GaussianNB

from norlex_core import NorLexError, SparseGaussianNB, SparseMLP
from norlex_core.classify.results import Cell, gain_of


def cell(gold, scores):
    return Cell(("ss",), "lr", np.array(gold, np.int8), np.array(scores, float), ())


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from([1e-9, 1]))
def test_sparse_naive_bayes_is_scikit_learns(seed, smoothing):
    random = np.random.default_rng(seed)
    rows = random.normal(size=(50, 12)) * (random.random((50, 12)) < 0.3)
    labels = np.array(["bad"] * 12 + ["good"] * 28)
    theirs = GaussianNB(var_smoothing=smoothing).fit(rows[:40], labels)
    ours = SparseGaussianNB(smoothing).fit(csr_array(rows[:40]), labels)
    odds = np.diff(theirs.predict_joint_log_proba(rows[40:]))[:, 0]
    assert ours.decision_function(csr_array(rows[40:])) == pytest.approx(odds, rel=1e-6, abs=1e-5)
    assert ours.predict(rows[40:]).tolist() == theirs.predict(rows[40:]).tolist()


def test_naive_bayes_never_makes_the_rows_dense():
    rows = random_array((4000, 100_000), density=1e-4, format="csr", rng=0)  # 3.2 GB if dense.
    tracemalloc.start()
    SparseGaussianNB().fit(rows, np.arange(4000) % 2).predict(rows)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50e6


def test_the_mlp_learns_what_no_linear_model_can():
    rows = np.random.default_rng(0).normal(size=(900, 2))
    labels = rows[:, 0] * rows[:, 1] > 0
    first, second = (SparseMLP().fit(csr_array(rows[:700]), labels[:700]) for _ in range(2))
    assert first.score(rows[700:], labels[700:]) > 0.9
    assert [weights.shape[1] for weights in first.coefs_] == [100, 100, 100, 100, 1]
    assert (first.decision_function(rows) == second.decision_function(rows)).all()


def test_the_mlps_slopes_match_finite_differences():
    rows = np.random.default_rng(0).normal(size=(60, 3))
    model = SparseMLP((8, 8), max_epochs=5).fit(rows, rows[:, 0] > 0)
    first_layer = model._backward(model._forward(csr_array(rows)), np.ones(len(rows)))[0]
    nudged = rows + np.array([1e-3, 0, 0])
    measured = (model.decision_function(nudged) - model.decision_function(rows)) / 1e-3
    assert np.median(abs(first_layer @ model.coefs_[0][0] - measured)) < 1e-3 < abs(measured).mean()


@pytest.mark.parametrize("model", [SparseGaussianNB(), SparseMLP()])
def test_a_third_class_is_refused(model):
    with pytest.raises(NorLexError, match="2 classes, not 3"):
        model.fit(np.eye(6), [0, 0, 1, 1, 2, 2])


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from([-1, 1]), st.integers(-3, 3)), max_size=30))
def test_measures_are_scikit_learns_also_with_ties(pairs):
    gold, scores = np.array([(1, 0), (-1, 0), *pairs]).T
    ours, said = cell(gold, scores), np.where(scores > 0, 1, -1)
    assert ours.auc == pytest.approx(roc_auc_score(gold, scores))
    assert ours.auc_of_labels == pytest.approx(balanced_accuracy_score(gold, said))
    curve = roc_curve(gold, scores, drop_intermediate=False)[:2]
    assert np.array(ours.roc[:2]) == pytest.approx(np.array(curve))
    counts = [list(row.values()) for row in ours.confusion.values()]
    assert counts == confusion_matrix(gold, said, labels=[1, -1]).tolist()


def test_the_interval_of_a_gain_matches_delongs():
    random, gold = np.random.default_rng(0), np.repeat([1, -1], [400, 200])
    weak = gold / 2 + random.normal(size=600)
    strong = weak + gold / 4 + random.normal(size=600) / 2
    wins = [scores[:400, None] > scores[400:] for scores in (strong, weak)]
    extra = wins[0].astype(int) - wins[1]
    error = (extra.mean(axis=1).var() / 400 + extra.mean(axis=0).var() / 200) ** 0.5
    gain = gain_of(cell(gold, strong), cell(gold, weak))
    assert gain.auc == pytest.approx(extra.mean())
    assert gain.error_cut == pytest.approx(1 - (~wins[0]).sum() / (~wins[1]).sum())
    expected = extra.mean() + np.array([-1.96, 1.96]) * error
    assert gain.auc_interval == pytest.approx(expected, abs=error / 4)


def test_no_error_can_be_cut_from_a_perfect_baseline():
    gain = gain_of(cell([1, -1], [0, 1]), cell([1, -1], [1, 0]))
    assert (gain.auc, gain.error_cut) == (-1, None)
