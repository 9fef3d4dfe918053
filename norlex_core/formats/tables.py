"""Tables as people save them: any separator, a title above the header, columns in any order."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.text import fold

SEPARATORS = "\t;,|"
HEADER_WITHIN = 30  # Lines.
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)

csv.field_size_limit(2**31 - 1)  # The default refuses a long review.


class Row(NamedTuple):
    place: str  # For messages: "reviews.csv, line 7".
    cells: dict[str, str]  # By role; trimmed, and empty where the table lacks the column.

    def error(self, problem: str) -> NorLexError:
        return NorLexError(f"{self.place}: {problem}")


class Columns(NamedTuple):
    """The names under which each role's column may come, the likeliest first."""

    names: Mapping[str, str]  # Space-separated. The first role is the one that a table must have.

    def find(self, header: Iterable[str]) -> dict[str, int]:
        plain = [_plain(name) for name in header]
        found: dict[str, int] = {}
        for role, names in self.names.items():
            for name in map(_plain, names.split()):
                if name in plain and plain.index(name) not in found.values():
                    found[role] = plain.index(name)
                    break
        return found

    @property
    def required(self) -> str:
        return next(iter(self.names))

    def lacking(self, file: str, header: Iterable[str]) -> NorLexError:
        found = ", ".join(repr(name.strip()[:40]) for name in islice(header, 20))
        choices = ", ".join(self.names[self.required].split())
        return NorLexError(
            f"{file} has no {self.required} column. Its columns are {found}. "
            f"Name the right one any of: {choices}."
        )


def is_json(text: str) -> bool:
    return re.match(r'\s*(\[\s*)?\{\s*"', text) is not None


def json_rows(text: str, file: str, columns: Columns) -> Iterator[Row]:
    """JSON Lines, or one list of objects."""
    layouts: dict[tuple[str, ...], dict[str, int]] = {}
    for place, record in _records(text, file):
        if not isinstance(record, dict):
            raise NorLexError(f"{place}: expected an object with keys, not {str(record)[:40]!r}.")
        keys = tuple(record)
        if keys not in layouts:
            layouts[keys] = columns.find(keys)
        if columns.required not in layouts[keys]:
            raise columns.lacking(place, keys)
        yield _row(place, [_cell(value) for value in record.values()], layouts[keys], columns)


def delimited_rows(text: str, file: str, columns: Columns) -> Iterator[Row] | None:
    """None where no line near the top is a header with the required column."""
    best: tuple[int, int, str, list[str]] | None = None
    for skipped, line in enumerate(islice(io.StringIO(text[:100_000], None), HEADER_WITHIN)):
        for separator in SEPARATORS:
            header = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            found = columns.find(header)
            # In a bare list, "ord" is a word like any other unless it comes first.
            is_header = columns.required in found and (len(found) > 1 or not skipped)
            if is_header and (best is None or len(found) > best[0]):
                best = len(found), skipped, separator, header
    if best is None:
        return None
    _, skipped, separator, header = best
    return _below_header(split_lines(text, file, separator, skipped + 1), file, header, columns)


def split_lines(
    text: str, file: str, separator: str, skipped: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the line that it starts on."""
    lines = io.StringIO(text, None)
    for _ in range(skipped):
        lines.readline()
    start = lines.tell()
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        lines.seek(start)
        # Quotes must pair up in a CSV. Tab-separated files are often written without quoting.
        reader = csv.reader(
            lines, delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True
        )
        rows, line = [], skipped + 1
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    rows.append((line, cells))
                line = skipped + reader.line_num + 1
        except csv.Error as error:
            if separator != "\t":
                raise NorLexError(f"{file}, line {line}: a quote is unpaired ({error}).") from error
        else:
            return iter(rows)
    raise NorLexError(f"{file}, line {line}: the row cannot be split into cells.")


def first_cells(text: str) -> list[str]:
    """What looks most like the header, for a message."""
    lines = text[:10_000].splitlines()[:HEADER_WITHIN]
    return max((line.split(one) for line in lines for one in SEPARATORS), key=len)


def number(cell: str) -> float | None:
    """With a decimal point or comma. `nan` and `inf` are words."""
    cell = cell.replace("−", "-").replace("–", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _below_header(
    lines: Iterator[tuple[int, list[str]]], file: str, header: list[str], columns: Columns
) -> Iterator[Row]:
    found = columns.find(header)
    named = [place for place, name in enumerate(header) if name.strip()]
    for line, cells in lines:
        place = f"{file}, line {line}"
        if any(map(str.strip, cells[len(header) :])):
            filled = [cell for cell in cells if cell.strip()]
            if len(filled) != len(named):
                raise NorLexError(
                    f"{place}: {len(cells)} cells under a header of {len(header)}. "
                    "Put quotes round a cell that holds the separator."
                )
            by_place = dict(zip(named, filled, strict=True))  # Lined up with doubled tabs.
            cells = [by_place.get(column, "") for column in range(len(header))]
        if cells != header:  # Files that were joined repeat it.
            yield _row(place, cells, found, columns)


def _row(place: str, cells: list[str], found: dict[str, int], columns: Columns) -> Row:
    present = {role: cells[at].strip() for role, at in found.items() if at < len(cells)}
    return Row(place, dict.fromkeys(columns.names, "") | present)


def _records(text: str, file: str) -> Iterator[tuple[str, Any]]:
    decoder, blank = json.JSONDecoder(strict=False), re.compile(r"\s*")
    end, line = 0, 1
    while (start := blank.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", end, start)
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise NorLexError(f"{file}, line {line}: not valid JSON ({error.msg}).") from error
        except RecursionError as error:
            raise NorLexError(f"{file}, line {line}: the JSON is nested too deeply.") from error
        if isinstance(value, list):
            yield from ((f"{file}, item {n}", item) for n, item in enumerate(value, 1))
        else:
            yield f"{file}, line {line}", value
        line += text.count("\n", start, end)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, as in a tweet that was cut short.
        return value.encode(errors="replace").decode()
    return "" if value is None or value != value else json.dumps(value)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
