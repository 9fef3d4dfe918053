"""A reproduced table as CSV, with a line for each figure, and as LaTeX."""

import re
from textwrap import wrap
from typing import Any

from norlex_core.formats import tsv
from norlex_core.workspace.reproduce.inputs import advice
from norlex_core.workspace.reproduce.results import (
    Cell,
    Report,
    Table,
    Unit,
    distinct,
    heading,
    shown,
)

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
    Unit.PERCENT: "Our accuracies are balanced.",
    Unit.AUC: "Our AUC is from scores, and in brackets from predicted labels.",
}
_NUMBERS = r">{\enspace}rr"
_PARAGRAPH = r">{\raggedright\arraybackslash}X"


def as_csv(report: Report, table: Table) -> bytes:
    def text(value: Any) -> Any:
        if isinstance(value, str | list):
            return shown(value)
        return round(value, 4) if isinstance(value, float) else value

    records = list(report.records(table))
    return tsv.as_csv([records[0], *(map(text, record.values()) for record in records)])


def as_document(report: Report) -> bytes:
    """Typesets the tables' own files, one to a page."""
    lines = [
        r"\documentclass{article}",
        r"\usepackage[T1]{fontenc}",
        r"\usepackage[a4paper,margin=2cm]{geometry}",
        r"\usepackage{booktabs,tabularx}",
        r"\usepackage[labelformat=empty]{caption}",
        r"\begin{document}",
        *(rf"\input{{{table.stem}.tex}}\clearpage" for table in report.tables),
        r"\end{document}",
    ]
    return "\n".join([*lines, ""]).encode()


def as_latex(report: Report, table: Table) -> bytes:
    first = table.rows[0].cells
    pairs = (2 * _PARAGRAPH if isinstance(c.published, list) else _NUMBERS for c in first)
    titles = (rf"\multicolumn{{2}}{{c}}{{\shortstack{{{_stacked(cell)}}}}}" for cell in first)
    notes = distinct(_OURS.get(c.unit, "") for c in first if c.ours and c.ours.other)
    notes += [table.note, report.settings, *table.problems]
    notes += [
        f"{datum}: {datum.about}."
        + f" Import instead: {advice(datum.commands)}" * bool(datum.commands)
        for datum in table.data
    ]
    lines = [
        r"% Needs \usepackage{booktabs,tabularx} and, under pdfLaTeX, \usepackage[T1]{fontenc}.",
        r"\begin{table}",
        rf"\caption{{{latex(f'{table.name}: {table.title}')}}}",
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
        data = latex("; ".join(map(str, row.data)))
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
    if cell.unit == Unit.AUC and cell.ours.other:
        text += f" ({shown(cell.ours.other[1], cell.unit)})"
    return text


def _stacked(cell: Cell) -> str:
    return r"\\".join(map(latex, wrap(heading(cell), 10)))
