"""Writers for lists of words: AFINN, VADER, one list for each side, and NorSentLex's folders."""

from collections.abc import Iterable

from norlex_core.formats import files
from norlex_core.formats.inflections import readings_alone, with_all_forms
from norlex_core.lexicon.entry import SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import WordClass

_NORSENTLEX_CLASSES = (WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB)


def write_afinn(entries: list[Entry], _: Lexicon) -> bytes:
    return _lines(f"{entry.spelling}\t{entry.weight:.0f}" for entry in entries)


def write_vader(entries: list[Entry], _: Lexicon) -> bytes:
    """The last two columns are the raters' deviation and their ratings, which VADER ignores."""
    return _lines(f"{entry.spelling}\t{entry.weight:.6g}\t0\t[]" for entry in entries)


def write_sides(entries: list[Entry], _: Lexicon) -> bytes:
    return files.zipped(
        {f"{s}.txt": _lines(e.spelling for e in entries if e.polarity == s) for s in SIDES}
    )


def write_norsentlex(entries: list[Entry], lexicon: Lexicon) -> bytes:
    """A word without a class of its own is filed under the one that it has standing alone."""
    alone = readings_alone([entry.spelling for entry in entries], lexicon.language)
    # Empty lists too, or an earlier export's words would stay in the folder.
    groups = [*(f"Lemma_{c.name}" for c in _NORSENTLEX_CLASSES), "Lemma_OTHER", "Fullform"]
    lists: dict[tuple[str, Polarity], set[str]] = {(g, s): set() for g in groups for s in SIDES}
    for entry, (_, _, guess) in zip(entries, alone, strict=True):
        word_class = guess if entry.word_class is None else entry.word_class
        group = word_class.name if word_class in _NORSENTLEX_CLASSES else "OTHER"
        lists[f"Lemma_{group}", entry.polarity].add(entry.spelling)
    for entry in with_all_forms(entries, lexicon):
        lists["Fullform", entry.polarity].add(entry.spelling)
    return files.zipped(
        {
            f"{group.split('_')[0]}/{group}_{side.capitalize()}_lexicon.txt": _lines(listed)
            for (group, side), listed in lists.items()
        }
    )


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(line + "\n" for line in sorted(lines)).encode()
