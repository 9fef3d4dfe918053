"""The reproduced tables as one HTML file, which loads nothing else."""

from html import escape
from pathlib import Path

from norlex_core.workspace.reproduce.inputs import Datum, advice
from norlex_core.workspace.reproduce.plots import dumbbells, scatter
from norlex_core.workspace.reproduce.results import (
    Cell,
    Report,
    Table,
    Value,
    distinct,
    heading,
    shown,
)

OVERVIEW = ("NoReC± dev", "Pros and Cons dev", "Synonym precision")
INTRODUCTION = """
<h1>Two papers, reproduced by NorLex</h1>
<p>Amundsen (2019), <i>Exploring automatic approaches for sentiment lexicon creation for
Norwegian</i>, and Liu, Marco and Gulla (2019), <i>Semi-supervised Sentiment Analysis for
Under-resourced Languages with a Sentiment Lexicon</i>.</p>
<ul>
<li>In the plots, ○ is the published figure, ● is ours, and a band is our 95% interval.
<li>The thesis reports accuracy on even classes. Ours is balanced accuracy, which means the same
where the classes are uneven, with plain accuracy under it.
<li>Liu et al. do not say whether their AUC is from scores or from predicted labels. Ours is from
scores, with the other under it.
<li>Columns keep the papers' names for the data. The last column says what ours is from:
<span class="stand-in">A for B</span> means that A stands in for B.
<li>A bold word is in both the published list and ours.
</ul>
"""


def as_html(report: Report) -> bytes:
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    links = (f'<a href="#{t.key}" title="{escape(t.title)}">{t.key}</a>' for t in report.tables)
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>Two papers, reproduced by NorLex</title><style>{style}</style></head><body>",
        INTRODUCTION,
        f"<p><b>{escape(report.settings)}</b></p>",
        f'<nav>{" ".join(links)} <a href="#data">data</a></nav>',
        f"<p>{''.join(scatter(report, column) for column in OVERVIEW)}</p>",
        *map(_section, report.tables),
        '<h2 id="data">The data</h2><table class="plain">',
        "<thead><tr><th>Ours<th>What it is<th>Stands in for<th>Import instead</thead>",
        *map(_datum_row, report.data),
        "</table></body></html>",
    ]
    return "\n".join(parts).encode()


def _section(table: Table) -> str:
    titles = [f'<th colspan="2">{escape(heading(cell))}' for cell in table.rows[0].cells]
    pairs = [
        f'<th class="published {_kind(cell)}">Published<th class="{_kind(cell)}">Ours'
        for cell in table.rows[0].cells
    ]
    rows = [
        f'<tr><th scope="row">{escape(row.label)}{"".join(map(_pair, row.cells))}'
        f'<td class="data">{"; ".join(map(_named, row.data))}'
        for row in table.rows
    ]
    notes = [escape(table.note)] if table.note else []
    notes += distinct(
        f"{_named(datum)} ({escape(datum.about)}). Import instead: {_commands(datum)}"
        for datum in table.data
        if datum.stands_for
    )
    notes += [f"Not run: {escape(problem)}" for problem in table.problems]
    return "\n".join(
        [
            f'<section><h2 id="{table.key}">{table.name}: {escape(table.title)}</h2>',
            dumbbells(table),
            f'<div class="wide"><table><thead><tr><th>{"".join(titles)}<th>',
            f'<tr><th>{"".join(pairs)}<th class="data">Our data</thead><tbody>',
            *rows,
            '</tbody></table></div><ul class="notes">',
            *(f"<li>{note}" for note in notes),
            "</ul></section>",
        ]
    )


def _pair(cell: Cell) -> str:
    value, interval, n, other = cell.ours or (None, None, None, None)
    ours = "not run" if cell.problem else _value(value, cell, cell.published)
    if interval:
        ours += "<small>{:.1f}–{:.1f}</small>".format(*interval)
    if other:
        ours += f"<small>{escape(other[0])} {shown(other[1], cell.unit)}</small>"
    if n is not None:
        ours += f"<small>n = {n:,}</small>"
    return (
        f'<td class="published {_kind(cell)}">{_value(cell.published, cell, value)}'
        f'<td class="{_kind(cell)}" title="{escape(cell.problem)}">{ours}'
    )


def _value(value: Value | None, cell: Cell, beside: Value | None) -> str:
    if not (value and isinstance(value, list) and isinstance(beside, list)):
        return escape(shown(value, cell.unit))
    shared = {word for word, _ in beside}
    words = ((escape(shown([pair])), pair[0] in shared) for pair in value)
    return ", ".join(f"<b>{text}</b>" if is_shared else text for text, is_shared in words)


def _kind(cell: Cell) -> str:
    return "words" if isinstance(cell.published, list) else "number"


def _named(datum: Datum) -> str:
    kind = "stand-in" if datum.stands_for else "original"
    return f'<span class="{kind}" title="{escape(datum.about)}">{escape(str(datum))}</span>'


def _commands(datum: Datum) -> str:
    return advice(tuple(f"<code>{escape(command)}</code>" for command in datum.commands))


def _datum_row(datum: Datum) -> str:
    cells = [*map(escape, (datum.name, datum.about, datum.stands_for)), _commands(datum)]
    return "<tr>" + "".join(f"<td>{cell}" for cell in cells)
