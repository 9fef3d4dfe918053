"""Excel and OpenDocument workbooks, and Parquet."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import as_text
from norlex_core.formats.columns import Columns
from norlex_core.formats.grids import TOP, Grid, Line, check_rows

MAX_SHEET_CELLS = 50_000_000  # Between a sheet's corners, since empty cells take memory too.
WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
PARQUET_MAGIC = b"PAR1"
_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')


def sheet_grid(data: bytes, file: str, columns: Columns, sheet: str = "") -> Grid:
    """The named sheet, or else the one whose header has the most known names."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    def known_names(name: str) -> int:
        header = columns.header_in([cells for _, cells in islice(_lines(sheets[name]), TOP)])
        return header.known if header else 0

    try:
        _check_extent(data, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if sheet and sheet not in book.sheet_names:
            raise NorLexError(f"{file} has no sheet {sheet!r}, but {', '.join(book.sheet_names)}.")
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        read = partial(book.get_sheet_by_name, load_merged_cells=False)
        sheets = {name: read(name) for name in ([sheet] if sheet else shown)}
    except (CalamineError, *files.DAMAGE) as error:
        raise NorLexError(f"{file} cannot be read as a workbook: {error}.") from error
    sheets = {name: found for name, found in sheets.items() if found.height}
    if not sheets:
        raise NorLexError(f"{file} is empty.")
    best = max(sheets, key=known_names)
    return Grid(file, "row", _lines(sheets[best]), sheets=tuple(dict.fromkeys([best, *sheets])))


def parquet_grid(data: bytes, file: str) -> Grid:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def lines() -> Iterator[Line]:
        done = size = 0
        try:
            for batch in stored.iter_batches(1024):
                size += batch.nbytes
                files.check_size(size, file)
                cells = [map(as_text, column.to_pylist()) for column in pa.table(batch).flatten()]
                yield from enumerate(map(list, zip(*cells, strict=True)), done + 1)
                done += len(batch)
        except (pa.ArrowException, OSError, ValueError) as error:
            raise files.damaged(file, error) from error

    try:
        stored = pq.ParquetFile(pa.BufferReader(data))
    except (pa.ArrowException, OSError) as error:
        raise files.damaged(file, error) from error
    check_rows(stored.metadata.num_rows, file)
    return Grid(file, "row", lines(), stored.schema_arrow.empty_table().flatten().column_names)


def _lines(sheet: Any) -> Iterator[Line]:
    from python_calamine import CellError

    for number, row in enumerate(sheet.iter_rows(preserve_errors=True), 1):
        cells = [cell.value if isinstance(cell, CellError) else as_text(cell) for cell in row]
        if any(map(str.strip, cells)):
            yield number, cells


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
