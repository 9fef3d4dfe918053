"""What the cells of Curate's table are read as."""

from dataclasses import replace

import pytest

from norlex_core import Decision, NorLexError, Polarity
from norlex_core.text import WordClass
from pages.components.curate.typed_cells import decisions_in
from tests.making import lexicon

WORDS = lexicon({"god": 1 / 3, "svak": -2, "lei av": -1, "bok": 0}).decide(
    Decision("dyr", Polarity.NEGATIVE, 1, WordClass.ADJECTIVE, note="price"),
    Decision("dyr", Polarity.NEUTRAL, 1, WordClass.NOUN),
)


def changed(*rows):
    after = WORDS.decide(*WORDS.resolve(decisions_in(WORDS, rows)))
    return [(e.spelling, e.word_class, e.weight, e.note) for e in after if e not in list(WORDS)]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"key": "svak", "weight": " 0,5"}, [("svak", None, -0.5, "")]),
        ({"key": "svak", "weight": "+3"}, [("svak", None, 3, "")]),
        ({"key": "god", "weight": "−1.5"}, [("god", None, -1.5, "")]),
        ({"key": "god", "side": "Negativ", "weight": "2"}, [("god", None, -2, "")]),
        ({"key": "god", "side": "", "weight": "0.3333"}, []),
        ({"term": "bok", "side": "neutral", "weight": "0", "class": ""}, []),
        ({"term": "Svake", "note": "lemma"}, [("svak", None, -2, "lemma")]),
        ({"term": "kjip", "side": "-3"}, [("kjip", None, -3, "")]),
        ({"term": "dyr", "class": "adj.", "note": ""}, [("dyr", WordClass.ADJECTIVE, -1, "")]),
        ({"key": "dyr\tnoun", "class": "any"}, [("dyr", None, 0, "")]),
    ],
)
def test_a_row_changes_what_it_says_and_no_more(row, expected):
    assert changed(row) == expected


def test_only_a_new_side_is_a_verdict():
    row = {"key": "svak", "side": "negative", "weight": "3", "gloss": "frail", "note": "hm"}
    (decision,) = decisions_in(WORDS, [row])
    assert decision.polarity is None


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"key": "god", "side": "fin"}, "'fin' is no side for 'god'"),
        ({"key": "god", "side": "conflict"}, "is no side"),
        ({"key": "god", "weight": "nan"}, "is no weight"),
        ({"key": "god", "weight": "0"}, "Make it neutral"),
        ({"key": "god", "weight": "1e9"}, "at most"),
        ({"key": "god", "side": "positive", "weight": "-1"}, "cannot be positive and weigh -1"),
        ({"key": "god", "class": "thing"}, "is no word class"),
        ({"key": "lei av", "class": "verb"}, "a phrase has no word class"),
        ({"key": "dyr\tnoun", "class": "adjective"}, "already has a row as adjective"),
        ({"key": "borte", "note": "x"}, "'borte' has since moved or left"),
        ({"term": "ukjent", "note": "x"}, "Give it a side"),
        ({"term": " ", "side": "positive"}, "empty"),
        ({"term": "svak", "note": "another"}, "given twice"),
    ],
)
def test_one_faulty_cell_refuses_the_block(row, message):
    with pytest.raises(NorLexError, match=message):
        decisions_in(WORDS, [{"key": "svak", "note": "fine"}, row])


def test_a_language_without_word_classes_takes_none():
    with pytest.raises(NorLexError, match="no word classes"):
        decisions_in(replace(WORDS, language="de"), [{"key": "god", "class": "noun"}])
