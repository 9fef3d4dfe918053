import numpy as np
import pytest
from sklearn.preprocessing import normalize

from norlex_core import NorLexError
from norlex_core.corpus import Corpus, Document
from norlex_core.workspace import builtin
from norlex_core.workspace.inducing import Inducer
from tests.making import lexicon, weights_of
from tests.stand_in_encoder import use_stand_in

SOURCE = {"kjempeflott": 3, "flott": 2, "fin": 1, "fæl": -2, "kjip": -1, "vond*": -1, "så vond": -2}
NEUTRAL = frozenset(["bord", "stol", "vindu", "hus", "fin"])


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(builtin, "neutral_words", lambda: NEUTRAL)
    return use_stand_in(monkeypatch)


def corpus(text, language):
    return Corpus.of("texts", [Document(text, split="dev")], language)


def test_the_weights_follow_the_formula_and_entries_name_their_likes(workspace, model):
    words = ["xflott", "xfæl", "xbord", "xkjip"]
    texts = corpus(" ".join(words), "sv")
    made = Inducer(workspace).transfer(texts, lexicon(SOURCE), min_weight=0.01)

    known = [*list(SOURCE)[:5], "bord", "stol", "vindu", "hus"]
    grades, shares = np.array([3, 2, 1, -2, -1, 0, 0, 0, 0]), np.repeat([1, 1.5, 0.75], [3, 2, 4])
    points = np.column_stack([normalize(model.encode(known + words, 1)), np.ones(13)])
    weighted = points[:9].T * shares
    penalty = np.diag([60.0] * 256 + [0])
    fitted = np.linalg.solve(weighted @ points[:9] + penalty, weighted @ np.c_[grades, grades != 0])
    expected = np.prod(points @ fitted, axis=1)
    expected = dict(zip(words, expected[9:] / abs(expected[:5]).mean(), strict=True))
    assert made.language == "sv"
    assert weights_of(made) == pytest.approx(expected, abs=0.006)
    assert "Det är xflott" in model.seen
    assert not any("vond" in text for text in model.seen)
    (entry,) = (entry for entry in made if entry.spelling == "xflott")
    assert set(entry.source.removeprefix("likeness to ").split(", ")) == set(list(SOURCE)[:3])
    assert entry.gloss in ("≈ flott", "≈ kjempeflott")


def test_in_its_own_language_the_source_stands(workspace, model):
    made = Inducer(workspace).transfer(corpus("kjip superflott", "no"), lexicon(SOURCE))
    assert weights_of(made).items() >= SOURCE.items()
    assert weights_of(made)["superflott"] > 0


def test_the_command_saves_in_the_corpus_language(norlex, workspace, write, model):
    write("texts.csv", "text\nxgod xdårlig xkjedelig\n")
    result = norlex("induce transfer texts.csv --language fi --size 2 --save finnish --json")
    saved = workspace.lexicon("finnish")
    assert (result["size"], saved.language) == (2, "fi")
    assert saved.learned_from == workspace.lexicon("norlex-no").learned_from


def test_a_source_needs_both_sides(workspace, model):
    with pytest.raises(NorLexError, match="needs single negative words"):
        Inducer(workspace).transfer(corpus("glad", "da"), lexicon({"god": 1, "vond*": -1}))


def test_the_real_encoder_carries_the_seeds_to_german(workspace, monkeypatch):
    few = frozenset(sorted(builtin.neutral_words())[::25])
    monkeypatch.setattr(builtin, "neutral_words", lambda: few)
    texts = corpus("wunderbar glücklich gut schrecklich traurig schlecht Tisch Fenster", "de")
    weights = weights_of(Inducer(workspace).transfer(texts, "seeds"))
    assert min(weights[word] for word in ("wunderbar", "glücklich", "gut")) > 0.5
    assert max(weights[word] for word in ("schrecklich", "traurig", "schlecht")) < -0.5
    assert all(abs(weights.get(word, 0)) < 0.3 for word in ("tisch", "fenster"))
