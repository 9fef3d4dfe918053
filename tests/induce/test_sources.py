from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core import Corpus, Decision, Document, NorLexError, Polarity, Vectors
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import until
from norlex_core.induce.merging import conflicts, merge
from norlex_core.induce.sentprop import Walk, propagate, sentprop
from norlex_core.induce.so_pmi import Association, so_pmi
from norlex_core.induce.synonyms import SynonymGrowth, expand_by_synonyms
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.text import WordClass
from tests.making import lexicon, weights_of

SEEDS = lexicon({"god": 1, "dårlig": -1})
THESAURUS = {"God": ["bra", "grei"], "bra": ["flott", "god"], "dårlig": ["svak", "grei"]}


def test_synonyms_grow_by_iteration_and_meet_in_conflicts():
    source = expand_by_synonyms(SEEDS, THESAURUS, SynonymGrowth(2))
    first = {"god": 1, "dårlig": -1, "bra": 1, "svak": -1, "grei": 0}
    assert weights_of(lexicon_of(until(source, 1))) == first
    grown = lexicon_of(source)
    assert weights_of(grown) == first | {"flott": 1}
    assert grown.listed_as("flott")[0].path == ("god", "bra")
    assert not grown.decide(Decision("bra", Polarity.NEUTRAL)).listed_as("flott")


def test_a_thesaurus_without_the_seeds_is_named():
    with pytest.raises(NorLexError, match="has synonyms"):
        expand_by_synonyms(SEEDS, {"hus": ["bolig"]}, SynonymGrowth())


def random_vectors(seed, words=40):
    matrix = np.random.default_rng(seed).normal(size=(words, 4)).astype(np.float32)
    return Vectors.of(
        "random", [f"x{chr(97 + n // 9)}{chr(97 + n % 9)}" for n in range(words)], matrix
    )


@pytest.mark.parametrize("seed", range(3))
def test_sentprop_equals_its_closed_form(seed):
    vectors = random_vectors(seed)
    cosines = (vectors.unit @ vectors.unit.T).astype(float)
    np.fill_diagonal(cosines, -1)
    edges = np.arccos(-cosines) * (cosines >= np.sort(cosines)[:, [-5]])
    edges = np.maximum(edges, edges.T)
    steps = edges / np.sqrt(np.outer(edges.sum(axis=1), edges.sum(axis=1)))
    visits = np.linalg.inv(np.eye(40) - 0.9 * steps)
    positive, negative = visits[:, :3].mean(axis=1), visits[:, 3]
    seeds = lexicon({"xaa": 1, "xab": 1, "xac": 1, "xad": -1})
    scores, spreads = propagate(seeds, vectors, Walk(k=5))
    assert scores == pytest.approx(positive / (positive + negative), abs=2e-3)
    assert spreads.min() > 0
    for entry in sentprop(seeds, vectors, Walk(k=5, size=10)).entries[4:]:
        assert (entry.weight > 0) == (scores[vectors.find(entry.spelling)] > 0.5)


def test_sentprop_needs_both_sides():
    with pytest.raises(NorLexError, match="No negative word"):
        propagate(lexicon({"xaa": 1, "dårlig": -1}), random_vectors(0), Walk())


def test_so_pmi_counts_training_sentences():
    texts = ["En god film, en god film. Et manus."] * 30 + ["Et dårlig manus."] * 10
    documents = [Document(text, split="train") for text in texts]
    corpus = Corpus.of("c", [*documents, *[Document("En dårlig film.", split="dev")] * 99])
    found = {entry.spelling: entry.source for entry in so_pmi(SEEDS, corpus, Association()).entries}
    film, manus = log2(31.5 / 30) - log2(0.5 / 10), log2(1.5 / 30) - log2(10.5 / 10)
    assert found["film"] == f"so-pmi {film:+.2f} from 30 and 0 sentences"
    assert found["manus"] == f"so-pmi {manus:+.2f} from 0 and 10 sentences"


def test_merging_equalises_medians_and_shows_conflicts():
    merged = merge([lexicon({"god": 10, "flott": 20, "rå": -5}), lexicon({"flott": 1, "rå": 1})])
    assert weights_of(merged) == {"god": 1, "flott": 1.5, "rå": 0}
    ((term, proposals),) = conflicts(merged).items()
    assert (term.text, [entry.weight for entry in proposals]) == ("rå", [-0.5, 1])


def test_a_word_without_a_class_disputes_the_same_word_with_one():
    entry = Entry("billig", Polarity.NEGATIVE, word_class=WordClass.ADJECTIVE)
    merged = merge([lexicon_of(Source("a", "import", (entry,))), lexicon({"billig": 1})])
    assert list(conflicts(merged)) == [entry.term]


def test_a_pruned_word_stays_pruned_in_a_merge():
    pruned = lexicon({"film": 1}).decide(Decision("film", Polarity.NEUTRAL))
    assert weights_of(merge([pruned, lexicon({"film": 1})])) == {"film": 0}


weights = st.dictionaries(st.sampled_from(["xq", "zq", "qq"]), st.sampled_from([-3, -1, 0.5, 2]))


@given(weights, weights)
def test_a_merge_depends_on_neither_order_nor_scale(first, second):
    scaled = lexicon({word: 7 * weight for word, weight in first.items()})
    expected = weights_of(merge([lexicon(first), lexicon(second)]))
    assert weights_of(merge([lexicon(second), scaled])) == pytest.approx(expected)


def test_counting_in_small_parts_gives_the_same(seeds, sample, monkeypatch):
    def counted():
        return so_pmi(seeds, sample, Association(1)), WordCounts.of(sample).documents.toarray()

    whole, by_word = counted()
    monkeypatch.setattr("norlex_core.scoring.selection.PART_TOKENS", 4000)
    monkeypatch.setattr("norlex_core.induce.counts._TOKENS_PER_RUN", 4000)
    in_parts, again = counted()
    assert len(whole.entries) > 500
    assert in_parts.entries == whole.entries
    assert np.array_equal(again, by_word)
