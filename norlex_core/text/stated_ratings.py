"""A review that says "terningkast 5" gives its label away, so all that learns leaves that out."""

import re

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.tokens import Tokens, WordClass

RATING_WORD = "terningkast"
_NUMERAL = re.compile("[1-6].*|en|én|ein|ett|to|tre|fire|fem|seks")


def stated_ratings(tokens: Tokens) -> NDArray[np.intp]:
    """The places of the word, and of the number after it. A colon may stand between them."""
    forms, classes, ids = tokens.readings.forms, tokens.readings.classes, tokens.ids
    is_rating_word = np.array([form.startswith(RATING_WORD) for form in forms], np.bool_)
    places = []
    for word in np.flatnonzero(is_rating_word[ids]).tolist():
        places.append(word)
        end_of_text = tokens.bounds[tokens.bounds.searchsorted(word, "right")]
        following = range(word + 1, min(word + 3, end_of_text))
        number = next((at for at in following if classes[ids[at]] != WordClass.PUNCTUATION), None)
        if number is not None and _NUMERAL.fullmatch(forms[ids[number]]):
            places.append(number)
    return np.array(places, np.intp)


def without_stated_ratings(tokens: Tokens) -> Tokens:
    places = stated_ratings(tokens)
    sentences = np.delete(np.cumsum(tokens.opens_sentence, dtype=np.int32), places)
    opens_sentence = np.diff(sentences, prepend=0) > 0
    bounds = tokens.bounds - places.searchsorted(tokens.bounds)
    return Tokens(tokens.readings, np.delete(tokens.ids, places), opens_sentence, bounds)
