"""Each language's negators and intensifiers, and the words that bound a negator's scope."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from norlex_core.paths import ASSETS


class ShifterWords(NamedTuple):
    """Spaces divide the words. A lexicon can replace the first two lists."""

    negators: str = ""
    intensifiers: Mapping[str, str] = {}  # By factor.
    clause_openers: str = ""
    joiners: str = ""  # These join either two words or two claims.
    auxiliaries: str = ""  # The verbs of a new claim that the tagger gives no class.
    cancellers: str = ""  # Straight after a negator, they deny nothing: "ikke bare".
    doubts: str = ""  # To deny these is to affirm what follows: "uten noen tvil".
    fixed_pairs: str = ""  # As "vært_bedre". The last word neither shifts nor is turned.


@cache
def shifter_words(language: str) -> ShifterWords:
    """Empty for a language that NorLex has no lists for."""
    listed = tomllib.loads((ASSETS / "shifters.toml").read_text("utf-8"))
    return ShifterWords(**listed.get(language, {}))
