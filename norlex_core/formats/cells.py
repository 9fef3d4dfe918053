"""What a cell of a table holds: text, a number, a rating or a side."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date, time
from functools import lru_cache
from typing import Any

from norlex_core.formats import words
from norlex_core.lexicon.entry import Polarity

SIGN_NUMBERS = {-1, 0, 1}
DASHES = ("-", "−", "–", "—")
_SHORT = 40  # No number or side has more characters.
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?", re.IGNORECASE)
_UNIT = r"(?:terningkast|terning|karakter|rating|stars?|stjerner?|poeng|points?|[*★%])?"
_RATING = re.compile(rf"{_UNIT}[: ]*([\d.,]+) *(?:(?:/|av|of|out of) *(\d+))? *{_UNIT}")
_TRUTHS = {"true": "positive", "sann": "positive", "false": "negative", "usann": "negative"}
_MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none")


def as_text(value: Any) -> str:
    """A typed value, from JSON, Parquet or a sheet, as it would stand in a CSV."""
    if isinstance(value, bytes):  # Old Parquet writers do not mark their strings.
        return value.decode(errors="replace")
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, as in a tweet that was cut short.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if value is None or value != value:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return as_text(" ".join(value))  # Tokens or sentences.
    if isinstance(value, bool | list | dict):
        return json.dumps(value, default=str)
    return str(value)


def number_in(cell: str) -> float | None:
    """With a decimal point or comma. `nan` and `inf` are words."""
    return _number(cell) if len(cell) < _SHORT else None


def side_in(cell: str) -> Polarity | None:
    """The verdict that a cell spells, as `positive`, `neg` or `Negativ`."""
    return words.POLARITIES.get(words.key(cell)) if len(cell) < _SHORT else None


def rating_in(cell: str) -> float | None:
    """Also from `1/6`, `1 star`, `terningkast 5` and `★★☆`."""
    if cell and not cell.strip("★☆"):
        return cell.count("★")
    found = _RATING.fullmatch(words.key(cell[:_SHORT]))
    return number_in(found[1] if found else cell)


def top_of_scale_in(cell: str) -> str:
    """The 6 of `1/6`."""
    found = _RATING.fullmatch(words.key(cell[:_SHORT]))
    return (found and found[2]) or ""


def is_verdict(cell: str) -> bool:
    return side_in(cell) is not None or number_in(cell) is not None


def is_missing(cell: str) -> bool:
    """For a rating, a label or a date. As a text or a term, `null` is a word."""
    return cell.lower() in _MISSING


def labels_in(column: Sequence[str]) -> list[str]:
    """True and false are sides here. A dash is a minus beside a plus, and else no label."""
    own = set(column)
    meant = {cell: "" if is_missing(cell) else _TRUTHS.get(cell.lower(), cell) for cell in own}
    if "+" not in own:
        meant |= dict.fromkeys(DASHES, "")
    return [meant[cell] for cell in column]


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)


def are_texts(cells: Sequence[str]) -> bool:
    return mostly(lambda cell: not is_verdict(cell), cells)


def are_ratings(cells: Sequence[str]) -> bool:
    return mostly(lambda cell: rating_in(cell) is not None or is_missing(cell), cells)


def are_sides(cells: Sequence[str]) -> bool:
    """Spelled out, or as numbers: 0 and 1, or a scale with a sign."""
    labels = list(filter(None, labels_in(cells)))
    numbers = {number for number in map(number_in, labels) if number is not None}
    is_signed = numbers == {0, 1} or min(numbers, default=0) < 0
    return mostly(is_verdict if is_signed else side_in, labels)


@lru_cache(maxsize=4096)
def _number(cell: str) -> float | None:
    cell = unicodedata.normalize("NFKC", cell).strip().replace("−", "-").replace("–", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None
