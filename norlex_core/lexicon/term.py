"""What an entry can stand for: a word, an `"exact form"`, a phrase, a `prefix*` or a `*suffix`."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.text import WordClass, fold, split_words

MAX_TERM_LENGTH = 200


class Term(NamedTuple):
    """What makes two entries the same entry."""

    text: str  # Folded, with single spaces.
    word_class: WordClass | None = None


class Fit(IntEnum):
    """The ways that a word of a term can meet a token, the most specific first."""

    EXACT = 0  # The token's form.
    SPELLING = 1  # Its form or its lemma.
    LEMMA = 2  # Its lemma, where the term was typed in an inflected form.
    PREFIX = 3
    SUFFIX = 4


Pattern = tuple[Fit, str]


@lru_cache(maxsize=500_000)
def term_of(spelling: str, word_class: WordClass | None = None) -> Term:
    words = fold(spelling).split()
    return Term(" ".join(words), word_class if len(words) == 1 else None)  # A phrase has no class.


@lru_cache(maxsize=500_000)
def patterns_of(text: str) -> tuple[Pattern, ...]:
    """One pattern for each token that the term covers."""
    if text.isalpha() and text.isascii():
        return ((Fit.SPELLING, text),)
    if len(text) > 2 and text[0] == text[-1] == '"':
        return tuple((Fit.EXACT, word) for word in split_words(text[1:-1]))
    patterns: list[Pattern] = []
    for chunk in text.split():
        if chunk[-1] == "*" and chunk[0].isalnum():
            patterns.append((Fit.PREFIX, chunk[:-1]))
        elif chunk[0] == "*" and chunk[-1].isalnum():
            patterns.append((Fit.SUFFIX, chunk[1:]))
        else:
            patterns.extend((Fit.SPELLING, word) for word in split_words(chunk))
    return tuple(patterns)


def literal(word: str) -> str:
    """A word from a corpus or a vector file, spelled so that its stars are not wildcards."""
    return f'"{word}"' if word.startswith("*") or word.endswith("*") else word


def check_spelling(spelling: str) -> str:
    """The spelling with its spaces tidied, if it can be a term."""
    tidy = " ".join(spelling.split())
    if len(tidy) > MAX_TERM_LENGTH:
        raise NorLexError(
            f"The term {tidy[:30]!r}… has {len(tidy):,} characters; the limit is {MAX_TERM_LENGTH}."
        )
    if not patterns_of(term_of(tidy).text):
        raise NorLexError("A term is empty.")
    return tidy
