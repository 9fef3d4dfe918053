"""Which row of a table is its header, and which column plays which role."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import words
from norlex_core.formats.cells import is_verdict, number_in
from norlex_core.lexicon.entry import SIDES

HEADER_WITHIN = 50  # Rows.
Top = Sequence[Sequence[str]]  # A table's first rows.


class Header(NamedTuple):
    known: int  # How many of its names have a role.
    at: int


@dataclass(frozen=True)
class Columns:
    """In place of the first role, a table may have a column for each side, as pros and cons."""

    names: Mapping[str, str]  # For each role, space-separated, the likeliest first.
    side_role: str
    guess: Callable[[Top], dict[str, int]]  # The roles in a table without a header.
    is_prose: bool  # Prose has no comment lines, and may hold a stray tab.
    derived: tuple[str, ...] = ()  # Columns of our own that follow from the others.
    chosen: Mapping[str, str] = field(default_factory=dict)  # A name, a number, or "" for none.

    @property
    def required(self) -> str:
        return next(iter(self.names))

    @property
    def roles(self) -> list[str]:
        return [*self.names, *(side.value for side in SIDES)]

    def choosing(self, chosen: Mapping[str, str] | None) -> Columns:
        for role in chosen or ():
            if role not in self.roles:
                raise NorLexError(f"A column cannot be {role!r}. Choose {', '.join(self.roles)}.")
        return replace(self, chosen=chosen or {})

    def suffice(self, found: Mapping[str, int]) -> bool:
        return self.required in found or all(side in found for side in SIDES)

    def find(self, header: Sequence[str]) -> dict[str, int]:
        """The roles that the names give away, or that the user chose by name."""
        plain = [words.heading(name) for name in header]
        found = {role: header.index(n) for role, n in self.chosen.items() if n and n in header}
        for role, names in self._headings:
            places = (plain.index(name) for name in names if name in plain)
            free = [at for at in places if at not in found.values()]
            if free and role not in found:
                found[role] = free[0]
        wants_sides = any(map(self.chosen.get, SIDES)) and not self.chosen.get(self.required)
        if self.required not in found or wants_sides:
            sides = {
                side.value: at
                for at, side in enumerate(map(words.side_of_heading, header))
                if side and side not in self.chosen
            }
            if len(both := sides | {s.value: found[s] for s in SIDES if s in found}) == 2:
                others = {r: at for r, at in found.items() if at not in both.values()}
                return {r: at for r, at in others.items() if r != self.required} | both
        return found

    def settle(self, found: dict[str, int], header: Sequence[str], file: str) -> dict[str, int]:
        """The proposed roles, overruled by the user's choices."""
        by_name, chosen = self.find(header), {}
        for role, name in self.chosen.items():
            if role in by_name:
                chosen[role] = by_name[role]
            elif name.isdecimal() and 0 < int(name) <= len(header):
                chosen[role] = int(name) - 1
            elif name:
                raise NorLexError(f"{file} has no column {name!r}. {listing(header)}")
        kept = {r: at for r, at in found.items() if at not in chosen.values()}
        return {role: at for role, at in kept.items() if role not in self.chosen} | chosen

    def header_in(self, top: Top) -> Header | None:
        """The first of the rows with the most known names."""
        best, widest, usual = None, 0, usual_width(top)
        for at, cells in enumerate(top[:HEADER_WITHIN]):
            found, width = self.find(cells), len(filled(cells))
            # In a bare list, "ord" is a word like any other unless it comes first.
            opens = width > widest and (at == 0 or width >= usual > 1)
            is_header = self.suffice(found) and not _is_like_data(top, at, len(found) > 1)
            is_header &= opens or (self.required in found and len(found) > 1)
            if is_header and (best is None or len(found) > best.known):
                best = Header(len(found), at)
            widest = max(widest, width)
        return best

    def lacking(self, file: str, header: Sequence[str], role: str = "") -> NorLexError:
        role = role or self.required
        return NorLexError(
            f"{file} has no {role} column. {listing(header)} Rename the right one {role}, or "
            f"choose it when you import: on the Data page, or with --column {role}=NAME."
        )

    @cached_property
    def _headings(self) -> list[tuple[str, list[str]]]:
        """A chosen role goes by its chosen name alone, and picks before the others."""
        chosen = [(role, [name] * bool(name)) for role, name in self.chosen.items()]
        rest = [(role, n.split()) for role, n in self.names.items() if role not in self.chosen]
        return [(role, list(filter(None, map(words.heading, n)))) for role, n in chosen + rest]


def unknown_header_in(top: Top) -> Header | None:
    """The first full row, unless it looks like data."""
    usual = usual_width(top)
    at, cells = next((at, cells) for at, cells in enumerate(top) if len(filled(cells)) >= usual)
    is_header = usual > 1 and max(map(len, cells)) <= 60 and not _is_like_data(top, at)
    return Header(0, at) if is_header else None


def contents(top: Top) -> tuple[list[int], list[int], list[int]]:
    """The columns that hold mostly text, mostly numbers, and mostly words for sides."""
    texts, numbers, sides = [], [], []
    for at in range(max(map(len, top))):
        cells = filled([row[at] for row in top if at < len(row)])
        verdicts = list(filter(is_verdict, cells))
        if 2 * len(verdicts) < len(cells):
            texts.append(at)
        elif any(number_in(cell) is None for cell in verdicts):
            sides.append(at)
        elif cells:
            numbers.append(at)
    return texts, numbers, sides


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def usual_width(top: Top) -> int:
    widths = Counter(len(filled(cells)) for cells in top)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def listing(header: Sequence[str]) -> str:
    return f"Its columns are {', '.join(repr(name[:40]) for name in header[:30])}."


def _is_like_data(top: Top, at: int, may_have_numbers: bool = False) -> bool:
    """Whether a row has a number, or a side in a column of sides: `pos` may also be a name."""
    for column, cell in enumerate(top[at]):
        if number_in(cell) is not None:
            if not may_have_numbers:
                return True
        elif is_verdict(cell):
            others = filled([row[column] for row in top[at + 1 :] if column < len(row)])
            others = others or [row[column] for row in top[:at] if column < len(row)]
            # Under "pos", an n is a noun.
            sides = [o for o in others if len(o) > 1 and is_verdict(o) and number_in(o) is None]
            if 2 * len(sides) > len(others) or not (others or may_have_numbers):
                return True
    return False
