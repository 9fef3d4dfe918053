"""A table with every row and cell as it stands in the file, so that it can be given back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.formats import files, grids, records
from norlex_core.formats.cells import as_text
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.delimited import NO_SEPARATOR, unreadable
from norlex_core.formats.documents import CORPUS, texts_alone
from norlex_core.formats.lines import ArrowLines
from norlex_core.formats.table_writers import Dialect, Row, WholeTable
from norlex_core.formats.tables import NOT_USED, Choices, Table, read_grid, table_in
from norlex_core.lexicon.entry import SIDES

TOP_CHARACTERS = 2**20  # Of a text file, from which its layout is told.
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")

Source = Path | bytes
Numbered = Iterable[tuple[int, Row]]


class TextRow(NamedTuple):
    number: int  # In the file.
    cells: Row
    text: str


class TextTable(NamedTuple):
    heading: WholeTable  # Without its rows.
    rows: Iterable[TextRow]  # Read as they are needed, and once.
    remarks: Sequence[str] = ()


def open_table(path: Path, choices: Choices) -> TextTable:
    schema = CORPUS.choosing(texts_alone(choices).columns)
    with files.reading(path), files.open_bytes(path) as file:
        start = file.read(4096)
    decoder = Decoder(choices.encoding)
    if start.startswith(grids.PARQUET_MAGIC):
        grid = grids.parquet_grid(files.read_bytes(path), path.name, grids.TOP)
    elif start.startswith(grids.WORKBOOK_MAGIC) or (
        records.is_json(start, path.name) and not _is_json_lines(path, decoder)
    ):
        grid = read_grid(files.read_bytes(path), path.name, schema, choices)
    else:
        top = _top(decoder.lines(path)).encode()
        grid = read_grid(top, path.name, schema, Choices(encoding="utf_8"))
        grid = grid._replace(encoding=decoder.used, remarks=decoder.remarks)
    table = table_in(grid, schema)
    if table.question:
        raise NorLexError(table.question)
    remarks = [remark for remark in table.remarks if not remark.startswith(NOT_USED)]
    return read_whole(path, table)._replace(remarks=remarks)


def read_whole(source: Source, table: Table) -> TextTable:
    """`table` is the same file as an import sees it, or the top of it."""
    grid, width = table.grid, len(table.header)
    names, types, dialect = list(table.header), None, Dialect()
    if grid.separator:
        numbered = _delimited_rows(source, grid)
        types, dialect = [pa.string()] * width, _dialect(source, grid)
    elif grid.sheets:
        numbered = grids.sheet_rows(_bytes(source), grid.sheets[0])
    elif grid.encoding:
        keys, numbered = _json_rows(source, table)
        names = keys or names
    else:
        schema, numbered = grids.parquet_rows(_bytes(source), grid.file)
        names, types = schema.names, schema.types
    if grid.header is None:
        numbered = iter(numbered)
        if table.header_line:
            header = next(row for number, row in numbered if number == table.header_line)
            names = [as_text(name) for name in table.fitted(table.header_line, header)]
        elif width == 1:
            names = ["text"]
        numbered = ((n, row if len(row) == width else table.fitted(n, row)) for n, row in numbered)
    places = [table.found[role] for role in ("text", *SIDES) if role in table.found]
    paths = [_path(table.header, at, names) if grid.header else (at, []) for at in places]

    def text_in(row: Row) -> str:
        return "\n".join([as_text(_field(row[at], fields)) for at, fields in paths])

    text_of = itemgetter(*places) if grid.separator and len(places) == 1 else text_in
    rows = (TextRow(number, row, text_of(row)) for number, row in numbered)
    return TextTable(WholeTable(names, (), types, dialect), rows)


def in_arrow(source: Source, table: Table, all_text: bool) -> tuple[pa.Table, NDArray[np.intp]]:
    """The rows of `read_whole`, and their numbers. What Arrow has read is not read again."""
    lines, is_delimited = table.grid.lines, bool(table.grid.separator)
    if isinstance(lines, ArrowLines) and not is_delimited and not all_text:
        return Dialect().noted_on(lines.stored), lines.numbers
    heading, rows, _ = read_whole(source, table)
    if isinstance(lines, ArrowLines) and is_delimited and lines.width == len(table.header):
        above = int(lines.numbers.searchsorted(table.header_line, "right"))
        named = lines.stored[above:].rename_columns(heading.names)
        return heading.dialect.noted_on(named), lines.numbers[above:]
    numbers: list[int] = []

    def cells() -> Iterator[Row]:
        for row in rows:
            numbers.append(row.number)
            yield row.cells

    types = [pa.string()] * len(heading.names) if all_text else heading.types
    return heading._replace(rows=cells(), types=types).as_arrow(), np.array(numbers, np.intp)


def _path(header: list[str], at: int, names: list[str]) -> tuple[int, list[str]]:
    """A column among `names`, and as with `review.text`, the fields of the object in its cells."""
    plain, parts = [name.strip() for name in names], header[at].split(".")
    for length in range(len(parts), 0, -1):
        if (column := ".".join(parts[:length])) in plain:
            return plain.index(column), parts[length:]
    return min(at, len(names) - 1), []  # It has no name.


def _field(value: Any, fields: list[str]) -> Any:
    for field in fields:
        value = value.get(field) if isinstance(value, dict) else None
    return value


def _top(lines: Iterable[str]) -> str:
    """It does not end inside quotes."""
    top, size, quotes = [], 0, 0
    for line in lines:
        top.append(line)
        size, quotes = size + len(line), quotes + line.count('"')
        if size > TOP_CHARACTERS and (quotes % 2 == 0 or size > 2 * files.MAX_CHARACTERS):
            break
    return "".join(top)


def _delimited_rows(source: Source, grid: grids.Grid) -> Numbered:
    quoting: Any = csv.QUOTE_MINIMAL if grid.is_quoted else csv.QUOTE_NONE
    lines, again = tee(Decoder(grid.encoding).lines(source))
    reader = csv.reader(
        lines, delimiter=grid.separator, quoting=quoting, strict=True, skipinitialspace=True
    )
    done = filled = 0
    try:
        for cells in reader:
            written = "".join(islice(again, reader.line_num - done))
            if written.count(" ") != "".join(cells).count(" "):
                # A space before a quote is layout, as in `1, "a, b"`. Any other is the cell's own.
                own = io.StringIO(written, newline="")
                kept = next(csv.reader(own, delimiter=grid.separator, quoting=quoting))
                if list(map(str.lstrip, kept)) == list(map(str.lstrip, cells)):
                    cells = kept
            if cells:  # Empty lines count only if a row follows them.
                for number in range(filled + 1, done + 1):
                    yield number, []
                yield done + 1, cells
                filled = reader.line_num
            done = reader.line_num
    except csv.Error as error:
        raise unreadable(f"{grid.file}, line {done + 1}", error) from error


def _dialect(source: Source, grid: grids.Grid) -> Dialect:
    if grid.separator == NO_SEPARATOR:
        return Dialect()
    with files.open_bytes(source) as file:
        is_plain = grid.encoding == "utf_8" and file.read(3) != "\ufeff".encode()
    has_commas = any(map(_DECIMAL_COMMA.fullmatch, chain.from_iterable(grid.top)))
    decimal_mark = "," if has_commas and grid.separator != "," else "."
    return Dialect(grid.separator, decimal_mark, "utf_8" if is_plain else "utf_8_sig")


def _json_rows(source: Source, table: Table) -> tuple[list[str], Numbered]:
    """The keys, if the records have any, and the rows. JSON Lines are gone through twice."""
    grid, decoder = table.grid, Decoder(table.grid.encoding)

    def values() -> Iterable[tuple[int, Any]]:
        if _is_json_lines(source, decoder):
            return records.values_by_line(decoder.lines(source), grid.file)
        text = decoder.text(_bytes(source), grid.file)
        return records.json_records(text, grid.file, table.schema)[1]

    if grid.header is None:
        return [], ((n, row if isinstance(row, list) else [row]) for n, row in values())
    found = (records.as_record(one, f"{grid.file}, {grid.unit} {n}") for n, one in values())
    keys = records.keys_of(found, grid.file)
    return keys, ((number, [record.get(key) for key in keys]) for number, record in values())


def _is_json_lines(source: Source, decoder: Decoder) -> bool:
    return isinstance(source, Path) and records.is_json_lines(decoder.lines(source), source.name)


def _bytes(source: Source) -> bytes:
    return files.read_bytes(source) if isinstance(source, Path) else source
