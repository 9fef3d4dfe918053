"""What negators and intensifiers multiply each token's weight by."""

from collections import defaultdict
from collections.abc import Mapping
from enum import IntFlag, auto
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.shifter_words import shifter_words
from norlex_core.lexicon.shifters import EIGHTHS, Shifters, usual_shifters
from norlex_core.text import Tokens, WordClass, lemmas_of

REACH = 9  # Tokens.
_QUOTES = '« » " “ ”'

Places = NDArray[np.intp]


class Role(IntFlag):
    """The lists of `ShifterWords` that a word is in."""

    NEGATOR = auto()
    INTENSIFIER = auto()
    ENDS_CLAUSE = auto()
    JOINER = auto()
    CANCELLER = auto()
    DOUBT = auto()
    ENDS_PAIR = auto()
    QUOTE = auto()
    AUXILIARY = auto()


class Shifts(NamedTuple):
    """By token."""

    eighths: NDArray[np.int8]  # The whole factor, with its sign.
    from_negator: NDArray[np.int8]  # How many tokens back its negator is; 0 outside a scope.
    is_silent: NDArray[np.bool_]  # It is part of an idiom, or only measures the next word.

    @property
    def is_negated(self) -> NDArray[np.bool_]:
        return self.from_negator > 0


def shifts_of(
    tokens: Tokens,
    language: str,
    shifters: Shifters,
    respellings: Mapping[int, list[str]],
    faces: list[int],
) -> Shifts:
    words = _words_of(tokens, language, shifters, respellings)
    listed, classes = _roles(language, shifters), tokens.readings.classes
    by_reading = np.fromiter(map(listed.get, words, repeat(0)), np.uint16, len(words))
    is_mark = (classes == WordClass.PUNCTUATION) & (by_reading != Role.QUOTE.value)
    is_mark[faces] = True
    by_reading[is_mark] |= Role.ENDS_CLAUSE.value
    roles = by_reading[tokens.ids]
    _settle_pairs(tokens, roles, words, language)
    _settle_joiners(tokens, roles)

    from_negator, is_silent = _scopes(tokens, roles)
    eighths = np.where(from_negator > 0, np.int8(-EIGHTHS), np.int8(EIGHTHS))
    scaled = _next(tokens, _with(roles, Role.INTENSIFIER))
    factors = dict(shifters.intensifiers)
    by = np.array([factors[words[row]] for row in tokens.ids[scaled - 1].tolist()])
    # "Ikke veldig god" is milder than "ikke god", not stronger.
    by = np.where(from_negator[scaled] > 0, -by / np.maximum(by, 1) ** 2, by)
    by[is_mark[tokens.ids[scaled]]] = 1
    eighths[scaled] = np.round(by * EIGHTHS)
    # In "fryktelig lang", the first word only measures the second.
    is_silent[scaled[classes[tokens.ids[scaled]] == WordClass.ADJECTIVE] - 1] = True
    return Shifts(eighths, from_negator, is_silent)


def _words_of(
    tokens: Tokens, language: str, shifters: Shifters, respellings: Mapping[int, list[str]]
) -> list[str]:
    """Each reading as it would be listed. Only the user's own shifters inflect."""
    words, listed = tokens.readings.forms.copy(), _roles(language, shifters)
    for row, spellings in respellings.items():
        if words[row] not in listed:
            words[row] = spellings[0]
    if by_lemma := _own_lemmas(language, shifters):
        pairs = zip(words, tokens.readings.lemmas, strict=True)
        return [word if word in listed else by_lemma.get(lemma, word) for word, lemma in pairs]
    return words


@lru_cache(maxsize=16)
def _own_lemmas(language: str, shifters: Shifters) -> dict[str, str]:
    usual = _roles(language, usual_shifters(language))
    own = [word for word in (*shifters.negators, *dict(shifters.intensifiers)) if word not in usual]
    return dict(zip(lemmas_of(own, language), own, strict=True)) | {word: word for word in own}


