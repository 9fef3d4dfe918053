"""Tables as people save them: a title above the header, columns in any order, or no header."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import files, sheets, words
from norlex_core.formats.cells import is_verdict, number_in
from norlex_core.formats.columns import Columns, filled, unknown_header_in
from norlex_core.formats.delimited import delimited_grid
from norlex_core.formats.grids import MAX_ROWS, TOP, Grid, Line, check_rows
from norlex_core.formats.records import is_json, json_grid
from norlex_core.lexicon.entry import SIDES

ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".parquet")
_COMMENT = re.compile(r"#(?!\w+$)|;(?![-')(]|[dp]$)", re.IGNORECASE)  # But not #fail or ;-).
_TOTALS = ("total", "totals", "grandtotal", "sum", "totalt", "totalsum", "ialt")


class Row(NamedTuple):
    file: str
    at: str  # For messages: "line 7".
    cells: dict[str, str]  # By role; trimmed, and empty where the table lacks the column.

    def error(self, problem: str) -> NorLexError:
        return NorLexError(f"{self.file}, {self.at}: {problem}")


@dataclass(frozen=True)
class Table:
    grid: Grid  # Its lines are those below the header, and can be read once.
    columns: Columns
    header: list[str]  # A column without a name is called by its number.
    has_header: bool
    found: dict[str, int]  # Each role's column.
    top: list[list[str]]
    remarks: list[str]

    def rows(self, limit: int = MAX_ROWS) -> list[Row]:
        if not self.columns.suffice(self.found) and self.header:
            raise self.columns.lacking(self.grid.file, self.header)
        rows = list(islice(self._rows(), limit + 1))
        check_rows(len(rows), self.grid.file, limit)
        if self.has_header and len(rows) > 2 and self._sums_up(rows):
            self.remarks.append(f"Left out as a row of totals: {rows.pop().at}.")
        return rows if self.columns.required in self.found else list(self._by_side(rows))

    def _rows(self) -> Iterator[Row]:
        file, unit, width = self.grid.file, self.grid.unit, len(self.header)
        empty, found = dict.fromkeys(self.columns.names, ""), list(self.found.items())
        for line, cells in self.grid.lines:
            if len(cells) > width and filled(cells[width:]):
                cells = self._lined_up(line, cells)
            present = {role: cells[at].strip() for role, at in found if at < len(cells)}
            yield Row(file, f"{unit} {line}", empty | present)

    def _lined_up(self, line: int, cells: list[str]) -> list[str]:
        """A row that is too long only because its tabs are doubled."""
        named = [at for at, name in enumerate(self.header) if name != _unnamed(at)]
        if len(filled(cells)) != len(named):
            raise NorLexError(
                f"{self.grid.file}, {self.grid.unit} {line}: {len(cells)} cells in a table of "
                f"{len(self.header)} columns. Put quotes round a cell that holds the separator."
            )
        by_place = dict(zip(named, filled(cells), strict=True))
        return [by_place.get(at, "") for at in range(len(self.header))]

    def _by_side(self, rows: list[Row]) -> Iterator[Row]:
        for row in rows:
            for side in SIDES:
                if row.cells.get(side):
                    own = {self.columns.required: row.cells[side], self.columns.side_role: side}
                    yield row._replace(cells=row.cells | own)

    def _sums_up(self, rows: list[Row]) -> bool:
        """`total` is also a word, so the row must have no side, and a number that adds up."""
        last = rows[-1].cells
        if not any(words.heading(cell) in _TOTALS for cell in last.values()):
            return False
        if words.key(last[self.columns.side_role]) in words.POLARITIES:
            return False
        return any(
            math.isclose(total, sum(number_in(row.cells.get(role, "")) or 0 for row in rows[:-1]))
            for role, cell in last.items()
            if (total := number_in(cell)) is not None
        )


def open_table(data: bytes, file: str, columns: Columns, sheet: str = "") -> Table:
    """The content tells the format, since endings often lie."""
    if data.startswith(sheets.WORKBOOK_MAGIC):
        return _table(sheets.sheet_grid(data, file, columns, sheet), columns)
    if data.startswith(sheets.PARQUET_MAGIC):
        return _table(sheets.parquet_grid(data, file), columns)
    text = files.text_of(data, file)
    return _table(
        (json_grid if is_json(text, file) else delimited_grid)(text, file, columns), columns
    )


def _table(grid: Grid, columns: Columns) -> Table:
    first, header = list(islice(grid.lines, TOP)), grid.header
    remarks = words.listed("Sheets not read", grid.sheets[1:])
    if header is None:
        header, first, above = _find_header(first, columns)
        remarks += words.listed("Left out above the header", [f"{grid.unit} {n}" for n in above])
    lines = _data(chain(first, grid.lines), header, grid, columns)
    first = list(islice(lines, TOP))
    top = [cells for _, cells in first]
    names = header or [""] * max(map(len, top), default=0)
    names = [name.strip() or _unnamed(at) for at, name in enumerate(names)]
    used = {at for row in top for at, cell in enumerate(row[: len(names)]) if cell.strip()}
    while header and grid.separator and len(names) - 1 not in used and not header[len(names) - 1]:
        names.pop()  # Under a trailing separator, the rest of an unquoted text would be lost.
    proposed = columns.find(names) if header or not top else columns.guess(top)
    found = columns.settle(proposed, names, grid.file)

    if header is None and len(names) > 1 + (not columns.is_prose):
        roles = ", ".join(f"{names[at]} as {role}" for role, at in found.items())
        remarks.append(f"There is no header. Read: {roles}.")
    elif header and grid.header is None and len(filled(header)) == 1 and not columns.is_prose:
        remarks.append(f"{filled(header)[0]!r} at the top was taken for a header.")
    unused = [names[at] for at in sorted(used - set(found.values()))]
    remarks += words.listed("Columns not used", [n for n in unused if n not in columns.derived])
    grid = grid._replace(lines=chain(first, lines))
    return Table(grid, columns, names, header is not None, found, top, remarks)


def _find_header(
    first: list[Line], columns: Columns
) -> tuple[list[str] | None, list[Line], list[int]]:
    """The header, the rows below it, and the numbers of the rows above it that are no comments."""
    plain = [line for line in first if columns.is_prose or not _is_comment(line[1], True)]
    if found := columns.header_in([cells for _, cells in first]):
        at, header = first[found.at]
    elif plain and (found := unknown_header_in([cells for _, cells in plain])):
        at, header = plain[found.at]
    else:
        return None, first, []
    return header, [line for line in first if line[0] > at], [n for n, _ in plain if n < at]


def _data(
    lines: Iterator[Line], header: list[str] | None, grid: Grid, columns: Columns
) -> Iterator[Line]:
    for line, cells in lines:
        if header is None and grid.separator == ";" and not cells[0]:
            cells = [";" + cells[1], *cells[2:]] if not any(map(is_verdict, cells)) else cells
        if header is None and grid.separator == "\t":
            cells = filled(cells)  # Tabs are doubled to line a list up.
        is_comment = grid.separator and not columns.is_prose and _is_comment(cells, header is None)
        is_repeat = cells == header and len(cells) > 1  # Files that were joined repeat the header.
        if not is_comment and not is_repeat:
            yield line, cells


def _is_comment(cells: Sequence[str], is_list: bool) -> bool:
    opening = cells[0].strip()
    is_sure = is_list and opening[:2] in ("# ", "; ")
    return is_sure or (_COMMENT.match(opening) is not None and not any(map(is_verdict, cells)))


def _unnamed(at: int) -> str:
    return f"column {at + 1}"
