"""The report says what was really done, and its commands do it again."""

import html
import re
from pathlib import Path

import pytest

from norlex_core import NorLexError


def text_of(path):
    page = re.sub(r"<(script|style).*?</\1>", "", Path(path).read_text("utf-8"), flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]+>", " ", page))


def test_a_report_on_the_sample_claims_no_more_than_was_done(norlex):
    norlex("report seeds sample --rule count -o r.html")
    said = text_of("r.html")
    for expected in [
        "illustration only",
        "Tone by category",
        "Tone by date, per quarter",
        "positive hits less its negative hits",
        "were not validated",
        "not checked by hand",
        "Amundsen (2019)",
    ]:
        assert expected in said
    for unused in ("Angelopoulos", "Velldal", "negation", "norlex import"):
        assert unused not in said
    with pytest.raises(NorLexError, match="must end in"):
        norlex("report seeds sample -o r.pdf")
