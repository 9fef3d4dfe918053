"""Which tokens a negator turns."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.tokens import Tokens, WordClass

REACH = 4  # Tokens; enough for "ikke en særlig god film".


class Negation(NamedTuple):
    negators: str
    cancellers: str  # Straight after a negator, these make an idiom that denies nothing.
    contrasts: str  # These end the scope.


NEGATION = {
    "no": Negation(
        "ikke ikkje aldri neppe ingen inga intet inkje uten utan verken hverken korkje",
        "bare berre kun minst tvil",
        "men",
    ),
    "en": Negation(
        "not no never neither nor without hardly cannot can't don't doesn't didn't isn't "
        "aren't wasn't weren't won't wouldn't couldn't shouldn't hasn't haven't",
        "only just least doubt",
        "but",
    ),
}


def negated_tokens(
    tokens: Tokens, language: str, readings_of: Callable[[str], Iterable[int]]
) -> NDArray[np.intp]:
    """The sorted places of the tokens that follow a negator closely, in the same clause."""

    def mark(forms: str) -> NDArray[np.bool_]:
        marked = np.zeros(len(tokens.readings), np.bool_)
        marked[[row for form in forms.split() for row in readings_of(form)]] = True
        return marked

    is_negator, cancels, contrasts = map(mark, NEGATION.get(language, Negation("", "", "")))
    ends_scope = is_negator | contrasts | (tokens.readings.classes == WordClass.PUNCTUATION)
    scopes = []
    places = np.flatnonzero(is_negator[tokens.ids])
    for stops in [ends_scope | cancels] + [ends_scope] * (REACH - 1):
        places = places[places + 1 < len(tokens.ids)] + 1
        places = places[~(stops[tokens.ids[places]] | tokens.opens_sentence[places])]
        scopes.append(places)
    return np.sort(np.concatenate(scopes))
