"""A lexicon in any table or list: its layout, the middle of its scale, and its words' sides."""

import math
import re
from collections import defaultdict
from itertools import repeat
from statistics import fmean

from norlex_core.errors import NorLexError
from norlex_core.formats import layouts, words
from norlex_core.formats.cells import SIGN_NUMBERS, is_missing, labels_in, number_in, side_in
from norlex_core.formats.columns import column_of
from norlex_core.formats.entry_rows import LEXICON, Listing, Row
from norlex_core.formats.layouts import Layout
from norlex_core.formats.lines import Line
from norlex_core.formats.table_writers import unguard
from norlex_core.formats.tables import FILE, LINE, PLACE, Choices, Table, read_grid, table_in
from norlex_core.lexicon.entry import SIDES, Polarity

_NOT_ONE_TERM = re.compile(r"\w[,;]| [-+]?[\d.,]+$|^(?i:positive|negative) (?i:ord|words)")
_UNMARKED = ("-", "false", "usann", "no", "nei")


def open_table(data: bytes, file: str, choices: Choices) -> tuple[Table, Layout | None]:
    """The user's choice of columns overrules a known layout's."""
    chosen = dict(choices.columns or {})
    grid = read_grid(data, file, LEXICON.choosing(chosen), choices)
    layout = layouts.layout_of(grid)
    if layout and not layout.columns:
        if not chosen:
            rows: list[Line] = [(n, [layouts.joined(row)]) for n, row in grid.lines]
            grid = grid._replace(lines=rows, header=["term"], separator="")
        return table_in(grid, LEXICON.choosing(chosen)), None if chosen else layout
    for role in ("polarity", "weight"):
        if (name := words.heading(chosen.get(role, ""))) in SIDES:
            chosen[name] = chosen.pop(role)  # Under "Negative", a number says how negative.
        elif layout and name and name != words.heading(layout.columns.get(role, "")):
            chosen, layout = {"term": layout.columns["term"]} | chosen, None
    columns = {**layout.columns, **chosen} if layout else chosen
    return table_in(grid, LEXICON.choosing(columns)), layout


def read_table(data: bytes, file: str, choices: Choices) -> Listing:
    table, layout = open_table(data, file, choices)
    rows, remarks = _rows_of(table), table.remarks
    has_marks = "term" in table.found and any(side in table.found for side in SIDES)
    if has_marks:
        rows = list(map(_by_its_marks, rows))
    middle = choices.neutral_at
    if layout:
        remarks.append(f"{file} has the layout of {layout.name}. {layout.note}".strip())
        rows = _by_pattern(rows, layout, remarks) if layout.pattern else rows
        middle = fmean(layout.scale or [0]) if middle is None else middle
    if has_marks:
        idle = [row.term for row in rows if not row.polarity and not number_in(row.weight)]
        remarks += words.listed("Left out, as they are on neither side", idle)
        return Listing([row for row in rows if row.polarity or number_in(row.weight)], remarks)
    if middle and rows:
        rows = _centred(rows, middle, file)
        remarks.append(f"The score {middle:g} is neutral, so that was taken from each score.")
    if rows and not any(row.polarity or row.weight for row in rows):
        return _word_list(rows, table, choices.side)
    return _scored(rows, table, choices.side, is_centred=middle is not None)


def _rows_of(table: Table) -> list[Row]:
    grid, found = table.grid, table.found
    is_split_at_commas = not table.has_header and grid.separator == "," and "weight" in found
    if is_split_at_commas and any(map(str.isdecimal, column_of(grid.top, found["weight"] + 1))):
        raise NorLexError(f"{grid.file}: a comma is both separator and decimal mark. Use tabs.")
    cells = table.cells()
    if table.has_header and grid.separator:
        cells = cells | {
            role: list(map(unguard, cells[role])) for role in cells.keys() - {FILE, PLACE, LINE}
        }
    if "polarity" in cells:
        cells["polarity"] = labels_in(cells["polarity"])
    return list(map(Row, *(cells.get(role, repeat("")) for role in Row._fields), strict=False))


def _by_its_marks(row: Row) -> Row:
    positive, negative = _size_of(row.positive, row), _size_of(row.negative, row)
    is_both = positive == negative == 1
    return row._replace(
        polarity=Polarity.CONFLICT if is_both else "", weight=f"{positive - negative:.12g}"
    )


