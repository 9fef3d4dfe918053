"""Dates as people type them, in Norwegian or English, with layouts mixed in one column."""

import re
from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from norlex_core.errors import NorLexError

# A time of day, in a syntax that both Python and Arrow read.
TIME = r"(?i)(?:T|,?\s+(?:kl\.?\s*|at\s+)?)\d\d?:\d\d.*$|,?\s+kl\.?\s*\d.*$"
MONTHS = (
    "januar january|februar february|mars march|april|mai may|juni june|juli july|august|"
    "september|oktober october|november|desember december"
)
EXCEL_EPOCH, EXCEL_DAYS = date(1899, 12, 30), range(20_000, 60_000)  # From 1954 to 2064.
YEARS = range(1800, 2200)
LAST_SHORT_YEAR = 68  # As in POSIX: 68 is 2068, and 69 is 1969.
_MONTH_NUMBERS = {
    name[:length]: number
    for number, names in enumerate(MONTHS.split("|"), 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_FILLERS = re.compile(
    r"(?:man|mån|tirs?|tys|ons|tors?|fre|lør|laur|søn|sun|mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|"
    r"sat(?:ur)?)(?:da[gy])?|den|the|of|st|nd|rd|th"
)
_DOTTED_TIME = re.compile(r"(\d{4}|\d[./-]\d+[./-]\d+),?\s+\d\d?\.\d\d(\.\d\d)?$")
_WITH_DOTS = re.compile(
    r"\d+\. ?\d+\. ?\d+|\d+/\d+ ?- ?\d+"
)  # 3.2.24 and 3/2-24: the day is first.


class Order(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousDates(NorLexError):
    """The user must give the order."""


class _Readings(NamedTuple):
    day_first: str  # Empty where that is no date.
    month_first: str


def iso_dates(
    cells: Collection[str], order: Order | None = None, are_dates: bool = False
) -> dict[str, str]:
    """Each cell as 2024-01-31, 2024-01 or 2024, or empty where it is no date.

    `are_dates` is for a column that is known to hold dates: Excel's and Unix's numbers count too.
    """
    days = {cell: _DOTTED_TIME.sub(r"\1", re.sub(TIME, "", cell.strip())) for cell in cells}
    readings = {day: _readings(day, are_dates) for day in set(days.values())}
    if (order or _order(readings)) == Order.MONTH_FIRST:
        return {cell: readings[day].month_first for cell, day in days.items()}
    return {cell: readings[day].day_first for cell, day in days.items()}


def _order(readings: dict[str, _Readings]) -> Order:
    """As the dates that can be read only one way show it."""
    by_day = sorted(day for day, one in readings.items() if one.day_first and not one.month_first)
    by_month = sorted(day for day, one in readings.items() if one.month_first and not one.day_first)
    unclear = sorted(day for day, one in readings.items() if all(one) and len(set(one)) > 1)
    if by_day and by_month:
        raise AmbiguousDates(
            f"{by_day[0]!r} has the day first, and {by_month[0]!r} has the month first."
        )
    if by_month:
        return Order.MONTH_FIRST
    if unclear and not by_day and not any(map(_WITH_DOTS.fullmatch, readings)):
        day_first, month_first = readings[unclear[0]]
        raise AmbiguousDates(f"{unclear[0]!r} may be {day_first} or {month_first}.")
    return Order.DAY_FIRST


def _readings(day: str, may_be_a_count: bool) -> _Readings:
    parts = [p for p in re.findall(r"[0-9]+|[^\W\d]+", day.lower()) if not _FILLERS.fullmatch(p)]
    months = [_MONTH_NUMBERS.get(part, 0) for part in parts if not part.isdecimal()]
    numbers = [part for part in parts if part.isdecimal()]
    if not all(months) or any(len(number) > 13 for number in numbers):
        return _Readings("", "")
    match months, numbers:
        case [month], [year, number] if len(year) == 4:
            sure = _iso(year, month, number)
        case [month], [number, year]:
            sure = _iso(year, month, number)
        case [month], [year] if len(year) == 4:
            sure = _iso(year, month)
        case [], [year, month_number, number] if len(year) == 4:
            sure = _iso(year, month_number, number)
        case [], [first, second, year]:
            return _Readings(_iso(year, second, first), _iso(year, first, second))
        case [], [year, number] if len(year) == 4 and re.search("[-/]", day):
            sure = _iso(year, number)
        case [], [number, year] if len(year) == 4 and len(number) <= 2 and "," not in day:
            sure = _iso(year, number)
        case [], [number] if len(number) == 8:
            sure = _iso(number[:4], number[4:6], number[6:])
        case [], [year] if len(year) == 4:
            sure = _iso(year)
        case [], [number] | [number, _] if may_be_a_count:
            sure = _counted(int(number))
        case _:
            sure = ""
    return _Readings(sure, sure)


def _iso(year: str, *month_and_day: str | int) -> str:
    if len(year) == 2:
        year = f"{20 if int(year) <= LAST_SHORT_YEAR else 19}{year}"
    month, day, *_ = *map(int, month_and_day), 1, 1
    try:
        whole = date(int(year), month, day)
    except ValueError, OverflowError:
        return ""
    return whole.isoformat()[: 4 + 3 * len(month_and_day)] if whole.year in YEARS else ""


def _counted(count: int) -> str:
    """Days as Excel counts them, or seconds or milliseconds as Unix does."""
    if count in EXCEL_DAYS:
        return (EXCEL_EPOCH + timedelta(count)).isoformat()
    seconds = count // 1000 if count > 10**11 else count
    return (date(1970, 1, 1) + timedelta(seconds=seconds)).isoformat() if seconds > 10**8 else ""
