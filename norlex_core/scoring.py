"""Scores for every document of a corpus, updated at the cost of what an edit touches."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.entries import SIGNS, Entry
from norlex_core.index import Index
from norlex_core.lexicon import Lexicon
from norlex_core.matching import Matcher, order
from norlex_core.phrases import Phrases, find_phrases
from norlex_core.terms import Term

# Weights are summed as whole billionths. So 0.1 + 0.2 − 0.3 is a tie, and no error builds up
# over a day of edits.
UNIT = 10**9


class Rule(StrEnum):
    COUNT = "count"  # Positive hits minus negative hits.
    WEIGHTED = "weighted"  # The sum of the hits' weights, each turned by negation.

    def units(self, weight: float) -> int:
        """What one hit adds to a score, in billionths."""
        size = UNIT if self == Rule.COUNT else max(1, round(abs(weight) * UNIT))
        return size * ((weight > 0) - (weight < 0))


class Match(NamedTuple):
    term: Term
    units: int


class Hit(NamedTuple):
    """An entry as met in one text."""

    entry: Entry
    tokens: range  # Counted from the text's first token.
    value: float  # What it adds to the score.
    negated: bool


class HitCounts(NamedTuple):
    """Documents by entries, in the order of `Lexicon.entries`."""

    plain: csc_array
    signed: csc_array  # Negated hits count −1, where the rule turns them.


@dataclass(frozen=True, eq=False)
class Scores:
    """A lexicon applied to an index. It never changes, so threads can share it."""

    index: Index
    rule: Rule
    lexicon: Lexicon
    _matcher: Matcher
    _matches: dict[int, Match]  # By reading.
    _word_units: NDArray[np.int64]  # Each document's score if no entry were a phrase.
    _phrases: Phrases

    @classmethod
    def of(cls, index: Index, lexicon: Lexicon, rule: Rule = Rule.WEIGHTED) -> "Scores":
        matcher = lexicon.matcher
        blank = cls(
            index,
            Rule(rule),
            lexicon,
            matcher,
            {},
            np.zeros(len(index), np.int64),
            find_phrases(index, matcher),
        )
        readings = len(index.tokens.readings)
        # Looking a term up costs about as much as matching five readings.
        if readings < 5 * len(lexicon.entries):
            return blank._rematched(lexicon, matcher, set(range(readings)))
        return blank._rematched(lexicon, matcher, blank._readings(list(lexicon.entries), matcher))

    def after(self, lexicon: Lexicon) -> "Scores":
        """The scores under an edited lexicon. Only documents with a changed term are touched."""
        if lexicon is self.lexicon:
            return self
        if lexicon.language != self.lexicon.language:
            return Scores.of(self.index, lexicon, self.rule)
        old, new = self.lexicon.entries, lexicon.entries
        differing = [term for term, entry in new.items() if old.get(term) is not entry]
        added = [term for term in differing if term not in old]
        changed = [t for t in differing if t not in old or old[t].weight != new[t].weight]
        removed = list(old.keys() - new.keys()) if len(old) + len(added) > len(new) else []
        matcher = self._matcher.changed(added, removed)
        readings = self._readings(changed, matcher) | self._readings(removed, self._matcher)
        return self._rematched(lexicon, matcher, readings)

    @cached_property
    def units(self) -> NDArray[np.int64]:
        """Each document's score in billionths."""
        if not len(self._phrases.starts):
            return self._word_units
        entries = self.lexicon.entries
        covered, matches = self._covered
        of_phrases = np.array([self.rule.units(entries[t].weight) for t in self._phrases.terms])
        of_words = np.array([match.units for match in matches], np.int64)
        places = np.concatenate([self._phrases.starts, covered])
        changes = np.concatenate([of_phrases[self._phrases.which], -of_words])
        units = self._word_units.copy()
        np.add.at(units, self.index.documents_at(places), changes * self._turns(places))
        return units

    @property
    def values(self) -> NDArray[np.float64]:
        return self.units / UNIT

    def hits(self, document: int) -> list[Hit]:
        """A document's hits in reading order, with those that score 0. They add up to its score."""
        first, end = self.index.tokens.bounds[document : document + 2].tolist()
        entries, phrases = self.lexicon.entries, self._phrases
        ids = self.index.tokens.ids[first:end]
        places = np.flatnonzero(self._is_matched[ids])
        found = {
            place: (1, *self._matches[reading])
            for place, reading in zip(places.tolist(), ids[places].tolist(), strict=True)
        }
        for number in range(*phrases.starts.searchsorted([first, end])):
            start, length = int(phrases.starts[number]) - first, int(phrases.lengths[number])
            for place in range(start, start + length):
                found.pop(place, None)
            term = phrases.terms[phrases.which[number]]
            found[start] = length, term, self.rule.units(entries[term].weight)
        starts = sorted(found)
        hits = []
        turns = self._turns(np.array(starts, np.intp) + first).tolist()
        for start, turn in zip(starts, turns, strict=True):
            length, term, units = found[start]
            tokens = range(start, start + length)
            hits.append(Hit(entries[term], tokens, turn * units / UNIT, turn < 0 and units != 0))
        return hits

    @cached_property
    def hit_counts(self) -> HitCounts:
        index, phrases = self.index, self._phrases
        columns = {term: column for column, term in enumerate(self.lexicon.entries)}
        # A token on which two entries cancel each other is a hit for neither.
        owners = {
            reading: columns[term]
            for reading, (term, units) in self._matches.items()
            if units or not SIGNS[self.lexicon.entries[term].polarity]
        }
        readings, shape = list(owners), (len(index), len(columns))
        to_entries = csc_array(
            (np.ones(len(owners), np.int32), (np.arange(len(owners)), list(owners.values()))),
            shape=(len(owners), len(columns)),
        )
        covered = phrases.covered()
        covered = covered[np.isin(index.tokens.ids[covered], readings)]
        places = np.concatenate([phrases.starts, covered])
        cells = (
            index.documents_at(places),
            [columns[phrases.terms[number]] for number in phrases.which.tolist()]
            + [owners[reading] for reading in index.tokens.ids[covered].tolist()],
        )
        changes = np.repeat(np.array([1, -1], np.int32), [len(phrases.starts), len(covered)])
        words = index.counts[:, readings] @ to_entries
        plain = words + csc_array((changes, cells), shape=shape)
        if self.rule == Rule.COUNT:
            return HitCounts(plain, plain)
        words -= 2 * (index.negated_counts[:, readings] @ to_entries)
        return HitCounts(plain, words + csc_array((changes * self._turns(places), cells), shape))

    def _readings(self, terms: list[Term], matcher: Matcher) -> set[int]:
        words = (matcher.words[term] for term in terms)
        return self.index.readings_of(one for word in words if len(word) == 1 for one in word[0])

    def _rematched(self, lexicon: Lexicon, matcher: Matcher, rows: set[int]) -> "Scores":
        index, readings = self.index, self.index.tokens.readings
        forms, lemmas, classes = readings.forms, readings.lemmas, readings.classes.data
        matches = dict(self._matches)
        changes: dict[int, int] = {}
        for row in rows:
            change = -matches.pop(row).units if row in matches else 0
            if terms := matcher.match(forms[row], lemmas[row], classes[row]):
                matches[row] = _best(terms, lexicon, self.rule)
                change += matches[row].units
            if change:
                changes[row] = change
        units = self._word_units
        if changes:
            columns, by = np.array(list(changes)), np.array(list(changes.values()), np.int64)
            units = units + index.counts[:, columns] @ by
            if self.rule == Rule.WEIGHTED:
                units -= index.negated_counts[:, columns] @ (2 * by)
        same_phrases = matcher.phrases == self._matcher.phrases
        phrases = self._phrases if same_phrases else find_phrases(index, matcher)
        return Scores(index, self.rule, lexicon, matcher, matches, units, phrases)

    def _turns(self, places: NDArray[np.intp]) -> NDArray[np.int32]:
        if self.rule == Rule.COUNT:
            return np.ones(len(places), np.int32)
        return 1 - 2 * self.index.is_negated[places].astype(np.int32)

    @cached_property
    def _is_matched(self) -> NDArray[np.bool_]:
        matched = np.zeros(len(self.index.tokens.readings), np.bool_)
        matched[list(self._matches)] = True
        return matched

    @property
    def _covered(self) -> tuple[NDArray[np.intp], list[Match]]:
        """The tokens that a phrase took from a one-word entry."""
        ids, covered = self.index.tokens.ids, self._phrases.covered()
        covered = covered[self._is_matched[ids[covered]]]
        return covered, [self._matches[reading] for reading in ids[covered].tolist()]


def _best(terms: list[Term], lexicon: Lexicon, rule: Rule) -> Match:
    """Among equally specific entries the strongest counts, unless they disagree on the side."""
    if len(terms) == 1:
        return Match(terms[0], rule.units(lexicon.entries[terms[0]].weight))
    weights = {term: lexicon.entries[term].weight for term in sorted(terms, key=order)}
    term = max(weights, key=lambda term: abs(weights[term]))
    disagree = min(weights.values()) < 0 < max(weights.values())
    return Match(term, 0 if disagree else rule.units(weights[term]))
