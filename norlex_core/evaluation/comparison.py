"""Two lexicons, or two versions of one: where they differ, and whether it matters."""

from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import paired_p_value
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon

ASPECTS = {
    "side": attrgetter("polarity"),
    "weight": attrgetter("magnitude"),
    "class": attrgetter("word_class"),
    "gloss": attrgetter("gloss"),
    "note": attrgetter("note"),
}


class Flips(NamedTuple):
    fixed: NDArray[np.intp]  # The corpus rows that gained credit, by a half or a whole.
    broken: NDArray[np.intp]
    gain: float


class Difference(NamedTuple):
    spelling: str
    before: Entry | None
    after: Entry | None
    aspects: tuple[str, ...]  # Of ASPECTS; or else "added" or "removed".


def differing_entries(before: Lexicon, after: Lexicon) -> list[Difference]:
    """All that a curator can set counts, also what changes no score."""
    added = {term.text: term for term in after.entries if term not in before.entries}
    unpaired, differences = dict(after.entries), []
    for term, old in before.entries.items():
        # A word that is gone from one class, and new in another, has moved.
        new = unpaired.pop(term if term in after.entries else added.get(term.text, term), None)
        if new is None:
            differences.append(Difference(old.spelling, old, None, ("removed",)))
        elif aspects := tuple(name for name, of in ASPECTS.items() if of(old) != of(new)):
            differences.append(Difference(new.spelling, old, new, aspects))
    return differences + [Difference(e.spelling, None, e, ("added",)) for e in unpaired.values()]


def flips(before: Evaluation, after: Evaluation) -> Flips:
    rows = before.documents.rows
    fixed, broken = after.credit > before.credit, after.credit < before.credit
    return Flips(rows[fixed], rows[broken], after.balanced_accuracy - before.balanced_accuracy)


def p_value(before: Evaluation, after: Evaluation) -> float:
    """Of the difference in balanced accuracy, by an exact paired permutation test."""
    return paired_p_value(after.credit - before.credit, before.documents.gold)
