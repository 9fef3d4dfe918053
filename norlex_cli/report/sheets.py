"""A reproduced table as CSV, with a line for each figure, and as LaTeX."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from norlex_cli.report.wording import data_of, heading, name_of, problems_of, shown
from norlex_core import formats
from norlex_core.workspace.reproduce import Cell, Report, Table, advice

_ESCAPES = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {mark: "{" + mark + "}" for mark in "[]*"}  # After \\, these would be its arguments.
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "\n": " ",
        "−": "-",
    }
)
_UNPRINTABLE = re.compile("[^ -~¡-ÿŠšŽžČčĐđŊŋŒœ–—‘’“”…]")  # pdfLaTeX stops at most others.
_OURS = {
    "%": "Our accuracies are balanced.",
    "AUC": "Our AUC is from scores, and in brackets from predicted labels.",
}
_NUMBERS = r">{\enspace}rr"
_PARAGRAPH = r">{\raggedright\arraybackslash}X"


def records(report: Report, table: Table) -> Iterator[dict[str, Any]]:
    """One for each figure, for CSV and JSON."""
    for row in table.rows:
        for cell in row.cells:
            if cell.is_empty:
                continue
            value, interval, n, other = cell.ours or (None, None, None, None)
            low, high = interval or (None, None)
            other_measure, other_value = other or (None, None)
            yield {
                "table": table.key,
                "row": row.label,
                "column": cell.column,
                "unit": cell.unit,
                "published": cell.published,
                "ours": value,
                "low": low,
                "high": high,
                "n": n,
                "other_measure": other_measure,
                "other": other_value,
                "mode": "quick" if report.quick else "full",
                "data": "; ".join(f"{used} ({used.about})" for used in cell.data),
                "import_instead": "; ".join(advice(d.commands) for d in cell.data if d.commands),
                "problem": cell.problem,
            }


def as_csv(report: Report, table: Table) -> bytes:
    def text(value: Any) -> Any:
        if isinstance(value, str | list):
            return shown(value)
        return round(value, 4) if isinstance(value, float) else value

    lines = list(records(report, table))
    return formats.as_csv([lines[0], *(map(text, line.values()) for line in lines)])


def as_document(report: Report) -> bytes:
    """Typesets the tables' own files, one to a page."""
    lines = [
        r"\documentclass{article}",
        r"\usepackage[T1]{fontenc}",
        r"\usepackage[a4paper,margin=2cm]{geometry}",
        r"\usepackage{booktabs,tabularx}",
        r"\usepackage[labelformat=empty]{caption}",
        r"\begin{document}",
        *(rf"\input{{table-{table.key}.tex}}\clearpage" for table in report.tables),
        r"\end{document}",
    ]
    return "\n".join([*lines, ""]).encode()


def as_latex(report: Report, table: Table) -> bytes:
    first = table.rows[0].cells
    pairs = (2 * _PARAGRAPH if isinstance(c.published, list) else _NUMBERS for c in first)
    titles = (rf"\multicolumn{{2}}{{c}}{{\shortstack{{{_stacked(cell)}}}}}" for cell in first)
    units = {cell.unit for cell in first if cell.ours and cell.ours.other}
    notes = [note for unit, note in _OURS.items() if unit in units]
    notes += [table.note, report.settings, *problems_of(table.cells)]
    for used in data_of(table.cells):
        instead = f" Import instead: {advice(used.commands)}" if used.commands else ""
        notes.append(f"{used}: {used.about}.{instead}")
    lines = [
        r"% Needs \usepackage{booktabs,tabularx} and, under pdfLaTeX, \usepackage[T1]{fontenc}.",
        r"\begin{table}",
        rf"\caption{{{latex(f'{name_of(table)}: {table.title}')}}}",
        r"\scriptsize\setlength{\tabcolsep}{3pt}",
        rf"\begin{{tabularx}}{{\linewidth}}{{{_PARAGRAPH}{''.join(pairs)}}}",
        r"\toprule",
        " & ".join(["", *titles]) + r" \\",
        " & ".join(["", *["Publ.", "Ours"] * len(first)]) + r" \\",
        r"\midrule",
    ]
    for row in table.rows:
        values = (
            text for cell in row.cells for text in (shown(cell.published, cell.unit), _ours(cell))
        )
        data = latex("; ".join(map(str, data_of(row.cells))))
        lines.append(" & ".join(map(latex, [row.label, *values])) + r" \\")
        lines.append(
            rf"\multicolumn{{{1 + 2 * len(first)}}}{{p{{0.97\linewidth}}}}{{\tiny {data}}} \\"
        )
        lines.append(r"\addlinespace")
    lines += [r"\bottomrule", r"\end{tabularx}", r"\par\smallskip\raggedright\tiny"]
    lines += [latex(note) + r"\par" for note in notes if note]
    return "\n".join([*lines, r"\end{table}", ""]).encode()


def latex(text: str) -> str:
    escaped = text.translate(_ESCAPES).replace("--", "-{}-")  # Or an option would get a dash.
    return _UNPRINTABLE.sub(lambda found: f"(U+{ord(found[0]):04X})", escaped)


def _ours(cell: Cell) -> str:
    if not cell.ours:
        return "not run" if cell.problem else shown(None)
    text = shown(cell.ours.value, cell.unit)
    if cell.unit == "AUC" and cell.ours.other:
        text += f" ({shown(cell.ours.other[1], cell.unit)})"
    return text


def _stacked(cell: Cell) -> str:
    return r"\\".join(map(latex, wrap(heading(cell), 10)))
