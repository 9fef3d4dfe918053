"""Which row of a table is its header, and which column plays which role."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import words
from norlex_core.formats.cells import are_texts, is_verdict, number_in, side_in
from norlex_core.lexicon.entry import SIDES

HEADER_WITHIN = 50  # Rows.
SENTENCE_WORDS = 3  # Names of things have no more, on average.
Rows = Sequence[Sequence[str]]
Found = dict[str, int]  # Each role's column.


class Role(NamedTuple):
    names: str  # Space-separated. These say the role, so a value that does not fit is an error.
    loose: str = ""  # These also mean other things, and count only where the values fit.
    fits: Callable[[Sequence[str]], bool] = lambda _: True
    vague: str = ""  # Like the loose ones, in a table that has none of the other names.


class Header(NamedTuple):
    known: int  # How many roles it names.
    at: int


class _Claim(NamedTuple):
    """What speaks for giving a column a role, the weightiest first."""

    fits: bool
    is_filled: bool
    has_its_name: bool
    says_the_role: bool


@dataclass(frozen=True)
class Schema:
    """What one kind of table holds. Any may also have a column for each side, as pros and cons."""

    roles: Mapping[str, Role]
    content: str  # The role that a row cannot do without.
    side: str
    score: str
    guess: Callable[[Rows], Found]  # For a table without a header.
    is_prose: bool  # Prose has no comment lines, and may hold a stray tab.
    derived: tuple[str, ...] = ()  # Columns that NorLex writes, and has no need to read.
    chosen: Mapping[str, str] = field(default_factory=dict)  # A name, a number, or "" for none.

    def choosing(self, chosen: Mapping[str, str] | None) -> Schema:
        known = [*self.roles, *SIDES]
        for role in chosen or ():
            if role not in known:
                raise NorLexError(f"A column cannot be {role!r}. Choose {', '.join(known)}.")
        return replace(self, chosen=chosen or {})

    def suffice(self, found: Mapping[str, object]) -> bool:
        return self.content in found or all(side in found for side in SIDES)

    def named(self, header: Sequence[str]) -> dict[str, list[int]]:
        """The columns that each role could have by their names, the likeliest first."""
        plain = list(map(words.heading, header))
        names = {role: f"{one.names} {one.loose}".split() for role, one in self.roles.items()}
        for role, one in self.roles.items():
            if not {*plain} & {*map(words.heading, names[role])}:
                names[role] = one.vague.split()
        names |= {side.value: headings.split() for side, headings in words.HEADINGS.items()}
        names |= {role: [name] for role, name in self.chosen.items()}
        places = {
            role: [
                at for name in own if (wanted := words.heading(name)) for at in _all(plain, wanted)
            ]
            for role, own in names.items()
        }
        places |= {r: [header.index(n)] for r, n in self.chosen.items() if n and n in header}
        if not all(places[side] for side in SIDES):  # Alone, "pos" is a part of speech.
            places |= {side: [] for side in SIDES if side not in self.chosen}
        return {role: own for role, own in places.items() if own}

    def header_in(self, top: Rows) -> Header | None:
        """The first of the rows with the most known names."""
        best, widest, usual = None, 0, _usual_width(top)
        # A column that is not to be read still shows which row is the header.
        chosen = {role: name for role, name in self.chosen.items() if name or role == self.content}
        named_in = replace(self, chosen=chosen).named
        for at, cells in enumerate(top[:HEADER_WITHIN]):
            named, width = named_in(cells), len(filled(cells))
            # In a bare list, "ord" is a word like any other unless it comes first.
            opens = width > widest and (at == 0 or width >= usual > 1)
            is_header = self.suffice(named) and not _is_like_data(top, at, len(named) > 1)
            is_header &= opens or (self.content in named and len(named) > 1)
            if is_header and (best is None or len(named) > best.known):
                best = Header(len(named), at)
            widest = max(widest, width)
        return best

    def choices_in(self, header: Sequence[str], file: str) -> Found:
        named, found = self.named(header), {}
        for role, name in self.chosen.items():
            if role in named:
                found[role] = named[role][0]
            elif name.isdecimal() and 0 < int(name) <= len(header):
                found[role] = int(name) - 1
            elif name:
                raise NorLexError(f"{file} has no column {name!r}. {_listing(header)}")
        return found

    def proposed(self, header: Sequence[str], rows: Rows, chosen: Found) -> dict[str, list[int]]:
        """The other roles' columns, by their names and values. Several are a question."""
        values = [column_of(rows, at) for at in range(len(header))]
        named, taken, loose = self.named(header), set(chosen.values()), set()
        found = {role: [at] for role, at in chosen.items()}
        for role, kind in self.roles.items():
            free = [at for at in named.get(role, ()) if at not in taken]
            claims = {at: _claim(role, kind, header[at], values[at]) for at in free}
            best = max(claims.values(), default=None)
            if best and (best.fits or best.says_the_role):
                places = [at for at in free if claims[at] == best]
                found[role] = (
                    places if role in (self.content, self.side, self.score) else places[:1]
                )
                taken.update(found[role])
                if not best.says_the_role:
                    loose.add(role)
        # Beside a score, the 0 and 1 under "class" could be anything.
        is_second = self.side in loose and self.score in found
        if is_second and not any(map(side_in, values[found[self.side][0]])):
            del found[self.side]
        if self.is_prose and self.content in loose:
            others = [at for at in range(len(header)) if at not in taken and are_texts(values[at])]
            found[self.content] = _wordiest(found[self.content], others, values)
        is_whole = self.content in found and (self.is_prose or {self.side, self.score} & {*found})
        if not is_whole or any(side in chosen for side in SIDES):
            sides = {s.value: [at for at in named.get(s, ()) if at not in taken] for s in SIDES}
            found |= {side: places[:1] for side, places in sides.items() if places}
            if self.is_prose and self.content not in chosen:
                found.pop(self.content, None)
        if self.is_prose and not self.suffice(found) and self.content not in self.chosen:
            prose = _prose_among([at for at in range(len(header)) if at not in taken], values)
            found |= {self.content: prose} if prose else {}
        return found

    def lacking(self, file: str, header: Sequence[str], role: str) -> str:
        return f"{file} has no {role} column. {_listing(header)} {how_to_choose(role)}"


