"""How a reproduced table is put into words, alike in HTML, CSV and LaTeX."""

from collections.abc import Iterable

from norlex_core.workspace.reproduce import Cell, Input, Table, Value

_FORMATS = {"%": ".2f", "AUC": ".4f", "": ","}


def name_of(table: Table) -> str:
    paper, _, number = table.key.rpartition("-")
    return f"{'Liu et al.' if paper else 'Amundsen'}, Table {number}"


def heading(cell: Cell) -> str:
    return f"{cell.column} ({cell.unit})" if cell.unit else cell.column


def shown(value: Value | None, unit: str = "") -> str:
    if value is None:
        return "–"
    if isinstance(value, list):
        return ", ".join(f"{word} ({shown(number)})" for word, number in value) or "none"
    return value if isinstance(value, str) else format(value, _FORMATS[unit])


def data_of(cells: Iterable[Cell]) -> list[Input]:
    return list(dict.fromkeys(one for cell in cells for one in cell.data))


def problems_of(cells: Iterable[Cell]) -> list[str]:
    return list(dict.fromkeys(cell.problem for cell in cells if cell.problem))
