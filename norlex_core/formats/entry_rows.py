"""From the rows of a table to a lexicon's entries."""

from collections.abc import Sequence
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import cells, words
from norlex_core.formats.cells import is_verdict, number_in, side_in
from norlex_core.formats.columns import Found, Role, Rows, Schema, contents
from norlex_core.formats.tsv import PATH_JOINER
from norlex_core.lexicon.entry import MAX_WEIGHT, Entry, Polarity, polarity_of
from norlex_core.lexicon.term import check_spelling
from norlex_core.text import WordClass

_SHEET_ERRORS = ("#NAME?", "#NAVN?", "#VALUE!", "#VERDI!", "#REF!", "#ERROR!", "#N/A", "#DIV/0!")


class Row(NamedTuple):
    """An entry as a file spells it."""

    file: str
    place: str
    term: str
    polarity: str = ""
    weight: str = ""
    word_class: str = ""
    gloss: str = ""
    note: str = ""
    source: str = ""
    path: str = ""
    similarity: str = ""
    language: str = ""
    baseline: str = ""
    positive: str = ""  # A mark or a score in that side's column.
    negative: str = ""

    def error(self, problem: str) -> NorLexError:
        return NorLexError(f"{self.file}, {self.place}: {problem}")


class Listing(NamedTuple):
    rows: list[Row]
    remarks: list[str]


def _guess(top: Rows) -> Found:
    """The first text is the term, and the first number after it the score, as in VADER's file."""
    texts, numbers, sides = contents(top)
    term = min(texts or numbers + sides)
    scores = [at for at in numbers if at > term] or [at for at in numbers[::-1] if at < term]
    found = {"polarity": [at for at in sides if at != term], "weight": scores}
    return {"term": term} | {role: places[0] for role, places in found.items() if places}


def _word_class_in(cell: str) -> WordClass | None:
    return words.WORD_CLASSES.get(words.key(cell))


def _are_classes(column: Sequence[str]) -> bool:
    return cells.mostly(lambda cell: _word_class_in(cell) is not None, column)


LEXICON = Schema(
    {
        "term": Role(
            "term word ord words terms", "lemma token phrase entry uttrykk key", cells.are_texts
        ),
        "polarity": Role(
            "polarity polaritet sentiment label verdict decision",
            "side class klasse",
            cells.are_sides,
        ),
        "weight": Role(
            "weight vekt score",
            "valence valence_mean value verdi strength styrke poeng",
            cells.are_ratings,
        ),
        "word_class": Role("word_class ordklasse upos", "pos class klasse", _are_classes),
        "gloss": Role("gloss english engelsk translation"),
        "note": Role("note notat comment kommentar merknad"),
        **{own: Role(own) for own in ("source", "path", "similarity", "language", "baseline")},
    },
    content="term",
    side="polarity",
    score="weight",
    guess=_guess,
    is_prose=False,
    derived=("seed", "parent", "iteration", "now", "kind", "reason", "reasons"),
)


def entry_of(row: Row) -> Entry:
    try:
        spelling = check_spelling(row.term)
    except NorLexError as error:
        raise row.error(str(error)) from None
    if spelling in _SHEET_ERRORS:
        raise row.error(f"a spreadsheet has turned the term into {spelling}. Type ' before it.")
    word_class = _word_class_in(row.word_class)
    if row.word_class and word_class is None:
        known = "adjective, adverb, noun, verb, name or other"
        raise row.error(f"{row.word_class[:40]!r} is not {known}.")
    polarity, magnitude = _verdict(row, spelling)
    path, similarity = tuple(row.path.split(PATH_JOINER)[:-1]), number_in(row.similarity)
    return Entry(
        spelling, polarity, magnitude, word_class, row.gloss, row.note, row.source, path, similarity
    )


def _verdict(row: Row, spelling: str) -> tuple[Polarity, float]:
    side, weight = row.polarity, row.weight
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
    polarity = side_in(side) or polarity_of(number_in(side or weight) or 0)
    if polarity == Polarity.POSITIVE and (score or 0) < 0:
        raise row.error(f"{spelling!r} is positive, but has the score {weight}.")
    # A side with the score 0 is a conflict or a pruned word that someone has since decided on.
    return polarity, size or 1.0
