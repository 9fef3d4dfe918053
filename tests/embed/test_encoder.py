import json
import sys

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

from norlex_core import NorLexError, Workspace
from norlex_core.paths import ASSETS
from norlex_core.progress import silent
from norlex_core.text import check_language
from norlex_core.workspace import builtin, encoding
from norlex_core.workspace.encoding import CachedEncoder
from norlex_core.workspace.training import train
from tests.stand_in_encoder import use_stand_in


@pytest.fixture
def model(monkeypatch):
    return use_stand_in(monkeypatch)


def test_joined_vectors_are_the_principal_components_of_both_halves(norlex, workspace, model):
    norlex("train encoder sample --name both --join norec --dimensions 20")
    both, norec = workspace.vectors("both"), workspace.vectors("norec")
    own = normalize(model.encode(both.words, 1))
    other = [norec.unit[norec.rows[w]] if w in norec.rows else np.zeros(100) for w in both.words]
    halves = np.hstack([other, normalize(own - own.mean(axis=0))])
    expected = normalize(PCA(20, svd_solver="full").fit_transform(halves))
    assert both.unit @ both.unit[0] == pytest.approx(expected @ expected[0], abs=1e-3)
    assert set(both.words) - set(norec.words)
    assert both.learned_from == norec.learned_from


@pytest.mark.parametrize(
    ("language", "text", "framed"),
    [("da", "glad", "Det er glad"), ("de", "froh", "Das ist froh"), ("la", "amor", "amor")],
)
def test_one_word_in_any_language_gets_a_vector(
    norlex, workspace, write, model, language, text, framed
):
    write("one.csv", f"text,split\n{text} 12!,test\n")
    norlex(f"train encoder one.csv --name one --language {language}")
    vectors = workspace.vectors("one")
    assert (vectors.words, vectors.language, model.seen) == ([text], language, [framed])
    assert np.linalg.norm(vectors.unit) == pytest.approx(1)
    assert bool(vectors.origin["remarks"]) == (language == "la")


def test_each_text_is_encoded_once_also_after_a_cancel(workspace, model, monkeypatch):
    def cancel(done, step):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr(encoding, "CHUNK", 2)
    texts = ["tre", "en", "fire", "to", "en"]
    with pytest.raises(KeyboardInterrupt):
        CachedEncoder(workspace).encode(texts, cancel)
    encoded = CachedEncoder(workspace).encode(texts, silent)
    assert sorted(model.seen) == ["en", "fire", "to", "tre"]
    assert (encoded == model.encode(texts, 1)).all()


def test_each_model_has_encodings_of_its_own(workspace, model, write):
    folder = write("model/weights.bin", "old").parent
    for _ in range(2):
        CachedEncoder(workspace).encode(["god"], silent)
        CachedEncoder(workspace, folder).encode(["god"], silent)
    write("model/config.json", "new")
    CachedEncoder(workspace, folder).encode(["god"], silent)
    assert model.seen == ["god"] * 3


def test_mistakes_are_named(norlex, write, monkeypatch, tmp_path):
    write("da.csv", "text\nglad\n")
    write("digits.csv", "text\n12\n")
    with pytest.raises(NorLexError, match="languages differ"):
        norlex("train encoder da.csv --language da --join norec")
    with pytest.raises(NorLexError, match="has no words"):
        norlex("train encoder digits.csv")
    with pytest.raises(NorLexError, match="could not be loaded"):
        norlex(f"train encoder sample --model {write('empty/README', '').parent}")
    with pytest.raises(NorLexError, match="NORLEX_ENCODER"):
        train(Workspace(names_only=True), "new", method="encoder", corpora=["sample"], model="/")
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(NorLexError, match="pip install sentence-transformers"):
        norlex("train encoder sample")


def test_every_frame_is_for_a_language_that_the_analysis_knows():
    frames = json.loads((ASSETS / "encoder-frames.json").read_bytes())
    assert all(check_language(code) == code and "{}" in frame for code, frame in frames.items())


def test_norec_plus_owes_nothing_to_a_lexicon_and_the_data_stays_small(norec_vectors):
    plus = builtin.vectors("norec-plus")
    assert plus.words == norec_vectors.words
    assert plus.learned_from == norec_vectors.learned_from
    assert plus.lengths == pytest.approx(1, abs=0.02)
    assert "dårlig" in dict(norec_vectors.most_similar("god"))
    assert "dårlig" not in dict(plus.most_similar("god"))
    assert sum(file.stat().st_size for file in ASSETS.glob("*.*")) < 40e6


def test_texts_with_no_training_split_get_suggestions_and_suspects(norlex, write, model):
    write("da.csv", "text,split\nglad smuk dejlig sur kedelig farlig,dev\n")
    write("start.csv", "term,polarity\nglad,positive\nkedelig,negative\n")
    norlex("import corpus da.csv --language da")
    norlex("train encoder da --name own")
    assert len(norlex("suggest start.csv --vectors own --corpus da --json")) == 4
    assert norlex("suspects start.csv --vectors own --corpus da --json") == []
