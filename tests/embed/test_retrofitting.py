import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core.embed.retrofitting import held_out, retrofit
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors
from tests.embed.plain import retrofit_word_by_word

WORDS = [f"w{number}" for number in range(12)]
PARENT = Vectors.of("p", WORDS, np.random.default_rng(0).standard_normal((12, 9), np.float32))
any_word = st.sampled_from([*WORDS, "unknown"])


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.dictionaries(any_word, st.lists(any_word, max_size=5)))
def test_it_equals_the_loop_over_words(synonyms):
    synonyms = synonyms | {"w0": ["w1"]}
    expected = retrofit_word_by_word(PARENT, synonyms)
    for word, ours, first in zip(
        WORDS, retrofit(PARENT, synonyms, "r").unit, PARENT.unit, strict=True
    ):
        theirs = expected.get(word, first)
        assert ours @ theirs / np.linalg.norm(theirs) > 0.9999


def test_two_mutual_synonyms_meet_a_third_of_the_way():
    parent = Vectors.of("p", ["a", "b"], np.eye(2, dtype=np.float32))
    result = retrofit(parent, {"A": ["b"], "b": ["a"]}, "r", iterations=30)
    np.testing.assert_allclose(result.unit, np.array([[2, 1], [1, 2]]) / 5**0.5, atol=1e-6)


def test_held_out_words_neither_move_nor_pull():
    synonyms = dict.fromkeys(WORDS, WORDS)
    kept = sorted(synonyms.keys() - held_out(synonyms, 0.5).keys())
    assert 1 < len(kept) < len(WORDS)
    expected = retrofit(PARENT, dict.fromkeys(kept, kept), "r")
    assert (retrofit(PARENT, synonyms, "r", hold_out=0.5).unit == expected.unit).all()


def test_synonyms_that_the_vectors_lack_are_refused():
    with pytest.raises(NorLexError, match="no pair"):
        retrofit(PARENT, {"w0": ["unknown"]}, "r")
