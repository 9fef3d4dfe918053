"""A lexicon or a list of decisions, from a file in any of the formats, a folder or an archive."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PurePosixPath

from norlex_core.errors import NorLexError
from norlex_core.formats import files, tables, words
from norlex_core.formats.cells import number_in
from norlex_core.formats.entry_rows import Listing, Row, entry_of
from norlex_core.formats.registry import format_of
from norlex_core.formats.tables import NO_CHOICES, Choices
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import MAX_WEIGHT, SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import Term
from norlex_core.text import check_language

METHOD = "import"
MAX_ENTRIES = 500_000
MAX_LEXICON_BYTES = 200 * 2**20
_ENDINGS = (".txt", ".dic", ".yml", ".yaml", ".tff", *tables.ENDINGS)


def lexicon_in(path: Path, language: str = "no", choices: Choices = NO_CHOICES) -> Lexicon:
    """Named after the file. `language` is for a file that does not say its own."""
    rows, remarks = _listing(path, choices)
    entries = tuple(map(entry_of, rows))
    if not entries:
        raise NorLexError(f"{path.name} holds no entries.")
    # What holds for the whole lexicon stands on every row, so that it survives sorting.
    with suppress(NorLexError, ValueError):  # Another tool's column, or words in many languages.
        (language,) = map(check_language, {row.language for row in rows} - {""})
    settings, noticed = {"file": path.resolve().name}, (*remarks, *_repeats(entries))
    source = Source(METHOD, METHOD, entries, settings, remarks=noticed, baseline=_baseline(rows))
    return Lexicon(files.stem(path), (source,), language=language)


def read_lexicon(path: Path, choices: Choices = NO_CHOICES) -> Source:
    return lexicon_in(path, choices=choices).sources[0]


def read_decisions(path: Path, choices: Choices = NO_CHOICES) -> tuple[list[Decision], list[str]]:
    """With the remarks. Unlike a whole lexicon, a few decisions may well be all positive."""
    rows, remarks = _listing(path, choices._replace(neutral_at=choices.neutral_at or 0))
    decisions: dict[Term, Decision] = {}
    for row in rows:
        entry = entry_of(row)
        if entry.polarity == Polarity.CONFLICT:
            continue  # An export's rows that nobody has decided on yet.
        size = entry.magnitude if row.weight and entry.polarity in SIDES else None
        own = Decision(
            entry.spelling, entry.polarity, size, entry.word_class, entry.gloss, entry.note
        )
        first = decisions.setdefault(entry.term, own)
        if (first.polarity, first.magnitude) != (own.polarity, own.magnitude):
            raise row.error(f"{entry.spelling!r} is decided differently further up.")
    if not decisions:
        raise NorLexError(f"{path.name} holds no decisions.")
    return list(decisions.values()), remarks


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


def _baseline(rows: list[Row]) -> float | None:
    baseline = None
    for row in (row for row in rows if row.baseline):
        value = number_in(row.baseline)
        if value is None or abs(value) > MAX_WEIGHT:
            raise row.error(f"the baseline {row.baseline[:40]!r} is not a number.")
        if baseline not in (None, value):
            raise row.error("the baseline differs from the one above. A lexicon has only one.")
        baseline = value
    return baseline


def _repeats(entries: tuple[Entry, ...]) -> list[str]:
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
