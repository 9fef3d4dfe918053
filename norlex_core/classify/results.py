"""How each classifier did with each set of features, and what the lexicon added."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.classify.settings import TFIDF_ALONE, TITLES, FeatureSet, Settings, title_of
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import GOLD
from norlex_core.evaluation.measures import Roc

RESAMPLES = 2000
_RESAMPLES_AT_ONCE = 100


class Feature(NamedTuple):
    kind: str
    name: str
    word: str  # One that it stands for, or "" for a statistic.
    weight: float  # What one standard deviation of it adds to the classifier's score.


@dataclass(frozen=True, eq=False)
class Cell:
    features: FeatureSet
    classifier: str
    gold: NDArray[np.int8]
    scores: NDArray[np.float64]  # Above 0 is positive.
    heaviest: tuple[Feature, ...]  # From the most positive to the most negative.
    dev_auc: float | None = None  # Where the scores are from the test split.

    def __repr__(self) -> str:
        return f"<Cell {self.title}: AUC {self.auc:.4f}>"

    @property
    def title(self) -> str:
        return f"{TITLES[self.classifier]} on {title_of(self.features)}"

    @cached_property
    def auc(self) -> float:
        return auc_of(self.gold, self.scores)

    @cached_property
    def auc_of_labels(self) -> float:
        """It equals the balanced accuracy."""
        return auc_of(self.gold, np.where(self.scores > 0, 1.0, 0.0))

    @cached_property
    def roc(self) -> Roc:
        _, step = np.unique(-self.scores, return_inverse=True)
        counts = (np.bincount(step, self.gold == side).cumsum() for side in (-1, 1))
        false_rates, true_rates = (np.append(0, count / count[-1]) for count in counts)
        return Roc(false_rates, true_rates, self.auc)

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Counts by true label, then by prediction."""
        said = np.where(self.scores > 0, 1, -1)
        return {
            gold: {name: int((said[self.gold == row] == side).sum()) for name, side in GOLD.items()}
            for gold, row in GOLD.items()
        }


class Gain(NamedTuple):
    """One model against another on the same documents, with 95% intervals."""

    cell: Cell
    baseline: Cell
    auc: float
    auc_interval: tuple[float, float]
    error_cut: float | None  # The share of 1 − AUC that is gone. None if there was none.
    error_cut_interval: tuple[float, float] | None

    def as_json(self) -> dict[str, Any]:
        over = {"features": list(self.baseline.features), "classifier": self.baseline.classifier}
        return {"over": over} | {field: getattr(self, field) for field in self._fields[2:]}


@dataclass(frozen=True, eq=False)
class Grid:
    lexicon: str
    corpus: str
    settings: Settings
    split: str  # The one that was scored, which `remarks` explains if another was asked for.
    n_train: int
    cells: tuple[Cell, ...]
    remarks: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Grid of {len(self.cells)} models: {self.chosen.title}, {self.chosen.auc:.4f}>"

    @property
    def n(self) -> int:
        return len(self.cells[0].gold)

    def cell(self, features: FeatureSet, classifier: str) -> Cell:
        for cell in self.cells:
            if (set(cell.features), cell.classifier) == (set(features), classifier):
                return cell
        raise NorLexError(f"The grid has no {classifier!r} on the features {features!r}.")

    @property
    def chosen(self) -> Cell:
        """The best model with lexicon features. It is chosen on dev also when test is scored."""
        cells = [cell for cell in self.cells if cell.features != TFIDF_ALONE] or self.cells
        return max(cells, key=lambda cell: cell.auc if cell.dev_auc is None else cell.dev_auc)

    @property
    def baseline(self) -> Cell | None:
        """The best on TF-IDF alone, by the scored documents: the hardest to beat."""
        cells = [cell for cell in self.cells if cell.features == TFIDF_ALONE]
        return max(cells, key=lambda cell: cell.auc, default=None)

    @property
    def is_chosen_on_scored(self) -> bool:
        """The best of many on the same documents is partly lucky, which the interval ignores."""
        rivals = sum(cell.features != TFIDF_ALONE for cell in self.cells)
        return rivals > 1 and self.chosen.dev_auc is None

    @cached_property
    def gain(self) -> Gain | None:
        """What the lexicon adds. None unless the grid has models with it and without it."""
        if self.baseline is None or self.chosen.features == TFIDF_ALONE:
            return None
        return gain_of(self.chosen, self.baseline)

    def rows(self) -> list[dict[str, Any]]:
        """One for each model. That of the chosen model has the gain."""
        return [
            {
                "features": list(cell.features),
                "classifier": cell.classifier,
                "auc": cell.auc,
                "auc_of_labels": cell.auc_of_labels,
                **({} if cell.dev_auc is None else {"dev_auc": cell.dev_auc}),
                "confusion": cell.confusion,
                "lexicon": self.lexicon,
                "corpus": self.corpus,
                "split": self.split,
                "labels": self.settings.labels,
                "plain": self.settings.plain,
                "n": self.n,
                "n_train": self.n_train,
                "chosen": cell is self.chosen,
                **({"gain": self.gain.as_json()} if self.gain and cell is self.chosen else {}),
            }
            for cell in self.cells
        ]


def auc_of(gold: NDArray[np.int8], scores: NDArray[np.float64]) -> float:
    """The chance that a positive document outscores a negative one. A tie counts half."""
    once = [np.ones((1, np.count_nonzero(gold == side)), np.int64) for side in (-1, 1)]
    return float(_aucs(gold, scores, *once)[0])


def gain_of(cell: Cell, baseline: Cell) -> Gain:
    """A paired bootstrap: both models meet the same resamples, drawn within each class."""
    random, sizes = np.random.default_rng(0), [int((cell.gold == s).sum()) for s in (-1, 1)]
    blocks = []
    for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE):
        times = [_times_drawn(size, random) for size in sizes]
        blocks.append([_aucs(one.gold, one.scores, *times) for one in (cell, baseline)])
    ours, theirs = np.concatenate(blocks, axis=1)
    added, cuts = cell.auc - baseline.auc, (ours - theirs)[theirs < 1] / (1 - theirs[theirs < 1])
    cut = (added / (1 - baseline.auc), _interval(cuts)) if len(cuts) else (None, None)
    return Gain(cell, baseline, added, _interval(ours - theirs), *cut)


def _times_drawn(size: int, random: np.random.Generator) -> NDArray[np.int64]:
    draws = random.integers(size, size=(_RESAMPLES_AT_ONCE, size))
    return np.array([np.bincount(row, minlength=size) for row in draws])


def _aucs(
    gold: NDArray[np.int8],
    scores: NDArray[np.float64],
    negative_times: NDArray[np.int64],
    positive_times: NDArray[np.int64],
) -> NDArray[np.float64]:
    """One for each row of the times that the documents are counted."""
    negatives, positives = scores[gold < 0], scores[gold > 0]
    order = np.argsort(negatives)
    below = np.cumulative_sum(negative_times[:, order], axis=1, include_initial=True)
    low, high = (negatives[order].searchsorted(positives, side) for side in ("left", "right"))
    twice_won = (positive_times * (below[:, low] + below[:, high])).sum(axis=1)
    return twice_won / (2 * len(negatives) * len(positives))


def _interval(values: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.quantile(values, [0.025, 0.975])
    return float(low), float(high)
