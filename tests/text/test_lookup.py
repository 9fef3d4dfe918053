import pytest

from norlex_core.text.norwegian.lookup import Source, stand_in
from norlex_core.text.stream import numbered

LISTED = ["", "barn", "bok", "film", "filmen", "men", "musikk", "kjærlighet"]


@pytest.mark.parametrize(
    ("form", "word", "source", "is_genitive"),
    [
        ("filmens", "filmen", Source.GENITIVE, True),
        ("barnebok", "bok", Source.COMPOUND, False),
        ("kjærlighetsfilmens", "filmen", Source.COMPOUND, True),
        ("nrk-film", "film", Source.COMPOUND, False),
        ("zydecomusikk", "musikk", Source.LAST_PART, False),
        ("springbok", "", Source.ENDING, False),
        ("barnemen", "", Source.ENDING, False),
        ("3,5", "", Source.NUMBER, False),
        (":d", "", Source.FACE, False),
        ("...", "", Source.PUNCTUATION, False),
    ],
)
def test_stand_ins(form, word, source, is_genitive):
    is_head = [word not in ("", "men") for word in LISTED]
    row, *how = stand_in(form, numbered(LISTED[1:]), is_head)
    assert (LISTED[row], *how) == (word, source, is_genitive)
