"""A seeded random sample of a corpus's texts, and the labels that people have given them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.corpus import Corpus, Labelled
from norlex_core.curate.agreement import Agreement, Verdicts, agreements_on
from norlex_core.evaluation.evaluation import SAMPLE
from norlex_core.lexicon.entry import SIGNS, Polarity


class Label(NamedTuple):
    row: int
    label: Polarity
    who: str
    at: str
    receipt: str  # Names the step that gave it. By default it is the time.


@dataclass(frozen=True, eq=False)
class Sample:
    corpus: Corpus
    seed: int
    size: int
    labels: tuple[Label, ...] = ()  # Oldest first. A person's later label replaces their earlier.

    @cached_property
    def rows(self) -> list[int]:
        """In the order drawn, so the first part of a sample is a random sample too."""
        # Unlike a Generator, this one gives the same order in every version of NumPy.
        shuffled = np.random.RandomState(self.seed).permutation(len(self.corpus))
        return shuffled[has_text(self.corpus)[shuffled]][: self.size].tolist()

    @cached_property
    def verdicts(self) -> dict[int, Verdicts]:
        by_row: dict[int, Verdicts] = {}
        for one in self.labels:
            by_row.setdefault(one.row, {})[one.who] = one.label
        return by_row

    @cached_property
    def gold(self) -> dict[int, Polarity]:
        """What most people say of each text, and in a tie, what the first of them said."""
        return {
            row: Counter(said.values()).most_common(1)[0][0] for row, said in self.verdicts.items()
        }

    @cached_property
    def labelled(self) -> Labelled:
        rows = sorted(self.gold)
        gold = np.array([SIGNS[self.gold[row]] for row in rows], np.int8)
        return Labelled(SAMPLE, np.array(rows, np.intp), gold)

    @property
    def labellers(self) -> Counter[str]:
        return Counter(who for said in self.verdicts.values() for who in said)

    @cached_property
    def agreements(self) -> list[Agreement]:
        return list(agreements_on(self.verdicts.values()))

    @property
    def skipped(self) -> int:
        """The texts without a label that were drawn before one that has."""
        places = [place for place, row in enumerate(self.rows, 1) if row in self.verdicts]
        return max(places, default=0) - len(places)

    def waiting_for(self, who: str) -> list[int]:
        return [row for row in self.rows if who not in self.verdicts.get(row, ())]

    def as_sheet(self) -> pa.Table:
        """For labelling elsewhere. It holds no score and nobody's label."""
        return self._table(self.rows, label=[""] * len(self.rows))

    def labels_as_table(self) -> pa.Table:
        """Each person's last label for each text."""
        last = {(one.row, one.who): one for one in self.labels}.values()
        columns = {name: [getattr(one, name) for one in last] for name in ("label", "who", "at")}
        return self._table([one.row for one in last], **columns)

    def _table(self, rows: list[int], **columns: list[str]) -> pa.Table:
        places = np.array(rows, np.intp)
        return pa.table({"row": places + 1, "text": self.corpus.texts.take(places), **columns})


def has_text(corpus: Corpus) -> NDArray[np.bool_]:
    """An empty answer has no tone, so it is neither drawn nor counted."""
    return np.diff(corpus.index.tokens.bounds) > 0
