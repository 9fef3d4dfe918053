import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.text.norwegian.hashing import Index, Letters

words = st.lists(st.text("abå\0😀", max_size=4), unique=True)


@given(words, words)
def test_index_agrees_with_a_dictionary(known, asked):
    numbers = {word: number for number, word in enumerate(known, 1)}
    index, letters = Index(known), Letters(asked)
    assert index.find(letters.wholes()).tolist() == [numbers.get(w, 0) for w in asked]
    assert index.find(letters.tails(2)).tolist() == [numbers.get(w[-2:], 0) for w in asked]
    assert np.array_equal(letters.end_with("å"), [w.endswith("å") for w in asked])
