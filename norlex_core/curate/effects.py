"""What pruning each entry would do to the accuracy."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array

from norlex_core.evaluation import Evaluation, is_right
from norlex_core.terms import Term


class Effect(NamedTuple):
    hits: int
    gain: float  # In balanced accuracy, if the entry is pruned. Positive where it does harm.
    withdraws: int  # Other entries that go with it, or change.


def pruning_effects(evaluation: Evaluation) -> dict[Term, Effect]:
    """All entries at once: only the documents that hold an entry can change their prediction."""
    scores, documents = evaluation.scores, evaluation.documents
    lexicon, units_of = scores.lexicon, scores.rule.units
    columns = {term: column for column, term in enumerate(lexicon.entries)}
    if not columns:
        return {}
    changes = [
        (units_of(weight) - units_of(lexicon.entries[term].weight), columns[term], column)
        for pruned, column in columns.items()
        for term, weight in [(pruned, 0.0), *lexicon.dependents.get(pruned, {}).items()]
    ]
    by, *cells = np.array(changes, np.int64).T
    plain, signed = (counts[documents.rows] for counts in scores.hit_counts)
    moved = (signed @ csc_array((by, cells), shape=(len(columns),) * 2)).tocoo()

    row, gold = moved.row, documents.gold
    after = is_right(evaluation.units[row] + moved.data, gold[row], documents.tie_sides[row])
    _, class_of, sizes = np.unique(gold, return_inverse=True, return_counts=True)
    worth = 1 / (len(sizes) * sizes[class_of])
    won = (after.astype(np.int8) - evaluation.is_right[row]) * worth[row]
    gains = np.bincount(moved.col, won, len(columns)).round(12)
    return {
        term: Effect(hits, gain, len(lexicon.dependents.get(term, ())))
        for term, hits, gain in zip(
            columns, plain.sum(axis=0).tolist(), gains.tolist(), strict=True
        )
    }
