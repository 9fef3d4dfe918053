"""NorLex's own lexicon table, as TSV, CSV, Excel or JSON. Each is safe to open in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable

from norlex_core.lexicon.entry import Entry, Polarity
from norlex_core.lexicon.lexicon import BASELINE, Lexicon
from norlex_core.lexicon.matcher import Matcher
from norlex_core.lexicon.term import Fit

PATH_JOINER = " → "
_HEADER = "term polarity weight word_class gloss note source seed parent iteration similarity path"
_FORMULA = re.compile(r"'*[-=+@]")
_ORDER = {polarity: place for place, polarity in enumerate(Polarity)}

Cell = str | float | None


def guard(cell: str) -> str:
    """A spreadsheet runs a cell such as `=)` or `+1` as a formula, unless an apostrophe leads."""
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def to_tsv(lexicon: Lexicon) -> str:
    return write_tsv(exported_entries(lexicon), lexicon).decode()


def write_tsv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return _delimited(_table(entries, lexicon), "\t").encode()


def write_csv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return as_csv(_table(entries, lexicon))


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


def exported_entries(lexicon: Lexicon) -> list[Entry]:
    """Pruned words are left out, but for those that keep a broader entry from scoring."""
    idle = (Polarity.NEUTRAL, Polarity.UNSURE)
    pruned = [entry.term for entry in lexicon.on(*idle)]
    kept = lexicon.matcher.changed(removed=pruned) if pruned else None
    entries = [
        entry
        for entry in lexicon
        if entry.polarity not in idle or (kept and _shadows(entry, lexicon.matcher, kept))
    ]
    return sorted(entries, key=lambda entry: _ORDER[entry.polarity])


def _shadows(entry: Entry, whole: Matcher, kept: Matcher) -> bool:
    words = whole.words[entry.term]
    if len(words) > 1 or words[0][0][0] != Fit.SPELLING:
        return True  # Which tokens these take from others depends on the text.
    form, lemma = words[0][0][1], words[0][-1][1]
    return bool(kept.match(form, lemma, entry.word_class or 0) or kept.same_word(entry.term))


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
        "" if entry.word_class is None else entry.word_class.name.lower(),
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
