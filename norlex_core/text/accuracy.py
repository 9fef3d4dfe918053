"""Measures the analysis against a treebank, on given tokens, without punctuation or case."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from norlex_core.text.tokens import Tokens, WordClass


class Answer(Protocol):
    """A token as a treebank has it."""

    @property
    def lemma(self) -> str: ...
    @property
    def word_class(self) -> WordClass: ...


@dataclass(frozen=True)
class Accuracy:
    """Shares from 0 to 1."""

    lemmas: float
    classes: float
    name_precision: float
    name_recall: float


def measure(tokens: Tokens, texts: Sequence[Sequence[Sequence[Answer]]]) -> Accuracy:
    """Compare the analysis of a treebank's texts with its answers."""
    words = [word for text in texts for sentence in text for word in sentence]
    lemmas = np.array(tokens.readings.lemmas)[tokens.ids]
    true_classes = np.array([word.word_class for word in words])
    counted = true_classes != WordClass.PUNCTUATION
    classes, true_classes = tokens.readings.classes[tokens.ids][counted], true_classes[counted]
    is_right = classes == true_classes
    return Accuracy(
        lemmas=float(np.mean(lemmas == [word.lemma for word in words], where=counted)),
        classes=float(is_right.mean()),
        name_precision=float(is_right[classes == WordClass.NAME].mean()),
        name_recall=float(is_right[true_classes == WordClass.NAME].mean()),
    )
