"""How far a lexicon can be trusted on a corpus, by the labels of a random sample."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from norlex_core.apply.correction import Estimate, estimate_share
from norlex_core.apply.sample import Sample, has_text
from norlex_core.evaluation.evaluation import CLASSES, PREDICTED, Evaluation
from norlex_core.scoring.scores import Scores
from norlex_core.scoring.selection import selected


class Share(NamedTuple):
    by_lexicon: float
    by_labels: Estimate
    corrected: Estimate


@dataclass(frozen=True, eq=False)
class Validation:
    sample: Sample
    scores: Scores  # Of the whole corpus.
    untuned: Scores  # The same without the decisions that were made with labels in sight.
    tuned_at: str = ""  # When the last of those was made.

    @cached_property
    def evaluation(self) -> Evaluation:
        """On all the labelled texts, with neutral as a class."""
        index = selected(self.scores.index, self.sample.labelled.rows)
        scores = Scores.of(index, self.scores.lexicon, self.scores.rule)
        return Evaluation(self.sample.corpus, self.sample.labelled, "hand", scores, True)

    @cached_property
    def tuned_on(self) -> list[int]:
        """The texts that had a label when such a decision was made, and whose scores it moved."""
        seen = {label.row for label in self.sample.labels if label.at < self.tuned_at}
        return sorted(row for row in seen if self.scores.units[row] != self.untuned.units[row])

    @property
    def population(self) -> int:
        return int(has_text(self.sample.corpus).sum())

    def strata(self, name: str) -> dict[str, list[int]]:
        """By the lexicon's label: the texts, the labelled ones, and those labelled as `name`.

        A lexicon that is fitted to the sample would hide its errors, so this is the untuned one.
        """
        said, (_, rows, gold) = np.sign(self.untuned.units), self.sample.labelled
        parts = said[has_text(self.sample.corpus)], said[rows], said[rows[gold == CLASSES[name]]]
        return {
            label: [int(np.sum(part == sign)) for part in parts]
            for label, sign in PREDICTED.items()
        }

    @cached_property
    def shares(self) -> dict[str, Share]:
        said, shares = np.sign(self.scores.units[has_text(self.sample.corpus)]), {}
        for name, sign in CLASSES.items():
            strata = np.array(list(self.strata(name).values()))
            estimates = estimate_share(*strata.sum(axis=0)), estimate_share(*strata.T)
            shares[name] = Share(float(np.mean(said == sign)), *estimates)
        return shares

    @property
    def caveats(self) -> list[str]:
        caveats = []
        if skipped := self.sample.skipped:
            caveats.append(
                f"Texts that were skipped: {skipped:,}. If they differ from the labelled ones, "
                "the figures are biased. Label them too."
            )
        if self.tuned_on:
            untuned = self.evaluation.after(self.untuned.lexicon)
            caveats.append(
                f"Tuned on: decisions made from labelled texts changed the scores of "
                f"{len(self.tuned_on):,} of them. Without those decisions, the accuracy is "
                f"{untuned.accuracy:.1%}. The corrected shares do not use them."
            )
        if seen := self.evaluation.n_learned_from:
            caveats.append(f"The lexicon learned from {seen:,} of these texts.")
        return caveats

    def as_json(self) -> dict[str, Any]:
        shares = {
            name: {"by_lexicon": own, "by_labels": plain._asdict(), "corrected": best._asdict()}
            for name, (own, plain, best) in self.shares.items()
        }
        pairs = [
            {"first": first, "second": second, "texts": texts, "share": share, "kappa": kappa}
            for first, second, texts, share, kappa in self.sample.agreements
        ]
        return self.evaluation.as_json() | {
            "seed": self.sample.seed,
            "sample_size": self.sample.size,
            "population": self.population,
            "labellers": self.sample.labellers,
            "agreement": pairs,
            "rank_correlation": self.evaluation.rank_correlation,
            "tuned_on": len(self.tuned_on),
            "shares": shares,
            "caveats": self.caveats,
        }
