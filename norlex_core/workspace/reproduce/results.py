"""A reproduced table: each published figure beside ours, with the data behind ours."""

from typing import NamedTuple

Value = float | str | list[tuple[str, float]]  # A list has words with similarities or counts.


class Input(NamedTuple):
    """One piece of the data behind a figure."""

    name: str
    about: str
    stands_for: str = ""  # The paper's own data, unless this is it.
    commands: tuple[str, ...] = ()  # How to bring that in, and then any better stand-in.

    def __str__(self) -> str:
        return f"{self.name} for {self.stands_for}" if self.stands_for else self.name


class Figure(NamedTuple):
    value: Value
    interval: tuple[float, float] | None = None  # 95%.
    n: int | None = None  # How many documents or questions it is measured on.
    other: tuple[str, float] | None = None  # Another reading of the paper's measure.


class Cell(NamedTuple):
    column: str
    unit: str  # "%", "AUC", or none.
    published: Value | None
    ours: Figure | None = None
    data: tuple[Input, ...] = ()
    problem: str = ""  # Why there is no figure of ours.

    @property
    def is_empty(self) -> bool:
        return self.published is None and self.ours is None


class Row(NamedTuple):
    label: str
    cells: list[Cell]


class Table(NamedTuple):
    key: str
    title: str
    note: str
    rows: list[Row]

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row.cells]


class Report(NamedTuple):
    settings: str
    quick: bool
    tables: list[Table]

    @property
    def cells(self) -> list[Cell]:
        return [cell for table in self.tables for cell in table.cells]
