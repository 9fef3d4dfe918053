import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array, random_array
from sklearn.naive_bayes import GaussianNB

from norlex_core import NorLexError, SparseGaussianNB, SparseMLP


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
