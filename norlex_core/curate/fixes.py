"""From a kind of error to the edits that would mend it. All of it is worked out on train."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.curate.effects import gains_of, pruning_changes
from norlex_core.evaluation.evaluation import CLASSES, PREDICTED, Evaluation
from norlex_core.induce.corpus_evidence import FLAT, TOPICAL, leanings_of
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.guards import may_carry_sentiment
from norlex_core.lexicon.entry import SIDES, Entry, polarity_of
from norlex_core.scoring.index import Index
from norlex_core.scoring.rules import tally
from norlex_core.text import WordClass

MIN_Z = 2.0  # A missing word must lean its way within categories, or topic words would lead.


class Fix(NamedTuple):
    entry: Entry
    mends: int  # Training documents that would leave the cell, towards their true side.
    gain: float  # In balanced accuracy over all training documents, with those that it breaks.


def culprits(train: Evaluation, gold: str, predicted: str, limit: int) -> list[Fix]:
    """The entries whose pruning would mend most of a cell's errors."""
    entries = list(train.scores.lexicon)
    if not entries:
        return []
    mends, gains = _outcomes(train, pruning_changes(train), gold, predicted)
    ranked = np.lexsort((-gains, -mends))[: min(limit, np.count_nonzero(mends))]
    return [Fix(entries[column], int(mends[column]), float(gains[column])) for column in ranked]


def missing_words(
    train: Evaluation, counts: WordCounts, gold: str, predicted: str, limit: int
) -> list[Fix]:
    """The unlisted words that would gain most on the cell's true side. Negation is left aside."""
    lexicon, sign = train.scores.lexicon, CLASSES[gold]
    words, hits = _leaning_words(train.scores.index, counts, sign)
    usual = float(np.median([entry.magnitude for entry in lexicon.on(*SIDES)] or [1]))
    added, scores = hits.tocoo(), train.scores
    one_hit = tally(np.array([scores.rule.units(sign * usual)]), np.zeros(1, np.intp), 1)
    units = scores.units_of(scores.tallies[:, added.row] + one_hit * added.data)
    changes = csc_array((units - scores.units[added.row], added.coords), hits.shape)
    mends, gains = _outcomes(train, changes, gold, predicted)
    fixes: list[Fix] = []
    for column in np.lexsort((-mends, -gains)).tolist():
        if len(fixes) == limit or gains[column] <= 0:
            break
        if mends[column] and not lexicon.listed_as(words[column]):
            entry = Entry(words[column], polarity_of(sign), usual)
            fixes.append(Fix(entry, int(mends[column]), float(gains[column])))
    return fixes


def _outcomes(
    train: Evaluation, changes: csc_array, gold: str, predicted: str
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    moved = changes.tocoo()
    right, said = CLASSES[gold], PREDICTED[predicted]
    in_cell = (train.documents.gold == right) & (train.predicted == said)
    # From wrong to undecided counts too: in a short text, pruning can do no more.
    is_nearer = abs(np.sign(train.units[moved.row] + moved.data) - right) < abs(said - right)
    mended = in_cell[moved.row] & is_nearer
    return np.bincount(moved.col[mended], minlength=changes.shape[1]), gains_of(train, changes)


@lru_cache(maxsize=4)
def _leaning_words(index: Index, counts: WordCounts, sign: int) -> tuple[list[str], csc_array]:
    _, lean, z, concentration, _ = leanings_of(counts)
    is_leaning = (z * sign >= MIN_Z) & (lean * sign >= FLAT)
    is_general = (concentration <= TOPICAL) | (counts.classes == WordClass.ADJECTIVE)
    leaning = (counts.words[row] for row in np.flatnonzero(is_leaning & is_general))
    words = [word for word in leaning if may_carry_sentiment(word, index.language, counts)]
    readings = [index.lemmas.equal_to(word) for word in words]
    flat = [row for rows in readings for row in rows]
    columns = np.repeat(np.arange(len(words)), list(map(len, readings)))
    to_words = csc_array(
        (np.ones(len(flat), np.int64), (np.arange(len(flat)), columns)), (len(flat), len(words))
    )
    return words, index.counts[:, flat] @ to_words
