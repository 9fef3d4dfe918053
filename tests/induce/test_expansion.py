from dataclasses import replace

import numpy as np
import pytest

from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.induce.expansion import Growth, expand, growth_of
from norlex_core.induce.expansion_steps import evaluate_grid
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.text import WordClass, stop_words
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from tests.making import gensim_expansion, in_gensim, lexicon, weights_of


def around_a_circle(degrees):
    angles = np.radians(list(degrees.values()))
    return Vectors.of(
        "v", list(degrees), np.column_stack([np.cos(angles), np.sin(angles)]).astype("f")
    )


@pytest.mark.parametrize(("k", "iterations"), [(6, 2), (2, 4)])
def test_plain_expansion_is_a_loop_over_gensim(seeds, norec_vectors, k, iterations):
    model = in_gensim(norec_vectors)
    grown = lexicon_of(expand(seeds, norec_vectors, Growth(k, iterations, plain=True)))
    sides = {s: gensim_expansion(model, weights_of(seeds.on(s)), k, iterations) for s in SIDES}
    for side, expected in sides.items():
        assert {
            e.spelling: len(e.path) for e in grown.proposals() if e.polarity == side
        } == expected
    assert set(weights_of(grown.on(Polarity.CONFLICT))) == set.intersection(
        *map(set, sides.values())
    )
    for entry in (entry for entry in grown if entry.path):
        assert entry.path[0] in weights_of(seeds)
        expected = model.similarity(entry.path[-1], entry.spelling)
        assert entry.similarity == pytest.approx(expected, abs=1e-5)


def test_guards_keep_out_function_words_names_and_the_other_sides_seeds(seeds, norec_vectors):
    counts = builtin.counts()

    def offenders(plain):
        grown = lexicon_of(expand(seeds, norec_vectors, Growth(8, 3, plain), counts))
        words = [entry.spelling for entry in grown]
        return (
            [word for word in words if word in stop_words()],
            [
                entry
                for entry in grown
                if entry.path and counts.class_of(entry.spelling) == WordClass.NAME
            ],
            [entry for entry in grown.on(Polarity.CONFLICT) if entry.term in seeds.entries],
        )

    assert all(offenders(plain=True))
    assert not any(offenders(plain=False))


def test_an_antonym_neither_enters_nor_spreads():
    vectors = around_a_circle({"klok": 0, "uklok": 5, "toskete": 9, "vis": -7})
    start = lexicon({"klok": 1})
    assert "toskete" in weights_of(lexicon_of(expand(start, vectors, Growth(2, 2, plain=True))))
    assert set(weights_of(lexicon_of(expand(start, vectors, Growth(2, 1))))) == {"klok", "vis"}


def test_a_removed_seed_does_not_come_back():
    start = lexicon({"a": 1, "b": 1}).decide(Decision("b", Polarity.NEUTRAL))
    grown = expand(start, around_a_circle({"a": 0, "b": 9, "c": 12}), Growth(1, 3, plain=True))
    assert weights_of(lexicon_of(grown)) == {"a": 1}


def test_a_starred_word_in_the_vectors_is_no_wildcard():
    grown = expand(lexicon({"a": 1}), around_a_circle({"a": 0, "f*": 9}), Growth(1, 1, plain=True))
    assert set(weights_of(lexicon_of(grown))) == {"a", '"f*"'}


def test_growth_stops_at_its_limit_and_says_so(seeds, norec_vectors):
    source = expand(seeds, norec_vectors, Growth(6, 5, True, max_words=1000))
    assert source.iterations == 1
    assert len(lexicon_of(source).entries) <= 1000
    assert "1,000 words" in source.remarks[-1]


def test_missing_seeds_are_named_and_kept(norec_vectors):
    source = expand(lexicon({"god": 1, "kjedleig": -1}), norec_vectors, Growth())
    assert "kjedelig" in source.remarks[0]
    assert weights_of(lexicon_of(source))["kjedleig"] == -1
    with pytest.raises(NorLexError, match="No word"):
        expand(lexicon({"kjedleig": -1}), norec_vectors, Growth())


def test_each_point_of_the_grid_is_that_expansion(seeds, norec_vectors, sample):
    cells = evaluate_grid(
        seeds, norec_vectors, Growth(3, 2, plain=True), None, evaluate(seeds, sample)
    )
    assert len(cells) == 6
    for k, iterations, size, accuracy in cells:
        alone = lexicon_of(expand(seeds, norec_vectors, Growth(k, iterations, plain=True)))
        assert (size, accuracy) == (len(alone), evaluate(alone, sample).balanced_accuracy)


def test_the_default_expansion_leaves_out_topic_words(workspace):
    topics = {"ektemann", "kone", "mor", "far", "datter", "sønn", "funksjon", "stil"}
    assert not topics & set(weights_of(workspace.expand()))
    assert not topics & set(weights_of(workspace.expand(vectors="norec")))
    assert {"ektemann", "kone"} <= set(weights_of(workspace.expand(vectors="norec", strictness=0)))


def test_a_word_weighs_less_with_each_step_from_its_seed():
    vectors = around_a_circle({"glad": 0, "blid": 10, "munter": 15, "sur": 180, "gretten": 170})
    start = lexicon({"glad": 2, "sur": -1})
    grown = lexicon_of(expand(start, vectors, Growth(1, 2)))
    expected = {"glad": 2, "blid": 1.4, "munter": 0.98, "sur": -1, "gretten": -0.7}
    assert weights_of(grown) == pytest.approx(expected)
    for growth in Growth(1, 2, plain=True), Growth(1, 2, weighed=False):
        assert weights_of(lexicon_of(expand(start, vectors, growth)))["munter"] == 2


def test_ratings_weigh_the_words_and_are_recorded(workspace):
    vectors = around_a_circle({"god": 0, "mesterlig": 5, "grei": -5, "fæl": 180, "platt": 175})
    source = expand(lexicon({"god": 1, "fæl": -1}), vectors, Growth(2, 1), builtin.counts())
    weights = weights_of(workspace.save(lexicon_of(source), "grown"))
    assert weights["mesterlig"] > 0.7 > weights["grei"] > 0
    assert weights["platt"] < -0.7
    assert set(source.learned_from[0].fingerprints) == set(builtin.counts().fingerprints)


def test_an_expansion_of_the_release_runs_again_as_it_ran(seeds, norec_vectors):
    stored = replace(expand(seeds, norec_vectors, Growth()), settings={"k": 6, "plain": False})
    again = expand(seeds, norec_vectors, growth_of(stored), builtin.counts())
    assert weights_of(lexicon_of(again))["kone"] == -1
