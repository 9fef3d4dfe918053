"""Finds a form in the wordbook, or else its best stand-in: a stem, a last part or an ending."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.hashing import Index, Letters, Places
from norlex_core.text.stream import ranges
from norlex_core.text.tokeniser import is_face, is_punctuation

LONGEST_ENDING = 4
_LONGEST_HEAD = 20


class Source(IntEnum):
    """How a form got its row."""

    LISTED = 0
    GENITIVE = 1
    COMPOUND = 2  # Both parts are known, or a hyphen divides them.
    LAST_PART = 3
    ENDING = 4
    NUMBER = 5
    FACE = 6
    PUNCTUATION = 7


def find_rows(
    forms: Sequence[str], letters: Letters, listed: Index, is_head: NDArray[np.bool_]
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.bool_]]:
    """Each form's row and source, and whether the row is that of the form without its last `s`."""
    rows = listed.find(letters.wholes())
    sources = np.where(rows > 0, Source.LISTED, Source.ENDING).astype(np.int32)
    is_open = rows == 0
    is_odd = is_open & ~np.fromiter(map(str.isalpha, forms), np.bool_, len(forms))
    for index in np.flatnonzero(is_odd).tolist():
        if source := _source_of_non_word(forms[index]):
            sources[index], is_open[index] = source, False

    may_own = letters.end_with("s")
    which = np.flatnonzero(is_open & may_own & (letters.lengths > 3))
    rows[which] = listed.find(letters.hashes(letters.starts[which], letters.ends[which] - 1))
    genitives = is_open & (rows > 0)
    sources[genitives] = Source.GENITIVE

    which = np.flatnonzero(is_open & ~genitives & (letters.lengths > 4))
    which, heads, is_whole, is_genitive = _heads(letters, which, may_own, listed, is_head)
    rows[which], genitives[which] = heads, is_genitive
    sources[which] = np.where(is_whole, Source.COMPOUND, Source.LAST_PART)
    return rows, sources, genitives


def find_endings(letters: Letters, endings: Index) -> NDArray[np.int32]:
    """The number of each form's longest known ending."""
    numbers = np.zeros(len(letters.lengths), np.int32)
    for length in range(1, LONGEST_ENDING + 1):
        found = endings.find(letters.tails(length))
        numbers = np.where(found > 0, found, numbers)
    return numbers


def _source_of_non_word(form: str) -> Source | None:
    if is_face(form):
        return Source.FACE
    if len(form) > 3 and form[-1].isalpha():  # As in "80-tallet".
        return None
    if is_punctuation(form):
        return Source.PUNCTUATION
    return Source.NUMBER if form[0].isdigit() else Source.ENDING


def _heads(
    letters: Letters,
    which: Places,
    may_own: NDArray[np.bool_],
    listed: Index,
    is_head: NDArray[np.bool_],
) -> tuple[Places, NDArray[np.int32], NDArray[np.bool_], NDArray[np.bool_]]:
    """The forms that end in a known word: its row, if the first part is known too, if genitive."""
    first_cuts = np.maximum(letters.starts[which] + 2, letters.ends[which] - _LONGEST_HEAD)
    counts = letters.ends[which] - 2 - first_cuts
    cuts, forms = ranges(first_cuts, counts), np.repeat(which, counts)
    ends = letters.ends[forms]
    rows = listed.find(letters.hashes(cuts, ends))
    is_long = ends - cuts > 4
    is_genitive = may_own[forms] & (rows == 0) & is_long
    rows[is_genitive] = listed.find(letters.hashes(cuts[is_genitive], ends[is_genitive] - 1))

    hits = np.flatnonzero(is_head[rows])
    cuts, forms = cuts[hits], forms[hits]
    starts, joints = letters.starts[forms], letters.codes[cuts - 1]
    has_link = (joints == ord("s")) | (joints == ord("e"))  # kjærlighet-s-film, barn-e-bok
    is_known = listed.find(letters.hashes(starts, cuts)) > 0
    is_known |= has_link & (listed.find(letters.hashes(starts, cuts - 1)) > 0)
    is_whole = (joints == ord("-")) | (is_known & (cuts - starts > 2))

    # Many words end in a short word by chance. Of the rest, the first cut leaves the longest.
    sound = np.flatnonzero(is_whole | is_long[hits])
    best = sound[np.diff(forms[sound], prepend=-1) > 0]
    return forms[best], rows[hits[best]], is_whole[best], is_genitive[hits[best]]
