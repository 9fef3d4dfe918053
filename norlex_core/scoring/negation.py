"""What negators and intensifiers multiply each token's weight by."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.shifters import STEPS, Shifters
from norlex_core.text.tokens import Tokens, WordClass

REACH = 8  # Tokens. docs/scoring.md compares the scopes with NoReC_neg's.

# Straight after a negator, these make an idiom that denies nothing: "ikke bare", "uten tvil".
_CANCELLERS = {
    "no": "bare berre kun minst tvil desto annet anna",
    "en": "only just least doubt",
}
_CLAUSE_OPENERS = {"no": "men fordi når selv sjølv enn", "en": "but because although than"}
_QUOTES = '« » " “ ”'


class Shifts(NamedTuple):
    """By token."""

    is_negated: NDArray[np.bool_]
    steps: NDArray[np.int8]  # The whole factor, with its sign, in eighths.


def shifts_of(
    tokens: Tokens, language: str, shifters: Shifters, readings_of: Callable[[str], Iterable[int]]
) -> Shifts:
    def mark(forms: Iterable[str]) -> NDArray[np.bool_]:
        marked = np.zeros(len(tokens.readings), np.bool_)
        marked[[row for form in forms for row in readings_of(form)]] = True
        return marked

    ends_clause = (tokens.readings.classes == WordClass.PUNCTUATION) & ~mark(_QUOTES.split())
    ends_clause |= mark(_CLAUSE_OPENERS.get(language, "").split())
    cancels = mark(_CANCELLERS.get(language, "").split())
    is_negated = _scopes(tokens, mark(shifters.negators), cancels, ends_clause)
    steps = np.where(is_negated, np.int8(-STEPS), np.int8(STEPS))

    factors = np.ones(len(tokens.readings), np.float32)
    for word, factor in shifters.intensifiers:
        factors[list(readings_of(word))] = factor
    scaled = _next(tokens, np.flatnonzero((factors != 1)[tokens.ids]))
    by = factors[tokens.ids[scaled - 1]]
    # "Ikke veldig god" is milder than "ikke god", not stronger.
    by = np.where(is_negated[scaled], -by / np.maximum(by, 1) ** 2, by)
    steps[scaled] = np.round(by * STEPS)
    # In "fryktelig god", the first word only measures the second.
    steps[scaled[tokens.readings.classes[tokens.ids[scaled]] == WordClass.ADJECTIVE] - 1] = 0
    return Shifts(is_negated, steps)


def _scopes(
    tokens: Tokens,
    negates: NDArray[np.bool_],
    cancels: NDArray[np.bool_],
    ends_clause: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """The tokens that follow a negator closely, in the same clause."""
    ids, ends_scope = tokens.ids, negates | ends_clause
    is_cue = negates[ids]
    is_cue[_next(tokens, np.flatnonzero(is_cue))] = False  # "Ikke uten sjarm" denies no charm.
    places = np.flatnonzero(is_cue)
    is_negated = np.zeros(len(ids), np.bool_)
    for stops in [ends_scope | cancels] + [ends_scope] * (REACH - 1):
        places = _next(tokens, places)
        places = places[~stops[ids[places]]]
        is_negated[places] = True
    return is_negated


def _next(tokens: Tokens, places: NDArray[np.intp]) -> NDArray[np.intp]:
    """The token after each, where the sentence has one."""
    places = places[places + 1 < len(tokens.ids)] + 1
    return places[~tokens.opens_sentence[places]]
