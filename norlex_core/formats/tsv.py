"""NorLex's own lexicon table, as TSV, CSV, Excel or JSON. Each is safe to open in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable

from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import BASELINE, Lexicon

PATH_JOINER = " → "
_HEADER = "term polarity weight word_class gloss note source seed parent iteration similarity path"
_FORMULA = re.compile(r"'*[-=+@]")

Cell = str | float | None


def guard(cell: str) -> str:
    """A spreadsheet runs a cell such as `=)` or `+1` as a formula, unless an apostrophe leads."""
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_tsv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return as_tsv(_table(entries, lexicon)).encode()


def write_csv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return as_csv(_table(entries, lexicon))


def as_tsv(table: Iterable[Iterable[Cell]]) -> str:
    return _delimited(table, "\t")


def as_csv(table: Iterable[Iterable[Cell]]) -> bytes:
    return _delimited(table, ",").encode("utf-8-sig")  # Excel needs the mark.


def write_json(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return ("[\n" + ",\n".join(_objects(entries, lexicon)) + "\n]\n").encode()


def write_json_lines(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return "".join(line + "\n" for line in _objects(entries, lexicon)).encode()


def write_excel(entries: list[Entry], lexicon: Lexicon) -> bytes:
    from xlsxwriter import Workbook

    out, table = io.BytesIO(), _table(entries, lexicon)
    with Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet("lexicon")
        # Formatted as text, a term stays one even when someone edits its cell.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        sheet.set_column(0, 0, 24, text)
        sheet.freeze_panes(1, 0)
        for row, cells in enumerate(table):
            for column, cell in enumerate(cells):
                if isinstance(cell, str) and cell:
                    sheet.write_string(row, column, cell, text if row else bold)
                elif isinstance(cell, int | float):
                    sheet.write_number(row, column, cell)
    return out.getvalue()


def class_name(entry: Entry) -> str:
    return "" if entry.word_class is None else entry.word_class.name.lower()


def _table(entries: list[Entry], lexicon: Lexicon) -> list[list[Cell]]:
    """The header and the rows. What holds for the whole lexicon is repeated on each."""
    shared: dict[str, Cell] = {"language": lexicon.language}
    if baseline := lexicon.baseline:
        shared[BASELINE] = baseline
    return [[*_HEADER.split(), *shared], *([*_cells(e), *shared.values()] for e in entries)]


def _cells(entry: Entry) -> list[Cell]:
    path = entry.path
    return [
        entry.spelling,
        entry.polarity.value,
        float(f"{entry.weight + 0:.12g}"),
        class_name(entry),
        entry.gloss,
        entry.note,
        entry.source,
        path[0] if path else "",
        path[-1] if path else "",
        len(path) if path or entry.source == "seed" else None,
        None if entry.similarity is None else round(entry.similarity, 4),
        PATH_JOINER.join([*path, entry.spelling]) if path else "",
    ]


def _delimited(table: Iterable[Iterable[Cell]], separator: str) -> str:
    def text(cell: Cell) -> str:
        return guard(cell) if isinstance(cell, str) else "" if cell is None else f"{cell:.12g}"

    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(map(text, r) for r in table)
    return out.getvalue()


def _objects(entries: list[Entry], lexicon: Lexicon) -> list[str]:
    header, *rows = _table(entries, lexicon)
    return [json.dumps(dict(zip(header, row, strict=True)), ensure_ascii=False) for row in rows]
