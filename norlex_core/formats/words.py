"""The words that people use for sides, splits and word classes, in English and Norwegian."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.text import WordClass

EXAMPLES = 10


def _lookup[T](names: dict[T, str]) -> dict[str, T]:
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
# What a dictionary's category, or a column with one side's words or texts, may be called.
HEADINGS = {
    Polarity.POSITIVE: "positive positiv positivt pos pros pro pluss fordeler positive_words "
    "positive_ord posemo tone_pos emo_pos positive_emotion positive_emotions",
    Polarity.NEGATIVE: "negative negativ negativt neg cons con minus ulemper negative_words "
    "negative_ord negemo tone_neg emo_neg negative_emotion negative_emotions",
}
TOTALS = ("total", "totals", "grandtotal", "sum", "totalt", "totalsum", "ialt")
SPLITS = _lookup(
    {
        "train": "train training trening",
        "dev": "dev development validation valid val utvikling validering",
        "test": "test testing",
    }
)
WORD_CLASSES = _lookup(
    {
        WordClass.ADJECTIVE: "adjective adjektiv adj a adjx",
        WordClass.ADVERB: "adverb adv r",
        WordClass.NOUN: "noun substantiv subst n nn",
        WordClass.VERB: "verb v vvinf",
        WordClass.NAME: "name navn namn egennavn propn",
        WordClass.OTHER: "other annet anna",
    }
)


@lru_cache(maxsize=4096)
def key(cell: str) -> str:
    """A keyword as the tables above spell it."""
    return unicodedata.normalize("NFKC", cell).strip().lower().removesuffix(".")


@lru_cache(maxsize=4096)
def heading(name: str) -> str:
    """A column's or a category's name without its case, spaces, marks or a remark in brackets."""
    return "".join(filter(str.isalnum, key(name[:80]).partition("(")[0]))


def says_total(row: Sequence[str]) -> bool:
    return any(heading(cell) in TOTALS for cell in row)


def side_of_heading(name: str) -> Polarity | None:
    return _SIDES_OF_HEADINGS.get(heading(name))


def side_in_name(file: str) -> Polarity | None:
    parts = _parts(file)
    said = {POLARITIES.get(part) for part in parts} & set(SIDES)
    if "negative" in parts and "positive" not in parts:
        return Polarity.NEGATIVE  # In NorSentLex's file names, POS is a part of speech.
    return said.pop() if len(said) == 1 else None


def split_in_name(file: str) -> str:
    said = {SPLITS[part] for part in _parts(file) if part in SPLITS}
    return said.pop() if len(said) == 1 else ""


def listed(what: str, examples: Sequence[str]) -> list[str]:
    """A remark with a count and the first few examples, or none where there are no examples."""
    more = ", …" if len(examples) > EXAMPLES else "."
    remark = f"{what} ({len(examples):,}): {', '.join(examples[:EXAMPLES])}{more}"
    return [remark] if examples else []


def _parts(file: str) -> list[str]:
    return [part.lower() for part in re.findall(r"[A-ZÆØÅ]?[a-zæøå]{2,}|[A-ZÆØÅ]{3,}", file)]


_SIDES_OF_HEADINGS = {heading(name): side for name, side in _lookup(HEADINGS).items()}
