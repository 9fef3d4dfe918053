"""NorLex's own lexicon format: tab-separated, with a header, and safe to open in a spreadsheet."""

import csv
import io
import re
from pathlib import Path

from norlex_core.entries import Entry, Polarity
from norlex_core.formats.files import replacing
from norlex_core.lexicon import Lexicon
from norlex_core.matching import Matcher
from norlex_core.terms import Fit

HEADER = "term polarity weight word_class gloss note source seed parent iteration similarity path"
PATH_JOINER = " → "
_FORMULA = re.compile(r"'*[-=+@]")
_ORDER = {polarity: place for place, polarity in enumerate(Polarity)}


def guard(cell: str) -> str:
    """A spreadsheet runs a cell such as `=)` or `+1` as a formula, unless an apostrophe leads."""
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def to_tsv(lexicon: Lexicon) -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow(HEADER.split())
    writer.writerows(map(_cells, exported_entries(lexicon)))
    return out.getvalue()


def write_lexicon(lexicon: Lexicon, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_bytes(to_tsv(lexicon).encode())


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


def _cells(entry: Entry) -> list[str]:
    path = entry.path
    return [
        guard(entry.spelling),
        entry.polarity,
        f"{entry.weight + 0:.12g}",
        "" if entry.word_class is None else entry.word_class.name.lower(),
        guard(entry.gloss),
        guard(entry.note),
        guard(entry.source),
        guard(path[0]) if path else "",
        guard(path[-1]) if path else "",
        str(len(path)) if path else "0" * (entry.source == "seed"),
        "" if entry.similarity is None else f"{entry.similarity:.4f}",
        guard(PATH_JOINER.join([*path, entry.spelling])) if path else "",
    ]
