"""CSV, TSV and plain lists, with whichever separator and quoting they were saved with."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import is_verdict
from norlex_core.formats.columns import Schema, filled
from norlex_core.formats.grids import TOP, Grid, Line, filled_lines

SEPARATORS = "\t;,|"  # Among equals the first wins, so "søt;1,5" keeps its decimal comma.
LARGE = 2**21  # Bytes, from which pyarrow's speed makes up for the time that it takes to load.
NO_SEPARATOR = "\x1f"
_SAMPLE = 2**18  # Bytes.

csv.field_size_limit(files.MAX_CHARACTERS)  # The default refuses a long review.


def delimited_grid(data: bytes, file: str, schema: Schema) -> Grid:
    is_csv = files.ending(file) == ".csv"
    separator = _separator(data[:_SAMPLE], is_csv, schema)
    # Quotes must pair up in a CSV. Other files are often written without quoting.
    may_be_bare = separator in ("\t", NO_SEPARATOR) and b'"' in data
    is_quoted = not may_be_bare or _is_quoted(data, separator, is_csv)
    lines = _split_regular(data, file, separator) if is_quoted else None
    lines = lines or filled_lines(_split(data, file, separator, is_quoted), file)
    return Grid(file, "line", lines, separator=separator, is_quoted=is_quoted)


def unreadable(place: str, error: csv.Error) -> NorLexError:
    if "field limit" in str(error):
        return files.too_long(place)
    return NorLexError(f"{place}: a quote is unpaired ({error}).")


def _separator(sample: bytes, is_csv: bool, schema: Schema) -> str:
    def evidence(separator: str) -> tuple[int, int, bool]:
        reader = csv.reader(
            io.StringIO(sample.decode(errors="ignore")), delimiter=separator, skipinitialspace=True
        )
        top = list(islice(filter(filled, reader), TOP))
        header = schema.header_in(top)
        rows = [row for row in top if row[0][:1] not in ("#", ";")]
        judged = sum(len(row) > 1 and any(map(is_verdict, row)) for row in rows)
        is_rare = separator == "\t"  # Commas and semicolons are also part of texts and phrases.
        widths = {len(row) for row in rows[: -1 if len(sample) == _SAMPLE else None]}
        return (
            header.known if header else 0,
            judged if is_rare or 2 * judged >= len(rows) else 0,
            (is_rare or is_csv or not schema.is_prose) and len(widths) == 1 and widths != {1},
        )

    found = {separator: evidence(separator) for separator in SEPARATORS}
    best = max(found, key=found.__getitem__)
    return best if any(found[best]) or not schema.is_prose else NO_SEPARATOR


def _is_quoted(data: bytes, separator: str, is_csv: bool) -> bool:
    reader = csv.reader(_lines(data), delimiter=separator, strict=True, skipinitialspace=True)
    try:
        rows = sum(1 for _ in reader)
    except csv.Error:
        return False
    if rows == reader.line_num or is_csv:
        return True
    # Where every line is a whole row, a quote that runs over several is part of the text.
    return len({line.count(separator) for line in _lines(data) if not line.isspace()}) > 1


def regular_rows(data: bytes, separator: str) -> tuple[NDArray[np.intp], pa.RecordBatchReader]:
    """Each row's line, and the cells as they are written. It raises `ArrowInvalid`, now or as it
    is read, unless the file is large, its rows of one length, and its quotes well placed."""
    if len(data) <= LARGE or (b"\r" in data and data.count(b"\r") > data.count(b"\r\n")):
        raise pa.ArrowInvalid
    from pyarrow import csv as arrow_csv

    codes = np.frombuffer(data, np.uint8)
    quotes, ends = _places(codes, '"'), _places(codes, "\n")
    outside = codes.take(np.concatenate([quotes[::2] - 1, quotes[1::2] + 1]), mode="clip")
    if len(quotes) % 2 or not np.isin(outside, list(f'{separator}"\r\n'.encode())).all():
        raise pa.ArrowInvalid  # pyarrow would let a stray quote eat rows.
    # A row starts after each line end that has an even number of quotes before it.
    numbers = np.append(1, np.flatnonzero(np.searchsorted(quotes, ends) % 2 == 0) + 2)
    return numbers, arrow_csv.open_csv(
        pa.BufferReader(data),
        arrow_csv.ReadOptions(autogenerate_column_names=True),
        arrow_csv.ParseOptions(
            delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
        ),
        arrow_csv.ConvertOptions(default_column_type=pa.string(), check_utf8=False),
    )


def _places(codes: NDArray[np.uint8], character: str) -> NDArray[np.intp]:
    starts = range(0, len(codes), _SAMPLE)  # A mask of the whole file would be slow to allocate.
    found = (at + np.flatnonzero(codes[at : at + _SAMPLE] == ord(character)) for at in starts)
    return np.concatenate(list(found))


def _split_regular(data: bytes, file: str, separator: str) -> list[Line] | None:
    try:
        numbers, batches = regular_rows(data, separator)
        rows = chain.from_iterable(zip(*one.to_pydict().values(), strict=True) for one in batches)
        return filled_lines(zip(numbers.tolist(), rows, strict=False), file)
    except pa.ArrowInvalid:
        return None


def _split(data: bytes, file: str, separator: str, is_quoted: bool) -> Iterator[Line]:
    reader = csv.reader(
        _lines(data),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=True,
    )
    line = 1
    try:
        for cells in reader:
            if len(cells) != 1 or not cells[0].startswith("```"):  # As copied from Markdown.
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise unreadable(f"{file}, line {line}", error) from error


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")
