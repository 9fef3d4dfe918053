"""The published figures against ours."""

from html import escape
from typing import Any

from norlex_cli.report.page import ACCENT, GREY, embedded, figure
from norlex_cli.report.wording import name_of
from norlex_core.workspace.reproduce import Cell, Report, Table

ROW_HEIGHT, SQUARE = 22, 340
PUBLISHED = {"symbol": "circle-open", "size": 12, "color": GREY, "line": {"width": 1.5}}
OURS = {"size": 8, "color": ACCENT}  # Smaller, so that both show where they coincide.


def dumbbells(table: Table) -> str:
    """A panel for each measure, all on one scale, with a line from the published figure to ours."""
    columns = [
        cells for cells in zip(*(row.cells for row in table.rows), strict=True) if cells[0].unit
    ]
    if not columns:
        return ""
    labels = [escape(row.label, quote=False) for row in table.rows]
    traces, axes = [], {}
    for number, cells in enumerate(columns, 1):
        traces += [trace | {"xaxis": f"x{number}"} for trace in _panel(cells, labels)]
        title = {"text": cells[0].column, "font": {"size": 12}, "standoff": 6}
        axes[f"xaxis{number}"] = {"title": title, "matches": "x" if number > 1 else None}
    chart = figure(
        traces,
        60 + ROW_HEIGHT * len(labels),
        grid={"rows": 1, "columns": len(columns), "xgap": 0.12},
        yaxis={"type": "category", "categoryarray": labels, "range": [len(labels) - 0.5, -0.5]},
        **axes,
    )
    return embedded(chart, f"{name_of(table)}: {table.title}")


def scatter(report: Report, column: str) -> str:
    """Ours against the published, for every distinct figure in the columns of that name."""
    points = {
        (cell.published, cell.ours.value): escape(f"{name_of(table)}: {row.label}", quote=False)
        for table in report.tables
        for row in table.rows
        for cell in row.cells
        if cell.column == column and cell.ours and cell.published is not None
    }
    if not points:
        return ""
    theirs, ours = zip(*points, strict=True)
    ends = min(theirs + ours), max(theirs + ours)
    equal = {"x": ends, "y": ends, "mode": "lines", "line": {"color": GREY, "width": 1}}
    dots = {"x": theirs, "y": ours, "mode": "markers", "marker": OURS, "text": [*points.values()]}
    chart = figure(
        [equal | {"hoverinfo": "skip"}, dots | {"hoverinfo": "text+x+y"}],
        SQUARE,
        width=SQUARE,
        xaxis={"title": f"{column}, as published"},
        yaxis={"title": {"text": "Ours", "standoff": 12}},
    )
    return embedded(chart, f"{column}: ours against the published")


def _panel(cells: tuple[Cell, ...], labels: list[str]) -> list[dict[str, Any]]:
    theirs = [cell.published for cell in cells]
    ours = [cell.ours.value if cell.ours else None for cell in cells]
    intervals = [(cell.ours and cell.ours.interval) or (None, None) for cell in cells]
    dots = {"y": labels, "mode": "markers", "hovertemplate": "%{x:.4~g}"}
    return [
        _lines(intervals, labels) | {"line": {"color": ACCENT, "width": 9}, "opacity": 0.25},
        _lines([*zip(theirs, ours, strict=True)], labels) | {"line": {"color": GREY, "width": 1}},
        dots | {"name": "published", "x": theirs, "marker": PUBLISHED},
        dots | {"name": "ours", "x": ours, "marker": OURS},
    ]


def _lines(ends: list[Any], labels: list[str]) -> dict[str, Any]:
    """One for each row. Plotly lifts the pen at None."""
    xs = [x for pair in ends for x in (*pair, None)]
    ys = [y for label in labels for y in (label, label, None)]
    return {"x": xs, "y": ys, "mode": "lines", "hoverinfo": "skip"}
