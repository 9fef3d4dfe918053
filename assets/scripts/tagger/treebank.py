"""Reads the Norwegian Universal Dependencies treebanks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from norlex_core.text.tokeniser import fold
from norlex_core.text.tokens import WordClass

STANDARDS = ("bokmaal", "nynorsk")

# The files mark no documents, so runs of sentences about as long as a review stand in for texts.
SENTENCES_PER_TEXT = 25

_CLASSES = {
    "ADJ": WordClass.ADJECTIVE,
    "ADV": WordClass.ADVERB,
    "NOUN": WordClass.NOUN,
    "VERB": WordClass.VERB,
    "AUX": WordClass.VERB,
    "PROPN": WordClass.NAME,
    "PUNCT": WordClass.PUNCTUATION,
}


@dataclass(frozen=True)
class Word:
    """A token with the treebank's answers."""

    spelling: str
    form: str
    lemma: str
    word_class: WordClass
    is_foreign: bool
    is_participle: bool  # One that the treebank classes as an adjective.
    is_passive: bool  # Nynorsk's "vart sett", where the treebank also says adjective.


Text = Sequence[Sequence[Word]]


def read_treebank(folder: Path, standard: str, part: str) -> list[Text]:
    """The `dev` or `test` part of one written standard."""
    content = (folder / f"no_{standard}-ud-{part}.conllu").read_text(encoding="utf-8")
    sentences = [_sentence(block) for block in content.strip().split("\n\n")]
    starts = range(0, len(sentences), SENTENCES_PER_TEXT)
    return [sentences[start : start + SENTENCES_PER_TEXT] for start in starts]


def words_in(texts: Sequence[Text]) -> list[Word]:
    """Every token, end to end."""
    return [word for text in texts for sentence in text for word in sentence]


def spellings_in(texts: Sequence[Text]) -> list[list[list[str]]]:
    """The texts without their answers."""
    return [[[word.spelling for word in sentence] for sentence in text] for text in texts]


def _sentence(block: str) -> list[Word]:
    rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
    passives = {row[6] for row in rows if row[7] == "aux:pass"}
    words = []
    for number, spelling, lemma, tag, _, features, *_ in rows:
        is_participle = tag == "ADJ" and "VerbForm=Part" in features
        word_class = _CLASSES.get(tag, WordClass.OTHER)
        is_passive = is_participle and number in passives
        form, is_foreign = fold(spelling), tag == "X"
        words.append(
            Word(spelling, form, fold(lemma), word_class, is_foreign, is_participle, is_passive)
        )
    return words
