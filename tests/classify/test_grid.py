import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

from norlex_core import (
    Corpus,
    Document,
    NorLexError,
    SentimentStatistics,
    SentimentVector,
    Tfidf,
    import_file,
)
from norlex_core.classify.settings import ALL_FEATURES, GridSettings
from norlex_core.classify.splitting import divide
from norlex_core.labels import Cuts
from norlex_core.lexicon import Source, lexicon_of
from norlex_core.paths import ASSETS
from norlex_core.workspace import classifying
from norlex_core.workspace.classifying import classify, classify_as_job
from tests.making import command, lexicon

QUICK = {"classifiers": "nb,lr", "feature_sets": "tfidf,ss,tfidf+sv+ss"}


def changed(corpus, change, name="changed"):
    return Corpus.of(name, [change(corpus[row]) for row in range(len(corpus))])


@pytest.fixture(scope="module")
def unsplit(sample):
    return changed(sample, lambda document: document._replace(split=""))


@pytest.mark.parametrize("plain", [False, True])
def test_a_cell_is_what_a_pipeline_on_raw_texts_gives(workspace, sample, seeds, plain):
    grid = classify(workspace, seeds, sample, classifiers="svm", plain=plain, down_sample=False)
    features = (kind(seeds, plain=plain) for kind in (SentimentVector, SentimentStatistics))
    union = make_union(Tfidf(plain=plain), *features)
    pipeline = make_pipeline(union, LinearSVC(dual=False, class_weight="balanced"))
    train, dev = sample.labelled("train"), sample.labelled("dev")
    pipeline.fit(sample.texts.take(train.rows).to_pylist(), train.gold)
    scores = pipeline.decision_function(sample.texts.take(dev.rows).to_pylist())
    assert grid.cell(ALL_FEATURES, "svm").scores == pytest.approx(scores, abs=0.01)
    assert grid.cell(ALL_FEATURES, "svm").auc == pytest.approx(
        roc_auc_score(dev.gold, scores), abs=1e-3
    )


def test_nothing_is_fitted_on_scored_documents(workspace, sample):
    spared = sample[int(sample.labelled("dev").rows[0])]

    def spoil(document):
        if document.split == "train" or document == spared:
            return document
        return document._replace(text="Flott ny tekst. " * 9, label=-document.label)

    usual, spoiled = (
        classify(workspace, "seeds", corpus, labels="all", feature_sets="tfidf+sv+ss")
        for corpus in (sample, changed(sample, spoil))
    )
    at = sample.labelled("dev", "all").rows.tolist().index(sample.labelled("dev").rows[0])
    for one, other in zip(usual.cells, spoiled.cells, strict=True):
        assert one.heaviest == other.heaviest
        assert one.scores[at] == pytest.approx(other.scores[at], abs=1e-5)


def test_the_heaviest_words_point_their_own_way(workspace, sample):
    words = lexicon({"god": 1, "dårlig": -1})
    texts = {True: "Filmene var gode.", False: "Bøkene var dårlige."}
    corpus = changed(
        sample, lambda d: d._replace(text=texts[d.label > 0 if d.label else d.rating > 3])
    )
    for cell in classify(workspace, words, corpus, feature_sets="tfidf,sv").cells:
        sides = {feature.word: feature.weight > 0 for feature in cell.heaviest}
        topics = {"film": True, "bok": False} if cell.features == "tfidf" else {}
        assert sides == {"god": True, "dårlig": False} | topics


@pytest.mark.parametrize(
    ("labels", "ratings"), [("all", {1, 2, 3, 4, 5, 6}), ("clear", {1, 2, 5, 6})]
)
def test_the_papers_split_scores_a_fifth_and_evens_out_the_rest(labels, ratings, seeds):
    unsplit = Corpus.of(
        "rated", [Document("Film.", rating=r) for r in [1, 2, 3, *[4, 5, 6] * 3] * 20]
    )
    parts = divide(unsplit, GridSettings(labels=labels), seeds)
    assert parts.split == "random"
    assert set(unsplit.ratings[parts.train]) == ratings
    assert len(parts.scored) == pytest.approx(np.isin(unsplit.ratings, [*ratings]).sum() / 5, abs=1)
    assert not set(parts.train) & set(parts.scored)
    assert parts.sides[parts.train].sum() == 0
    assert set(divide(unsplit, GridSettings(labels=labels, seed=1), seeds).scored) != set(
        parts.scored
    )


