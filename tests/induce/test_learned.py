from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from norlex_core import Corpus, Decision, Document, NorLexError, Polarity
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.induce.learned.learning import Learning, learn
from norlex_core.induce.learned.regression import fit_weights
from norlex_core.induce.learned.texts import examples_of
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.workspace import builtin
from tests.making import weights_of


def labelled(positive, negative, split="train"):
    texts = (positive, 1), (negative, -1)
    return [Document(text, label=label, split=split) for text, label in texts] * 20


def test_the_regression_is_logistic_regression_on_hits_and_features():
    random = np.random.default_rng(0)
    examples = examples_of([Corpus.of("c", labelled("a", "b"))], "all")
    examples = replace(examples, targets=(examples.sides > 0) * 1.0)
    hits, features = random.poisson(1, (40, 6)) * 1.0, random.normal(size=(6, 2))
    model = LogisticRegression(fit_intercept=False, tol=1e-8)
    a, u = np.split(model.fit(np.c_[hits @ features, hits / 2], examples.sides).coef_[0], [2])
    weights = fit_weights(examples, csr_array(hits), features, np.full(6, 0.5))
    assert weights == pytest.approx(features @ a + u / 2, abs=1e-3)


def test_examples_are_training_texts_without_their_stated_ratings():
    corpus = Corpus.of(
        "c", labelled("Terningkast 6", "terningkast: to") + labelled("x", "y", "dev")
    )
    examples = examples_of([corpus, corpus], "all")
    (tokens,) = (index.tokens for index in examples.indexes())
    assert examples.lengths.tolist() == np.diff(tokens.bounds).tolist() == [0, 1] * 20
    assert (len(examples.sides), {tokens.readings.forms[row] for row in tokens.ids}) == (40, {":"})


def test_rare_words_get_in_and_topics_names_and_pruned_words_stay_out(seeds, norec_vectors):
    texts = "En nydelig og herlig bil fra Toyota.", "En kjedelig og tam telefon fra Samsung."
    guide = seeds.decide(Decision("praktfull", Polarity.NEUTRAL))
    corpus = Corpus.of("c", labelled(*texts))
    learned = lexicon_of(learn([corpus], guide, norec_vectors, Learning(), builtin.counts()))
    weights = weights_of(learned)
    assert weights["uinspirert"] < 0 < weights["vidunderlig"]  # Neither is in the corpus.
    assert not {"bil", "telefon", "toyota", "samsung", "og", "praktfull"} & weights.keys()
    assert evaluate(learned, corpus, "train").n_learned_from == 40


def test_learning_in_small_parts_gives_the_same(seeds, norec_vectors, sample, monkeypatch):
    whole = learn([sample], seeds, norec_vectors, Learning())
    monkeypatch.setattr("norlex_core.scoring.selection.PART_TOKENS", 4000)
    assert len(examples_of([sample], "all").parts) > 2
    in_parts = learn([sample], seeds, norec_vectors, Learning())
    assert (in_parts.entries, in_parts.baseline) == (whole.entries, whole.baseline)


def test_one_side_is_too_little(seeds, norec_vectors):
    corpus = Corpus.of("c", [Document("God.", label=1)])
    with pytest.raises(NorLexError, match="one side only"):
        learn([corpus], seeds, norec_vectors, Learning())
