"""Scores for every document of a corpus, updated at the cost of what an edit touches."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.lexicon.entry import SIGNS
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.matcher import Matcher, order
from norlex_core.lexicon.shifters import STEPS
from norlex_core.lexicon.term import Fit, Term
from norlex_core.scoring.index import Index, Shifted
from norlex_core.scoring.phrases import Phrases, find_phrases
from norlex_core.scoring.rules import UNIT, Hit, Rule, baseline_units
from norlex_core.text.compounds import heads_of

__all__ = ["UNIT", "Hit", "HitCounts", "Rule", "Scores"]


class Match(NamedTuple):
    term: Term
    units: int
    by_head: bool = False


class HitCounts(NamedTuple):
    """Documents by entries, in the order of `Lexicon.entries`."""

    plain: csc_array
    signed: csc_array  # Each hit counts its factor: −1 if negated, 1.5 after "veldig".


@dataclass(frozen=True, eq=False)
class Scores:
    """A lexicon applied to an index. It never changes, so threads can share it."""

    index: Index
    rule: Rule
    lexicon: Lexicon
    _matcher: Matcher
    _matches: dict[int, Match]  # By reading.
    _word_units: NDArray[np.int64]  # Each document's sum of hits if no entry were a phrase.
    _phrases: Phrases

    @classmethod
    def of(cls, index: Index, lexicon: Lexicon, rule: Rule = Rule.WEIGHTED) -> Scores:
        matcher, nothing = lexicon.matcher, np.zeros(len(index), np.int64)
        blank = cls(index, Rule(rule), lexicon, matcher, {}, nothing, find_phrases(index, matcher))
        readings = index.tokens.readings
        # Looking a term up costs about as much as going through a hundred readings.
        if len(readings) > 100 * len(lexicon.entries):
            rows = blank._readings(list(lexicon.entries), matcher)
        else:
            rows = matcher.hopeful(readings.forms, readings.lemmas)
            if blank.rule == Rule.WEIGHTED:
                rows |= index.compounds_among(matcher.spellings)
        return blank._rematched(lexicon, matcher, rows)

    def after(self, lexicon: Lexicon) -> Scores:
        """The scores under an edited lexicon. Only documents with a changed term are touched."""
        if lexicon is self.lexicon:
            return self
        if (lexicon.language, lexicon.shifters) != (
            self.lexicon.language,
            self.lexicon.shifters,
        ):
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
        return self._sums + self.baselines

    @property
    def values(self) -> NDArray[np.float64]:
        return self.units / UNIT

    @cached_property
    def baselines(self) -> NDArray[np.int64]:
        """The part of `units` that is the baseline. A document where no hit scores has none."""
        if self.rule == Rule.COUNT or not (baseline := self.lexicon.baseline):
            return np.zeros(len(self.index), np.int64)
        units = baseline_units(baseline, np.diff(self.index.tokens.bounds))
        for document in np.flatnonzero((self._sums == 0) & (units != 0)).tolist():
            units[document] *= any(hit.value for hit in self._hits(document, 0))
        return units

    def hits(self, document: int) -> list[Hit]:
        """A document's hits in reading order, with those that score 0. They add up to its score."""
        return self._hits(document, int(self.baselines[document]))

    @cached_property
    def hit_counts(self) -> HitCounts:
        index, phrases = self.index, self._phrases
        columns = {term: column for column, term in enumerate(self.lexicon.entries)}
        # A token on which two entries cancel each other is a hit for neither.
        owners = {
            reading: columns[term]
            for reading, (term, units, _) in self._matches.items()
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
        if not self._shifted:
            return HitCounts(plain, plain)
        steps = STEPS * words + self._shifted.extra[:, readings] @ to_entries
        steps += csc_array((changes * self._steps(places), cells), shape)
        return HitCounts(plain, steps / STEPS)

    @cached_property
    def _sums(self) -> NDArray[np.int64]:
        phrases, ids = self._phrases, self.index.tokens.ids
        if not len(phrases.starts):
            return self._word_units
        covered = phrases.covered()  # A phrase takes these tokens from the one-word entries.
        readings, which = np.unique(ids[covered], return_inverse=True)
        taken = [self._matches[r].units if r in self._matches else 0 for r in readings.tolist()]
        own = np.array([match.units for match in self._phrase_matches], np.int64)
        places = np.concatenate([phrases.starts, covered])
        changes = np.concatenate([own[phrases.which], -np.array(taken, np.int64)[which]])
        units = self._word_units.copy()
        np.add.at(units, self.index.documents_at(places), changes // STEPS * self._steps(places))
        return units

    def _hits(self, document: int, baseline: int) -> list[Hit]:
        first, end = self.index.tokens.bounds[document : document + 2].tolist()
        entries, phrases, matches = self.lexicon.entries, self._phrases, self._matches
        ids = self.index.tokens.ids[first:end]
        places = np.flatnonzero(self._is_matched[ids])
        found = {
            place: (1, matches[reading])
            for place, reading in zip(places.tolist(), ids[places].tolist(), strict=True)
        }
        for number in range(*phrases.starts.searchsorted([first, end])):
            start, length = int(phrases.starts[number]) - first, int(phrases.lengths[number])
            for place in range(start, start + length):
                found.pop(place, None)
            found[start] = length, self._phrase_matches[phrases.which[number]]
        starts = sorted(found)
        places = np.array(starts, np.intp) + first
        steps = self._steps(places).tolist()
        turned = (
            self._shifted.is_negated[places].tolist() if self._shifted else [False] * len(steps)
        )
        parts = [found[s][1].units // STEPS * step for s, step in zip(starts, steps, strict=True)]
        # Each hit bears the baseline by its size, so that a faint one keeps its side.
        rate = baseline / sum(map(abs, parts)) / UNIT if baseline else 0.0
        hits = []
        for start, part, step, negated in zip(starts, parts, steps, turned, strict=True):
            length, (term, units, by_head) = found[start]
            tokens, share = range(start, start + length), rate * abs(part)
            scale = (-step if negated else step) / STEPS if units else 1.0
            value, negated = part / UNIT + share, negated and part != 0
            hits.append(Hit(entries[term], tokens, value, negated, scale, share, by_head))
        return hits

    def _readings(self, terms: list[Term], matcher: Matcher) -> set[int]:
        words = (matcher.words[term] for term in terms)
        patterns = [one for word in words if len(word) == 1 for one in word[0]]
        readings = self.index.readings_of(patterns)
        if self.rule == Rule.COUNT or not patterns:
            return readings
        heads = (text for fit, text in patterns if fit in (Fit.SPELLING, Fit.LEMMA))
        return readings | self.index.compounds_of(heads)

    def _rematched(self, lexicon: Lexicon, matcher: Matcher, rows: set[int]) -> Scores:
        index, readings = self.index, self.index.tokens.readings
        forms, lemmas, classes = readings.forms, readings.lemmas, readings.classes.data
        heads = index.head_lengths.data if self.rule == Rule.WEIGHTED else None
        matches = dict(self._matches)
        changes: dict[int, int] = {}
        for row in rows:
            change = -matches.pop(row).units if row in matches else 0
            terms, by_head = matcher.match(forms[row], lemmas[row], classes[row]), False
            if not terms and heads and heads[row]:
                terms = matcher.match_head(heads_of(lemmas[row], heads[row]), classes[row])
                by_head = True
            if terms:
                matches[row] = _best(terms, lexicon, self.rule, by_head)
                change += matches[row].units
            if change:
                changes[row] = change
        units = self._word_units
        if changes:
            columns, by = np.array(list(changes)), np.array(list(changes.values()), np.int64)
            units = units + index.counts[:, columns] @ by
            if self._shifted:
                units += self._shifted.extra[:, columns] @ (by // STEPS)
        same_phrases = matcher.phrases == self._matcher.phrases
        phrases = self._phrases if same_phrases else find_phrases(index, matcher)
        return Scores(index, self.rule, lexicon, matcher, matches, units, phrases)

    def _steps(self, places: NDArray[np.intp]) -> NDArray[np.int32]:
        if not self._shifted:
            return np.full(len(places), STEPS, np.int32)
        return self._shifted.steps[places].astype(np.int32)

    @cached_property
    def _shifted(self) -> Shifted | None:
        return None if self.rule == Rule.COUNT else self.index.shifted(self.lexicon.shifters)

    @cached_property
    def _phrase_matches(self) -> list[Match]:
        entries = self.lexicon.entries
        return [Match(term, self.rule.units(entries[term].weight)) for term in self._phrases.terms]

    @cached_property
    def _is_matched(self) -> NDArray[np.bool_]:
        matched = np.zeros(len(self.index.tokens.readings), np.bool_)
        matched[list(self._matches)] = True
        return matched


def _best(terms: list[Term], lexicon: Lexicon, rule: Rule, by_head: bool) -> Match:
    """Among equally specific entries the strongest counts, unless they disagree on the side."""
    if len(terms) == 1:
        return Match(terms[0], rule.units(lexicon.entries[terms[0]].weight), by_head)
    weights = {term: lexicon.entries[term].weight for term in sorted(terms, key=order)}
    term = max(weights, key=lambda term: abs(weights[term]))
    disagree = min(weights.values()) < 0 < max(weights.values())
    return Match(term, 0 if disagree else rule.units(weights[term]), by_head)
