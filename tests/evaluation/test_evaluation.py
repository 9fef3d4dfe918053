from collections import Counter

import numpy as np
import pytest
from sklearn import metrics

from norlex_core.corpus import Corpus, Document
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.scoring.explanation import score_texts
from tests.making import lexicon


def rated(*ratings):
    return Corpus.of("rated", [Document("god", rating=rating) for rating in ratings])


@pytest.mark.parametrize("rule", ["count", "weighted"])
@pytest.mark.parametrize(
    ("labels", "negative", "positive"), [("extreme", 2, 6), ("clear", 2, 5), ("all", 3, 4)]
)
def test_figures_equal_scikit_learns(sample, seeds, rule, labels, negative, positive):
    dev = [document for document in sample if document.split == "dev"]
    sides = [d.label or (d.rating >= positive) - (d.rating <= negative) for d in dev]
    dev, gold = [d for d, side in zip(dev, sides, strict=True) if side], [s for s in sides if s]
    signs = [np.sign(text.score) for text in score_texts([d.text for d in dev], seeds, rule)]
    # Each document twice, an undecided one once on each side.
    settled, twice = [sign or tie for tie in (1, -1) for sign in signs], gold + gold

    result = evaluate(seeds, sample, "dev", labels, rule)
    assert result.n == len(dev)
    assert result.accuracy == pytest.approx(metrics.accuracy_score(twice, settled))
    assert result.balanced_accuracy == pytest.approx(
        metrics.balanced_accuracy_score(twice, settled)
    )
    matrix = metrics.confusion_matrix(gold, signs, labels=[1, -1, 0])[:2].tolist()
    assert [list(row.values()) for row in result.confusion.values()] == matrix
    assert len(result.cell("negative", "undecided")) == matrix[1][2]


def test_hits_are_counted_by_document_and_by_entry():
    texts = {"god god svak": 1, "god": -1, "ingenting": 1, "svak": -1}
    corpus = Corpus.of("c", [Document(text, label=label) for text, label in texts.items()])
    result = evaluate(lexicon({"god": 1, "svak": -1, "sjelden": 1}), corpus)
    assert [(h.entry.spelling, h.in_positive, h.in_negative) for h in result.hits_by_entry()] == [
        ("god", 2, 1),
        ("svak", 1, 1),
    ]
    documents, accuracy = result.by_number_of_hits(2)
    assert (documents.tolist(), accuracy.tolist(), result.coverage) == (
        [1, 2, 1],
        [0.5, 0.5, 1],
        0.75,
    )


@pytest.mark.parametrize("ratings", [(1, 3, 5), (1, 6, 10), (0, 6), (1.5, 6)])
def test_another_scale_needs_cut_points(ratings):
    with pytest.raises(NorLexError, match="cut points"):
        rated(*ratings).labelled()
    assert set(rated(*ratings).labelled(scheme="2:4").gold) == {-1, 1}


def test_an_unlabelled_corpus_or_split_is_named(seeds):
    with pytest.raises(NorLexError, match="no ratings or labels"):
        evaluate(seeds, Corpus.of("c", [Document("god")]))
    with pytest.raises(NorLexError, match="These splits have: train"):
        evaluate(seeds, Corpus.of("c", [Document("god", label=1, split="train")]))


def test_new_splits_are_seeded_and_stratified():
    corpus = rated(*[1] * 20, *[6] * 80)
    split = corpus.with_splits()
    assert Counter((d.rating, d.split) for d in split) == {
        **{(1, "train"): 16, (1, "dev"): 2, (1, "test"): 2},
        **{(6, "train"): 64, (6, "dev"): 8, (6, "test"): 8},
    }
    assert split.splits.tolist() == corpus.with_splits().splits.tolist()
