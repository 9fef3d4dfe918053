"""A model is never judged on the words or the documents that it learned from."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.decomposition import PCA

from norlex_core import NorLexError
from norlex_core.corpus import Corpus, Document
from norlex_core.lexicon.provenance import records_as_json
from norlex_core.vectors import Vectors
from norlex_core.workspace import maps, vector_scores
from norlex_core.workspace.imports import add_vectors
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.store.catalogue import Kind
from tests.making import lexicon

WORDS = ["modig", "klok", "feig", "dum", "god", "dårlig"]
SIDES = dict(zip(WORDS, [1, 1, -1, -1, 1, -1], strict=True))


def model(name, **origin):
    matrix = np.random.default_rng(0).normal(size=(len(WORDS), 4)).astype(np.float32)
    return Vectors.of(name, WORDS, matrix, origin=origin)


def test_taught_words_are_left_out_for_all_models_alike(workspace):
    workspace.save(lexicon({word: SIDES[word] for word in ("modig", "klok", "feig")}), "norsentlex")
    workspace.save(lexicon({"feig": -1}), "teacher")
    add_vectors(workspace, model("pupil", lexicon="teacher"), "")
    models = [model("plain"), model("child", parent="pupil"), model("lost", lexicon="removed")]
    taught = vector_scores.taught_lexicons(workspace, models)
    plain, child, lost = (vector_scores.intrinsic(workspace, one, taught) for one in models)
    untaught = {"Opposite share, words that no model was taught": 0}
    assert plain == {"Opposite share (lower is better)": 4 / 6} | untaught
    assert (child, lost) == (untaught, {})


def test_learned_documents_are_not_scored(workspace):
    labelled = [("god", 1), ("dårlig", -1), ("god bok", -1), ("god film", 1)]
    corpus = Corpus.of("c", [Document(text, label=side, split="dev") for text, side in labelled])
    start = workspace.evaluate(lexicon({"god": 1, "dårlig": -1}), corpus)
    vectors = Vectors.of("v", ["x", "y", "god"], np.eye(3, dtype=np.float32))

    def scores(rows):
        origin = {"learned_from": records_as_json([corpus.record_of(np.array(rows))])}
        learned = replace(vectors, origin=origin)
        assert f"{len(rows)} of the 4" in vector_scores.remarks_on([learned], start)[0]
        return set(vector_scores.by_expansion(workspace, learned, start).values())

    assert scores([2]) == {1}
    assert scores([1]) == {0.5}
    assert scores([1, 2]) == set()


def test_a_users_own_norec_cnn_is_still_theirs(workspace, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr("norlex_core.workspace.builtin.items", lambda kind: {})
        add_vectors(workspace, model("norec-cnn"), "")
    assert workspace.vectors("norec-cnn").words == WORDS
    assert workspace.names(Kind.VECTORS).count("norec-cnn") == 1


def test_a_lexicons_map_is_pca_until_umap_has_run_and_then_outlasts_edits(workspace):
    vectors = model("m")
    five = workspace.save(lexicon({word: SIDES[word] for word in WORDS[:5]}), "five")
    sketch = maps.map_of(workspace, five, vectors)
    expected = PCA(2).fit_transform(vectors.unit[:5])
    np.testing.assert_allclose(
        abs(np.array([at for _, at in sketch.places])), abs(expected), atol=1e-4
    )
    assert not sketch.is_umap

    places = np.arange(10.0).reshape(5, 2)
    Cache(workspace.database, "maps").put(
        digest([vectors, "five"]), rows=np.arange(5), places=places
    )
    edited = workspace.decide("five", {"klok": "neutral", "dårlig": "negative"})
    found = maps.map_of(workspace, edited, vectors)
    assert [at for _, at in found.places] == places.tolist()
    assert (found.is_umap, found.added_since) == (True, 1)
    with pytest.raises(NorLexError, match="needs 5 words"):
        maps.map_of(workspace, lexicon({"god": 1}), vectors)
