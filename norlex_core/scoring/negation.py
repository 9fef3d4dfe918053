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
from norlex_core.text.stream import ranges
from norlex_core.text.tokeniser import is_face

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


def shifts_of(
    tokens: Tokens, language: str, shifters: Shifters, respellings: Mapping[int, list[str]]
) -> Shifts | None:
    """None where the texts have no negator and no intensifier."""
    listed, classes = _roles(language, shifters), tokens.readings.classes
    words = _words_of(tokens, language, shifters, respellings)
    by_reading = np.fromiter(map(listed.get, words, repeat(0)), np.uint16, len(words))
    present = Role(int(np.bitwise_or.reduce(by_reading)))
    if not present & (Role.NEGATOR | Role.INTENSIFIER):
        return None
    is_mark = (classes == WordClass.PUNCTUATION) & (by_reading != Role.QUOTE.value)
    is_mark[[row for row in respellings if is_face(words[row])]] = True
    by_reading[is_mark] |= Role.ENDS_CLAUSE.value
    roles = by_reading[tokens.ids]
    if Role.ENDS_PAIR in present:
        _settle_pairs(tokens, roles, words, language)
    if Role.JOINER in present:
        _settle_joiners(tokens, roles)

    size = len(roles)
    shifts = Shifts(np.full(size, EIGHTHS, np.int8), np.zeros(size, np.int8), np.zeros(size, bool))
    if Role.NEGATOR in present:
        _turn(tokens, roles, shifts)
    if Role.INTENSIFIER in present:
        scaled = _next(tokens, _with(roles, Role.INTENSIFIER))
        factors = dict(shifters.intensifiers)
        by = np.array([factors[words[row]] for row in tokens.ids[scaled - 1].tolist()])
        # "Ikke veldig god" is milder than "ikke god", not stronger.
        by = np.where(shifts.from_negator[scaled] > 0, -by / np.maximum(by, 1) ** 2, by)
        by[is_mark[tokens.ids[scaled]]] = 1
        shifts.eighths[scaled] = np.rint(by * EIGHTHS)
        # In "fryktelig lang", the first word only measures the second.
        shifts.is_silent[scaled[classes[tokens.ids[scaled]] == WordClass.ADJECTIVE] - 1] = True
    return shifts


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
    has_auxiliary = _has(roles.take(after + 1, mode="clip"), Role.AUXILIARY)
    is_subject = has_auxiliary | (beyond == WordClass.VERB)  # "Ingen feil og lyden er god".
    joins_words = (left == right) & (is_like | is_attribute) & (roles[after] == 0) & ~is_subject
    roles[after[~joins_words] - 1] |= Role.ENDS_CLAUSE.value


def _turn(tokens: Tokens, roles: NDArray[np.uint16], shifts: Shifts) -> None:
    """Turn the tokens that follow a negator closely in the same clause, and silence idioms."""
    is_silent = shifts.is_silent
    starts = _next(tokens, _with(roles, Role.NEGATOR))
    is_silent[starts[_has(roles[starts], Role.NEGATOR | Role.CANCELLER)] - 1] = True
    # Nor does the second negator of "ikke uten sjarm" deny anything.
    is_silent[starts[_has(roles[starts], Role.NEGATOR)]] = True
    after_doubt = _next(tokens, _with(roles, Role.DOUBT))
    denied = after_doubt[_has(roles[after_doubt], Role.NEGATOR)]  # As in "jeg tviler ikke".
    is_silent[denied] = is_silent[denied - 1] = True
    starts = starts[~is_silent[starts - 1]]

    is_stop = _has(roles, Role.NEGATOR | Role.ENDS_CLAUSE | Role.DOUBT) | tokens.opens_sentence
    stops = np.append(is_stop.nonzero()[0], len(roles))
    sizes = np.minimum(stops[stops.searchsorted(starts)] - starts, REACH)
    turned = ranges(starts, sizes)
    shifts.eighths[turned] = -EIGHTHS
    shifts.from_negator[turned] = turned - (starts - 1).repeat(sizes)
    # A scope that runs into a doubt affirms: "uten noen tvil".
    ends = _next(tokens, (starts + sizes - 1)[sizes < REACH])
    doubts = ends[_has(roles[ends], Role.DOUBT)]
    is_silent[doubts] = is_silent[doubts - 1 - shifts.from_negator[doubts - 1]] = True


def _has(roles: NDArray[np.uint16], role: Role) -> NDArray[np.bool_]:
    return roles & role.value > 0


def _with(roles: NDArray[np.uint16], role: Role) -> Places:
    return _has(roles, role).nonzero()[0]


def _next(tokens: Tokens, places: Places) -> Places:
    """The token after each, where the sentence has one."""
    places = places[places + 1 < len(tokens.ids)] + 1
    return places[~tokens.opens_sentence[places]]
