"""What one cell of a table holds: text, a number, a side or a date."""

import json
import re
import unicodedata
from collections.abc import Collection
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any

from norlex_core.formats import words
from norlex_core.lexicon.entry import Polarity

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?", re.IGNORECASE)
_MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none")
_ISO_DATE = re.compile(r"\d{4}(-\d\d){0,2}")
_TIME = re.compile(r"[ T]\d\d?:\d\d.*")
_DATE_LAYOUTS = "%d.%m.%Y|%d/%m/%Y|%m/%d/%Y|%d-%m-%Y|%Y/%m/%d|%d %b %Y|%d %B %Y|%B %d, %Y"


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
    return _number(cell) if len(cell) < 40 else None


def is_verdict(cell: str) -> bool:
    return len(cell) < 40 and (words.key(cell) in words.POLARITIES or _number(cell) is not None)


def is_missing(cell: str) -> bool:
    """For a rating, a label or a date. As a text or a term, `null` is a word."""
    return cell.lower() in _MISSING


def iso_dates(cells: Collection[str]) -> dict[str, str] | None:
    """Each date as year-month-day, if all the layouts that fit every one of them agree."""
    days = {cell: "" if is_missing(cell) else _TIME.sub("", cell) for cell in cells}
    typed = {day for day in days.values() if day and not _ISO_DATE.fullmatch(day)}
    readings = []
    for layout in _DATE_LAYOUTS.split("|"):
        try:
            readings.append({d: datetime.strptime(d, layout).date().isoformat() for d in typed})
        except ValueError:
            continue
    if not readings or any(reading != readings[0] for reading in readings):
        return None
    return {cell: readings[0].get(day, day) for cell, day in days.items()}


@lru_cache(maxsize=4096)
def _number(cell: str) -> float | None:
    cell = unicodedata.normalize("NFKC", cell).strip().replace("−", "-").replace("–", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def side_in(cell: str) -> Polarity | None:
    """The verdict that a cell spells, as `positive`, `neg` or `Negativ`."""
    return words.POLARITIES.get(words.key(cell))
