"""CSV, TSV and plain lists, with whichever separator and quoting they were saved with."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import is_verdict
from norlex_core.formats.columns import Schema, filled
from norlex_core.formats.grids import TOP, Grid
from norlex_core.formats.lines import Line, filled_lines
from norlex_core.formats.regular import delimited_lines

SEPARATORS = "\t;,|"  # Among equals the first wins, so "søt;1,5" keeps its decimal comma.
NO_SEPARATOR = "\x1f"
_SAMPLE = 2**18  # Bytes.

csv.field_size_limit(files.MAX_CHARACTERS)  # The default refuses a long review.


def delimited_grid(data: bytes, file: str, schema: Schema) -> Grid:
    is_csv = files.ending(file) == ".csv"
    separator = _separator(data[:_SAMPLE], is_csv, schema)
    # Quotes must pair up in a CSV. Other files are often written without quoting.
    may_be_bare = separator in ("\t", NO_SEPARATOR) and b'"' in data
    is_quoted = not may_be_bare or _is_quoted(data, separator, is_csv)
    regular = delimited_lines(data, file, separator) if is_quoted else None
    lines = filled_lines(regular or _split(data, file, separator, is_quoted), file)
    return Grid(file, "line", lines, separator=separator, is_quoted=is_quoted)


def unreadable(place: str, error: csv.Error) -> NorLexError:
    if "field limit" in str(error):
        return files.too_long(place)
    return NorLexError(f"{place}: a quote is unpaired ({error}).")


def _separator(sample: bytes, is_csv: bool, schema: Schema) -> str:
    def evidence(separator: str) -> tuple[int, int, bool]:
        text = io.StringIO(sample.decode(errors="ignore"), newline=None)
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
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
