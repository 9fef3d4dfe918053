from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from norlex_core import score_texts
from tests.making import lexicon

words = st.sampled_from(["og", "på", "med", "til"])  # Each is its own lemma.
phrases = st.sets(st.lists(words, min_size=1, max_size=4).map(tuple), min_size=1, max_size=6)
texts = st.lists(st.lists(st.one_of(words, st.just("!")), max_size=12), min_size=1, max_size=4)


def by_hand(text, listed):
    """The longest first, then the earliest, and each token once."""
    hits, taken = [], set()
    for length in 4, 3, 2, 1:
        for start in range(len(text) - length + 1):
            span = range(start, start + length)
            if tuple(text[start : span.stop]) in listed and taken.isdisjoint(span):
                taken.update(span)
                hits.append((start, " ".join(text[start : span.stop])))
    return sorted(hits)


def hits_of(texts, words):
    scored = score_texts(texts, words)
    return [[(hit.tokens.start, hit.entry.spelling) for hit in one.hits] for one in scored]


@given(texts, phrases)
def test_phrases_are_those_found_by_hand(texts, listed):
    words = lexicon({" ".join(phrase): 1 for phrase in listed})
    expected = [by_hand(text, listed) for text in texts]
    assert hits_of(map(" ".join, texts), words) == expected
    with patch("norlex_core.scoring.phrases._TRIES_PER_RUN", 2):
        assert hits_of(map(" ".join, texts), words) == expected


def test_a_small_batch_and_a_large_corpus_are_searched_alike():
    words = lexicon({"god film": 1, "ikke bra*": -1, "*løs": -1, "kjedelig": -1, "bra :)": 1})
    texts = ["Gode filmer, ikke braaaa.", "Håpløs og drittkjedelig", "god", "film. Braaa :-)"]
    expected = [
        [(0, "god film"), (3, "ikke bra*")],
        [(0, "*løs"), (2, "kjedelig")],
        [],
        [(2, "bra :)")],
    ]
    assert hits_of(texts, words) == expected
    with patch.multiple("norlex_core.scoring.index", _READINGS_PER_SEARCH=0, _FEW_TOKENS=0):
        assert hits_of(texts, words) == expected
