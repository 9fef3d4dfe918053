"""The log behind both built-in lexicons: a term, its grade in each, and its gloss.

A grade is 0 (neutral), 0.5 (faint), 1, 2 or 3 (strong), with the sign of its side. A term
that is neutral in both has a gloss only if it is meant to be listed, to stop a false hit.
"""

import csv
from pathlib import Path

from norlex_core.lexicon.entry import Entry, polarity_of
from norlex_core.text import WordClass
from norlex_core.workspace.builtin import NORLEX_NO, NORLEX_REVIEWS

FILE = Path(__file__).with_name("decisions.tsv")
COLUMNS = {NORLEX_NO: "general", NORLEX_REVIEWS: "reviews"}


def decided(name: str) -> list[Entry]:
    """Every term of the log, with the grade that it has in this lexicon as its weight."""
    with FILE.open(encoding="utf-8", newline="") as file:
        return [
            _entry(row, float(row[COLUMNS[name]])) for row in csv.DictReader(file, delimiter="\t")
        ]


def _entry(row: dict[str, str], grade: float) -> Entry:
    word_class = WordClass[row["word_class"].upper()] if row["word_class"] else None
    return Entry(row["term"], polarity_of(grade), abs(grade) or 1, word_class, row["gloss"])