def _size_of(mark: str, row: Row) -> float:
    """A score, or 1 for a mark. Loughran and McDonald give the year, negative for a removal."""
    if (number := number_in(mark)) is not None:
        return float(number > 0) if abs(number) in range(2000, 2100) else abs(number)
    if is_missing(mark) or mark.lower() in _UNMARKED:
        return 0
    if not mark.isalpha() and mark not in "+*✓":
        raise row.error(f"{mark[:40]!r} is neither a number nor a mark such as x.")
    return 1


def _by_pattern(rows: list[Row], layout: Layout, remarks: list[str]) -> list[Row]:
    entries, unread, pattern = [], [], re.compile(layout.pattern, re.IGNORECASE)
    senses: dict[tuple[str, str], list[tuple[Row, int]]] = defaultdict(list)
    for row in rows:
        found = [match.groupdict("") for match in pattern.finditer(row.term)]
        if not found:
            unread.append(row.place)
        for roles in found:
            forms, rank = roles.pop("forms", ""), roles.pop("rank", "")
            own = row._replace(**roles)
            if rank:
                senses[own.term.replace("_", " "), own.word_class].append((own, int(rank)))
            else:
                entries += [own._replace(term=t) for t in [own.term, *forms.split(",")] if t]
    for (term, _), ranked in senses.items():
        mean = fmean([float(row.weight) for row, _ in ranked], [1 / rank for _, rank in ranked])
        entries.append(
            ranked[0][0]._replace(term=term, polarity="", weight=f"{mean:.6g}", gloss="")
        )
    remarks += words.listed("Left out, as they do not follow the layout", unread)
    return entries


def _centred(rows: list[Row], middle: float, file: str) -> list[Row]:
    role = "weight" if any(row.weight for row in rows) else "polarity"
    scores = [number_in(getattr(row, role)) for row in rows]
    if all(score is None for score in scores) or not math.isfinite(middle):
        raise NorLexError(f"{file} has no scores that {middle:g} could be the middle of.")
    return [
        row if score is None else row._replace(**{role: f"{score - middle:.10g}"})
        for row, score in zip(rows, scores, strict=True)
    ]


def _word_list(rows: list[Row], table: Table, side: Polarity | None) -> Listing:
    file, is_bare = table.grid.file, len(table.header) == 1
    if not (side := side or words.side_in_name(file)):
        raise NorLexError(
            f"{file} gives no sides or scores. For a plain word list, choose its side "
            "(--polarity), or put positive or negative in the file's name."
            if is_bare
            else LEXICON.lacking(file, table.header, "polarity")
        )
    odd = [repr(row.term) for row in rows if is_bare and _NOT_ONE_TERM.search(row.term)]
    remarks = table.remarks + words.listed("Read as one term each, though they may be more", odd)
    return Listing([row._replace(polarity=side) for row in rows], remarks)


def _scored(rows: list[Row], table: Table, side: Polarity | None, is_centred: bool) -> Listing:
    """Scores without a sign need something to say where they belong."""
    file, remarks = table.grid.file, table.remarks
    given = {row.polarity or row.weight for row in rows}
    scores = [score for score in map(number_in, given) if score is not None]
    are_labels = any(row.polarity for row in rows) and set(scores) <= SIGN_NUMBERS
    is_unsigned = len(scores) == len(given) > 0 and min(scores) >= 0
    if is_unsigned and not are_labels and (own := side or words.side_in_name(file)):
        rows = [row._replace(polarity=own, weight=row.weight or row.polarity) for row in rows]
        remarks.append(f"The scores in {file} have no sign, and were read as {own}.")
    elif is_unsigned and len(scores) > 1 and not (are_labels or is_centred):
        raise NorLexError(
            f"The scores in {file} run from {min(scores):g} to {max(scores):g}, so no entry would "
            "be negative. Say which score is neutral (--neutral-at), such as 5 on a scale from 1 "
            "to 9, or that all the words are on one side (--polarity)."
        )
    elif is_unsigned and len(rows) > 1:
        remarks.append(
            "No score is below 0, so no entry is negative. If the scale has its middle elsewhere, "
            "say where (--neutral-at)."
        )
    elif side:
        remarks.append(f"{file} gives its own sides, so it was not taken as {side}.")
    if any(row.weight for row in rows):
        unweighted = [
            r.place for r in rows if side_in(r.polarity) in SIDES and not number_in(r.weight)
        ]
        remarks += words.listed("With a side but no score, so given the size 1", unweighted)
    return Listing(rows, remarks)
