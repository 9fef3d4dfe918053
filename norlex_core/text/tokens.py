"""What the analysis returns: a batch of texts as flat arrays."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray


class WordClass(IntEnum):
    """The numbers are stored in corpora, so they never change."""

    OTHER = 0
    ADJECTIVE = 1
    ADVERB = 2
    NOUN = 3
    VERB = 4
    NAME = 5
    PUNCTUATION = 6


CONTENT_CLASSES = (WordClass.ADJECTIVE, WordClass.ADVERB, WordClass.NOUN, WordClass.VERB)


@dataclass(frozen=True)
class Readings:
    """The distinct (form, lemma, word class) triples of some texts, in parallel columns."""

    forms: list[str]
    lemmas: list[str]
    classes: NDArray[np.uint8]

    def __len__(self) -> int:
        return len(self.forms)

    def rows_in(self, classes: tuple[WordClass, ...]) -> list[int]:
        is_wanted = np.array([one in classes for one in WordClass])
        return is_wanted[self.classes].nonzero()[0].tolist()


@dataclass(frozen=True)
class Tokens:
    """Every token of some texts, end to end."""

    readings: Readings
    ids: NDArray[np.int32]  # Each token's row in `readings`.
    opens_sentence: NDArray[np.bool_]  # True for each sentence's first token, so each text's too.
    bounds: NDArray[np.int64]  # Text i owns the tokens from bounds[i] up to bounds[i + 1].
