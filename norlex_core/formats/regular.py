"""Arrow's readers. They are quick, but take a text file only if it is large and regular.

Any other goes to Python's readers, which give the same rows, and can name the line of a fault.
"""

from collections.abc import Iterable
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.formats import files
from norlex_core.formats.cells import as_text
from norlex_core.formats.lines import ArrowLines, check_rows
from norlex_core.text.stream import runs

LARGE = 2**21  # Bytes, from which pyarrow's speed makes up for the time that it takes to load.
_SAMPLE = 2**18  # Bytes.
_JSON_RUN = 2**25  # Bytes. Arrow needs twice a run's size to read it.
_EXACT_BELOW = 1e15  # Arrow reads a larger whole number as a float, where a column has any.


def delimited_lines(data: bytes, file: str, separator: str) -> ArrowLines | None:
    """If the rows have one length, and the quotes are well placed."""
    has_returns = b"\r" in data
    if len(data) <= LARGE or (has_returns and data.count(b"\r") > data.count(b"\r\n")):
        return None
    from pyarrow import csv

    codes = _without_last_line_ends(data)
    marks = _places(codes, '"\n')
    is_quote = codes[marks] == ord('"')
    quotes, ends = marks[is_quote], marks[~is_quote]
    is_in_cell = np.logical_xor.accumulate(is_quote)[~is_quote]  # After an odd number of quotes.
    outside = codes.take(np.concatenate([quotes[::2] - 1, quotes[1::2] + 1]), mode="clip")
    if len(quotes) % 2 or not np.isin(outside, list(f'{separator}"\r\n'.encode())).all():
        return None  # pyarrow would let a stray quote eat rows.
    numbers = np.append(1, np.flatnonzero(~is_in_cell) + 2)
    check_rows(len(numbers), file)
    try:
        stored = csv.read_csv(
            pa.BufferReader(codes),
            csv.ReadOptions(autogenerate_column_names=True),
            csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            csv.ConvertOptions(default_column_type=pa.string(), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    texts = stored
    if has_returns and (codes[ends[is_in_cell] - 1] == ord("\r")).any():
        columns = [pc.replace_substring(cells, "\r\n", "\n") for cells in stored.columns]
        texts = pa.table(columns, stored.schema)
    return ArrowLines(stored, texts, numbers, np.arange(len(stored)))


def json_lines(data: bytes, file: str) -> ArrowLines | None:
    """If each line is a flat object, and each key's values are of one kind."""
    if len(data) <= LARGE:
        return None
    codes = _without_last_line_ends(data)
    starts = np.append(0, _places(codes, "\n") + 1)
    if (codes.take(starts, mode="clip") != ord("{")).any():
        return None
    check_rows(len(starts), file)
    bounds = np.append(starts, len(codes))
    try:
        stored = _joined_json(codes[bounds[a] : bounds[b]] for a, b in runs(bounds, _JSON_RUN))
    except pa.ArrowException:
        return None
    is_regular = len(stored) == len(starts) and all(map(_is_as_written, stored.columns))
    return _typed_lines(stored) if is_regular and stored.columns else None


def _joined_json(runs_of_lines: Iterable[NDArray[np.uint8]]) -> pa.Table:
    from pyarrow.json import ParseOptions, read_json

    parts, keys, times = [], dict[str, None](), pa.schema([])
    for lines in runs_of_lines:
        part = read_json(pa.BufferReader(lines), parse_options=ParseOptions(times))
        keys |= dict.fromkeys(part.column_names)
        # Arrow takes text that looks like a time for one, and would spell it anew.
        if new := [one for one in part.schema if pa.types.is_timestamp(one.type)]:
            times = pa.schema([*times, *(one.with_type(pa.string()) for one in new)])
            part = read_json(pa.BufferReader(lines), parse_options=ParseOptions(times))
        parts.append(part)
    return pa.concat_tables(parts, promote_options="permissive").select(list(keys))


def parquet_lines(data: bytes, file: str, most_rows: int | None = None) -> ArrowLines:
    import pyarrow.parquet as pq

    try:
        opened, parts, size, rows = pq.ParquetFile(pa.BufferReader(data)), [], 0, 0
        for part in opened.iter_batches(1024):  # A small file may unpack to any size.
            files.check_size(size := size + part.nbytes, file)
            check_rows(rows := rows + len(part), file)
            part.validate(full=True)
            parts.append(part)
            if most_rows and rows >= most_rows:
                break
        return _typed_lines(pa.Table.from_batches(parts, opened.schema_arrow))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise files.damaged(file, error) from error


def _typed_lines(stored: pa.Table) -> ArrowLines:
    flat = stored.flatten()  # An object gives columns such as `review.text`.
    texts = pa.table(list(map(_as_texts, flat.columns)), flat.column_names)
    return ArrowLines(stored, texts, np.arange(len(stored)) + 1, np.arange(len(stored)))


def _as_texts(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_integer(cells.type):
        cells = cells.cast(pa.string())
    if cells.type in (pa.string(), pa.large_string()):
        return cells.fill_null("") if cells.null_count else cells
    parts = (list(map(as_text, part.to_pylist())) for part in cells.chunks)
    return pa.chunked_array([pa.array(part, pa.string()) for part in parts], pa.string())


def _is_as_written(cells: pa.ChunkedArray) -> bool:
    if cells.type == pa.float64():
        return (pc.max(pc.abs(cells)).as_py() or 0) < _EXACT_BELOW
    return cells.type in (pa.string(), pa.int64(), pa.bool_(), pa.null())


def _without_last_line_ends(data: bytes) -> NDArray[np.uint8]:
    tail = data[-_SAMPLE:]  # Stripping the whole would copy it.
    return np.frombuffer(data, np.uint8, len(data) - len(tail) + len(tail.rstrip(b"\r\n")))


def _places(codes: NDArray[np.uint8], characters: str) -> NDArray[np.intp]:
    found = [np.zeros(0, np.intp)]
    for at in range(0, len(codes), _SAMPLE):  # A mask of the whole file is slow to allocate.
        masks = (codes[at : at + _SAMPLE] == code for code in characters.encode())
        found.append(at + np.flatnonzero(reduce(np.logical_or, masks)))
    return np.concat(found)
