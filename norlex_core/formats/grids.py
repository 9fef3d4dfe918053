"""Rows of text cells, before any column has a meaning, and the readers of typed tables."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import as_text
from norlex_core.formats.columns import Schema
from norlex_core.formats.lines import Line, filled_lines
from norlex_core.formats.regular import parquet_lines

MAX_SHEET_CELLS = 50_000_000  # Between a sheet's corners, since empty cells take memory too.
TOP = 200  # The rows from which a table's layout is told.
WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
PARQUET_MAGIC = b"PAR1"
_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')


class Grid(NamedTuple):
    file: str
    unit: str  # What the numbers count: "line", "row" or "item".
    lines: Sequence[Line]
    header: Sequence[str] | None = None  # Where the format itself names the columns.
    separator: str = ""  # Of delimited text.
    is_quoted: bool = True  # Or else a quote in it is a character like any other.
    encoding: str = ""  # Of any text.
    sheets: tuple[str, ...] = ()  # Of a workbook: the one that is read, then the others.
    remarks: Sequence[str] = ()

    @property
    def top(self) -> list[Sequence[str]]:
        return [cells for _, cells in self.lines[:TOP]]


def sheet_grid(data: bytes, file: str, schema: Schema, sheet: str = "") -> Grid:
    """The named sheet, or else the one whose header has the most known names."""
    from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

    def lines(name: str, limit: int | None = None) -> Sequence[Line]:
        rows = islice(sheets[name].iter_rows(preserve_errors=True), limit)
        texts = ([c.value if isinstance(c, CellError) else as_text(c) for c in row] for row in rows)
        return filled_lines(enumerate(texts, 1), file)

    def known_names(name: str) -> int:
        header = schema.header_in([cells for _, cells in lines(name, TOP)])
        return header.known if header else 0

    try:
        _check_extent(data, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if sheet and sheet not in book.sheet_names:
            raise NorLexError(f"{file} has no sheet {sheet!r}, but {', '.join(book.sheet_names)}.")
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = [sheet] if sheet else shown
        sheets: dict[str, Any] = {
            name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names
        }
    except (CalamineError, *files.DAMAGE) as error:
        raise NorLexError(f"{file} cannot be read as a workbook: {error}.") from error
    if not (names := [name for name in names if sheets[name].height]):
        raise NorLexError(f"{file} is empty.")
    best = max(names, key=known_names)
    return Grid(file, "row", lines(best), sheets=tuple(dict.fromkeys([best, *names])))


def sheet_rows(data: bytes, sheet: str) -> Iterator[tuple[int, list[Any]]]:
    """Every row of a sheet that `sheet_grid` has read, with numbers and dates as such."""
    from python_calamine import CalamineWorkbook, CellError

    def typed(cell: Any) -> Any:
        if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63:
            return int(cell)
        return cell.value if isinstance(cell, CellError) else cell

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found = book.get_sheet_by_name(sheet, load_merged_cells=False)
    for number, row in enumerate(found.iter_rows(preserve_errors=True, empty_as_none=True), 1):
        yield number, list(map(typed, row))


def parquet_rows(data: bytes, file: str) -> tuple[Any, Iterator[tuple[int, Sequence[Any]]]]:
    """The schema and the rows of a file that `parquet_grid` has read the top of."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    def rows() -> Iterator[Sequence[Any]]:
        try:
            for batch in stored.iter_batches(1024):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
        except (pa.ArrowException, OSError, ValueError) as error:
            raise files.damaged(file, error) from error

    stored = pq.ParquetFile(pa.BufferReader(data))
    return stored.schema_arrow, enumerate(rows(), 1)


def parquet_grid(data: bytes, file: str, most_rows: int | None = None) -> Grid:
    lines = parquet_lines(data, file, most_rows)
    return Grid(file, "row", lines, lines.texts.column_names)


def _check_extent(data: bytes, file: str) -> None:
    """Before the workbook is opened, since a sheet is loaded whole."""
    if not data.startswith(WORKBOOK_MAGIC[0]):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files.check_size(sum(part.file_size for part in archive.infolist()), file, len(data))
        for part in archive.namelist():
            if "worksheets/" in part and (found := _EXTENT.search(archive.open(part).read(4096))):
                width = sum((letter - 64) * 26**n for n, letter in enumerate(found[1][::-1]))
                if width * int(found[2]) > MAX_SHEET_CELLS:
                    raise NorLexError(
                        f"{file} has a sheet that reaches to {(found[1] + found[2]).decode()}; the "
                        f"limit is {MAX_SHEET_CELLS:,} cells. Copy the table to a new workbook."
                    )
