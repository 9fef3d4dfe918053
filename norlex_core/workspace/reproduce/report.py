"""The reproduced tables as one HTML file, which loads nothing else."""

from html import escape
from pathlib import Path

from norlex_core.workspace.reproduce.inputs import Datum, advice
from norlex_core.workspace.reproduce.plots import dumbbells, scatter
from norlex_core.workspace.reproduce.results import Cell, Report, Row, Table, Value, heading, shown

OVERVIEW = ("NoReC± dev", "Pros and Cons dev", "Synonym precision")
INTRODUCTION = """
<h1>Two papers, reproduced by NorLex</h1>
<p>Amundsen (2019), <i>Exploring automatic approaches for sentiment lexicon creation for
Norwegian</i>, and Liu, Marco and Gulla (2019), <i>Semi-supervised Sentiment Analysis for
Under-resourced Languages with a Sentiment Lexicon</i>.</p>
<ul>
<li>In the plots, ○ is the published figure, ● is ours, and a band is our 95% interval.
<li>The thesis reports accuracy on even classes. Our classes may be uneven, so ours is balanced
accuracy, with plain accuracy under it.
<li>Liu et al. do not say whether their AUC is from scores or from predicted labels. Ours is from
scores, with the other under it.
<li>Columns keep the papers' names for the data. The line under each row says what ours is from:
<span class="stand-in">A for B</span> means that A stands in for B.
<li>The polarity file, with more labelled reviews than NoReC± has, is in neither paper.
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
    first = table.rows[0].cells
    titles = [f'<th colspan="2">{escape(heading(cell))}' for cell in first]
    pairs = [
        f'<th class="published {kind}">Publ.<th class="{kind}">Ours' for kind in map(_kind, first)
    ]
    notes = [escape(table.note)] if table.note else []
    notes += [f"Not run: {escape(problem)}" for problem in table.problems]
    notes += [
        f"{_named(datum)}: {escape(datum.about)}."
        + f" Import instead: {_commands(datum)}" * bool(datum.commands)
        for datum in table.data
    ]
    return "\n".join(
        [
            f'<section><h2 id="{table.key}">{table.name}: {escape(table.title)}</h2>',
            dumbbells(table),
            f'<div class="wide"><table><thead><tr><th>{"".join(titles)}',
            f"<tr><th>{''.join(pairs)}</thead>",
            *map(_row, table.rows),
            '</table></div><ul class="notes">',
            *(f"<li>{note}" for note in notes),
            "</ul></section>",
        ]
    )


def _row(row: Row) -> str:
    return (
        f'<tbody><tr><th scope="rowgroup" rowspan="2">{escape(row.label)}'
        f"{''.join(map(_pair, row.cells))}<tr>{''.join(map(_details, row.cells))}"
        f'<tr><td class="data" colspan="{1 + 2 * len(row.cells)}">'
        f"{'; '.join(map(_named, row.data))}</tbody>"
    )


def _pair(cell: Cell) -> str:
    value = cell.ours.value if cell.ours else None
    ours = "not&nbsp;run" if cell.problem else _value(value, cell, cell.published)
    return (
        f'<td class="published {_kind(cell)}">{_value(cell.published, cell, value)}'
        f'<td class="{_kind(cell)}" title="{escape(cell.problem)}">{ours}'
    )


def _details(cell: Cell) -> str:
    _, interval, n, other = cell.ours or (None, None, None, None)
    parts = [
        interval and "95%: {:.1f}–{:.1f}".format(*interval),
        other and f"{escape(other[0])}: {shown(other[1], cell.unit)}",
        n is not None and f"n = {n:,}",
    ]
    return '<td colspan="2">' + "".join(f"<small>{part}</small>" for part in parts if part)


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
