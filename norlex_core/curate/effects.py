"""What pruning each entry would do to the accuracy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array

from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import credit_of
from norlex_core.lexicon.term import Term


class Effect(NamedTuple):
    hits: int
    gain: float  # In balanced accuracy, if the entry is pruned. Positive where it does harm.
    withdraws: int  # Other entries that go with it, or change.


def pruning_effects(evaluation: Evaluation) -> dict[Term, Effect]:
    lexicon = evaluation.scores.lexicon
    if not lexicon.entries:
        return {}
    hits = evaluation.hits.sum(axis=0).tolist()
    gains = gains_of(evaluation, pruning_changes(evaluation)).tolist()
    return {
        term: Effect(count, gain, len(lexicon.dependents.get(term, ())))
        for term, count, gain in zip(lexicon.entries, hits, gains, strict=True)
    }


def pruning_changes(evaluation: Evaluation) -> csc_array:
    """Documents by entries: what pruning the entry, with its dependents, adds to the score."""
    scores = evaluation.scores
    lexicon, units_of = scores.lexicon, scores.rule.units
    columns = {term: column for column, term in enumerate(lexicon.entries)}
    changes = [
        (units_of(weight) - units_of(lexicon.entries[term].weight), columns[term], column)
        for pruned, column in columns.items()
        for term, weight in [(pruned, 0.0), *lexicon.dependents.get(pruned, {}).items()]
    ]
    by, *cells = np.array(changes, np.int64).T
    return scores.hit_counts.signed @ csc_array((by, cells), shape=(len(columns),) * 2)


def units_after(evaluation: Evaluation, changes: coo_array) -> NDArray[np.int64]:
    """The score that each change leads to. With its last hit, a document loses the baseline too."""
    units = evaluation.units[changes.row] + changes.data.round().astype(np.int64)
    return np.where(units == evaluation.scores.baselines[changes.row], 0, units)


def gains_of(evaluation: Evaluation, changes: csc_array) -> NDArray[np.float64]:
    """For each column of changes at once: only the documents in it can change their prediction."""
    moved = changes.tocoo()
    after = credit_of(units_after(evaluation, moved), evaluation.documents.gold[moved.row])
    won = (after - evaluation.credit[moved.row]) * evaluation.shares[moved.row]
    return np.bincount(moved.col, won, changes.shape[1]).astype(np.float64).round(12)
