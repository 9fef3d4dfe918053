import numpy as np
import pytest

from norlex_core.text.norwegian.hashing import Index, Letters
from norlex_core.text.norwegian.lookup import Source, find_rows

LISTED = ["", "barn", "bok", "film", "filmen", "men", "musikk", "kjærlighet"]


@pytest.mark.parametrize(
    ("form", "stand_in", "source", "is_genitive"),
    [
        ("filmen", "filmen", Source.LISTED, False),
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
def test_stand_ins(form, stand_in, source, is_genitive):
    is_head = np.array([word not in ("", "men") for word in LISTED])
    rows, sources, genitives = find_rows([form], Letters([form]), Index(LISTED[1:]), is_head)
    assert (LISTED[rows[0]], sources[0], genitives[0]) == (stand_in, source, is_genitive)
