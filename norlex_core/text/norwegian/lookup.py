"""The best stand-in for a form that the wordbook does not list: a stem, a last part, an ending."""

from collections.abc import Container, Mapping, Sequence
from enum import IntEnum

from norlex_core.text.tokeniser import is_face, is_punctuation

LONGEST_HEAD = 20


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


def stand_in(
    form: str, listed: Mapping[str, int], is_head: Sequence[int]
) -> tuple[int, Source, bool]:
    """The row, its source, and whether it is that of the form without its last `s`."""
    if not form.isalpha() and (source := _source_of_non_word(form)):
        return 0, source, False
    find, length, may_own = listed.get, len(form), form.endswith("s")
    if may_own and length > 3 and (row := find(form[:-1])):
        return row, Source.GENITIVE, True
    for cut in range(max(2, length - LONGEST_HEAD), length - 2):  # The longest last part first.
        row = whole_row = find(form[cut:])
        if may_own and not row and length - cut > 4:
            row = find(form[cut:-1])
        if row and is_head[row]:
            if form[cut - 1] == "-" or (cut > 2 and is_first_part(form[:cut], listed)):
                return row, Source.COMPOUND, not whole_row
            if length - cut > 4:  # Many words end in a short word by chance.
                return row, Source.LAST_PART, not whole_row
    return 0, Source.ENDING, False


def is_first_part(part: str, listed: Container[str]) -> bool:
    """A listed word, or one with a link, as in `kjærlighet-s-film` and `barn-e-bok`."""
    return part in listed or (part[-1] in "se" and part[:-1] in listed)


def _source_of_non_word(form: str) -> Source | None:
    if is_face(form):
        return Source.FACE
    if len(form) > 3 and form[-1].isalpha():  # As in "80-tallet".
        return None
    if is_punctuation(form):
        return Source.PUNCTUATION
    return Source.NUMBER if form[0].isdigit() else Source.ENDING
