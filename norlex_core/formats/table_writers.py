"""Any table as CSV, Excel, Parquet or JSON Lines. No cell changes, and no text is a formula."""

import csv
import io
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import batched, chain
from pathlib import Path
from typing import IO, Any, NamedTuple

import pyarrow as pa

from norlex_core.corpus import unique_names
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import as_text, number_in

BATCH_ROWS = 20_000
EXCEL_ROWS, EXCEL_CHARACTERS, EXCEL_DIGITS = 2**20, 2**15 - 1, 15
_TIME_FORMATS = {
    date: "yyyy-mm-dd",
    datetime: "yyyy-mm-dd hh:mm:ss",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}
_SIGNED = re.compile(r"['\s]*[-=+@]")
_FORMULA = re.compile(r"\s*[-=+@]\s*\S")

Row = Sequence[Any]


class Dialect(NamedTuple):
    """How a CSV was written, and so how it is given back."""

    separator: str = ","
    decimal_mark: str = "."
    encoding: str = "utf_8_sig"  # Excel needs the byte-order mark.
    guards_all: bool = False  # For NorLex's own tables: the term +1 must not become a number.

    def noted_on(self, table: pa.Table) -> pa.Table:
        return table.replace_schema_metadata({"dialect": json.dumps(self)})


class WholeTable(NamedTuple):
    names: Sequence[Any]
    rows: Iterable[Row]
    types: Sequence[pa.DataType] | None = None  # In a sheet or in JSON, each cell has its own.
    dialect: Dialect = Dialect()

    @classmethod
    def of(cls, table: pa.Table) -> WholeTable:
        batches = table.to_batches(BATCH_ROWS)
        rows = (zip(*(one.to_pylist() for one in batch.columns), strict=True) for batch in batches)
        dialect = json.loads((table.schema.metadata or {}).get(b"dialect", "[]"))
        types = table.schema.types
        return cls(table.column_names, chain.from_iterable(rows), types, Dialect(*dialect))

    def as_arrow(self) -> pa.Table:
        return self.dialect.noted_on(pa.concat_tables(self.arrow_parts()))

    def arrow_parts(self) -> Iterator[pa.Table]:
        """At least one. Where the types are not known, it takes all the rows to tell them."""
        parts = batched(self.rows, BATCH_ROWS, strict=False) if self.types else iter([[*self.rows]])
        names = list(map(as_text, self.names))
        for rows in chain([next(parts, ())], parts):
            columns = [
                _column([row[at] for row in rows], self.types[at] if self.types else None)
                for at in range(len(names))
            ]
            yield pa.Table.from_arrays(columns, names)


def write_table(table: WholeTable | pa.Table, path: Path) -> list[str]:
    """The ending picks the format. Returns what the user should know."""
    write = writer_for(path.name)
    with files.replacing(path) as draft, draft.open("wb") as file:
        return write(table if isinstance(table, WholeTable) else WholeTable.of(table), file)


def table_bytes(table: WholeTable | pa.Table, ending: str) -> bytes:
    out = io.BytesIO()
    write = writer_for(f"table{ending}")
    write(table if isinstance(table, WholeTable) else WholeTable.of(table), out)
    return out.getvalue()


def writer_for(file: str) -> Callable[[WholeTable, IO[bytes]], list[str]]:
    if (write := _WRITERS.get(Path(file).suffix.lower())) is None:
        raise NorLexError(f"A table cannot be written as {file!r}. Use {', '.join(_WRITERS)}.")
    return write


def unguard(cell: str) -> str:
    """A cell of NorLex's own CSV or TSV, without the apostrophe that kept it from running."""
    return cell[1:] if cell.startswith("'") and _SIGNED.match(cell) else cell


def _would_run(text: str) -> bool:
    return bool(_FORMULA.match(text)) and number_in(text) is None


def _write_csv(table: WholeTable, file: IO[bytes]) -> list[str]:
    separator, decimal_mark, encoding, guards_all = table.dialect
    guarded = 0

    def written(cell: Any) -> str:
        nonlocal guarded
        if isinstance(cell, float):
            return _text(cell).replace(".", decimal_mark)
        if type(cell) is int:
            return str(cell)
        text = cell if isinstance(cell, str) else _text(cell)
        if not _SIGNED.match(text) or not (guards_all or _would_run(text)):
            return text
        guarded += 1
        return f"'{text}"

    out = io.TextIOWrapper(file, encoding, "backslashreplace", newline="")
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerows(
        # Most cells are texts that open with a letter or a digit, and those are spared the call.
        [cell if type(cell) is str and cell[:1].isalnum() else written(cell) for cell in row]
        for row in chain([table.names], table.rows)
    )
    out.detach()
    remark = (
        f"Cells that a spreadsheet would run as a formula ({guarded:,}) have an apostrophe in "
        "front. In Excel, Parquet and JSON Lines files they need none."
    )
    return [remark] if guarded else []


