"""From the rows of a table to a lexicon's entries."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import words
from norlex_core.formats.cells import is_verdict, number_in
from norlex_core.formats.columns import Columns, Top, contents
from norlex_core.formats.tables import Row, Table, open_table
from norlex_core.formats.tsv import PATH_JOINER, unguard
from norlex_core.lexicon.entry import MAX_WEIGHT, SIDES, Entry, Polarity, polarity_of
from norlex_core.lexicon.term import check_spelling

MAX_ENTRIES = 500_000
_NOT_ONE_TERM = re.compile(r"\w[,;]| [-+]?[\d.,]+$|^(?i:positive|negative) (?i:ord|words)")
_SHEET_ERRORS = ("#NAME?", "#NAVN?", "#VALUE!", "#VERDI!", "#REF!", "#ERROR!", "#N/A", "#DIV/0!")


class Choices(NamedTuple):
    """What the user may have to say about a file."""

    side: Polarity | None = None  # Of a bare word list.
    columns: Mapping[str, str] | None = None
    sheet: str = ""


class Listing(NamedTuple):
    rows: list[Row]
    remarks: list[str]


def _guess(top: Top) -> dict[str, int]:
    """The first text is the term, and the first number after it the score, as in VADER's file."""
    texts, numbers, sides = contents(top)
    term = min(texts or numbers + sides)
    scores = [at for at in numbers if at > term] or [at for at in numbers[::-1] if at < term]
    found = {"polarity": [at for at in sides if at != term], "weight": scores}
    return {"term": term} | {role: places[0] for role, places in found.items() if places}


COLUMNS = Columns(
    {
        "term": "term word ord lemma token phrase entry uttrykk words terms key",
        "polarity": "polarity polaritet sentiment label side class klasse verdict decision",
        "weight": "weight vekt score valence value verdi strength styrke poeng",
        "word_class": "word_class ordklasse upos pos",
        "gloss": "gloss english engelsk translation",
        "note": "note notat comment kommentar merknad",
        "source": "source",
        "path": "path",
        "similarity": "similarity",
        "language": "language",
        "baseline": "baseline",
    },
    side_role="polarity",
    guess=_guess,
    is_prose=False,
    derived=("seed", "parent", "iteration"),
)


def row_of(file: str, at: str, **cells: str) -> Row:
    return Row(file, at, dict.fromkeys(COLUMNS.names, "") | cells)


def table_of(data: bytes, file: str, choices: Choices) -> Table:
    return open_table(data, file, COLUMNS.choosing(choices.columns), choices.sheet)


def read_table(data: bytes, file: str, choices: Choices) -> Listing:
    """Any table, AFINN's and VADER's lists, or a bare word list."""
    table = table_of(data, file, choices)
    if not table.has_header and table.grid.separator == "," and "weight" in table.found:
        at = table.found["weight"]
        if any(row[at + 1].strip().isdecimal() for row in table.top if len(row) > at + 1):
            raise NorLexError(f"{file}: a comma is both separator and decimal mark. Use tabs.")
    rows, remarks = table.rows(MAX_ENTRIES), table.remarks
    if table.has_header and table.grid.separator:
        for row in rows:
            row.cells.update({role: unguard(c) for role, c in row.cells.items() if c[:1] == "'"})
    side = choices.side or words.side_in_name(file)
    scores = [number_in(row.cells["weight"]) for row in rows if row.cells["weight"]]
    if any(row.cells["polarity"] for row in rows) or any(s is None or s < 0 for s in scores):
        if choices.side:
            remarks.append(f"{file} gives its own sides, so it was not taken as {choices.side}.")
    elif side:
        for row in rows:
            row.cells["polarity"] = side
        remarks += [f"The scores in {file} have no sign, and were read as {side}."] * bool(scores)
    elif rows and not scores:
        if len(table.header) > 1:
            raise table.columns.lacking(file, table.header, "polarity")
        raise NorLexError(
            f"{file} gives no sides or scores. For a plain word list, choose its side "
            "(--polarity), or put positive or negative in the file's name."
        )
    if scores:
        sided = [r for r in rows if words.POLARITIES.get(words.key(r.cells["polarity"])) in SIDES]
        unweighted = [row.at for row in sided if not number_in(row.cells["weight"])]
        remarks += words.listed("With a side but no score, so given the size 1", unweighted)
    elif len(table.header) == 1:
        odd = [repr(term) for row in rows if _NOT_ONE_TERM.search(term := row.cells["term"])]
        remarks += words.listed("Read as one term each, though they may be more", odd)
    return Listing(rows, remarks)


def entry_of(row: Row) -> Entry:
    cells = row.cells
    try:
        spelling = check_spelling(cells["term"])
    except NorLexError as error:
        raise row.error(str(error)) from None
    if spelling in _SHEET_ERRORS:
        raise row.error(f"a spreadsheet has turned the term into {spelling}. Type ' before it.")
    word_class = words.key(cells["word_class"])
    if word_class and word_class not in words.WORD_CLASSES:
        raise row.error(f"{word_class[:40]!r} is not adjective, adverb, noun, verb, name or other.")
    polarity, magnitude = _verdict(row, spelling)
    return Entry(
        spelling,
        polarity,
        magnitude,
        words.WORD_CLASSES.get(word_class),
        cells["gloss"],
        cells["note"],
        cells["source"],
        tuple(cells["path"].split(PATH_JOINER)[:-1]),
        number_in(cells["similarity"]),
    )


def _verdict(row: Row, spelling: str) -> tuple[Polarity, float]:
    side, weight = row.cells["polarity"], row.cells["weight"]
    if not side and not weight:
        raise row.error(f"{spelling!r} has no polarity or score.")
    if side and not is_verdict(side):
        raise row.error(f"{side[:40]!r} is not positive, negative, neutral, unsure or a number.")
    score = number_in(weight or side)
    if weight and score is None:
        raise row.error(f"the score {weight[:40]!r} is not a number.")
    size = 1.0 if score is None else abs(score)
    if size > MAX_WEIGHT:
        raise row.error(f"the score {score:g} is beyond ±{MAX_WEIGHT:g}, the limit.")
    polarity = words.POLARITIES.get(words.key(side)) or polarity_of(number_in(side or weight) or 0)
    if polarity == Polarity.POSITIVE and (score or 0) < 0:
        raise row.error(f"{spelling!r} is positive, but has the score {weight}.")
    # A side with the score 0 is a conflict or a pruned word that someone has since decided on.
    return polarity, size or 1.0
