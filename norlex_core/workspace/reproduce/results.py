"""A reproduced table: each published figure beside ours, with the data behind ours."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from norlex_core.workspace.reproduce.inputs import Datum, advice

Ranking = list[tuple[str, float]]  # Words with their similarities or counts.
Value = float | str | Ranking


class Unit(StrEnum):
    PERCENT = "%"
    AUC = "AUC"
    NONE = ""


class Figure(NamedTuple):
    value: Value
    interval: tuple[float, float] | None = None  # 95%.
    n: int | None = None  # How many documents or questions it is measured on.
    other: tuple[str, float] | None = None  # Another reading of the paper's measure.


class Cell(NamedTuple):
    column: str
    unit: Unit
    published: Value | None
    ours: Figure | None = None
    data: tuple[Datum, ...] = ()
    problem: str = ""  # Why there is no figure of ours.

    @property
    def is_empty(self) -> bool:
        return self.published is None and self.ours is None


class Row(NamedTuple):
    label: str
    cells: list[Cell]

    @property
    def ran(self) -> bool:
        return any(cell.ours for cell in self.cells)

    @property
    def data(self) -> list[Datum]:
        return distinct(datum for cell in self.cells for datum in cell.data)


class Table(NamedTuple):
    key: str
    title: str
    note: str
    rows: list[Row]

    @property
    def name(self) -> str:
        paper, _, number = self.key.rpartition("-")
        return f"{'Liu et al.' if paper else 'Amundsen'}, Table {number}"

    @property
    def stem(self) -> str:
        return f"table-{self.key}"

    @property
    def columns(self) -> list[list[Cell]]:
        return [list(cells) for cells in zip(*(row.cells for row in self.rows), strict=True)]

    @property
    def data(self) -> list[Datum]:
        return distinct(datum for row in self.rows for datum in row.data)

    @property
    def problems(self) -> list[str]:
        return distinct(cell.problem for row in self.rows for cell in row.cells if cell.problem)


class Report(NamedTuple):
    settings: str
    quick: bool
    tables: list[Table]

    @property
    def cells(self) -> list[Cell]:
        return [cell for table in self.tables for row in table.rows for cell in row.cells]

    @property
    def data(self) -> list[Datum]:
        return distinct(datum for table in self.tables for datum in table.data)

    def records(self, table: Table) -> Iterator[Mapping[str, Any]]:
        """One for each figure, for CSV and JSON."""
        for row in table.rows:
            for cell in row.cells:
                if cell.is_empty:
                    continue
                value, interval, n, other = cell.ours or (None, None, None, None)
                yield {
                    "table": table.key,
                    "row": row.label,
                    "column": cell.column,
                    "unit": cell.unit.value,
                    "published": cell.published,
                    "ours": value,
                    **dict(zip(("low", "high"), interval or (None, None), strict=True)),
                    "n": n,
                    **dict(zip(("other_measure", "other"), other or (None, None), strict=True)),
                    "mode": "quick" if self.quick else "full",
                    "data": "; ".join(f"{datum} ({datum.about})" for datum in cell.data),
                    "import_instead": "; ".join(
                        advice(d.commands) for d in cell.data if d.commands
                    ),
                    "problem": cell.problem,
                }


def distinct(things: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(things))


def shown(value: Value | None, unit: Unit = Unit.NONE) -> str:
    if value is None:
        return "–"
    if isinstance(value, list):
        return ", ".join(f"{word} ({shown(number)})" for word, number in value) or "none"
    if isinstance(value, str):
        return value
    return format(value, {Unit.PERCENT: ".2f", Unit.AUC: ".4f", Unit.NONE: ","}[unit])


def heading(cell: Cell) -> str:
    return f"{cell.column} ({cell.unit})" if cell.unit else cell.column
