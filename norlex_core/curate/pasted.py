"""Words as people type or paste them: a plain list, or columns from a spreadsheet."""

import re
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats.cells import number_in, side_in
from norlex_core.lexicon.entry import SIDES, Polarity, polarity_of
from norlex_core.lexicon.shifters import usual_shifters
from norlex_core.text import fold, stop_words

# Not the comma in "0,5", nor the semicolon in ";)".
_SEPARATOR = re.compile(r"\t|(?<!\d),|,(?!\d)|;(?=\s|$|\w\w|[-−+]?\d)")


class Pasted(NamedTuple):
    spelling: str
    side: Polarity | None = None  # Where the paste says it.
    magnitude: float | None = None


def read_paste(text: str, has_phrases: bool = True) -> list[Pasted]:
    """Without `has_phrases`, spaces separate words too."""
    lines = [line for line in text.splitlines() if line.strip()]
    rows = [[cell.strip() for cell in _SEPARATOR.split(line)] for line in lines]
    if len(rows) > 1 and set(map(side_in, rows[0])) == set(SIDES):
        found = _under_their_sides(rows)
    elif (in_columns := _beside_their_sides(rows, "\t" in text)) is not None:
        found = in_columns
    else:
        cells = [cell for row in rows for cell in row if cell]
        found = list(map(Pasted, cells if has_phrases else " ".join(cells).split()))
    return list(dict.fromkeys(found))


def seems_to_have_phrases(text: str, language: str) -> bool:
    """Spaces join a phrase if something else separates the terms, or a function word is there."""
    linking = stop_words(language).union(usual_shifters(language).negators)
    is_separated = len(text.strip().splitlines()) > 1 or _SEPARATOR.search(text.strip())
    return bool(is_separated) or '"' in text or not linking.isdisjoint(fold(text).split())


def _under_their_sides(rows: list[list[str]]) -> list[Pasted]:
    header, *body = rows
    cells = (zip(row, header, strict=False) for row in body)
    return [Pasted(word, side_in(title)) for row in cells for word, title in row if word]


def _beside_their_sides(rows: list[list[str]], has_tabs: bool) -> list[Pasted] | None:
    """None unless most rows are a term with a side or a score."""
    read = [_with_side(row if len(row) > 1 else row[0].rsplit(maxsplit=1)) for row in rows]
    sided = [one for one in read if one]
    # "god, positiv" alone is two words.
    is_plain = len(rows) == 1 and not has_tabs and not any(one.magnitude for one in sided)
    if is_plain or 2 * len(sided) < max(len(rows), 1):
        return None
    found = []
    for number, (row, one) in enumerate(zip(rows, read, strict=True), 1):
        term, *others = [cell for cell in row if cell] or [""]
        if one is None and others and number > 1:  # The first may be a header.
            raise NorLexError(f"Line {number}: {others[0]!r} is neither a side nor a score.")
        if one or not others:
            found.append(one or Pasted(term))
    return [one for one in found if one.spelling]


def _with_side(row: list[str]) -> Pasted | None:
    """The term comes first or second, beside a side, a score or both."""
    cells = [cell for cell in row if cell]
    for term, rest in (cells[:1], cells[1:3]), (cells[1:2], cells[:1]):
        if rest and term and (side_in(rest[0]) or number_in(rest[0]) is not None):
            score = next((n for n in map(number_in, rest) if n is not None), None)
            said = next((side_in(cell) for cell in rest if number_in(cell) is None), None)
            return Pasted(term[0], said or polarity_of(score or 0), abs(score) if score else None)
    return None
