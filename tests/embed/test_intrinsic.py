import numpy as np
import pytest

from norlex_core.corpus import Corpus, Document
from norlex_core.embed.intrinsic import analogy_test, opposite_share, synonym_test
from norlex_core.induce.counts import WordCounts
from norlex_core.vectors import Vectors
from tests.embed import plain
from tests.making import in_gensim, lexicon


def random_vectors(words, seed):
    matrix = np.random.default_rng(seed).standard_normal((len(words), 6), np.float32)
    return Vectors.of("v", words, matrix)


@pytest.mark.parametrize("size", [4, 40, 700])
def test_synonyms_score_as_with_one_query_each(size):
    words, random = [f"w{number}" for number in range(size)], np.random.default_rng(size)
    vectors, asked = random_vectors(words, size), [*words, "W1", "unknown"]
    synonyms = {head: random.choice(asked, size // 20 + 1).tolist() for head in asked}
    score = synonym_test(vectors, synonyms)
    assert score == plain.synonym_test_by_query(in_gensim(vectors), synonyms)
    assert score.correct > 0


@pytest.mark.parametrize("cut", [25, 35, 1000])
def test_analogies_score_as_in_gensim(tmp_path, cut):
    words = [f"w{number}" for number in range(30)] + [f"W{number}" for number in range(10)]
    vectors, random = random_vectors(words, cut), np.random.default_rng(cut)
    asked = {name: random.choice([*words, "unknown"], (600, 4)).tolist() for name in "ab"}
    score = analogy_test(vectors, asked | {"gram1": asked["a"]}, cut)
    expected = plain.analogy_test_by_query(in_gensim(vectors), asked, cut, tmp_path / "q.txt")
    assert {name: section[:2] for name, section in score.sections.items()} == expected
    assert score.overall.total == 1200
    assert score.accuracy > 0


def test_nothing_attempted_scores_zero(vectors):
    assert synonym_test(vectors, {"x": ["y"]}) == (0, 0, 1)
    assert analogy_test(vectors, {"s": [["a", "b", "c", "d"]]}).accuracy == 0
    assert analogy_test(vectors, {}).accuracy == 0


def test_opposite_share_asks_about_frequent_gold_words_that_are_no_seeds():
    vectors = random_vectors(["god", "flott", "vakker", "svak", "film"], 0)
    counts = WordCounts.of(Corpus.of("c", [Document("god flott svak film. " * 20 + "vakker")]))
    gold = lexicon({"god": 1, "flott": 1, "vakker": 1, "svak": -1})
    # All are neighbours: one of flott's three is opposite, and all of svak's.
    assert opposite_share(vectors, gold, counts, lexicon({"god": 1})) == (4, 6, 2)
    halves = [opposite_share(vectors, gold, counts, lexicon({}), half).words for half in (0, 1)]
    assert sum(halves) == 3
