import pytest

from norlex_core import NorLexError
from norlex_core.curate import read_paste, seems_to_have_phrases

SIDED = [("god", "positive", None), ("lei av", "negative", None)]
SCORED = [("god", "positive", 0.5), ("lei av", "negative", 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("god\tpositive\nlei av\tnegative\n", SIDED),
        ("Ord\tSide\r\n\r\ngod\tPos\r\nlei av\tNEGATIV\r\n", SIDED),
        ("positive\tgod\nnegative\tlei av", SIDED),
        ("god,positive\nlei av,negative", SIDED),
        ("god positive\nlei av negative", SIDED),
        ("Positive\tNegative\ngod\t\n\tlei av", SIDED),
        ("god\t0,5\nlei av\t−3", SCORED),
        ("god;0,5\nlei av;-3", SCORED),
        ("god 0.5\nlei av -3", SCORED),
        ("god\tpositive\t0,5\nlei av\tnegative\t3", SCORED),
        ("god\tpositive\nfin\t\n", [("god", "positive", None), ("fin", None, None)]),
        (
            "positiv\tpositive\nnegativ\tnegative",
            [("positiv", "positive", None), ("negativ", "negative", None)],
        ),
    ],
)
def test_columns_give_each_word_its_side(text, expected):
    assert read_paste(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("god, positiv", ["god", "positiv"]),
        ("god; fin;flott\n;)\n\ngod", ["god", "fin", "flott", ";)"]),
        ("god\npositiv\nglad", ["god", "positiv", "glad"]),
        ("god fin flott", ["god", "fin", "flott"]),
        ("lei av", ["lei av"]),
        ("helt rå, kjempe bra", ["helt rå", "kjempe bra"]),
        (" \n", []),
    ],
)
def test_a_list_gives_its_terms(text, words):
    read = read_paste(text, seems_to_have_phrases(text, "no"))
    assert read == [(word, None, None) for word in words]


def test_a_side_that_cannot_be_read_is_named():
    with pytest.raises(NorLexError, match="Line 3: 'kanskje'"):
        read_paste("god\tpos\nsvak\tneg\nrar\tkanskje")
