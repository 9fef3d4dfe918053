"""What a guarded expansion keeps out: function words, names, antonyms and topic words.

A verdict depends on the seeds alone, never on what came in before, so that rejecting one word
cannot change another's fate.
"""

from norlex_core.induce.counts import WordCounts
from norlex_core.induce.polarity_axis import Axis
from norlex_core.lexicon.entry import OPPOSITE, SIDES, SIGNS, Polarity
from norlex_core.text import WordClass, fold, has_word_classes, stop_words
from norlex_core.vectors import Vectors

MARGIN = 0.2  # The least that a word must lean to a side, where the seeds lean about 1.
NEGATING_PREFIXES = {"no": ("u", "mis", "van"), "en": ("un", "in", "im", "dis", "non")}
_CARRY_SENTIMENT = (None, WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB)


def may_carry_sentiment(word: str, language: str, counts: WordCounts | None) -> bool:
    """False for names, numbers and function words."""
    word_class = counts.class_of(word) if counts and has_word_classes(language) else None
    # The treebanks call "godt" an adjective, so their adverbs are "ikke", "så" and "også".
    return (
        word_class in _CARRY_SENTIMENT
        and word.islower()
        and word.replace("-", "").replace("_", "").isalpha()
        and word not in stop_words(language)
    )


class Guards:
    def __init__(
        self,
        vectors: Vectors,
        seeds: list[tuple[Polarity, int]],
        counts: WordCounts | None,
        strictness: float,
    ) -> None:
        self._vectors, self._seeds = vectors, set(seeds)
        self._counts = counts
        self._prefixes = NEGATING_PREFIXES.get(vectors.language, ())
        self._axis = Axis.through(vectors, [row for _, row in seeds], [SIGNS[s] for s, _ in seeds])
        self._strictness = strictness
        self._towards = {
            side: Axis.towards(vectors, [row for own, row in seeds if own == side])
            for side in SIDES
            if strictness
        }

    def admit(self, side: Polarity, parent: int, row: int) -> bool:
        word = self._vectors.words[row]
        return (
            (OPPOSITE[side], row) not in self._seeds
            and may_carry_sentiment(word, self._vectors.language, self._counts)
            and not self._negates(fold(word), fold(self._vectors.words[parent]))
            and self._leans(side, row)
            and self._resembles(side, row)
        )

    def _negates(self, word: str, other: str) -> bool:
        return any(word == prefix + other or other == prefix + word for prefix in self._prefixes)

    def _leans(self, side: Polarity, row: int) -> bool:
        margin = max(MARGIN, self._strictness)
        return not self._axis or SIGNS[side] * self._axis.of(self._vectors.unit[row]) > margin

    def _resembles(self, side: Polarity, row: int) -> bool:
        """A topic word can be near one seed, as "ektemann" is near "syk", but not like them all."""
        axis = self._towards.get(side)
        return not axis or axis.of(self._vectors.unit[row]) > self._strictness
