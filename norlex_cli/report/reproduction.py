"""The reproduced tables as an HTML page."""

from html import escape

from norlex_cli.report.page import as_page
from norlex_cli.report.plots import dumbbells, scatter
from norlex_cli.report.wording import data_of, heading, name_of, problems_of, shown
from norlex_core.workspace.reproduce import Cell, Input, Report, Row, Table, Value, advice

OVERVIEW = ("NoReC± dev", "Pros and Cons dev", "Synonym precision")
INTRODUCTION = """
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
    links = (f'<a href="#{t.key}" title="{escape(t.title)}">{t.key}</a>' for t in report.tables)
    parts = [
        INTRODUCTION,
        f"<p><b>{escape(report.settings)}</b></p>",
        f'<nav>{" ".join(links)} <a href="#data">data</a></nav>',
        f'<div class="side-by-side">{"".join(scatter(report, name) for name in OVERVIEW)}</div>',
        *map(_section, report.tables),
        '<h2 id="data">The data</h2><table class="plain">',
        "<thead><tr><th>Ours<th>What it is<th>Stands in for<th>Import instead</thead>",
        *map(_input_row, data_of(report.cells)),
        "</table>",
    ]
    return as_page("Two papers, reproduced by NorLex", parts)


def _section(table: Table) -> str:
    first = table.rows[0].cells
    titles = [f'<th colspan="2">{escape(heading(cell))}' for cell in first]
    pairs = [
        f'<th class="published {kind}">Publ.<th class="{kind}">Ours' for kind in map(_kind, first)
    ]
    notes = [escape(table.note)] if table.note else []
    notes += [f"Not run: {escape(problem)}" for problem in problems_of(table.cells)]
    for used in data_of(table.cells):
        instead = f" Import instead: {_commands(used)}" if used.commands else ""
        notes.append(f"{_named(used)}: {escape(used.about)}.{instead}")
    return "\n".join(
        [
            f'<section><h2 id="{table.key}">{name_of(table)}: {escape(table.title)}</h2>',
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
        f"{'; '.join(map(_named, data_of(row.cells)))}</tbody>"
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


def _named(used: Input) -> str:
    kind = "stand-in" if used.stands_for else "original"
    return f'<span class="{kind}" title="{escape(used.about)}">{escape(str(used))}</span>'


def _commands(used: Input) -> str:
    return advice(tuple(f"<code>{escape(command)}</code>" for command in used.commands))


def _input_row(used: Input) -> str:
    cells = [*map(escape, (used.name, used.about, used.stands_for)), _commands(used)]
    return "<tr>" + "".join(f"<td>{cell}" for cell in cells)
