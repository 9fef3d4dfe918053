"""Rows of text cells, from whichever kind of file, before any column has a meaning."""

from collections.abc import Iterator
from typing import NamedTuple

from norlex_core.errors import NorLexError

MAX_ROWS = 5_000_000
TOP = 200  # The rows from which a table's layout is told.
Line = tuple[int, list[str]]  # A row that holds anything, and its number in the file.


class Grid(NamedTuple):
    file: str
    unit: str  # What the numbers count: "line", "row" or "item".
    lines: Iterator[Line]
    header: list[str] | None = None  # Where the format itself names the columns.
    separator: str = ""  # Of delimited text.
    sheets: tuple[str, ...] = ()  # Of a workbook: the one that is read, then the others.


def check_rows(count: int, file: str, limit: int | None = None) -> None:
    if count > (limit := limit or MAX_ROWS):
        raise NorLexError(f"{file} has over {limit:,} rows, the limit.")