@pytest.mark.parametrize(("split", "plain"), [("random", False), ("random", True), ("test", False)])
def test_no_figure_depends_on_the_order_or_the_ids_of_the_rows(workspace, sample, split, plain):
    rows = np.random.default_rng(0).permutation(len(sample)).tolist()
    shuffled = Corpus.of("other", [sample[row]._replace(id=f"x{row % 7}") for row in rows])
    ours, theirs = (
        classify(workspace, "seeds", corpus, split=split, labels="all", plain=plain)
        for corpus in (sample, shuffled)
    )
    for one, other in zip(ours.cells, theirs.cells, strict=True):
        assert (one.auc, one.confusion) == (other.auc, other.confusion)
        assert sorted(one.scores) == pytest.approx(sorted(other.scores), abs=1e-5)
    assert np.hstack(ours.gain) == pytest.approx(np.hstack(theirs.gain))


def test_settings_may_be_written_as_people_do():
    given = GridSettings.given({"classifiers": "SVM, nb", "feature_sets": ["SS + TF-IDF", ("sv",)]})
    assert (given.classifiers, given.feature_sets) == (("nb", "svm"), ("sv", "tfidf+ss"))


def test_a_random_split_leaves_the_test_split_alone(sample, seeds):
    parts = divide(sample, GridSettings("random"), seeds)
    assert set(sample.splits[np.append(parts.train, parts.scored)]) == {"train", "dev"}


def test_a_lexicon_that_learned_from_the_corpus_gets_its_own_splits(workspace, sample):
    workspace.save(workspace.potts("sample", min_score=0.8, min_count=2), "potts")
    workspace.save(workspace.expand("potts", k=1, iterations=1), "grown")
    for name, split in {"seeds": "random", "potts": "dev", "grown": "dev"}.items():
        assert classify(workspace, name, sample, split="random", **QUICK).split == split


def learner(corpus, rows):
    entries = tuple(lexicon({"god": 1}))
    return lexicon_of(Source("learned", "learned", entries, learned_from=(corpus.record_of(rows),)))


def test_learned_documents_are_not_scored_without_splits_or_ids_either(unsplit):
    corpus = changed(unsplit, lambda document: document._replace(id=""))
    parts = divide(corpus, GridSettings(), learner(unsplit, np.arange(300)))
    assert parts.scored.min() >= 300
    with pytest.raises(NorLexError, match="learned from all"):
        divide(corpus, GridSettings(), learner(unsplit, np.arange(500)))


def test_other_texts_with_the_same_name_and_ids_are_not_taken_for_learned_ones(unsplit, seeds):
    corpus = changed(unsplit, lambda document: document._replace(text=f"Ny. {document.text}"))
    other = changed(unsplit, lambda document: document)
    parts = divide(corpus, GridSettings(), learner(other, np.arange(500)))
    assert parts.scored.tolist() == divide(corpus, GridSettings(), seeds).scored.tolist()


def test_a_test_run_is_chosen_on_dev_and_recorded(workspace):
    dev = classify(workspace, "seeds", "sample", **QUICK)
    assert workspace.test_runs() == []
    test = classify(workspace, "seeds", "sample", split="test", **QUICK)
    assert [cell.dev_auc for cell in test.cells] == [cell.auc for cell in dev.cells]
    assert test.chosen.title == dev.chosen.title
    assert (dev.is_chosen_on_scored, test.is_chosen_on_scored) == (True, False)
    assert [run["auc"] for run in workspace.test_runs()] == [test.chosen.auc]


def test_a_lexicon_tuned_on_dev_says_so(workspace):
    workspace.decide("seeds", {"bord": "positive"}, tuned_on="sample")
    assert "Tuned on" in " ".join(classify(workspace, "seeds", "sample", **QUICK).remarks)


