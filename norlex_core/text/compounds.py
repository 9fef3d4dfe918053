"""Where a word can be cut into a known first part and a head, as `dritt|kjedelig`."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.analysis import norwegian_tagger
from norlex_core.text.languages import NORWEGIAN
from norlex_core.text.norwegian.hashing import Index, Letters
from norlex_core.text.stream import ranges
from norlex_core.text.threads import in_slices

SHORTEST_PART = 3
LONGEST_HEAD = 20
_BLOCK = 1 << 13  # Words.

# As a first part these deny the head or change its sense; as a last part, they are mere endings.
_PREFIXES = (
    "anti ikke ikke- ikkje- mis mot van for fore føre over under opp ned til inn med fra frå fram "
    "frem bort gjen sam sammen etter kvasi pseudo liksom sub pro pre kon inter"
)
# A word in the dictionary has a sense of its own, as `vok|sen` does, unless it starts with these.
_DEGREES = (
    "kjempe super dritt drit knall smell gørr døds mega ultra hyper kanon bunn botn stein stokk "
    "lyn syl bly eld pære dønn erke små halv"
)
_PREFIXED, _GRADED = Index(_PREFIXES.split()), Index(_DEGREES.split())
_SUFFIXES = frozenset(
    {"full", "løs", "laus", "fri", "bar", "som", "sam", "lig", "leg", "het", "heit", "skap", "dom"}
    | {"messig", "aktig", "else", "ende", "ning", "ere", "ert", "lik", "vis", "rik", "fattig"}
)


def head_lengths(words: Sequence[str], language: str) -> NDArray[np.int32]:
    """For each word, a number whose bit n is set if its last n letters can be its head.

    Only Norwegian has the word list that tells a compound from a chance ending.
    """
    if language != NORWEGIAN:
        return np.zeros(len(words), np.int32)
    return np.concatenate(in_slices(lambda part: _lengths(words[part]), len(words), _BLOCK))


def _lengths(words: Sequence[str]) -> NDArray[np.int32]:
    letters, listed = Letters(words), norwegian_tagger().book.forms
    counts = np.clip(letters.lengths - SHORTEST_PART, SHORTEST_PART - 1, LONGEST_HEAD)
    counts -= SHORTEST_PART - 1
    which = np.repeat(np.arange(len(words)), counts)
    sizes = ranges(np.full(len(words), SHORTEST_PART), counts)
    begins, cuts = letters.starts[which], letters.ends[which] - sizes
    first, joints = letters.hashes(begins, cuts), letters.codes[cuts - 1]
    is_known = (listed.find(first) > 0) | (joints == ord("-"))
    has_link = (joints == ord("s")) | (joints == ord("e"))  # kjærlighet-s-film, barn-e-bok
    linked = np.flatnonzero(has_link & (cuts - begins > SHORTEST_PART))
    is_known[linked] |= listed.find(letters.hashes(begins[linked], cuts[linked] - 1)) > 0
    is_new = (listed.find(letters.wholes()) == 0)[which]
    is_cut = (is_new & is_known & (_PREFIXED.find(first) == 0)) | (_GRADED.find(first) > 0)
    return np.bincount(which[is_cut], 1 << sizes[is_cut], len(words)).astype(np.int32)


def heads_of(word: str, lengths: int) -> Iterator[str]:
    """The word's possible heads, the longest first."""
    while lengths:
        length = lengths.bit_length() - 1
        lengths ^= 1 << length
        if (head := word[-length:]) not in _SUFFIXES:
            yield head
