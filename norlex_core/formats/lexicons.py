"""Lexicons from tables, AFINN-style lists, bare word lists and NorSentLex's folders."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from norlex_core.entries import MAX_WEIGHT, SIDES, SIGNS, Decision, Entry, Polarity, polarity_of
from norlex_core.errors import NorLexError
from norlex_core.formats import files, tables, words
from norlex_core.formats.tables import Columns, Row
from norlex_core.formats.tsv import PATH_JOINER, unguard
from norlex_core.sources import Source
from norlex_core.terms import Term, check_spelling

METHOD = "import"
MAX_ENTRIES = 500_000
COLUMNS = Columns(
    {
        "term": "term word ord lemma token phrase entry uttrykk",
        "polarity": "polarity polaritet sentiment label side class klasse verdict decision",
        "weight": "weight vekt score valence value verdi strength styrke",
        "word_class": "word_class ordklasse upos pos",
        "gloss": "gloss english engelsk translation",
        "note": "note notat comment kommentar merknad",
        "source": "source",
        "path": "path",
        "similarity": "similarity",
    }
)
_COMMENT = re.compile(r"#(?!\w+$)|;(?![-')(]|[dp]$)", re.IGNORECASE)  # But not #fail or ;-).
_EMPTY = dict.fromkeys(COLUMNS.names, "")


def read_lexicon(path: Path, side: Polarity | None = None) -> Source:
    """A bare word list takes `side`, or else the side that its file name says."""
    rows = _in_collection(path) if files.is_collection(path) else _in_file(path, side)
    entries = [_entry(row) for row in rows]
    if not entries:
        raise NorLexError(f"{path.name} holds no entries.")
    if len(entries) > MAX_ENTRIES:
        raise NorLexError(
            f"{path.name} has {len(entries):,} entries; the limit is {MAX_ENTRIES:,}."
        )
    settings = {"file": path.resolve().name}
    return Source(METHOD, METHOD, tuple(entries), settings, remarks=tuple(_repeats(entries)))


def read_decisions(path: Path) -> list[Decision]:
    decisions: dict[Term, Decision] = {}
    for row in _in_file(path, None):
        entry = _entry(row)
        if entry.polarity == Polarity.CONFLICT:
            continue  # An export's rows that nobody has decided on yet.
        has_weight = row.cells["weight"] and SIGNS[entry.polarity]
        decision = Decision(*entry[:6])._replace(magnitude=entry.magnitude if has_weight else None)
        if decisions.setdefault(entry.term, decision)[1:3] != decision[1:3]:
            raise row.error(f"{entry.spelling!r} is decided differently further up.")
    if not decisions:
        raise NorLexError(f"{path.name} holds no decisions.")
    return list(decisions.values())


def _in_file(path: Path, side: Polarity | None) -> Iterator[Row]:
    return _rows(files.read_text(path), path.name, side or _side_in_name(path.name))


def _in_collection(path: Path) -> Iterator[Row]:
    def wanted(file: PurePosixPath) -> bool:
        return file.suffix.lower() == ".txt" and _side_in_name(file.name) is not None

    lists = dict(files.members(path, wanted))
    if not lists:
        raise NorLexError(
            f"{path.name} holds no word lists. Their names must say the side, as in NorSentLex "
            "or in positive.txt and negative.txt."
        )
    # NorSentLex has the same words as lemmas, as full forms and as raw translations.
    for file in sorted([file for file in lists if file.name.startswith("Lemma_")] or lists):
        yield from _rows(files.decode(lists[file], file.name), file.name, _side_in_name(file.name))


def _side_in_name(name: str) -> Polarity | None:
    parts = re.findall(r"[a-zæøå]{3,}", name.lower())
    if "negative" in parts and "positive" not in parts:
        return Polarity.NEGATIVE  # In NorSentLex's file names, POS is a part of speech.
    said = {words.POLARITIES.get(part) for part in parts} & set(SIDES)
    return said.pop() if len(said) == 1 else None


def _rows(text: str, file: str, side: Polarity | None) -> Iterator[Row]:
    if tables.is_json(text):
        rows: Iterator[Row] | None = tables.json_rows(text, file, COLUMNS)
    else:
        rows = tables.delimited_rows(text, file, COLUMNS)
    found = [row for row in rows or _headerless(text, file) if not _is_comment(row)]
    is_bare = not any(row.cells["polarity"] or row.cells["weight"] for row in found)
    if is_bare and found and side is None:
        raise NorLexError(
            f"{file} gives no sides or scores. Its columns are "
            f"{', '.join(repr(cell[:40]) for cell in tables.first_cells(text)[:20])}. Name them "
            "term and polarity (or weight), or if it is a plain word list, put positive or "
            "negative in the file's name."
        )
    for row in found:
        yield row._replace(cells=row.cells | {"polarity": side}) if is_bare and side else row


def _headerless(text: str, file: str) -> Iterator[Row]:
    """A term on each line, and after it perhaps a side, a score or both."""
    lines = [line.strip() for line in text[:20_000].splitlines()]

    def scored_lines(separator: str) -> int:
        cells = ([c for c in line.split(separator) if c.strip()][1:2] for line in lines)
        return sum(_is_verdict(cell.strip(' "')) for second in cells for cell in second)

    # Tabs come first among equals, so a bare list stays whole where a phrase has a comma.
    separator = max(tables.SEPARATORS, key=scored_lines)
    for line, cells in tables.split_lines(text, file, separator):
        term, *rest = [cell.strip() for cell in cells if cell.strip()]
        if separator == "," and len(rest) > 1 and tables.number(",".join(rest[:2])) is not None:
            raise NorLexError(f"{file}, line {line}: a comma is both separator and decimal mark.")
        found = {"term": term}
        for cell in rest[:2]:
            if tables.number(cell) is not None:
                found.setdefault("weight", cell)
            elif len(found) == 1 or _is_verdict(cell):
                found.setdefault("polarity", cell)
        if not (separator == ";" and not cells[0] and not any(map(_is_verdict, rest))):
            yield Row(f"{file}, line {line}", _EMPTY | found)


def _is_verdict(cell: str) -> bool:
    return cell.lower() in words.POLARITIES or tables.number(cell) is not None


def _is_comment(row: Row) -> bool:
    has_verdict = _is_verdict(row.cells["polarity"]) or _is_verdict(row.cells["weight"])
    return not has_verdict and _COMMENT.match(row.cells["term"]) is not None


def _entry(row: Row) -> Entry:
    cells = row.cells
    try:
        spelling = check_spelling(unguard(cells["term"]))
    except NorLexError as error:
        raise row.error(str(error)) from None
    word_class = cells["word_class"].lower()
    if word_class and word_class not in words.WORD_CLASSES:
        raise row.error(f"{word_class!r} is not adjective, adverb, noun, verb, name or other.")
    polarity, magnitude = _verdict(row, spelling)
    return Entry(
        spelling,
        polarity,
        magnitude,
        words.WORD_CLASSES.get(word_class),
        unguard(cells["gloss"]),
        unguard(cells["note"]),
        unguard(cells["source"]),
        tuple(unguard(cells["path"]).split(PATH_JOINER)[:-1]),
        tables.number(cells["similarity"]),
    )


def _verdict(row: Row, spelling: str) -> tuple[Polarity, float]:
    side, weight = row.cells["polarity"], row.cells["weight"]
    if not side and not weight:
        raise row.error(f"{spelling!r} has no polarity or score.")
    if side and not _is_verdict(side):
        raise row.error(f"{side[:40]!r} is not positive, negative, neutral, unsure or a number.")
    number = tables.number(weight or side)
    if weight and number is None:
        raise row.error(f"the score {weight[:40]!r} is not a number.")
    size = 1.0 if number is None else abs(number)
    if size > MAX_WEIGHT:
        raise row.error(f"the score {number:g} is beyond ±{MAX_WEIGHT:g}, the limit.")
    polarity = words.POLARITIES.get(side.lower()) or polarity_of(tables.number(side or weight) or 0)
    if polarity == Polarity.POSITIVE and (number or 0) < 0:
        raise row.error(f"{spelling!r} is positive, but has the score {weight}.")
    # A side with the score 0 is a conflict or a pruned word that someone has since decided on.
    return polarity, size or 1.0


def _repeats(entries: list[Entry]) -> Iterator[str]:
    weights = defaultdict(set)
    for entry in entries:
        weights[entry.term].add(entry.weight)
    differing = {term.text: seen for term, seen in weights.items() if len(seen) > 1}
    conflicts = [text for text, seen in differing.items() if min(seen) < 0 < max(seen)]
    for texts, what in (
        (conflicts, "on both sides, and score 0 until decided"),
        (sorted(differing.keys() - set(conflicts)), "with different scores, and get the mean"),
    ):
        if texts:
            more = ", …" if len(texts) > 10 else "."
            yield f"Terms that are listed {what} ({len(texts):,}): {', '.join(texts[:10])}{more}"
