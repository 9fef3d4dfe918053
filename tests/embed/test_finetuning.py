import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from norlex_core.corpus import Corpus, Document
from norlex_core.embed.finetuning import FineTuning, fine_tune, task_of
from norlex_core.embed.training_texts import lemma_texts, validation_split
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors

QUICK = FineTuning(frozen_epochs=0, filter_sizes=(1, 3), filters=16, epochs=8, batch_size=12)


def moved(tuned, parent):
    return {parent.words[row] for row in np.flatnonzero((tuned.unit != parent.unit).any(axis=1))}


@pytest.mark.parametrize("optimiser", ["adadelta", "adam", "rmsprop", "sgd"])
def test_each_optimiser_learns_and_moves_only_training_words(reviews, vectors, optimiser):
    rate = 0.01 if optimiser in ("adam", "rmsprop") else None
    tuned = fine_tune(
        reviews, vectors, "t", QUICK._replace(optimiser=optimiser, learning_rate=rate)
    )
    assert tuned.origin["confusion"] == {
        "positive": {"positive": 6, "negative": 0},
        "negative": {"positive": 0, "negative": 6},
    }
    assert moved(tuned, vectors) >= {"god", "dårlig"}
    assert not moved(tuned, vectors) & {"hest", "terningkast", "5", "3"}


def test_the_result_records_its_run(reviews, vectors):
    epochs, shares = [], []
    tuned = fine_tune(
        reviews, vectors, "t", QUICK, None, lambda s, _: shares.append(s), epochs.append
    )
    assert json.loads(json.dumps(tuned.origin)) == tuned.origin
    assert tuned.origin["history"] == epochs
    assert tuned.origin["accuracy"] == epochs[-1]["validation_accuracy"]
    assert reviews.were_learned_from(np.arange(120), tuned).all()
    assert shares == sorted(shares)
    assert len(set(shares)) > 5 * len(epochs)


def test_the_seed_decides_the_result(reviews, vectors, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    runs = [fine_tune(reviews, vectors, "t", QUICK._replace(seed=seed)).unit for seed in (1, 1, 2)]
    assert (runs[0] == runs[1]).all()
    assert (runs[0] != runs[2]).any()


def test_frozen_epochs_are_static_ones(reviews, vectors):
    static = fine_tune(reviews, vectors, "t", QUICK._replace(mode="static"))
    gradual = fine_tune(reviews, vectors, "t", QUICK._replace(frozen_epochs=3))
    assert not moved(static, vectors)
    pairs = zip(static.origin["history"], gradual.origin["history"], strict=True)
    assert [one == other for one, other in pairs] == [True] * 3 + [False] * 5


def test_a_second_channel_may_have_another_width_and_other_words(reviews, vectors):
    second = Vectors.of("second", ["Dårlig", "god"], np.eye(2, 5, dtype=np.float32))
    parent = Vectors.of("parent", ["film", "god"], np.eye(2, 3, dtype=np.float32))
    settings = QUICK._replace(mode="two-channel")
    task, _ = task_of(reviews, parent, settings, second)
    assert task.static.tolist() == [[0] * 5, [1, 0, 0, 0, 0], [0] * 5, [0, 1, 0, 0, 0]]
    assert fine_tune(reviews, parent, "t", settings, second).unit.shape == (2, 3)
    assert moved(fine_tune(reviews, vectors, "t", settings), vectors)


def test_early_stopping_waits_for_the_vectors_to_move(reviews, vectors):
    settings = QUICK._replace(stop_loss=10, patience=2, frozen_epochs=3)
    assert len(fine_tune(reviews, vectors, "t", settings).origin["history"]) == 5


def test_stated_ratings_are_masked():
    texts = ["Terningkast: 5! God film", "", "God, terningkast seks", "5 film terningkast bok"]
    examples = lemma_texts(Corpus.of("c", list(map(Document, texts))), np.arange(4))
    kept = [
        [examples.lemmas[i] for i in ids] for ids in np.split(examples.ids, examples.bounds[1:-1])
    ]
    assert kept == [["god", "film"], [], ["god"], ["5", "film", "bok"]]


def test_validation_takes_the_newest_of_each_category_and_class():
    documents = [
        Document("ord", label=side, category=category, date=f"{2000 + (year * 7) % 10}")
        for side in (1, -1)
        for category in "ab"
        for year in range(10)
    ]
    corpus = Corpus.of("c", documents)
    held = validation_split(corpus, corpus.labelled("train"), 0.1, seed=0)
    assert held.tolist() == [document.date == "2009" for document in documents]


@pytest.mark.parametrize(
    ("labels", "message"), [([0] * 4, "no ratings or labels"), ([1] * 4, "0 negative")]
)
def test_both_classes_are_needed(vectors, labels, message):
    corpus = Corpus.of("c", [Document("god film", label=label) for label in labels])
    with pytest.raises(NorLexError, match=message):
        task_of(corpus, vectors, QUICK)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"optimiser": "newton"}, "optimiser.*must be one of adadelta"),
        ({"dropout": float("nan")}, "dropout"),
        ({"filter_sizes": ()}, "filter sizes"),
        ({"max_tokens": 2}, "token limit"),
        ({"frozen_epochs": 8}, "never move"),
    ],
)
def test_bad_settings_are_named(reviews, vectors, change, message):
    with pytest.raises(NorLexError, match=message):
        task_of(reviews, vectors, QUICK._replace(**change))


def test_unshared_words_and_a_missing_torch_are_named(reviews, vectors, monkeypatch):
    with pytest.raises(NorLexError, match="share no words"):
        task_of(reviews, replace(vectors, words=[f"x{w}" for w in vectors.words]), QUICK)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(NorLexError, match="pip install torch"):
        task_of(reviews, vectors, QUICK)


def test_importing_the_methods_loads_no_heavy_library():
    code = (
        "import sys; from norlex_core.embed import finetuning, intrinsic, specialisation, training;"
        "sys.exit(bool({'torch', 'gensim', 'sklearn'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