def _write_tsv(table: WholeTable, file: IO[bytes]) -> list[str]:
    return _write_csv(table._replace(dialect=table.dialect._replace(separator="\t")), file)


def _write_comma_separated(table: WholeTable, file: IO[bytes]) -> list[str]:
    if table.dialect.separator == "\t":
        table = table._replace(dialect=Dialect(encoding=table.dialect.encoding))
    return _write_csv(table, file)


def _write_json_lines(table: WholeTable, file: IO[bytes]) -> list[str]:
    names = unique_names(table.names)
    encode = json.JSONEncoder(ensure_ascii=False, default=as_text).encode
    for row in table.rows:
        record = {name: c if c == c else None for name, c in zip(names, row, strict=True)}
        file.write(f"{encode(record)}\n".encode(errors="backslashreplace"))
    return []


def _write_parquet(table: WholeTable, file: IO[bytes]) -> list[str]:
    import pyarrow.parquet as pq

    parts = table._replace(names=unique_names(table.names)).arrow_parts()
    first = next(parts)
    with pq.ParquetWriter(file, first.schema) as writer:
        for part in chain([first], parts):
            writer.write_table(part)
    return []


def _write_excel(table: WholeTable, file: IO[bytes]) -> list[str]:
    from xlsxwriter import Workbook

    with Workbook(file, {"constant_memory": True, "use_zip64": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        times = {kind: book.add_format({"num_format": one}) for kind, one in _TIME_FORMATS.items()}
        # Formatted as text, 0150 stays text even when someone edits its cell.
        plain = book.add_format({"num_format": "@"})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(table.names) - 1, 18)  # A date that does not fit shows as ####.

        def write(row: int, column: int, cell: Any) -> int:
            if isinstance(cell, bool):
                return sheet.write_boolean(row, column, cell)
            if _is_excel_number(cell):
                return sheet.write_number(row, column, cell)
            if _is_excel_time(cell):
                kind = datetime if isinstance(cell, datetime) else type(cell)
                return sheet.write_datetime(row, column, cell, times[kind])
            if (text := _text(cell)).startswith("<r>"):  # XlsxWriter would take it for its markup.
                return sheet.write_rich_string(row, column, "<", "r", text[2:])
            return sheet.write_string(row, column, text, plain if row else bold) if text else 0

        for row, cells in enumerate(chain([table.names], table.rows)):
            if any(write(row, column, cell) for column, cell in enumerate(cells)):
                raise NorLexError(
                    f"Row {row + 1:,} does not fit in Excel, which holds {EXCEL_ROWS:,} rows "
                    f"and {EXCEL_CHARACTERS:,} characters in a cell. Write another format."
                )
    return []


def _is_excel_number(cell: Any) -> bool:
    """Excel would round a long id."""
    if isinstance(cell, int | Decimal):
        return len(Decimal(cell).as_tuple().digits) <= EXCEL_DIGITS
    return isinstance(cell, float) and math.isfinite(cell)


def _is_excel_time(cell: Any) -> bool:
    """Excel knows no time zones, and nothing before 1900."""
    is_time = isinstance(cell, date) or type(cell) in (time, timedelta)
    return is_time and not getattr(cell, "tzinfo", None) and getattr(cell, "year", 1900) >= 1900


def _text(cell: Any) -> str:
    """Unlike `as_text`, with every digit of a number, and a list as a list."""
    if isinstance(cell, float) and not math.isnan(cell):
        return repr(float(cell)).removesuffix(".0")
    if isinstance(cell, list | dict):
        return as_text(json.dumps(cell, ensure_ascii=False, default=as_text))
    return as_text(cell)


def _column(cells: list[Any], kind: pa.DataType | None) -> pa.Array:
    """Cells of several kinds become text, as do numbers that are too long."""
    kinds = set(map(type, cells)) - {type(None)}
    if kind is not None or kinds == {int, float} or (len(kinds) == 1 and not kinds & {list, dict}):
        try:
            return pa.array(cells, kind)
        except pa.ArrowException, OverflowError, UnicodeError:
            pass
    return pa.array([None if cell is None else _text(cell) for cell in cells], pa.string())


_WRITERS = {
    ".csv": _write_comma_separated,
    ".tsv": _write_tsv,
    ".xlsx": _write_excel,
    ".parquet": _write_parquet,
    ".jsonl": _write_json_lines,
}
