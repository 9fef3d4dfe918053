"""Scores for every document of a corpus, updated at the cost of what an edit touches.

A hit adds its entry's weight times a factor, which negators and intensifiers set. To keep sums
exact, weights are whole *units* (billionths), and factors whole *eighths*: 8 is 1, and −8 turns
a hit. A document's *tallies* are the sum of its hits, and how many are positive and negative.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.lexicon.entry import SIGNS
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.shifters import EIGHTHS
from norlex_core.scoring.hits import HitTable
from norlex_core.scoring.index import Index
from norlex_core.scoring.matches import Found, Matches, Places
from norlex_core.scoring.negation import Shifts
from norlex_core.scoring.rules import UNIT, Hit, Rule, baseline_units, tally
from norlex_core.text.stream import unique

__all__ = ["UNIT", "Hit", "HitCounts", "Rule", "Scores"]


class HitCounts(NamedTuple):
    """Documents by entries, in the order of `Lexicon.entries`."""

    plain: csc_array
    signed: csc_array  # Each hit counts its factor: −1 if negated, 1.5 after "veldig".


@dataclass(frozen=True, eq=False)
class Scores:
    """A lexicon applied to an index. It never changes, so threads can share it."""

    matches: Matches
    _known_tallies: NDArray[np.int64] | None = None

    @classmethod
    def of(cls, index: Index, lexicon: Lexicon, rule: Rule = Rule.WEIGHTED) -> Scores:
        return cls(Matches.of(index, lexicon, Rule.of(rule)))

    @property
    def index(self) -> Index:
        return self.matches.index

    @property
    def rule(self) -> Rule:
        return self.matches.rule

    @property
    def lexicon(self) -> Lexicon:
        return self.matches.lexicon

    def after(self, lexicon: Lexicon) -> Scores:
        """The scores under an edited lexicon. Only sentences with a changed term are read again."""
        if lexicon is self.lexicon:
            return self
        if (lexicon.language, lexicon.shifters) != (self.lexicon.language, self.lexicon.shifters):
            return Scores.of(self.index, lexicon, self.rule)
        matches, places = self.matches.after(lexicon)
        sentences = unique(self.index.sentences_at(np.sort(places)))
        runs = self.index.sentence_bounds[sentences], self.index.sentence_bounds[sentences + 1]
        old = self._tally(self.matches.found(*runs))
        new = Scores(matches)._tally(matches.found(*runs))
        return Scores(matches, self.tallies - old + new)

    @cached_property
    def found(self) -> Found:
        return self.matches.found(self.index.tokens.bounds[:1], self.index.tokens.bounds[-1:])

    @cached_property
    def tallies(self) -> NDArray[np.int64]:
        """Three rows by document: the sum of its hits, its positive hits, and its negative hits."""
        return self._tally(self.found) if self._known_tallies is None else self._known_tallies

    @cached_property
    def units(self) -> NDArray[np.int64]:
        """Each document's score in billionths."""
        return self.units_of(self.tallies)

    @property
    def values(self) -> NDArray[np.float64]:
        return self.units / UNIT

    def units_of(self, tallies: NDArray[np.int64]) -> NDArray[np.int64]:
        sums, _, _ = tallies
        baseline = self.lexicon.baseline if self.rule == Rule.WEIGHTED else 0.0
        return sums + baseline_units(baseline, tallies)

    def hits(self, document: int) -> list[Hit]:
        """A document's hits in reading order, with those that score 0. They add up to its score."""
        _, table = self.explained(range(document, document + 1))
        return list(table.hits_of(0))

    def explained(self, documents: range) -> tuple[list[float], HitTable]:
        """The scores and the hits of some documents. No other document is read."""
        bounds = self.index.tokens.bounds[documents.start : documents.stop + 1]
        found = self.matches.found(bounds[:1], bounds[-1:])
        units = self.matches.units[found.numbers]
        eighths = self.eighths_of(found, units, found.starts)
        owners = bounds[1:].searchsorted(found.starts, "right")
        tallies = tally(units // EIGHTHS * eighths, owners, len(documents))
        totals, (sums, _, _) = self.units_of(tallies), tallies
        by_hit = found, units, eighths, self._is_negated(found)
        table = HitTable(*by_hit, bounds, totals - sums, self.matches.listed, self.lexicon.entries)
        return (totals / UNIT).tolist(), table

    @cached_property
    def hit_counts(self) -> HitCounts:
        found, entries = self.found, self.lexicon.entries
        columns = {term: column for column, term in enumerate(entries)}
        column_of = np.full(len(self.matches.listed), -1)
        for number in np.flatnonzero(np.bincount(found.numbers)).tolist():
            match = self.matches.listed[number]
            # A token on which two entries cancel each other is a hit for neither.
            if match.units or not SIGNS[entries[match.terms[0]].polarity]:
                column_of[number] = columns[match.terms[0]]
        eighths = self.eighths_of(found, self.matches.units[found.numbers], found.starts)
        counted = np.flatnonzero(column_of[found.numbers] >= 0)
        cells = self.index.documents_at(found.starts[counted]), column_of[found.numbers[counted]]
        amounts = np.ones(len(counted), np.int32), eighths[counted] / EIGHTHS
        return HitCounts(*(csc_array((a, cells), (len(self.index), len(columns))) for a in amounts))

    def eighths_of(
        self, found: Found, units: NDArray[np.int64], places: Places
    ) -> NDArray[np.int8]:
        """Each hit's factor.

        `places` are the hits' starts. To score several copies of a sentence at once, add another
        large number to the starts of each copy, so that all of them ascend.
        """
        if not len(units) or (shifts := self._shifts) is None:
            return np.full(len(units), EIGHTHS, np.int8)
        eighths, is_silent = shifts.eighths[found.starts], shifts.is_silent[found.starts]
        eighths[self.matches.is_emoticon[found.numbers]] = EIGHTHS
        # A word that turns or scales a hit has had its say, even if it is an entry itself.
        turned = (self._is_negated(found) & (units != 0)).nonzero()[0]
        scaled = ((abs(eighths) != EIGHTHS) & (units != 0)).nonzero()[0]
        negators = places[turned] - shifts.from_negator[found.starts[turned]]
        shifters = np.append(negators, places[scaled] - 1)
        nearest = places.searchsorted(shifters)
        is_silent[nearest[places[nearest] == shifters]] = True
        eighths[is_silent & (found.lengths == 1)] = 0
        return eighths

    @cached_property
    def _shifts(self) -> Shifts | None:
        return None if self.rule == Rule.COUNT else self.index.shifted(self.lexicon.shifters)

    def _is_negated(self, found: Found) -> NDArray[np.bool_]:
        if not len(found.starts) or self._shifts is None:
            return np.zeros(len(found.starts), np.bool_)
        is_in_scope = self._shifts.from_negator[found.starts] > 0
        return is_in_scope & ~self.matches.is_emoticon[found.numbers]

    def _tally(self, found: Found) -> NDArray[np.int64]:
        units = self.matches.units[found.numbers]
        values = units // EIGHTHS * self.eighths_of(found, units, found.starts)
        return tally(values, self.index.documents_at(found.starts), len(self.index))
