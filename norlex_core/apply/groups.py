"""A corpus's texts in groups: by the values of a column, by ranges of numbers, or over time."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.apply.results import words_in
from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation.slices import fifths
from norlex_core.formats.cells import mostly, number_in
from norlex_core.formats.dates import TIME, Order, iso_dates
from norlex_core.formats.words import listed

LEFT_OVER = NO_VALUE, NO_NUMBER, NO_DATE, OTHERS = "(empty)", "(no number)", "(no date)", "(others)"
LENGTH = "(length)"  # A column that every corpus has.
FEW = 30  # As many groups as a picture can show.
MOST_PERIODS, TEXTS_PER_PERIOD = 40, 30  # Unless a period is asked for.
WORDS_IN_A_SENTENCE = 5
SAMPLED_CELLS = 300  # From which a column's kind is told.
_NAMES_A_DATE = re.compile(r"dat[eo]|time|tid|created|opprettet", re.IGNORECASE)
_CODE = re.compile(r"0\d")  # 0150 is a postcode, and no amount.


class Per(StrEnum):
    VALUE = "value"
    FIFTH = "fifth"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"


PERIODS = (Per.DAY, Per.WEEK, Per.MONTH, Per.QUARTER, Per.YEAR)


class Grouping(NamedTuple):
    column: str
    per: Per
    names: list[str]
    members: NDArray[np.intp]  # Each text's place in `names`.
    starts: Sequence[date] = ()  # Of the periods. After them may come the texts without a date.
    remarks: Sequence[str] = ()
    order: Order | None = None  # Of day and month, where it had to be given.

    @property
    def about(self) -> str:
        column = "text length" if self.column == LENGTH else self.column
        return column if self.per == Per.VALUE else f"{column}, per {self.per}"


def columns_to_group_by(corpus: Corpus) -> list[str]:
    """The likeliest first: those with a few values, dates, the texts' length, and the rest."""

    def rank(column: str) -> tuple[bool, bool, bool]:
        if column == LENGTH:
            return True, False, False
        sample = _sample(corpus, column)
        has_few = 1 < len(set(sample)) <= min(FEW, len(sample) / 2)
        is_dated = ways_to_group(corpus, column)[0] in PERIODS
        is_numbers = mostly(lambda cell: number_in(cell) is not None, sample)
        return not (has_few or is_dated) or column == "split", is_dated, is_numbers

    plain = [field.name for field in corpus.columns.schema if not pa.types.is_nested(field.type)]
    usable = [name for name in plain if _sample(corpus, name) and not _holds_texts(corpus, name)]
    return sorted([LENGTH, *usable], key=rank)


def ways_to_group(corpus: Corpus, column: str) -> tuple[Per, ...]:
    """Periods for dates, and otherwise the usual way first."""
    if column == LENGTH:
        return (Per.FIFTH,)
    sample, are_dates = _sample(corpus, column), bool(_NAMES_A_DATE.search(column))
    if sample and any(mostly(iso_dates(sample, one, are_dates).get, sample) for one in Order):
        return *PERIODS, Per.VALUE
    if not mostly(lambda cell: number_in(cell) is not None, sample) or any(
        map(_CODE.match, sample)
    ):
        return (Per.VALUE,)
    return (Per.FIFTH, Per.VALUE) if len(set(sample)) > FEW else (Per.VALUE, Per.FIFTH)


def group_by(
    corpus: Corpus,
    column: str = "",
    per: Per | None = None,
    order: Order | None = None,
    most: int | None = FEW,
) -> Grouping:
    """Of more than `most` values, the rarest are put together. No column gives one group."""
    for given, known in (per, Per), (order, Order):
        if given and given not in known:
            raise NorLexError(f"Unknown choice {given!r}. Choose {', '.join(known)}.")
    if not column:
        return Grouping("", Per.VALUE, ["all texts"], np.zeros(len(corpus), np.intp))
    if column == LENGTH:
        names, members = fifths(words_in(corpus.index.tokens))
        return Grouping(column, Per.FIFTH, [f"{name} words" for name in names], members)
    column = corpus.column_called(column)
    if _holds_texts(corpus, column):
        raise NorLexError(f"The column {column!r} holds texts. Group by another column.")
    cells, way = corpus.cells_in(column), per or ways_to_group(corpus, column)[0]
    if way in PERIODS:
        return _by_period(column, cells, per, order)
    values, members = _distinct(cells)
    if way == Per.FIFTH:
        return _by_fifth(column, values, members)
    return _by_value(column, values, members, most)


def _sample(corpus: Corpus, column: str) -> list[str]:
    """Filled cells from all over the column."""
    rows = np.unique(np.linspace(0, len(corpus) - 1, SAMPLED_CELLS, dtype=np.intp))
    if not any(cells := corpus.cells_in(column, rows).to_pylist()):
        cells = pc.unique(corpus.cells_in(column))[:SAMPLED_CELLS].to_pylist()
    return [cell for cell in cells if cell]


