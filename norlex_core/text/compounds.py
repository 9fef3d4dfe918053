"""Where a word can be cut into a known first part and a head, as `dritt|kjedelig`."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.analysis import norwegian_tagger
from norlex_core.text.languages import NORWEGIAN
from norlex_core.text.norwegian.hashing import Index, Letters

SHORTEST_PART = 3
LONGEST_HEAD = 20
_LINKS = "se-"  # kjærlighet-s-film, barn-e-bok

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
_SUFFIXES = frozenset(
    {"full", "løs", "laus", "fri", "bar", "som", "sam", "lig", "leg", "het", "heit", "skap", "dom"}
    | {"messig", "aktig", "else", "ende", "ning", "ere", "ert", "lik", "vis", "rik", "fattig"}
)


def head_lengths(words: Sequence[str], language: str) -> NDArray[np.int32]:
    """For each word, a number whose bit n is set if its last n letters can be its head.

    Only Norwegian has the word list that tells a compound from a chance ending.
    """
    lengths = np.zeros(len(words), np.int32)
    if language != NORWEGIAN:
        return lengths
    letters, listed = Letters(words), norwegian_tagger().book.forms
    prefixes, degrees = Index(_PREFIXES.split()), _DEGREES.split()
    links, starts = [ord(link) for link in _LINKS], letters.starts
    which = np.flatnonzero(listed.find(letters.wholes()) == 0)
    for length in range(SHORTEST_PART, LONGEST_HEAD + 1):
        which = which[letters.lengths[which] >= length + SHORTEST_PART]
        begins, cuts = starts[which], letters.ends[which] - length
        first, joints = letters.hashes(begins, cuts), letters.codes[cuts - 1]
        is_known = (listed.find(first) > 0) | (joints == ord("-"))
        linked = np.flatnonzero(np.isin(joints, links) & (cuts - begins > SHORTEST_PART))
        is_known[linked] |= listed.find(letters.hashes(begins[linked], cuts[linked] - 1)) > 0
        lengths[which[is_known & (prefixes.find(first) == 0)]] |= 1 << length
    for size in set(map(len, degrees)):
        rests = letters.lengths - size
        which = np.flatnonzero((rests >= SHORTEST_PART) & (rests <= LONGEST_HEAD))
        which = which[Index(degrees).find(letters.hashes(starts[which], starts[which] + size)) > 0]
        lengths[which] |= 1 << rests[which].astype(np.int32)
    return lengths


def heads_of(word: str, lengths: int) -> Iterator[str]:
    """The word's possible heads, the longest first."""
    while lengths:
        length = lengths.bit_length() - 1
        lengths ^= 1 << length
        if (head := word[-length:]) not in _SUFFIXES:
            yield head
