"""How each classifier did with each set of features, and what the lexicon added."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from norlex_core.classify.intervals import error_cut_interval, gain_interval
from norlex_core.classify.settings import TFIDF_ALONE, TITLES, GridSettings, feature_set, title_of
from norlex_core.errors import NorLexError
from norlex_core.evaluation import measures
from norlex_core.evaluation.evaluation import GOLD, PREDICTED
from norlex_core.evaluation.measures import Floats, Gold, Roc


class Feature(NamedTuple):
    kind: str
    name: str
    word: str  # One that it stands for, or "" for a statistic.
    weight: float  # What one standard deviation of it adds to the classifier's score.


@dataclass(frozen=True, eq=False)
class Cell:
    """One classifier on one set of features."""

    features: str
    classifier: str
    gold: Gold
    scores: Floats  # Above 0 is positive, and 0 is undecided.
    heaviest: tuple[Feature, ...] = ()  # From the most positive to the most negative.
    dev_auc: float | None = None  # Where the scores are from the test split.

    def __repr__(self) -> str:
        return f"<Cell {self.title}: AUC {self.auc:.4f}>"

    @property
    def title(self) -> str:
        return f"{TITLES[self.classifier]} on {title_of(self.features)}"

    @cached_property
    def roc(self) -> Roc:
        roc = measures.roc_of(self.scores, self.gold)
        assert roc  # `divide` leaves documents of both classes to score.
        return roc

    @property
    def auc(self) -> float:
        return self.roc.area

    @property
    def auc_of_labels(self) -> float:
        """It equals the balanced accuracy."""
        return measures.balanced_accuracy(measures.credit_of(self.scores, self.gold), self.gold)

    @property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Counts by true label, then by prediction."""
        said = {gold: np.sign(self.scores[self.gold == side]) for gold, side in GOLD.items()}
        return {
            gold: {name: int((sides == side).sum()) for name, side in PREDICTED.items()}
            for gold, sides in said.items()
        }


class Gain(NamedTuple):
    """One model against another on the same documents, with 95% intervals."""

    auc: float
    auc_interval: tuple[float, float]
    error_cut: float | None = None  # The share of 1 − AUC that is gone. None if there was none.
    error_cut_interval: tuple[float, float] | None = None

    @classmethod
    def of(cls, cell: Cell, baseline: Cell) -> Gain:
        paired = cell.gold, cell.scores, baseline.scores
        added, error = cell.auc - baseline.auc, 1 - baseline.auc
        interval = _around(added, *gain_interval(*paired))
        if error == 0:
            return cls(added, interval)
        cut = added / error
        return cls(added, interval, cut, _around(cut, *error_cut_interval(*paired)))


@dataclass(frozen=True, eq=False)
class Grid:
    lexicon: str
    corpus: str
    settings: GridSettings
    split: str  # The one that was scored, which `remarks` explains if another was asked for.
    n_train: int
    cells: tuple[Cell, ...]
    remarks: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Grid of {len(self.cells)} models: {self.chosen.title}, {self.chosen.auc:.4f}>"

    @property
    def n(self) -> int:
        return len(self.cells[0].gold)

    def cell(self, features: str | Iterable[str], classifier: str) -> Cell:
        wanted = feature_set(features), classifier
        for cell in self.cells:
            if (cell.features, cell.classifier) == wanted:
                return cell
        raise NorLexError(f"The grid has no {classifier!r} on the features {features!r}.")

    @cached_property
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
        """Of `chosen` over `baseline`. None unless there are models with a lexicon and without."""
        if self.baseline is None or self.chosen.features == TFIDF_ALONE:
            return None
        return Gain.of(self.chosen, self.baseline)

    def rows(self) -> list[dict[str, Any]]:
        return [self.row_of(cell) for cell in self.cells]

    def row_of(self, cell: Cell) -> dict[str, Any]:
        row = _named(cell) | {
            "auc": cell.auc,
            "auc_of_labels": cell.auc_of_labels,
            "confusion": cell.confusion,
            "lexicon": self.lexicon,
            "corpus": self.corpus,
            "split": self.split,
            "labels": self.settings.labels,
            "plain": self.settings.plain,
            "n": self.n,
            "n_train": self.n_train,
            "chosen": cell is self.chosen,
        }
        if cell.dev_auc is not None:
            row["dev_auc"] = cell.dev_auc
        if cell is self.chosen and self.gain and self.baseline:
            row["gain"] = {"over": _named(self.baseline), **self.gain._asdict()}
        return row


def _named(cell: Cell) -> dict[str, Any]:
    return {"features": cell.features.split("+"), "classifier": cell.classifier}


def _around(estimate: float, low: float, high: float) -> tuple[float, float]:
    """Made-up documents pull an interval towards 0, and can leave out an estimate of 100%."""
    return min(low, estimate), max(high, estimate)
