"""The papers' own settings, and the short cuts of the quick mode."""

from typing import NamedTuple

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.embed.finetuning import FineTuning
from norlex_core.embed.training import Training
from norlex_core.workspace.reproduce.inputs import judged_only

QUICK_SKIP_GRAM, QUICK_CBOW = 1, 2  # Epochs. One of CBOW costs a third, and teaches less.
QUICK_EPOCHS, QUICK_FROZEN = 6, 2
QUICK_SEARCH, FULL_SEARCH = 10, 250


class Effort(NamedTuple):
    quick: bool

    def __str__(self) -> str:
        if not self.quick:
            return "Full settings, as published."
        return (
            f"Quick mode: new vectors are word2vec, with {QUICK_SKIP_GRAM} epoch of skip-gram or "
            f"{QUICK_CBOW} of CBOW. CNNs that tune vectors get {QUICK_EPOCHS} epochs "
            f"({QUICK_FROZEN} frozen, where any are), which is too few to classify well. The "
            f"search tries {QUICK_SEARCH} settings, and large corpora are sampled for CNNs and "
            "classifiers. Figures that rest on these are rough."
        )

    @property
    def searched(self) -> int:
        return QUICK_SEARCH if self.quick else FULL_SEARCH

    def training(self, published: Training) -> Training:
        epochs = QUICK_SKIP_GRAM if published.skip_gram else QUICK_CBOW
        quick = published._replace(algorithm="word2vec", epochs=epochs, min_count=10, sample=1e-4)
        return quick if self.quick else published

    def tuning(self, published: FineTuning) -> FineTuning:
        """A static CNN is only there for its accuracy, which is near chance after few epochs."""
        frozen = min(published.frozen_epochs, QUICK_FROZEN)
        quick = published._replace(epochs=QUICK_EPOCHS, frozen_epochs=frozen)
        return quick if self.quick and published.mode != "static" else published

    def sampled(self, corpus: Corpus, split: str, labels: str, tokens: int) -> Corpus:
        """With labels on only so many tokens of the split, drawn with a fixed seed."""
        rows = np.random.default_rng(0).permutation(corpus.labelled(split, labels).rows)
        surplus = rows[np.diff(corpus.index.tokens.bounds)[rows].cumsum() > tokens]
        if not self.quick or not len(surplus):
            return corpus
        return judged_only(corpus, ~np.isin(np.arange(len(corpus)), surplus))