def _holds_texts(corpus: Corpus, column: str) -> bool:
    """The scored ones, or other free text. As names of groups, they would end up in a report."""
    rows = np.arange(min(len(corpus), SAMPLED_CELLS))
    texts = {text.strip() for text in corpus.texts.take(rows).to_pylist()} - {""}
    if 2 * len(texts.intersection(corpus.cells_in(column, rows).to_pylist())) > len(texts):
        return True
    sample = _sample(corpus, column)
    sentences = {cell for cell in sample if len(cell.split()) >= WORDS_IN_A_SENTENCE}
    return 3 * len(sentences) > len(sample) and ways_to_group(corpus, column)[0] not in PERIODS


def _distinct(cells: pa.Array) -> tuple[pa.Array, NDArray[np.intp]]:
    coded = cells.dictionary_encode()
    return coded.dictionary, np.asarray(coded.indices, np.intp)


def _by_value(
    column: str, values: pa.Array, members: NDArray[np.intp], most: int | None
) -> Grouping:
    def in_order(name: str) -> tuple[bool, bool, float, str]:
        number = number_in(name)
        return not name, number is None, number or 0, name.casefold()

    commonest = np.argsort(-np.bincount(members), stable=True)[:most]
    kept = dict(zip(values.take(commonest).to_pylist(), commonest.tolist(), strict=True))
    names, places = sorted(kept, key=in_order), np.full(len(values), len(kept))
    places[[kept[name] for name in names]] = range(len(names))
    names, remarks = [name or NO_VALUE for name in names], []
    if len(values) > len(kept):
        names.append(OTHERS)
        remarks.append(f"{column} has {len(values):,} values. The {most} commonest are shown.")
    return Grouping(column, Per.VALUE, names, places[members], remarks=remarks)


def _by_fifth(column: str, values: pa.Array, members: NDArray[np.intp]) -> Grouping:
    numbers = np.array([number_in(value) for value in values.to_pylist()], np.float64)[members]
    if not (is_number := ~np.isnan(numbers)).any():
        raise NorLexError(f"The column {column!r} has no numbers to put in fifths.")
    names, places = fifths(numbers[is_number])
    members = np.full(len(numbers), len(names))
    members[is_number] = places
    return Grouping(column, Per.FIFTH, [*names.tolist(), NO_NUMBER], members)


def _by_period(column: str, cells: pa.Array, per: Per | None, order: Order | None) -> Grouping:
    stamps, members = _distinct(cells)
    distinct, day_of = _distinct(pc.replace_substring_regex(stamps, TIME, ""))
    typed, members = distinct.to_pylist(), day_of[members]
    days, sizes = list(iso_dates(typed, order, are_dates=True).values()), np.bincount(members)
    if not any(days):
        raise NorLexError(f"The column {column!r} has no dates, but such as {typed[0][:40]!r}.")
    per = per or _fitting_period(days, sizes)
    starts = [_start(day, per) for day in days]
    periods = sorted(set(filter(None, starts)))
    place_of = {start: place for place, start in enumerate([*periods, None])}
    unread = [cell[:40] for cell, start in zip(typed, starts, strict=True) if cell and not start]
    return Grouping(
        column,
        per,
        [*(_name(start, per) for start in periods), NO_DATE],
        np.array([place_of[start] for start in starts])[members],
        periods,
        listed(f"Values of {column} that give no {per}", unread),
        order,
    )


def _fitting_period(days: list[str], sizes: NDArray[np.intp]) -> Per:
    """The shortest that most dates are exact enough for, and that gives few and full groups."""
    dated = sizes[[bool(day) for day in days]].sum()
    for per in PERIODS:
        starts = [_start(day, per) for day in days]
        count, placed = len(set(starts) - {None}), sizes[[bool(start) for start in starts]].sum()
        if 2 * placed > dated and count <= max(2, min(MOST_PERIODS, placed / TEXTS_PER_PERIOD)):
            return per
    return Per.YEAR


def _start(day: str, per: Per) -> date | None:
    """None where the date is not exact enough, as 2024 is for a month."""
    match per, [int(part) for part in day.split("-") if part]:
        case Per.YEAR, [year, *_]:
            return date(year, 1, 1)
        case Per.QUARTER, [year, month, *_]:
            return date(year, month - (month - 1) % 3, 1)
        case Per.MONTH, [year, month, *_]:
            return date(year, month, 1)
        case _, [year, month, number]:
            exact = date(year, month, number)
            return exact - timedelta(exact.weekday()) if per == Per.WEEK else exact
    return None


def _name(start: date, per: Per) -> str:
    if per == Per.QUARTER:
        return f"{start.year}-Q{(start.month + 2) // 3}"
    layouts = {Per.DAY: "%Y-%m-%d", Per.WEEK: "%G-W%V", Per.MONTH: "%Y-%m", Per.YEAR: "%Y"}
    return start.strftime(layouts[per])
