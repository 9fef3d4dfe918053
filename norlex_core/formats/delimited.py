"""CSV, TSV and plain lists, with whichever separator and quoting they were saved with."""

import csv
import io
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Literal

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import is_verdict
from norlex_core.formats.columns import Columns, filled
from norlex_core.formats.grids import MAX_ROWS, TOP, Grid, Line, check_rows

SEPARATORS = "\t;,|"  # Among equals the first wins, so "søt;1,5" keeps its decimal comma.
_NO_SEPARATOR = "\x1f"
_SAMPLE = 2**18  # Characters.

csv.field_size_limit(files.MAX_CHARACTERS)  # The default refuses a long review.


def delimited_grid(text: str, file: str, columns: Columns) -> Grid:
    is_csv = files.ending(file) == ".csv"
    separator = _separator(text[:_SAMPLE], is_csv, columns)
    data = text.encode()  # A StringIO would take four bytes for each character.
    # Quotes must pair up in a CSV. Other files are often written without quoting.
    may_be_bare = separator in ("\t", _NO_SEPARATOR) and b'"' in data
    is_bare = may_be_bare and not _is_quoted(data, separator, is_csv)
    lines = partial(_split, data, file, separator, csv.QUOTE_NONE if is_bare else csv.QUOTE_MINIMAL)
    if data.count(b"\n") > MAX_ROWS:  # Counting rows is much quicker than keeping them.
        check_rows(sum(1 for _ in islice(lines(), MAX_ROWS + 1)), file)
    return Grid(file, "line", lines(), separator=separator)


def _separator(sample: str, is_csv: bool, columns: Columns) -> str:
    def evidence(separator: str) -> tuple[int, int, bool]:
        reader = csv.reader(io.StringIO(sample, None), delimiter=separator, skipinitialspace=True)
        top = list(islice(filter(filled, reader), TOP))
        header = columns.header_in(top)
        rows = [row for row in top if row[0][:1] not in ("#", ";")]
        judged = sum(len(row) > 1 and any(map(is_verdict, row)) for row in rows)
        is_rare = separator == "\t"  # Commas and semicolons are also part of texts and phrases.
        widths = {len(row) for row in rows[: -1 if len(sample) == _SAMPLE else None]}
        return (
            header.known if header else 0,
            judged if is_rare or 2 * judged >= len(rows) else 0,
            (is_rare or is_csv or not columns.is_prose) and len(widths) == 1 and widths != {1},
        )

    found = {separator: evidence(separator) for separator in SEPARATORS}
    best = max(found, key=found.__getitem__)
    return best if any(found[best]) or not columns.is_prose else _NO_SEPARATOR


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


def _split(data: bytes, file: str, separator: str, quoting: Literal[0, 3]) -> Iterator[Line]:
    reader = csv.reader(
        _lines(data), delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True
    )
    line = 1
    try:
        for cells in reader:
            is_fence = len(cells) == 1 and cells[0].startswith("```")  # Copied from Markdown.
            if any(map(str.strip, cells)) and not is_fence:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise files.too_long(f"{file}, line {line}") from error
        raise NorLexError(f"{file}, line {line}: a quote is unpaired ({error}).") from error


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")
