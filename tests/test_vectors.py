import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import norlex_core.vectors as search
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors
from tests.making import in_gensim


@given(st.integers(1, 700), st.integers(1, 9), st.integers(1, 80), st.sampled_from([64, 2**20]))
def test_search_equals_a_full_sort_with_ties_to_the_earlier_row(rows, queries, k, cells):
    random = np.random.default_rng(rows)
    matrix, asked = (random.integers(-3, 4, (n, 4)).astype(np.float32) for n in (rows, queries))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "BLOCK_CELLS", cells)
        patch.setattr(search, "MAX_QUERIES", 4)
        found, products = search.nearest(matrix, asked, k)
    expected = np.argsort(-(asked @ matrix.T), kind="stable")[:, :k]
    assert found.tolist() == expected.tolist()
    assert (products == np.take_along_axis(asked @ matrix.T, expected, 1)).all()


@given(st.integers(1, 90), st.integers(1, 12), st.sampled_from([1, 7, 750]))
def test_the_search_of_all_pairs_finds_the_best_products(rows, k, block):
    matrix = np.random.default_rng(rows).integers(-3, 4, (rows, 4)).astype(np.float32)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "MAX_QUERIES", block)
        found, products = search.all_nearest(matrix, k)
    whole = matrix @ matrix.T
    assert (products == -np.sort(-whole)[:, :k]).all()
    assert (products == np.take_along_axis(whole, found, 1)).all()
    assert all(len(set(near)) == len(near) for near in found.tolist())


def test_neighbours_are_gensims_from_a_cold_and_a_warm_cache(norec_vectors):
    model = in_gensim(norec_vectors)
    for k in (3, 20, 5):
        words, similarities = zip(*model.most_similar("kjedelig", topn=k), strict=True)
        ours = dict(norec_vectors.most_similar("kjedelig", k))
        assert tuple(ours) == words
        assert list(ours.values()) == pytest.approx(similarities, abs=1e-5)


def test_a_word_is_never_its_own_neighbour_even_among_twins():
    twins = Vectors.of("twins", list("abcdefghijkl"), np.ones((12, 3), np.float32))
    for row, near in enumerate(twins.neighbours(range(12), 3)):
        assert near.rows == [other for other in range(12) if other != row][:3]


def test_look_ups_go_through_the_analysis():
    vectors = Vectors.of("v", ["Oslo", "dårlig"], np.eye(2, dtype=np.float32))
    assert [vectors.find(word) for word in ("DÅRLIGE", "oslo", "ukjent", "")] == [1, 0, None, None]
    assert Vectors.of("v", ["x", "dårlige"], np.eye(2, dtype=np.float32)).find("dårlig") == 1


def test_a_missing_word_is_named_with_near_spellings(norec_vectors):
    with pytest.raises(NorLexError, match=r"lack 'kjedleig'.*kjedelig"):
        norec_vectors.most_similar("kjedleig")
