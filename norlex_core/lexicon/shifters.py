"""The words that turn or scale the words after them. Each lexicon may have its own."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.text.tokeniser import fold, split_words

STEPS = 8  # Factors are whole eighths, which both integers and floats hold exactly.
MAX_FACTOR = 4


class Shifters(NamedTuple):
    negators: tuple[str, ...] = ()
    intensifiers: tuple[tuple[str, float], ...] = ()  # A factor under 1 diminishes.

    @classmethod
    def of(cls, negators: Iterable[str], intensifiers: Mapping[str, float]) -> Shifters:
        """Checked, folded and sorted, with the factors rounded to eighths."""
        turning = set(map(_one_word, negators))
        scaling = {_one_word(word): _factor(word, size) for word, size in intensifiers.items()}
        if both := sorted(turning & scaling.keys()):
            raise NorLexError(f"{both[0]!r} cannot be both a negator and an intensifier.")
        return cls(tuple(sorted(turning)), tuple(sorted(scaling.items())))

    def as_json(self) -> dict[str, Any]:
        return {"negators": list(self.negators), "intensifiers": dict(self.intensifiers)}


_NEGATORS = {
    "no": "ikke ikkje aldri neppe ingen inga intet inkje ingenting uten utan verken hverken korkje",
    "en": "not no never neither nor without hardly cannot can't don't doesn't didn't isn't aren't "
    "wasn't weren't won't wouldn't couldn't shouldn't hasn't haven't",
}
_INTENSIFIERS = {
    "no": {
        1.5: "veldig svært særdeles ekstremt utrolig utruleg usedvanlig usedvanleg uhyre meget "
        "ytterst enormt virkelig verkeleg skikkelig skikkeleg fryktelig frykteleg forferdelig "
        "forferdeleg vanvittig sinnssykt sykt voldsomt overmåte umåtelig uendelig "
        "fullstendig totalt aldeles absolutt dypt djupt aller helt heilt",
        0.5: "litt noe noko nokså temmelig temmeleg ganske delvis tidvis relativt "
        "forholdsvis nesten smule tanke",
        -0.75: "lite mindre",
    },
    "en": {
        1.5: "very extremely really incredibly absolutely totally utterly highly terribly awfully",
        0.5: "slightly somewhat fairly rather partly almost bit",
        -0.75: "less",
    },
}


@cache
def usual_shifters(language: str) -> Shifters:
    """Empty for a language that NorLex has no lists for."""
    groups = _INTENSIFIERS.get(language, {}).items()
    intensifiers = {word: factor for factor, words in groups for word in words.split()}
    return Shifters.of(_NEGATORS.get(language, "").split(), intensifiers)


def _one_word(typed: str) -> str:
    words = split_words(fold(typed))
    if len(words) != 1:
        raise NorLexError(f"A negator or an intensifier is one word, and {typed[:40]!r} is not.")
    return words[0]


def _factor(word: str, size: float) -> float:
    if not abs(size) <= MAX_FACTOR:
        raise NorLexError(
            f"The factor of {word!r} is {size:g}; it must be from −{MAX_FACTOR} to {MAX_FACTOR}."
        )
    return round(size * STEPS) / STEPS