@lru_cache(maxsize=16)
def _roles(language: str, shifters: Shifters) -> dict[str, int]:
    usual, roles = shifter_words(language), defaultdict[str, int](int)
    for role, words in {
        Role.NEGATOR: shifters.negators,
        Role.INTENSIFIER: dict(shifters.intensifiers),
        Role.ENDS_CLAUSE: usual.clause_openers.split(),
        Role.JOINER: usual.joiners.split(),
        Role.CANCELLER: usual.cancellers.split(),
        Role.DOUBT: usual.doubts.split(),
        Role.ENDS_PAIR: [pair.partition("_")[2] for pair in usual.fixed_pairs.split()],
        Role.AUXILIARY: usual.auxiliaries.split(),
        Role.QUOTE: _QUOTES.split(),
    }.items():
        for word in words:
            roles[word] |= role.value
    return dict(roles)


def _settle_pairs(
    tokens: Tokens, roles: NDArray[np.uint16], words: list[str], language: str
) -> None:
    pairs, ids = shifter_words(language).fixed_pairs.split(), tokens.ids
    for place in _with(roles, Role.ENDS_PAIR).tolist():
        if place and f"{words[ids[place - 1]]}_{words[ids[place]]}" in pairs:
            roles[place] = Role.ENDS_CLAUSE


def _settle_joiners(tokens: Tokens, roles: NDArray[np.uint16]) -> None:
    """A joiner opens a new claim, unless it joins like words, as in "ingen god og billig film"."""
    after = _next(tokens, _with(roles, Role.JOINER))
    left, right, beyond = (
        tokens.readings.classes[tokens.ids.take(after + step, mode="clip")] for step in (-2, 0, 1)
    )
    is_attribute = (right == WordClass.ADJECTIVE) & (beyond == WordClass.NOUN)
    is_like = (right == WordClass.NOUN) | (right == WordClass.NAME) | (right == WordClass.VERB)
    has_auxiliary = roles.take(after + 1, mode="clip") & Role.AUXILIARY.value > 0
    is_subject = has_auxiliary | (beyond == WordClass.VERB)  # "Ingen feil og lyden er god".
    joins_words = (left == right) & (is_like | is_attribute) & (roles[after] == 0) & ~is_subject
    roles[after[~joins_words] - 1] |= Role.ENDS_CLAUSE.value


def _scopes(
    tokens: Tokens, roles: NDArray[np.uint16]
) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """The tokens that follow a negator closely in the same clause, and those of idioms."""
    from_negator, is_silent = np.zeros(len(roles), np.int8), np.zeros(len(roles), np.bool_)
    places = _next(tokens, _with(roles, Role.NEGATOR))
    is_idiom = roles[places] & (Role.NEGATOR | Role.CANCELLER).value > 0
    is_silent[places[is_idiom] - 1] = True
    # Nor does the second negator of "ikke uten sjarm" deny anything.
    is_silent[places[roles[places] & Role.NEGATOR.value > 0]] = True
    denied = _next(tokens, _with(roles, Role.DOUBT))  # As in "jeg tviler ikke".
    denied = denied[roles[denied] & Role.NEGATOR.value > 0]
    is_silent[denied] = is_silent[denied - 1] = True
    places = places[~is_silent[places - 1]]
    for distance in range(1, REACH + 1):
        if not len(places):
            break
        doubts = places[roles[places] & Role.DOUBT.value > 0]
        is_silent[doubts] = is_silent[doubts - distance] = True
        places = places[roles[places] & (Role.NEGATOR | Role.ENDS_CLAUSE | Role.DOUBT).value == 0]
        from_negator[places] = distance
        places = _next(tokens, places)
    return from_negator, is_silent


def _with(roles: NDArray[np.uint16], role: Role) -> Places:
    return np.flatnonzero(roles & role.value > 0)


def _next(tokens: Tokens, places: Places) -> Places:
    """The token after each, where the sentence has one."""
    places = places[places + 1 < len(tokens.ids)] + 1
    return places[~tokens.opens_sentence[places]]
