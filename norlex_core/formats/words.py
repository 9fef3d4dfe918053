"""The words that people use for sides, splits and word classes, in English and Norwegian."""

from typing import TypeVar

from norlex_core.entries import Polarity
from norlex_core.text import WordClass

T = TypeVar("T")


def _lookup(names: dict[T, str]) -> dict[str, T]:
    return {name: meaning for meaning, words in names.items() for name in words.split()}


POLARITIES = _lookup(
    {
        Polarity.POSITIVE: "positive positiv positivt pos pro pros pluss p +",
        Polarity.NEGATIVE: "negative negativ negativt neg con cons minus n - − –",
        Polarity.NEUTRAL: "neutral nøytral nøytralt neu",
        Polarity.UNSURE: "unsure usikker ?",
        Polarity.CONFLICT: "conflict konflikt mixed blandet blanda both",
    }
)
SPLITS = _lookup(
    {
        "train": "train training trening",
        "dev": "dev development validation valid val utvikling validering",
        "test": "test testing",
    }
)
WORD_CLASSES = _lookup(
    {
        WordClass.ADJECTIVE: "adjective adjektiv adj a",
        WordClass.ADVERB: "adverb adv r",
        WordClass.NOUN: "noun substantiv subst n",
        WordClass.VERB: "verb v",
        WordClass.NAME: "name navn namn egennavn propn",
        WordClass.OTHER: "other annet anna",
    }
)
