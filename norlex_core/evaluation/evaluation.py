"""How well scores agree with a corpus's labels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.corpus import Corpus, Labelled
from norlex_core.errors import check_same_language
from norlex_core.evaluation import measures
from norlex_core.labels import DEFAULT_SCHEME, SCHEMES
from norlex_core.lexicon.entry import SIGNS, Entry
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.explanation import ScoredText, explain
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.scoring.selection import selected

GOLD = {"positive": 1, "negative": -1}
CLASSES = GOLD | {"neutral": 0}
PREDICTED = GOLD | {"undecided": 0}
SAMPLE = "sample"  # In a split's place, for the documents that were drawn and labelled by hand.


class HitsOfEntry(NamedTuple):
    entry: Entry
    in_positive: int
    in_negative: int
    in_neutral: int


@dataclass(frozen=True, eq=False)
class Evaluation:
    corpus: Corpus
    documents: Labelled
    scheme: str
    scores: Scores  # Of these documents alone.
    has_neutral: bool = False  # Whether neutral is a class, which a score of 0 then predicts.

    def __repr__(self) -> str:
        return f"<Evaluation: balanced accuracy {self.balanced_accuracy:.1%} of {self.n:,}>"

    def after(self, lexicon: Lexicon) -> Evaluation:
        """The same evaluation of an edited lexicon, at the cost of the edit."""
        if lexicon is self.scores.lexicon:
            return self
        return replace(self, scores=self.scores.after(lexicon))

    @cached_property
    def with_neutral(self) -> Evaluation | None:
        """With the documents that the corpus labels neutral, if this split has any."""
        split, rows, gold = self.documents
        if self.has_neutral:
            return None
        if not len(neutral := np.intersect1d(self.corpus.neutral_rows, self.corpus.rows_in(split))):
            return None
        order = np.argsort(rows := np.append(rows, neutral))
        documents = Labelled(split, rows[order], np.pad(gold, (0, len(neutral)))[order])
        return replace(
            self, documents=documents, scores=self._scores_of(documents.rows), has_neutral=True
        )

    @property
    def n(self) -> int:
        return len(self.documents.rows)

    @property
    def labels_in_force(self) -> str:
        """The scheme, or what stands in its place on a corpus where a named one changes nothing."""
        if self.scheme not in SCHEMES or not self.corpus.has_own_labels:
            return self.scheme
        return str(self.corpus.own_cuts or "own")

    @property
    def classes(self) -> dict[str, int]:
        return CLASSES if self.has_neutral else GOLD

    @property
    def units(self) -> NDArray[np.int64]:
        return self.scores.units

    @cached_property
    def predicted(self) -> NDArray[np.int64]:
        """+1, −1, or 0 for undecided."""
        return np.sign(self.units)

    @cached_property
    def credit(self) -> NDArray[np.float64]:
        """1 for a right document, 0 for a wrong one, and ½ for an undecided one."""
        return measures.credit_of(self.units, self.documents.gold, self.has_neutral)

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        """What each document adds to the balanced accuracy at full credit."""
        _, class_of, sizes = np.unique(self.documents.gold, return_inverse=True, return_counts=True)
        return 1 / (len(sizes) * sizes[class_of])

    @cached_property
    def hits(self) -> csc_array:
        """These documents by the lexicon's entries."""
        return self.scores.hit_counts.plain

    @property
    def accuracy(self) -> float:
        return float(self.credit.mean())

    @cached_property
    def balanced_accuracy(self) -> float:
        return measures.balanced_accuracy(self.credit, self.documents.gold)

    @cached_property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the balanced accuracy."""
        return measures.balanced_interval(self.credit, self.documents.gold)

    @cached_property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Counts by true label, then by prediction."""
        cells = np.bincount(3 * (self.documents.gold + 1) + self.predicted + 1, minlength=9)
        return {
            gold: {name: int(cells[3 * (row + 1) + col + 1]) for name, col in PREDICTED.items()}
            for gold, row in self.classes.items()
        }

    @cached_property
    def by_class(self) -> dict[str, measures.ClassFigures]:
        """Precision, recall and F1. They give no credit for an undecided positive or negative."""
        return {
            name: measures.class_figures(self.predicted == sign, self.documents.gold == sign)
            for name, sign in self.classes.items()
        }

    @property
    def macro_f1(self) -> float:
        return float(np.mean([one.f1 for one in self.by_class.values() if one.f1 is not None]))

    @cached_property
    def rank_correlation(self) -> float | None:
        """Of scores and ratings. The middle ratings count too, or it would look too good."""
        split, rows, _ = self.documents
        rows = rows if split == SAMPLE else self.corpus.rows_in(split)
        if not len(rows := rows[~np.isnan(self.corpus.ratings[rows])]):
            return None
        return measures.spearman(self._scores_of(rows).units, self.corpus.ratings[rows])

    def cell(self, gold: str, predicted: str) -> NDArray[np.intp]:
        """The corpus rows in one cell of the confusion matrix, the strongest score first."""
        inside = (self.documents.gold == CLASSES[gold]) & (self.predicted == PREDICTED[predicted])
        return self.documents.rows[inside][np.argsort(-abs(self.units[inside]), kind="stable")]

    def explain(self, row: int) -> ScoredText:
        """One of the documents, by its row in the corpus."""
        return explain(
            self.scores, int(self.documents.rows.searchsorted(row)), self.corpus[row].text
        )

    def hits_by_entry(self) -> Iterator[HitsOfEntry]:
        """The entries that occur, the most frequent first."""
        counts = self.hits.T @ (self.documents.gold[:, None] == [1, -1, 0]).astype(np.int32)
        entries, totals = list(self.scores.lexicon), counts.sum(axis=1)
        ranked = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
        return (HitsOfEntry(entries[column], *counts[column].tolist()) for column in ranked)

    @cached_property
    def hits_by_document(self) -> NDArray[np.int64]:
        """Two columns: each document's hits of positive entries, and of negative ones."""
        signs = np.array([SIGNS[entry.polarity] for entry in self.scores.lexicon])
        sides = np.column_stack([signs > 0, signs < 0]).astype(np.int64)
        return self.hits @ sides

    @property
    def coverage(self) -> float:
        """The share of documents with at least one hit."""
        return float(self.hits_by_document.any(axis=1).mean())

    def by_number_of_hits(self, most: int) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The documents and their accuracy for 0, 1, … `most` or more hits; NaN where none."""
        hits = np.minimum(self.hits_by_document.sum(axis=1), most)
        documents = np.bincount(hits, minlength=most + 1)
        right = np.bincount(hits, self.credit, minlength=most + 1)
        return documents, right / np.where(documents, documents, np.nan)

    @cached_property
    def n_learned_from(self) -> int:
        """How many of the documents the lexicon has learned from, also by way of others."""
        return int(self.corpus.were_learned_from(self.documents.rows, self.scores.lexicon).sum())

    def as_json(self) -> dict[str, Any]:
        return {
            "lexicon": self.scores.lexicon.name,
            "corpus": self.corpus.name,
            "split": self.documents.split,
            "labels": self.scheme,
            "rule": self.scores.rule.value,
            "n": self.n,
            "accuracy": self.accuracy,
            "balanced_accuracy": self.balanced_accuracy,
            "interval": list(self.interval),
            "coverage": self.coverage,
            "confusion": self.confusion,
            "by_class": {name: figures._asdict() for name, figures in self.by_class.items()},
            "macro_f1": self.macro_f1,
            "illustration": self.corpus.is_illustration,
        }

    @cached_property
    def right_by_class(self) -> list[tuple[float, int]]:
        """Each class's credit, and its size."""
        classes = measures.by_class(self.credit, self.documents.gold)
        return [(float(credit.sum()), len(credit)) for credit in classes]

    def _scores_of(self, rows: NDArray[np.intp]) -> Scores:
        return Scores.of(selected(self.corpus.index, rows), self.scores.lexicon, self.scores.rule)


def evaluate(
    lexicon: Lexicon,
    corpus: Corpus,
    split: str = "dev",
    labels: str = DEFAULT_SCHEME,
    rule: Rule = Rule.WEIGHTED,
) -> Evaluation:
    check_same_language(lexicon, corpus)
    documents = corpus.labelled(split, labels)
    index = selected(corpus.index, documents.rows)
    return Evaluation(corpus, documents, labels, Scores.of(index, lexicon, rule))
