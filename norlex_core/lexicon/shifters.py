"""The words that turn or scale the words after them. Each lexicon may have its own."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.lexicon.shifter_words import shifter_words
from norlex_core.text.tokeniser import fold, split_words

EIGHTHS = 8  # In a factor of 1. Integers and floats both hold eighths exactly.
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


@cache
def usual_shifters(language: str) -> Shifters:
    listed = shifter_words(language)
    factors = {
        word: float(by) for by, words in listed.intensifiers.items() for word in words.split()
    }
    return Shifters.of(listed.negators.split(), factors)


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
    return round(size * EIGHTHS) / EIGHTHS
