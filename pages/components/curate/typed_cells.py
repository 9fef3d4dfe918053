"""What was typed or pasted into the table's cells, read as decisions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from norlex_cli.plurals import counted
from norlex_core.errors import NorLexError
from norlex_core.formats import number_in, side_in
from norlex_core.lexicon import (
    SIDES,
    VERDICTS,
    Decision,
    Entry,
    Lexicon,
    Polarity,
    check_spelling,
    polarity_of,
    term_of,
)
from norlex_core.text import CONTENT_CLASSES, WordClass, has_word_classes
from pages.components.words import chips

Row = Mapping[str, str]  # Cells by column. A `key` names a row of the table, a `term` any word.

CLASS_NAMES = {None: ""} | {one: one.name.lower() for one in WordClass}
CLASS_CHOICES = ["any", *(CLASS_NAMES[one] for one in CONTENT_CLASSES)]
WEIGHT_DIGITS = 4  # As many as the table shows.
_CLASSES = {name: one for one, name in CLASS_NAMES.items()} | {
    "any": None,
    "adj": WordClass.ADJECTIVE,
    "adv": WordClass.ADVERB,
}
_MOST_FAULTS = 3


def decisions_in(lexicon: Lexicon, rows: Iterable[Row]) -> list[Decision]:
    """What the rows change. One faulty cell refuses them all, so a paste is never half stored."""
    decisions: dict[Entry, Decision] = {}
    faults = []
    for row in rows:
        try:
            for entry, decision in _read(lexicon, row):
                if decisions.setdefault(entry, decision) != decision:
                    raise NorLexError(f"{entry.spelling!r} is given twice, with different cells.")
        except NorLexError as error:
            faults.append(str(error))
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS:] = [f"And {counted(len(faults) - _MOST_FAULTS, 'more rows')}."]
    if faults:
        raise NorLexError(" ".join(faults))
    changes = [decision for decision in decisions.values() if not decision.is_empty]
    _check_no_two_meet(lexicon, changes)
    return changes


def verdicts_in(lexicon: Lexicon, rows: Iterable[Row]) -> list[Decision]:
    """Unlike a typed cell, these also confirm a side that an entry already has."""
    sides = ((entry_at(lexicon, row["key"]), Polarity.of(row["side"])) for row in rows)
    return [Decision(entry.spelling, side, word_class=entry.word_class) for entry, side in sides]


@lru_cache(maxsize=4)
def by_key(lexicon: Lexicon) -> dict[str, Entry]:
    """A row is known by its term. Only homographs add their class, so that a class can change."""
    listings = Counter(term.text for term in lexicon.entries)
    return {
        f"{text}\t{CLASS_NAMES[word_class]}" if listings[text] > 1 else text: entry
        for (text, word_class), entry in lexicon.entries.items()
    }


def entry_at(lexicon: Lexicon, key: str) -> Entry:
    if entry := by_key(lexicon).get(key):
        return entry
    raise NorLexError(f"{key.partition('\t')[0]!r} has since moved or left {lexicon.name}.")


def _read(lexicon: Lexicon, row: Row) -> Iterator[tuple[Entry, Decision]]:
    listed = [entry_at(lexicon, row["key"])] if "key" in row else _listed_as(lexicon, row)
    for old in listed:
        decision = Decision.changing(old, _edited(lexicon, old, row)).checked()
        if decision.magnitude and not decision.polarity and old.term in lexicon.overrides:
            lemma = lexicon.overrides[old.term].text
            raise NorLexError(f"{old.spelling!r} counts as {lemma!r}, and takes its weight.")
        yield old, decision
    if not listed:
        blank = Entry(check_spelling(row["term"]), Polarity.CONFLICT, magnitude=0)
        new = _edited(lexicon, blank, row)
        if new.polarity not in VERDICTS:
            raise NorLexError(
                f"{new.spelling!r} is not in {lexicon.name}. Give it a side to add it."
            )
        blank = blank._replace(word_class=new.word_class)
        yield blank, Decision.changing(blank, new).checked()


def _listed_as(lexicon: Lexicon, row: Row) -> list[Entry]:
    """Among homographs, a pasted class says which is meant."""
    spelling = check_spelling(row["term"])
    if "class" not in row:
        return lexicon.listed_as(spelling)
    if exact := lexicon.entries.get(term_of(spelling, _word_class(spelling, row["class"]))):
        return [exact]
    listed = lexicon.listed_as(spelling)
    return listed if len(listed) == 1 and listed[0].word_class is None else []


def _edited(lexicon: Lexicon, entry: Entry, row: Row) -> Entry:
    """An empty side or weight leaves the old one. An empty class, gloss or note clears it."""
    cells = {column: " ".join(text.split()) for column, text in row.items()}
    side, weight = cells.get("side", ""), cells.get("weight", "")
    if (score := number_in(side)) is not None:  # A list of words and scores has no side column.
        side, weight = polarity_of(score).value, weight or side
    if side:
        entry = entry._replace(polarity=_side(entry, side))
    if weight:
        entry = _weighted(entry, weight, keeps_side=bool(side))
    if "class" in cells:
        entry = _classed(entry, _word_class(entry.spelling, cells["class"]), lexicon.language)
    if "gloss" in cells and cells["gloss"] != chips.gloss_of(entry):  # It may be a built-in one.
        entry = entry._replace(gloss=cells["gloss"])
    return entry._replace(note=cells.get("note", entry.note))


def _side(entry: Entry, typed: str) -> Polarity:
    side = side_in(typed)
    if side is None or side not in (*VERDICTS, entry.polarity):
        choices = ", ".join(VERDICTS)
        raise NorLexError(f"{typed!r} is no side for {entry.spelling!r}. Choose {choices}.")
    return side


def _weighted(entry: Entry, typed: str, keeps_side: bool) -> Entry:
    """A weight is a size. With a sign in front, it also says the side."""
    weight = number_in(typed)
    if weight is None:
        raise NorLexError(
            f"{typed!r} is no weight for {entry.spelling!r}. Type a number, such as 2 or 0,5."
        )
    if not weight and entry.polarity not in SIDES:
        return entry  # As an export gives it for a word without a side.
    if not weight:
        raise NorLexError(f"{entry.spelling!r} cannot weigh 0. Make it neutral instead.")
    if weight < 0 or typed.startswith("+"):
        if keeps_side and entry.polarity != polarity_of(weight):
            raise NorLexError(f"{entry.spelling!r} cannot be {entry.polarity} and weigh {typed}.")
        entry = entry._replace(polarity=polarity_of(weight))
    as_shown = float(f"{entry.magnitude:.{WEIGHT_DIGITS}g}")
    return entry if abs(weight) == as_shown else entry._replace(magnitude=abs(weight))


def _word_class(spelling: str, typed: str) -> WordClass | None:
    name = typed.strip().lower().removesuffix(".")
    if name not in _CLASSES:
        choices = ", ".join(CLASS_CHOICES)
        raise NorLexError(f"{typed!r} is no word class for {spelling!r}. Choose {choices}.")
    return _CLASSES[name]


def _classed(entry: Entry, word_class: WordClass | None, language: str) -> Entry:
    if word_class is not None and word_class != entry.word_class:
        if not has_word_classes(language):
            raise NorLexError(f"NorLex knows no word classes in the language {language!r}.")
        if term_of(entry.spelling, word_class).word_class is None:
            raise NorLexError(f"{entry.spelling!r} is a phrase, and a phrase has no word class.")
    return entry._replace(word_class=word_class)


def _check_no_two_meet(lexicon: Lexicon, decisions: list[Decision]) -> None:
    """An entry that moved to its homograph's class would overwrite it."""
    taken = set(lexicon.entries)
    for decision in decisions:
        if decision.new_class is not None:
            if decision.term_after in taken:
                name = CLASS_NAMES[decision.class_after] or "any class"
                raise NorLexError(f"{decision.spelling!r} already has a row as {name}.")
            taken.add(decision.term_after)
