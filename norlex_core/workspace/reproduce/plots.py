"""Small plots as inline SVG, which need no script and no network. report.css colours them."""

import math
from collections.abc import Callable, Iterator
from html import escape

from norlex_core.workspace.reproduce.results import Cell, Report, Table, shown

WIDTH, LINE, TOP, GAP = 1100, 22, 30, 34
LETTER = 6.6  # The mean width of a label's characters.
MAX_PANEL = 420
SQUARE, MARGIN = 300, 44
STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25)
MAX_STEPS = 5
RADII = {"published": 6, "ours": 4}  # Both show where they coincide.

Scale = Callable[[float], float]


def dumbbells(table: Table) -> str:
    """A panel for each measure, all on one scale, with a line from the published figure to ours."""
    columns = [cells for cells in table.columns if cells[0].unit and any(map(_numbers, cells))]
    if not columns:
        return ""
    ticks = _ticks([number for cells in columns for cell in cells for number in _numbers(cell)])
    left = 20 + LETTER * max(len(row.label) for row in table.rows)
    panel, bottom = min(MAX_PANEL, (WIDTH - left) / len(columns)), TOP + LINE * len(table.rows)
    heights = [TOP + LINE * (number + 0.5) for number in range(len(table.rows))]
    marks = [
        _text(0, y + 4, row.label, "start") for row, y in zip(table.rows, heights, strict=True)
    ]
    for number, cells in enumerate(columns):
        start = left + number * panel
        x = _scale(ticks, start, start + panel - GAP)
        marks.append(_text(start + (panel - GAP) / 2, 16, cells[0].column, "middle"))
        for tick in ticks:
            marks.append(_line(x(tick), TOP, x(tick), bottom, "grid"))
            marks.append(_text(x(tick), bottom + 16, f"{tick:g}", "middle"))
        for cell, y in zip(cells, heights, strict=True):
            marks += _dumbbell(cell, x, y)
    return _svg(marks, WIDTH, bottom + 24, f"{table.title}: the published figures and ours")


def scatter(report: Report, column: str) -> str:
    """Ours against the published, for every distinct figure in the columns of that name."""
    points = {
        (cell.published, cell.ours.value): f"{table.name}: {row.label}"
        for table in report.tables
        for row in table.rows
        for cell in row.cells
        if cell.column == column and cell.ours
        if isinstance(cell.published, float) and isinstance(cell.ours.value, float)
    }
    if not points:
        return ""
    ticks, end = _ticks([number for point in points for number in point]), MARGIN + SQUARE
    x, y = _scale(ticks, MARGIN, end), _scale(ticks, TOP + SQUARE, TOP)
    marks = [
        _text(MARGIN + SQUARE / 2, 16, column, "middle"),
        _text(end, TOP + SQUARE + 32, "published →", "end"),
        _text(0, 16, "↑ ours", "start"),
        _line(MARGIN, TOP + SQUARE, end, TOP, "link"),
    ]
    for tick in ticks:
        marks += [
            _line(x(tick), TOP, x(tick), TOP + SQUARE, "grid"),
            _line(MARGIN, y(tick), end, y(tick), "grid"),
            _text(x(tick), TOP + SQUARE + 16, f"{tick:g}", "middle"),
            _text(MARGIN - 6, y(tick) + 4, f"{tick:g}", "end"),
        ]
    marks += [_dot(x(theirs), y(ours), "ours", name) for (theirs, ours), name in points.items()]
    return _svg(marks, end + 16, TOP + SQUARE + 40, f"{column}: ours against the published")


def _dumbbell(cell: Cell, x: Scale, y: float) -> Iterator[str]:
    ours = cell.ours.value if cell.ours else None
    if cell.ours and cell.ours.interval:
        low, high = cell.ours.interval
        yield _line(x(low), y, x(high), y, "interval")
    if isinstance(ours, float) and isinstance(cell.published, float):
        yield _line(x(cell.published), y, x(ours), y, "link")
    for kind, value in ("published", cell.published), ("ours", ours):
        if isinstance(value, float):
            yield _dot(x(value), y, kind, f"{kind}: {shown(value, cell.unit)}")


def _numbers(cell: Cell) -> list[float]:
    ours = [cell.ours.value, *(cell.ours.interval or ())] if cell.ours else []
    return [number for number in (cell.published, *ours) if isinstance(number, float)]


def _ticks(numbers: list[float]) -> list[float]:
    low, high = min(numbers), max(numbers)
    step = next((step for step in STEPS if high - low <= step * (MAX_STEPS - 1)), STEPS[-1])
    first = math.floor(low / step)
    return [round(n * step, 2) for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _scale(ticks: list[float], start: float, end: float) -> Scale:
    return lambda value: start + (value - ticks[0]) / (ticks[-1] - ticks[0]) * (end - start)


def _line(x1: float, y1: float, x2: float, y2: float, kind: str) -> str:
    return f'<path class="{kind}" d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"/>'


def _dot(x: float, y: float, kind: str, title: str) -> str:
    place = f'cx="{x:.1f}" cy="{y:.1f}" r="{RADII[kind]}"'
    return f'<circle class="{kind}" {place}><title>{escape(title)}</title></circle>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _svg(marks: list[str], width: float, height: float, title: str) -> str:
    size = f'width="{width}" viewBox="0 0 {width} {height}"'
    return f'<svg role="img" aria-label="{escape(title)}" {size}>{"".join(marks)}</svg>'
