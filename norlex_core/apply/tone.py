"""The tone of each group of texts, and the words that make the difference between two.

A group's tone is 100 × its texts' summed scores / their summed words. Saying the same at twice
the length leaves it as it was, and a text of one word cannot outweigh a hundred sentences.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.apply.groups import LEFT_OVER, Grouping
from norlex_core.apply.results import DECIMALS, TextScores
from norlex_core.errors import NorLexError
from norlex_core.lexicon.entry import Entry
from norlex_core.scoring.rules import UNIT
from norlex_core.scoring.scores import Scores

CONFIDENCE = 0.95


class Group(NamedTuple):
    name: str
    texts: int  # Blank ones are in no group.
    words: int
    tone: float
    error: float | None  # The tone's standard error, which one text cannot give.
    coverage: float  # The share of its texts with a hit.
    positive: float  # The share with a score above 0.
    negative: float

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.error is None else _interval(self.tone, self.error, self.texts - 1)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"interval": self.interval}


class Shift(NamedTuple):
    """What an entry adds to the tone of each of two groups."""

    entry: Entry
    first: float
    second: float

    @property
    def part(self) -> float:
        return self.first - self.second


class Difference(NamedTuple):
    """The shifts' parts and `baseline` add up to `size`."""

    first: Group
    second: Group
    shifts: list[Shift]  # The largest first.
    baseline: float  # From the lexicon's baseline, which belongs to no word.

    @property
    def size(self) -> float:
        return self.first.tone - self.second.tone

    @property
    def interval(self) -> tuple[float, float] | None:
        """Welch's."""
        if self.first.error is None or self.second.error is None:
            return None
        a, b = self.first.error**2, self.second.error**2
        spread = a**2 / (self.first.texts - 1) + b**2 / (self.second.texts - 1)
        return _interval(self.size, (a + b) ** 0.5, (a + b) ** 2 / spread if spread else 1)

    def as_json(self) -> dict[str, Any]:
        words = [
            {"term": one.entry.spelling, "first": one.first, "second": one.second, "part": one.part}
            for one in self.shifts
        ]
        sizes = {"size": self.size, "interval": self.interval, "baseline": self.baseline}
        return {"first": self.first.name, "second": self.second.name, **sizes, "words": words}


@dataclass(frozen=True, eq=False)
class Tone:
    scores: Scores
    texts: TextScores
    grouping: Grouping

    @classmethod
    def of(cls, scores: Scores, grouping: Grouping) -> Tone:
        return cls(scores, TextScores.of(scores), grouping)

    @cached_property
    def groups(self) -> dict[str, Group]:
        """Those that have texts, in the grouping's order."""
        (scores, hits, words), (names, members) = self.texts, self._places

        def total(values: NDArray[Any] | None) -> NDArray[Any]:
            return np.bincount(members, values, len(names) + 1)

        texts, lengths = total(None), total(words)
        ratios = total(scores) / np.maximum(lengths, 1)
        # The variance of a ratio of sums, with each text as one observation (Cochran 1977, §6.4).
        squares = total((scores - ratios[members] * words) ** 2)
        errors = np.sqrt(squares * texts / np.maximum(texts - 1, 1)) / np.maximum(lengths, 1)
        counts = np.array([total(hits > 0), total(scores > 0), total(scores < 0)]).T
        return {
            name: Group(
                name,
                int(texts[at]),
                int(lengths[at]),
                100 * float(ratios[at]),
                100 * float(errors[at]) if texts[at] > 1 else None,
                *(counts[at] / texts[at]).tolist(),
            )
            for at, name in enumerate(names)
            if texts[at]
        }

    @cached_property
    def extremes(self) -> tuple[str, str]:
        """The most clearly positive and negative group, so that no tiny one is chosen by chance."""
        real = [name for name in self.groups if name not in LEFT_OVER]
        names = real if len(real) > 1 else self.groups
        ends = {name: self.groups[name].interval or (-np.inf, np.inf) for name in names}
        highest = max(ends, key=lambda name: ends[name][0])
        others = [name for name in ends if name != highest] or [highest]
        return highest, min(others, key=lambda name: ends[name][1])

    def rows_in(self, name: str) -> NDArray[np.intp]:
        names, members = self._places
        if name not in self.groups:
            known = ", ".join(map(repr, list(self.groups)[:30]))
            raise NorLexError(f"There is no group {name!r}. The groups are {known}.")
        return np.flatnonzero(members == names.index(name))

    def difference(self, first: str, second: str) -> Difference:
        entries, rule = list(self.scores.lexicon), self.scores.rule
        per_100_words = np.zeros((len(self.texts.words), 2))
        for column, name in enumerate([first, second]):
            rows = self.rows_in(name)
            per_100_words[rows, column] = 100 / max(self.groups[name].words, 1)
        rates = self.scores.hit_counts.signed.T @ per_100_words
        differing = np.flatnonzero(rates[:, 0] != rates[:, 1])
        units = np.array([rule.units(entries[at].weight) for at in differing.tolist()])
        added = rates[differing] * units[:, None] / UNIT
        ranked = np.argsort(-abs(added[:, 0] - added[:, 1]), stable=True)
        ranked = ranked[units[ranked] != 0]
        columns = [entries[at] for at in differing[ranked].tolist()], *added[ranked].T.tolist()
        shifts = list(map(Shift, *columns, strict=True))
        baselines = (self.scores.units - self.scores.tallies[0]) @ per_100_words / UNIT
        baseline = round(float(baselines[0] - baselines[1]), DECIMALS)
        return Difference(self.groups[first], self.groups[second], shifts, baseline)

    def as_json(self) -> dict[str, Any]:
        groups = [group.as_json() for group in self.groups.values()]
        return {"by": self.grouping.column, "per": self.grouping.per, "groups": groups}

    @cached_property
    def _places(self) -> tuple[list[str], NDArray[np.intp]]:
        """The grouping's, with the blank texts in a place after the last."""
        names, is_blank = self.grouping.names, np.diff(self.scores.index.tokens.bounds) == 0
        return names, np.where(is_blank, len(names), self.grouping.members)


def _interval(middle: float, error: float, degrees: float) -> tuple[float, float]:
    from scipy.special import stdtrit

    margin = float(stdtrit(degrees, (1 + CONFIDENCE) / 2)) * error
    return middle - margin, middle + margin
