import numpy as np
import pytest
from scipy.stats import ortho_group

from norlex_core.embed.comparison import Comparison
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from tests.making import in_gensim, lexicon


def random_vectors(name="a", dimensions=8):
    matrix = np.random.default_rng(dimensions).normal(size=(200, dimensions)).astype(np.float32)
    return Vectors.of(name, [f"w{number}" for number in range(200)], matrix)


def turned_with_one_word_moved(vectors):
    matrix = (vectors.unit @ ortho_group.rvs(8, random_state=0)).astype(np.float32)
    matrix[7] *= -1
    return Vectors.of("b", vectors.words[::-1], matrix[::-1].copy())


def test_a_rotation_is_no_change_and_a_moved_word_is():
    first = random_vectors()
    comparison = Comparison(first, turned_with_one_word_moved(first))
    assert comparison.most_changed(None, 1) == [("w7", 0)]
    before, after = comparison.aligned(comparison.common)
    distances = np.linalg.norm(before - after, axis=1)
    assert distances[7] > 1.9 > 0.05 > np.delete(distances, 7).max()


def test_ranks_in_the_other_model_are_gensims():
    comparison = Comparison(random_vectors(), random_vectors("b", 5))
    other = in_gensim(comparison.second)
    for near in comparison.neighbours("w0", 10)[0]:
        assert near.rank_in_other == other.rank("w0", near.word)


def test_around_a_word_are_both_models_nearest_with_gensims_ranks():
    models = random_vectors(), random_vectors("b", 5)
    bearings = Comparison(*models).around("w0", 4)
    nearest = {word for model in models for word, _ in model.most_similar("w0", 4)}
    assert {one.word for one in bearings} == nearest
    for word, ranks, _ in bearings:
        assert ranks == tuple(in_gensim(model).rank("w0", word) for model in models)


def test_a_rotation_changes_no_bearing():
    first = random_vectors()
    for _, ranks, angles in Comparison(first, turned_with_one_word_moved(first)).around("w1", 5):
        assert ranks[0] == ranks[1]
        assert np.cos(angles[0] - angles[1]) > 0.99


def test_the_built_in_tuning_parts_the_closest_antonyms(seeds):
    comparison = Comparison(builtin.vectors("norec"), builtin.vectors("norec-tuned"))
    before, after = np.mean([pair[2:] for pair in comparison.antonyms(seeds, 10)], axis=0)
    assert after < before / 2
    assert comparison.antonyms(lexicon({"god": 1}), 10) == []


def test_models_without_shared_words_are_named():
    other = Vectors.of("b", ["x", "y"], np.eye(2, dtype=np.float32))
    with pytest.raises(NorLexError, match="share too few"):
        Comparison(random_vectors(), other).most_changed(None, 1)
