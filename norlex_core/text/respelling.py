"""The plain spellings behind stretched words and varied faces, as in `braaaa`, `:-)))` and 👍🏽."""

import re
from collections.abc import Sequence
from itertools import product

import numpy as np

from norlex_core.text.analysis import are_known, lemmas_of
from norlex_core.text.tokeniser import is_face
from norlex_core.text.tokens import Readings, WordClass

_STRETCH = re.compile(r"([^\W\d_])\1{2,}")
_MOST_STRETCHES = 4  # Each doubles the spellings to try.
# What a face can do without, the least telling first: skin tone, repeats, nose, gender and hair.
_ORNAMENTS = re.compile(r"(?<=.)[\U0001f3fb-\U0001f3ff]|(?<=([()3Dd]))\1+")
_FEATURES = re.compile(r"(?<=[:;='])[-^](?=.)|\u200d[♀♂\U0001f9b0-\U0001f9b3]")


def respellings_of(readings: Readings, language: str) -> dict[int, list[str]]:
    """For faces and stretched words, the nearest first. A word's last one is its lemma."""
    forms, others = readings.forms, readings.rows_in((WordClass.OTHER, WordClass.PUNCTUATION))
    faces = (row for row in others if not forms[row].isalpha() and is_face(forms[row]))
    found = {row: _plain_faces(forms[row]) for row in faces}
    stretched = {row: _shortened(forms[row]) for row in _rows_with_triples(forms) - found.keys()}
    if tried := [word for words in stretched.values() for word in words]:
        known = dict(zip(tried, are_known(tried, language), strict=True))
        plain = {
            row: next(filter(known.get, words), words[-1])
            for row, words in stretched.items()
            if words
        }
        lemmas = lemmas_of(list(plain.values()), language)
        found |= {row: [plain[row], lemma] for row, lemma in zip(plain, lemmas, strict=True)}
    return found


def _plain_faces(face: str) -> list[str]:
    unadorned = _ORNAMENTS.sub("", face)
    bare = _FEATURES.sub("", unadorned)
    spellings = dict.fromkeys([face.lower(), unadorned, unadorned.lower(), bare, bare.lower()])
    return [spelling for spelling in spellings if spelling != face] or [face]


def _shortened(word: str) -> list[str]:
    """With each stretch as two letters or one, the longest first: `good` comes before `god`."""
    parts = _STRETCH.split(word)
    if not 0 < len(parts) // 2 <= _MOST_STRETCHES:
        return []
    choices = ([2 * part, part] if n % 2 else [part] for n, part in enumerate(parts))
    return sorted(map("".join, product(*choices)), key=len, reverse=True)


def _rows_with_triples(forms: Sequence[str]) -> set[int]:
    """A regular expression would take ten times as long over a corpus's forms."""
    codes = np.frombuffer("\n".join(forms).encode("utf-32-le", "surrogatepass"), np.uint32)
    repeats = codes[1:] == codes[:-1]
    triples = (repeats[1:] & repeats[:-1]).nonzero()[0]
    return set((codes == ord("\n")).nonzero()[0].searchsorted(triples).tolist())
