"""What pruning each entry would do to the accuracy."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import credit_of
from norlex_core.lexicon.shifters import EIGHTHS
from norlex_core.lexicon.term import Term
from norlex_core.scoring.rules import tally
from norlex_core.scoring.scores import Scores
from norlex_core.text.stream import ranges


class Effect(NamedTuple):
    hits: int
    gain: float  # In balanced accuracy, if the entry is pruned. Positive where it does harm.
    brought_in: int  # Other entries that go with it, or change.


def pruning_effects(evaluation: Evaluation) -> dict[Term, Effect]:
    lexicon = evaluation.scores.lexicon
    if not lexicon.entries:
        return {}
    hits = evaluation.hits.sum(axis=0).tolist()
    gains = gains_of(evaluation, pruning_changes(evaluation)).tolist()
    brought_in = [len(lexicon.dependents.get(term, ())) for term in lexicon.entries]
    effects = map(Effect, hits, gains, brought_in, strict=True)
    return dict(zip(lexicon.entries, effects, strict=True))


def pruning_changes(evaluation: Evaluation) -> csc_array:
    """Documents by entries: what pruning the entry, with its dependents, adds to the score.

    Each sentence that a pruning touches is scored again, since its hits can bear on each other.
    """
    scores, by_match = evaluation.scores, _changes_by_match(evaluation.scores)
    index, found = scores.index, scores.found
    sentences = index.sentences_at(found.starts)
    touches = by_match[found.numbers].tocoo()
    touched = csc_array(
        (touches.data != 0, (sentences[touches.row], touches.col)),
        (len(index.sentence_bounds), by_match.shape[1]),
    ).tocoo()
    firsts = sentences.searchsorted(touched.row)
    sizes = sentences.searchsorted(touched.row, "right") - firsts
    rows, columns = ranges(firsts, sizes), np.repeat(touched.col, sizes).astype(np.int64)
    copies = found.take(rows)
    places = columns * len(index.tokens.ids) + copies.starts

    old = scores.matches.units[found.numbers]
    new = old[rows] + by_match[copies.numbers, columns] if len(rows) else old[rows]
    was = (old // EIGHTHS * scores.eighths_of(found, old, found.starts))[rows]
    becomes = new // EIGHTHS * scores.eighths_of(copies, new, places)
    moved = np.flatnonzero(was != becomes)
    cells = columns[moved] * len(index) + index.documents_at(found.starts)[rows[moved]]
    cells, groups = np.unique(cells, return_inverse=True)
    before, after = (tally(values[moved], groups, len(cells)) for values in (was, becomes))
    columns, documents = np.divmod(cells, len(index))
    units = scores.units_of(scores.tallies[:, documents] - before + after)
    changes = units - scores.units[documents]
    return csc_array((changes, (documents, columns)), (len(index), by_match.shape[1]))


def _changes_by_match(scores: Scores) -> csr_array:
    """Matches by entries: what pruning the entry adds to one hit of the match."""
    lexicon, matches = scores.lexicon, scores.matches
    listed, columns = matches.listed, {term: n for n, term in enumerate(lexicon.entries)}
    involved = set(lexicon.dependents).union(*lexicon.dependents.values())
    numbers_of: dict[Term, list[int]] = defaultdict(list)
    changes = []
    for number in np.flatnonzero(np.bincount(scores.found.numbers)).tolist():
        terms, units = listed[number].terms, listed[number].units
        if len(terms) > 1 or terms[0] in involved:
            for term in terms:
                numbers_of[term].append(number)
        elif units:  # As for most: it has one entry, and goes with that alone.
            changes.append((-units, number, columns[terms[0]]))
    for pruned in (numbers_of.keys() | lexicon.dependents.keys()) & columns.keys():
        dependents = lexicon.dependents.get(pruned, {})
        weights = {pruned: 0.0, **dependents}
        # A pruned word stays, and keeps other entries off its tokens. A withdrawn one does not.
        gone = {t for t, weight in dependents.items() if not weight and t not in lexicon.overrides}
        for number in {number for term in weights for number in numbers_of.get(term, ())}:
            if by := matches.units_if(listed[number], weights, gone) - listed[number].units:
                changes.append((by, number, columns[pruned]))
    amounts, *cells = np.array(changes, np.int64).reshape(-1, 3).T
    return csr_array((amounts, cells), (len(listed), len(lexicon.entries)))


def gains_of(evaluation: Evaluation, changes: csc_array) -> NDArray[np.float64]:
    """For each column of changes at once: only the documents in it can change their prediction."""
    moved = changes.tocoo()
    units, gold = evaluation.units[moved.row] + moved.data, evaluation.documents.gold[moved.row]
    after = credit_of(units, gold, evaluation.has_neutral)
    won = (after - evaluation.credit[moved.row]) * evaluation.shares[moved.row]
    return np.bincount(moved.col, won, changes.shape[1]).astype(np.float64).round(12)
