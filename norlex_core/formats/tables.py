"""Tables as people save them: a title above the header, columns in any order, or no header."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import grids, words
from norlex_core.formats.cells import as_text, is_verdict, number_in, side_in
from norlex_core.formats.columns import (
    Found,
    Schema,
    filled,
    how_to_choose,
    unknown_header_in,
)
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.delimited import delimited_grid
from norlex_core.formats.grids import TOP, Grid
from norlex_core.formats.lines import ArrowLines, Line, Places, numbers_of, other_than
from norlex_core.formats.records import is_json, json_grid
from norlex_core.lexicon.entry import SIDES, Polarity

ENDINGS = (
    ".csv",
    ".tsv",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    ".json",
    ".jsonl",
    ".ndjson",
    ".parquet",
)
FILE, PLACE, LINE = "file", "place", "line"  # Beside the roles: "a.csv", "line 7" and 7.
NOT_USED = "Columns not used"
_COMMENT = re.compile(r"#(?!\w+$)|;(?![-')(]|[dp]$)", re.IGNORECASE)  # But not #fail or ;-).

Cells = dict[str, Sequence[Any]]  # Each role's column, trimmed.


class Choices(NamedTuple):
    """What the user may have to say about a file."""

    columns: Mapping[str, str] | None = None  # From roles to names or numbers.
    sheet: str = ""
    encoding: str = ""
    side: Polarity | None = None  # Of a word list.
    neutral_at: float | None = None  # The middle of a lexicon's scale.


NO_CHOICES = Choices()


@dataclass(frozen=True)
class Table:
    grid: Grid  # The rows below the header, with every cell as it stands.
    schema: Schema
    header: list[str]  # A column without a name is called by its number.
    header_line: int  # 0 where no row is the header.
    found: Found
    remarks: list[str]
    question: str  # What the user must settle before it can be read.

    @property
    def has_header(self) -> bool:
        return bool(self.header_line) or self.grid.header is not None

    def cells(self) -> Cells:
        if self.question:
            raise NorLexError(self.question)
        grid, rows, cells = self.grid, len(self.grid.lines), self._columns()
        cells[FILE] = [grid.file] * rows
        cells[LINE] = numbers_of(grid.lines)
        cells[PLACE] = Places(grid.unit, cells[LINE])
        if self.has_header and rows > 2 and self._ends_in_totals(cells):
            self.remarks.append(f"Left out as a row of totals: {cells[PLACE][-1]}.")
            cells = {role: column[:-1] for role, column in cells.items()}
        return cells if self.schema.content in cells or not rows else self._by_side(cells)

    def fitted(self, line: int, row: Sequence[Any]) -> Sequence[Any]:
        """A row may stop short, or be too long only because its tabs are doubled."""
        width = len(self.header)
        if not filled(list(map(as_text, row[width:]))):
            return [*row, *[""] * width][:width]
        row = list(map(as_text, row))
        named = [at for at, name in enumerate(self.header) if name != _unnamed(at)]
        if len(filled(row)) != len(named):
            raise NorLexError(
                f"{self.grid.file}, {self.grid.unit} {line}: {len(row)} cells in a table of "
                f"{width} columns. Put quotes round a cell that holds the separator."
            )
        by_place = dict(zip(named, filled(row), strict=True))
        return [by_place.get(at, "") for at in range(width)]

    def _columns(self) -> Cells:
        lines, width = self.grid.lines, len(self.header)
        if isinstance(lines, ArrowLines) and lines.width == width:
            columns = {role: lines.column(at) for role, at in self.found.items()}
            content = self.schema.content  # The others are short, and are read cell by cell.
            return {r: own if r == content else own.array.to_pylist() for r, own in columns.items()}
        rows = [row if len(row) == width else self.fitted(n, row) for n, row in lines]
        return {role: [row[at].strip() for row in rows] for role, at in self.found.items()}

    def _by_side(self, cells: Cells) -> Cells:
        """A row for each of the pros and cons."""
        kept = [(n, side) for n in range(len(cells[PLACE])) for side in SIDES if cells[side][n]]
        shared: Cells = {
            role: [own[n] for n, _ in kept] for role, own in cells.items() if role not in SIDES
        }
        return shared | {
            self.schema.content: [cells[side][n] for n, side in kept],
            self.schema.side: [side for _, side in kept],
        }

    def _ends_in_totals(self, cells: Cells) -> bool:
        """`total` is also a word, so the row must have no side, and a number that adds up."""
        last = {role: cells[role][-1] for role in self.found}
        if not words.says_total(self.grid.lines[-1][1]):
            return False
        return not side_in(last.get(self.schema.side, "")) and any(
            math.isclose(total, sum(number_in(above) or 0 for above in cells[role][:-1]))
            for role, cell in last.items()
            if (total := number_in(cell)) is not None
        )


def read_grid(data: bytes, file: str, schema: Schema, choices: Choices) -> Grid:
    """The content tells the format, since endings often lie."""
    if data.startswith(grids.WORKBOOK_MAGIC):
        return grids.sheet_grid(data, file, schema, choices.sheet)
    if data.startswith(grids.PARQUET_MAGIC):
        return grids.parquet_grid(data, file)
    decoder = Decoder(choices.encoding)
    data = decoder.utf8(data, file)
    if not data or data.isspace():
        raise NorLexError(f"{file} is empty.")
    read = json_grid if is_json(data, file) else delimited_grid
    return read(data, file, schema)._replace(encoding=decoder.used, remarks=decoder.remarks)


def table_in(grid: Grid, schema: Schema) -> Table:
    remarks = [*grid.remarks, *words.listed("Sheets not read", grid.sheets[1:])]
    header, header_line, lines = grid.header, 0, grid.lines
    if header is None and (at := _header_row(grid, schema)) is not None:
        above = [n for n, row in lines[:at] if schema.is_prose or not _is_comment(row, True)]
        remarks += words.listed("Left out above the header", [f"{grid.unit} {n}" for n in above])
        (header_line, header), lines = lines[at], lines[at + 1 :]
    grid = grid._replace(lines=_data(lines, header, grid.separator, schema))
    spread = [row for _, row in grid.lines[:: len(grid.lines) // TOP + 1]]
    used = {at for row in [*grid.top, *spread] for at, cell in enumerate(row) if cell.strip()}
    names = [name.strip() for name in header or [""] * max(map(len, grid.top), default=0)]
    while header and grid.separator and not names[-1] and len(names) - 1 not in used:
        names.pop()  # Under a trailing separator, the rest of an unquoted text would be lost.
    names = [name or _unnamed(at) for at, name in enumerate(names)]

    found, question = _roles(grid, schema, names, spread if header else None)
    if header and schema.content in found.keys() - schema.named(names).keys() - {*schema.chosen}:
        remarks.append(f"The column {names[found[schema.content]]!r} is read as the text.")
    if header is None and len(names) > (1 if schema.is_prose else 2):
        roles = ", ".join(f"{names[at]} as {role}" for role, at in found.items())
        remarks.append(f"There is no header. Read: {roles}.")
    elif header and grid.header is None and len(filled(header)) == 1 and not schema.is_prose:
        remarks.append(f"{filled(header)[0]!r} at the top was taken for a header.")
    unused = [name for at, name in enumerate(names) if at in used and at not in found.values()]
    for remark in words.listed(NOT_USED, [name for name in unused if name not in schema.derived]):
        remarks.append(f"{remark} They are kept, to group by." if schema.is_prose else remark)
    return Table(grid, schema, names, header_line, found, remarks, question)


def _header_row(grid: Grid, schema: Schema) -> int | None:
    top = grid.top
    if known := schema.header_in(top):
        return known.at
    plain = [at for at, row in enumerate(top) if schema.is_prose or not _is_comment(row, True)]
    unknown = unknown_header_in([top[at] for at in plain]) if plain else None
    return plain[unknown.at] if unknown else None


def _roles(
    grid: Grid, schema: Schema, names: list[str], rows: list[Sequence[str]] | None
) -> tuple[Found, str]:
    """Each role's column, and what is left to ask. `rows` are a sample of those under a header."""
    found, question = schema.choices_in(names, grid.file), ""
    if rows is not None:
        for role, places in schema.proposed(names, rows, found).items():
            if len(places) == 1 or not rows:
                found[role] = places[0]
            else:
                rivals = " and ".join(repr(names[at]) for at in places)
                question = f"In {grid.file}, {rivals} could each be the {role}. "
                question += how_to_choose(role)
    elif grid.lines:
        guessed = schema.guess(grid.top).items()
        found |= {r: at for r, at in guessed if r not in schema.chosen and at not in found.values()}
    if names and not question and not schema.suffice(found):
        question = schema.lacking(grid.file, names, schema.content)
    return found, question


def _data(
    lines: Sequence[Line], header: Sequence[str] | None, separator: str, schema: Schema
) -> Sequence[Line]:
    is_list = header is None and not schema.is_prose
    if is_list and separator == ";":
        lines = [(number, _with_its_semicolon(row)) for number, row in lines]
    if is_list and separator == "\t":  # Tabs are doubled to line it up.
        lines = [(number, filled(row)) for number, row in lines]
    if separator and not schema.is_prose:
        lines = [(number, row) for number, row in lines if not _is_comment(row, header is None)]
    # Files that were joined repeat the header.
    return other_than(header, lines) if header and header[1:] else lines


def _with_its_semicolon(row: Sequence[str]) -> Sequence[str]:
    """A comment's mark was taken for the separator."""
    return row if row[0] or any(map(is_verdict, row)) else [";" + row[1], *row[2:]]


def _is_comment(row: Sequence[str], is_list: bool) -> bool:
    opening = row[0].strip()
    is_sure = is_list and opening[:2] in ("# ", "; ")
    return is_sure or (_COMMENT.match(opening) is not None and not any(map(is_verdict, row)))


def _unnamed(at: int) -> str:
    return f"column {at + 1}"
