"""A lexicon or a list of decisions, from a file in any of the formats, a folder or an archive."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import files, tables, words
from norlex_core.formats.cells import number_in
from norlex_core.formats.entry_rows import MAX_ENTRIES, Choices, Listing, entry_of
from norlex_core.formats.registry import format_of
from norlex_core.formats.tables import Row
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import MAX_WEIGHT, SIDES, SIGNS, Entry, Polarity
from norlex_core.lexicon.lexicon import BASELINE, Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import Term
from norlex_core.text import check_language

METHOD = "import"
LANGUAGE = "language"  # The setting that holds the language, if the file says it.
MAX_LEXICON_BYTES = 200 * 2**20
_ENDINGS = (".txt", ".dic", ".yml", ".yaml", *tables.ENDINGS)


def read_lexicon(
    path: Path,
    side: Polarity | None = None,
    columns: Mapping[str, str] | None = None,
    sheet: str = "",
) -> Source:
    """A bare word list takes `side`, or else the side that its file name says."""
    rows, remarks = _listing(path, Choices(side, columns, sheet))
    entries = [entry_of(row) for row in rows]
    if not entries:
        raise NorLexError(f"{path.name} holds no entries.")
    remarks += _repeats(entries)
    is_scored = not any(words.key(row.cells["polarity"]) in words.POLARITIES for row in rows)
    if is_scored and len(entries) > 1 and all(entry.weight >= 0 for entry in entries):
        remarks.append(
            "No score is below 0, so no entry is negative. If the scale has its middle elsewhere, "
            "subtract that from the scores."
        )
    settings = {"file": path.resolve().name, **_settings(rows)}
    baseline = settings.pop(BASELINE, None)
    return Source(
        METHOD, METHOD, tuple(entries), settings, remarks=tuple(remarks), baseline=baseline
    )


def lexicon_in(path: Path, language: str = "no") -> Lexicon:
    """Named after the file. `language` is for a file that does not say its own."""
    source = read_lexicon(path)
    return Lexicon(files.stem(path), (source,), language=source.settings.get(LANGUAGE, language))


def read_decisions(path: Path) -> list[Decision]:
    decisions: dict[Term, Decision] = {}
    for row in _listing(path, Choices()).rows:
        entry = entry_of(row)
        if entry.polarity == Polarity.CONFLICT:
            continue  # An export's rows that nobody has decided on yet.
        has_weight = row.cells["weight"] and SIGNS[entry.polarity]
        decision = Decision(*entry[:6])._replace(magnitude=entry.magnitude if has_weight else None)
        if decisions.setdefault(entry.term, decision)[1:3] != decision[1:3]:
            raise row.error(f"{entry.spelling!r} is decided differently further up.")
    if not decisions:
        raise NorLexError(f"{path.name} holds no decisions.")
    return list(decisions.values())


def _listing(path: Path, choices: Choices) -> Listing:
    if files.is_collection(path):
        parts, remarks = _lists_in(path)
    else:
        parts, remarks = [(path.name, files.read_bytes(path, MAX_LEXICON_BYTES))], []
    rows: list[Row] = []
    for name, data in parts:
        files.check_size(len(data), name, limit=MAX_LEXICON_BYTES)
        if len(parts) > 1 and not data.strip():
            continue  # A side without words.
        listing = format_of(name).read(data, name, choices)
        rows += listing.rows
        remarks += listing.remarks
        if len(rows) > MAX_ENTRIES:
            raise NorLexError(f"{path.name} has over {MAX_ENTRIES:,} entries, the limit.")
    return Listing(rows, list(dict.fromkeys(remarks)))


def _lists_in(path: Path) -> tuple[list[tuple[str, bytes]], list[str]]:
    def wanted(file: PurePosixPath) -> bool:
        return files.ending(file) in _ENDINGS and file.stem.lower() not in files.NOT_DATA

    found = dict(sorted(files.members(path, wanted)))
    sided = [file for file in found if words.side_in_name(file.name) in SIDES]
    # NorSentLex has the same words as lemmas, as full forms and as raw translations.
    lemmas = [file for file in sided if file.name.startswith("Lemma_")]
    kept = lemmas or sided or list(found)
    if not sided and len(kept) != 1:
        raise NorLexError(
            f"{path.name} holds no word lists. Their names must say the side, as in NorSentLex "
            "or in positive.txt and negative.txt."
        )
    skipped = [] if lemmas else [file.name for file in found if file not in kept]
    parts = [(file.name, files.unpacked(found[file], file.name)) for file in kept]
    return parts, words.listed("Files left out, as their names say no side", skipped)


def _settings(rows: list[Row]) -> dict[str, Any]:
    """What holds for the whole lexicon stands on every row, so that it survives sorting."""
    settings: dict[str, Any] = {}
    with suppress(NorLexError, ValueError):  # Another tool's column, or words in many languages.
        (settings[LANGUAGE],) = map(check_language, {row.cells[LANGUAGE] for row in rows} - {""})
    for row in rows:
        if cell := row.cells[BASELINE]:
            value = number_in(cell)
            if value is None or abs(value) > MAX_WEIGHT:
                raise row.error(f"the baseline {cell[:40]!r} is not a number.")
            if settings.setdefault(BASELINE, value) != value:
                raise row.error("the baseline differs from the one above. A lexicon has only one.")
    return settings


def _repeats(entries: list[Entry]) -> list[str]:
    weights = defaultdict(list)
    for entry in entries:
        weights[entry.term].append(entry.weight)
    differing = {term.text: seen for term, seen in weights.items() if min(seen) < max(seen)}
    conflicts = [text for text, seen in differing.items() if min(seen) < 0 < max(seen)]
    averaged = sorted(differing.keys() - set(conflicts))
    return [
        *words.listed("Terms that are listed on both sides, and score 0 until decided", conflicts),
        *words.listed("Terms that are listed with different scores, and get the mean", averaged),
    ]
