import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import permutation_test
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from norlex_core.corpus import Corpus, Document
from norlex_core.curate.agreement import agreements
from norlex_core.curate.contexts import concordance
from norlex_core.evaluation.comparison import flips, p_value
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.evaluation.measures import roc_of
from norlex_core.evaluation.slices import WAYS, slices_of
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import VERDICTS
from tests.making import lexicon


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from(["xa", "xb", "xc", "xd"]), st.sampled_from([1, -1])),
        min_size=2,
        max_size=9,
    )
)
def test_the_paired_test_is_scipys_exact_one(documents):
    corpus = Corpus.of("c", [Document(text, label=label) for text, label in documents])
    before = evaluate(lexicon({"xa": 1, "xb": -1, "xc": 1}), corpus)
    after = before.after(lexicon({"xa": -1, "xb": 1, "xd": 1}))
    expected = permutation_test(
        [before.credit, after.credit],
        lambda one, other, axis: np.round(((other - one) * before.shares).sum(axis), 9),
        permutation_type="samples",
        vectorized=True,
    )
    assert p_value(before, after) == pytest.approx(expected.pvalue)
    change = flips(before, after)
    assert len(change.fixed) - len(change.broken) == np.sign(after.credit - before.credit).sum()


def test_the_area_under_the_curve_is_scikit_learns(sample, seeds):
    result = evaluate(seeds, sample, "all")
    assert roc_of(result.units, result.documents.gold).area == pytest.approx(
        roc_auc_score(result.documents.gold, result.units)
    )


@pytest.mark.parametrize("way", WAYS)
def test_slices_make_up_the_whole(sample, seeds, way):
    result = evaluate(seeds, sample)
    _, sizes, accuracies = zip(*slices_of(result, way), strict=True)
    assert len(sizes) > 1
    assert (sum(sizes), np.dot(sizes, accuracies)) == pytest.approx((result.n, result.credit.sum()))


@given(st.lists(st.tuples(*[st.sampled_from(VERDICTS[:3])] * 2), min_size=1, max_size=20))
def test_kappa_is_scikit_learns(pairs):
    decisions = [
        Decision(f"w{number}", verdict, who=who)
        for number, pair in enumerate(pairs)
        for who, verdict in zip("ab", pair, strict=True)
    ]
    (found,) = agreements(lexicon({}).decide(*decisions))
    if len({verdict for pair in pairs for verdict in pair}) == 1:
        assert found.kappa is None
    else:
        assert found.kappa == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


def test_the_concordance_has_every_use_in_train():
    texts = {"God mat, gode folk": "train", "god": "dev"}
    corpus = Corpus.of("c", [Document(text, label=1, split=part) for text, part in texts.items()])
    assert list(concordance(corpus, "god")) == [
        ("", "god", "mat , gode folk", 0),
        ("god mat ,", "gode", "folk", 0),
    ]
