"""The records that a lexicon is made of."""

from enum import StrEnum
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.lexicon.term import Term, term_of
from norlex_core.text import WordClass

MAX_WEIGHT = 1e6  # Keeps the sums in `scoring` within 64-bit integers.


class Polarity(StrEnum):
    POSITIVE = "positive"
    NEGATIVE = "negative"
    NEUTRAL = "neutral"
    UNSURE = "unsure"
    CONFLICT = "conflict"

    @classmethod
    def of(cls, verdict: str) -> Polarity:
        """A conflict is for sources to have; a person is unsure."""
        if verdict not in VERDICTS:
            raise NorLexError(f"{verdict!r} is not a verdict. Choose {', '.join(VERDICTS)}.")
        return cls(verdict)


SIGNS = dict.fromkeys(Polarity, 0) | {Polarity.POSITIVE: 1, Polarity.NEGATIVE: -1}
SIDES = (Polarity.POSITIVE, Polarity.NEGATIVE)
VERDICTS = (*SIDES, Polarity.NEUTRAL, Polarity.UNSURE)
OPPOSITE = {Polarity.POSITIVE: Polarity.NEGATIVE, Polarity.NEGATIVE: Polarity.POSITIVE}


def polarity_of(score: float) -> Polarity:
    return Polarity.POSITIVE if score > 0 else Polarity.NEGATIVE if score < 0 else Polarity.NEUTRAL


class Entry(NamedTuple):
    """A term with its polarity, and why it is in the lexicon."""

    spelling: str  # As the user or the source wrote it.
    polarity: Polarity
    magnitude: float = 1.0
    word_class: WordClass | None = None
    gloss: str = ""
    note: str = ""
    source: str = ""  # Shown as its origin: a source's name, "seed", or a method's evidence.
    path: tuple[str, ...] = ()  # In an expansion, the words from its seed to its parent.
    similarity: float | None = None  # To its parent.

    @property
    def term(self) -> Term:
        return term_of(self.spelling, self.word_class)

    @property
    def weight(self) -> float:
        return SIGNS[self.polarity] * self.magnitude

    def taken_over(self, source: str) -> Entry:
        """The entry as another source proposes it, without the way that it first came in."""
        return self._replace(source=source, path=(), similarity=None)