def test_processes_give_the_same_grid(workspace, monkeypatch):
    here = classify(workspace, "seeds", "sample")
    monkeypatch.setattr(classifying, "SMALL", 0)
    assert classify(workspace, "seeds", "sample", workers=2).rows() == here.rows()


def test_a_kept_grid_comes_back_and_knows_when_it_is_old(workspace, sample):
    def kept(**more):
        settings = GridSettings.given(QUICK | more)
        return classifying.last_run(workspace, workspace.lexicon("seeds"), sample, settings)

    classify_as_job(workspace, "seeds", "sample", **QUICK)
    fresh = classify(workspace, "seeds", "sample", **QUICK)
    assert (kept().grid.rows(), kept().is_current, kept(plain=True)) == (fresh.rows(), True, None)
    assert kept().grid.chosen.heaviest == fresh.chosen.heaviest
    workspace.decide("seeds", {"bord": "positive"})
    assert not kept().is_current
    next((workspace.home / "classify").iterdir()).write_bytes(b"PK\x03\x04 cut short")
    assert kept() is None


def test_a_lexicon_without_a_hit_scores_as_chance(workspace):
    for plain in (False, True):
        grid = classify(
            workspace, lexicon({"xyzzy": 1}), "sample", feature_sets="sv,ss", plain=plain
        )
        assert {(cell.auc, cell.auc_of_labels) for cell in grid.cells} == {(0.5, 0.5)}


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"split": "train"}, "one of dev, random, test"),
        ({"classifiers": "forest"}, "'forest' is unknown"),
        ({"feature_sets": "tfidf+bert"}, "'bert' is unknown"),
        ({"feature_sets": []}, "at least one"),
        ({"seed": -1}, r"\(seed\) is -1"),
        ({"folds": 5}, "no setting 'folds'"),
    ],
)
def test_mistakes_are_named(workspace, chosen, message):
    with pytest.raises(NorLexError, match=message):
        classify(workspace, "seeds", "sample", **chosen)


def test_a_corpus_with_cut_points_of_its_own_names_those(workspace):
    stars = [Document(f"Film nummer {n}.", rating=1 + n % 5) for n in range(50)]
    corpus = Corpus.of("stars", stars).with_cuts(Cuts(2, 4))
    assert classify(workspace, "seeds", corpus, **QUICK).rows()[0]["labels"] == "2:4"


def test_one_class_is_not_enough(workspace):
    corpus = Corpus.of("praise", [Document("Flott.", label=1)] * 10)
    with pytest.raises(NorLexError, match="8 positive and 0 negative documents to fit on"):
        classify(workspace, "seeds", corpus)


def test_the_command_prints_all_models_and_leaves_the_grid_for_the_page(workspace, sample, capsys):
    command(["classify", "seeds", "sample", "--json"])
    rows = json.loads(capsys.readouterr().out)
    assert len({(tuple(row["features"]), row["classifier"]) for row in rows}) == 28
    (chosen,) = (row for row in rows if row["chosen"])
    alone = max(row["auc"] for row in rows if row["features"] == ["tfidf"])
    assert chosen["gain"]["auc"] == pytest.approx(chosen["auc"] - alone)
    assert (
        classifying.last_run(workspace, workspace.lexicon("seeds"), sample, GridSettings()).grid.n
        == chosen["n"]
    )

    command(["classify", "seeds", str(ASSETS / "sample.jsonl")])
    assert f"AUC {chosen['gain']['auc']:+.4f}" in capsys.readouterr().out


def test_norlex_no_cuts_the_error_on_real_reviews_by_a_fifth(workspace, shared_data):
    import_file(workspace, "corpus", shared_data / "norec-polarity.jsonl.gz", "polarity")
    chosen = {"classifiers": "lr,svm", "feature_sets": "tfidf,tfidf+ss"}
    grid = classify(workspace, "norlex-reviews", "polarity", split="random", **chosen)
    assert (grid.split, grid.n) == ("dev", 3033)
    assert grid.gain.error_cut_interval[0] > 0.2