def how_to_choose(role: str) -> str:
    return (
        f"Rename the right one {role}, or choose it: in the import form, or with "
        f"--column {role}=NAME."
    )


def unknown_header_in(top: Rows) -> Header | None:
    """The first full row, unless it looks like data. Or the one above it, with a name missing."""
    usual = _usual_width(top)
    full = next(at for at, cells in enumerate(top) if len(filled(cells)) >= usual)
    has_gap = full > 0 and len(top[full - 1]) == len(top[full]) and filled(top[full - 1])[1:]
    for at in [full, full - 1] if has_gap else [full]:
        if usual > 1 and _is_like_names(top, at) and not _is_like_data(top, at):
            return Header(0, at)
    return None


def contents(top: Rows) -> tuple[list[int], list[int], list[int]]:
    """The columns that hold mostly text, mostly numbers, and mostly words for sides."""
    texts, numbers, sides = [], [], []
    for at in range(max(map(len, top))):
        cells = column_of(top, at)
        if 2 * sum(map(is_verdict, cells)) < len(cells):
            texts.append(at)
        elif any(map(side_in, cells)):
            sides.append(at)
        elif cells:
            numbers.append(at)
    return texts, numbers, sides


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def column_of(rows: Rows, at: int) -> list[str]:
    return filled([row[at] for row in rows if at < len(row)])


def _all(names: list[str], wanted: str) -> list[int]:
    return [at for at, name in enumerate(names) if name == wanted]


def _claim(role: str, kind: Role, name: str, values: list[str]) -> _Claim:
    plain = words.heading(name)
    is_said = plain in map(words.heading, kind.names.split())
    return _Claim(kind.fits(values), bool(values), plain == words.heading(role), is_said)


def _wordiest(named: list[int], others: list[int], values: list[list[str]]) -> list[int]:
    """A title or a remark has under half as many words as the text that it goes with."""
    size = {at: sum(len(cell.split()) for cell in values[at]) for at in named + others}
    most = max(size[at] for at in named)
    return [at for at in named if 2 * size[at] >= most] + [
        at for at in others if size[at] > 2 * most
    ]


def _prose_among(free: list[int], values: list[list[str]]) -> list[int]:
    """The columns with sentences, but for those with under half the words of another."""
    size = {at: sum(len(cell.split()) for cell in values[at]) for at in free}
    prose = [at for at in free if size[at] > SENTENCE_WORDS * len(values[at])]
    return _wordiest(prose, [], values) if prose else []


def _usual_width(top: Rows) -> int:
    widths = Counter(len(filled(cells)) for cells in top)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _listing(header: Sequence[str]) -> str:
    return f"Its columns are {', '.join(repr(name[:40]) for name in header[:30])}."


def _is_like_names(top: Rows, at: int) -> bool:
    """They are short. A survey's questions are not, but then a word stands over numbers."""
    below = (column_of(top[at + 1 :], n) for n, cell in enumerate(top[at]) if cell[:1].isalpha())
    return max(map(len, top[at])) <= 60 or any(
        column and all(cell[0].isdecimal() for cell in column) for column in below
    )


def _is_like_data(top: Rows, at: int, may_have_numbers: bool = False) -> bool:
    """Whether a row has a number, or a side in a column of sides: `pos` may also be a name."""
    for column, cell in enumerate(top[at]):
        if number_in(cell) is not None and not may_have_numbers:
            return True
        if side_in(cell):
            others = column_of(top[at + 1 :], column) or column_of(top[:at], column)
            # Under "pos", an n is a noun. Under "Positiv", the marks may repeat the name.
            sides = [other for other in others if len(other) > 1 and side_in(other)]
            is_marked = may_have_numbers and set(map(side_in, others)) == {side_in(cell)}
            if (2 * len(sides) > len(others) and not is_marked) or not (others or may_have_numbers):
                return True
    return False
