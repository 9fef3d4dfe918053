"""Which entry each word and phrase of a corpus belongs to, renewed at the cost of an edit."""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.matcher import Matcher, strongest
from norlex_core.lexicon.term import Fit, Term
from norlex_core.scoring.index import Index
from norlex_core.scoring.phrases import Phrases, find_phrases
from norlex_core.scoring.rules import Rule
from norlex_core.text import WordClass
from norlex_core.text.compounds import heads_of
from norlex_core.text.stream import ranges

# Emoticons that the analysis takes for a word or for several tokens, as `xD`, `8-)` and `D:`.
_EMOTICON = re.compile(r"x-?[dp]+|(?!.*[^\W\d]{2})(?=.*[^\w\s*])\S+")

Places = NDArray[np.intp]


class Match(NamedTuple):
    terms: list[Term]  # Those that fit equally well, the strongest first.
    units: int
    by_head: bool = False
    reading: int | None = None  # None for a phrase.
    alone: bool = False


class Found(NamedTuple):
    """Hits in the order of the text."""

    starts: Places
    lengths: Places
    numbers: NDArray[np.int32]  # In `Matches.listed`.

    def take(self, rows: Places) -> Found:
        return Found(self.starts[rows], self.lengths[rows], self.numbers[rows])


@dataclass(frozen=True, eq=False)
class Matches:
    index: Index
    rule: Rule
    lexicon: Lexicon
    matcher: Matcher
    phrases: Phrases
    listed: list[Match]  # Edits only add to it. Number 0 stands for no match.
    units: NDArray[np.int64]  # Of each of those.
    is_emoticon: NDArray[np.bool_]
    in_context: NDArray[np.int32]  # Each reading's number in `listed`.
    alone: NDArray[np.int32]  # The same where it is a sentence of its own.
    of_phrase: NDArray[np.int32]  # By `phrases.terms`.

    @classmethod
    def of(cls, index: Index, lexicon: Lexicon, rule: Rule) -> Matches:
        matcher, readings = lexicon.matcher, index.tokens.readings
        none, phrases = np.zeros(len(readings), np.int32), find_phrases(index, matcher.phrases)
        listed = [Match([], 0)], np.zeros(1, np.int64), np.zeros(1, np.bool_)
        blank = cls(index, rule, lexicon, matcher, phrases, *listed, none, none, none)
        if index.is_quicker_to_search(lexicon.entries):
            return blank._rematched(blank._readings(lexicon.entries))
        rows = index.possible_readings(matcher.patterns)
        if rule == Rule.WEIGHTED:
            rows.update(matcher.possibly_headed(index.compounds))
        return blank._rematched(rows)

    def after(self, lexicon: Lexicon) -> tuple[Matches, Places]:
        """Those of an edited lexicon, and the tokens whose match may have changed."""
        old, new = self.lexicon.entries, lexicon.entries
        differing = [term for term, entry in new.items() if old.get(term) is not entry]
        added = [term for term in differing if term not in old]
        changed = {t for t in differing if t not in old or old[t].weight != new[t].weight}
        removed = old.keys() - new.keys() if len(old) + len(added) > len(new) else set()
        edited = replace(self, lexicon=lexicon, matcher=self.matcher.changed(added, removed))
        if edited.matcher.phrases is not self.matcher.phrases:
            edited = replace(edited, phrases=find_phrases(self.index, edited.matcher.phrases))
        rows = edited._readings(changed) | self._readings(removed)
        phrases = self.phrases.starts_of(changed | removed), edited.phrases.starts_of(changed)
        words = self.index.places_of(np.fromiter(rows, np.intp))
        return edited._rematched(rows), np.concatenate([words, *phrases])

    def found(self, starts: Places, ends: Places) -> Found:
        """The hits in some runs of whole sentences."""
        words, phrases = self._words_in(starts, ends), self.phrases
        if not phrases.terms:
            return words
        firsts = phrases.starts.searchsorted(starts)
        inside = ranges(firsts, phrases.starts.searchsorted(ends) - firsts)
        begins, lengths = phrases.starts[inside], phrases.lengths[inside]
        last_end = np.append(0, begins + lengths)[begins.searchsorted(words.starts, "right")]
        free = words.take((words.starts >= last_end).nonzero()[0])
        both = Found(
            np.concatenate([free.starts, begins]),
            np.concatenate([free.lengths, lengths]),
            np.concatenate([free.numbers, self.of_phrase[phrases.which[inside]]]),
        )
        return both.take(both.starts.argsort(kind="stable"))

    def _words_in(self, starts: Places, ends: Places) -> Found:
        ids = self.index.tokens.ids
        if len(starts) == 1 and ends[0] - starts[0] > len(self.alone):
            # It may be the whole corpus, whose places would take much memory.
            places = starts[0] + (self.alone > 0)[ids[starts[0] : ends[0]]].nonzero()[0]
        else:
            places = ranges(starts, ends - starts)
            places = places[self.alone.take(ids.take(places)) > 0]
        readings = ids.take(places).astype(np.intp)
        numbers, alone = self.in_context[readings], self.alone[readings]
        if len(unsure := (numbers != alone).nonzero()[0]):
            lone = unsure[self._stand_alone(places[unsure])]
            numbers[lone] = alone[lone]
            places, numbers = places[numbers > 0], numbers[numbers > 0]
        return Found(places, np.ones(len(places), np.intp), numbers)

    def documents(self) -> Places:
        """Those that hold a phrase, or a word that matches in context. No token is read."""
        words = self.index.counts[:, np.flatnonzero(self.in_context)].indices
        return np.union1d(words, self.index.documents_at(self.phrases.starts))

    def units_if(self, match: Match, weights: dict[Term, float], without: Container[Term]) -> int:
        """What a match would add if some entries had other weights, and some were gone."""
        terms = match.terms
        if match.reading is not None and any(term in without for term in terms):
            terms, _ = self._fitting(match.reading, without)
            terms = self._fitting_alone(match.reading, terms, without) if match.alone else terms
        return self._settled(terms, lambda term: weights.get(term, self._weight(term)))[1]

    def _readings(self, terms: Iterable[Term]) -> set[int]:
        words = (self.matcher.words[term] for term in terms)
        patterns = [one for word in words if len(word) == 1 for one in word[0]]
        readings = self.index.readings_of(patterns)
        if any(fit >= Fit.PREFIX for fit, _ in patterns):
            readings |= self.index.respellings.keys()
        if self.rule == Rule.WEIGHTED and patterns:
            heads = (text for fit, text in patterns if fit in (Fit.SPELLING, Fit.LEMMA))
            readings |= self.index.compounds_ending_in(heads)
        return readings

    def _rematched(self, rows: set[int]) -> Matches:
        new = [Match(*self._settled([term], self._weight)) for term in self.phrases.terms]
        of_phrase = np.arange(len(new), dtype=np.int32) + len(self.listed)
        in_context, alone = self.in_context.copy(), self.alone.copy()

        def add(terms: list[Term], by_head: bool, row: int, is_alone: bool) -> int:
            if not terms:
                return 0
            new.append(Match(*self._settled(terms, self._weight), by_head, row, is_alone))
            return len(self.listed) + len(new) - 1

        for row in rows:
            terms, by_head = self._fitting(row)
            in_context[row] = alone[row] = add(terms, by_head, row, False)
            if (lone := self._fitting_alone(row, terms)) != terms:
                alone[row] = add(lone, False, row, True)
        are_emoticons = [bool(_EMOTICON.fullmatch(match.terms[0].text)) for match in new]
        return replace(
            self,
            listed=self.listed + new,
            units=np.append(self.units, np.array([match.units for match in new], np.int64)),
            is_emoticon=np.append(self.is_emoticon, np.array(are_emoticons, np.bool_)),
            in_context=in_context,
            alone=alone,
            of_phrase=of_phrase,
        )

    def _fitting_alone(
        self, row: int, terms: list[Term], without: Container[Term] = ()
    ) -> list[Term]:
        """A word alone has no sure class, so an entry that is spelled as it is comes first."""
        spelled = self.matcher.match_spelling(self.index.tokens.readings.forms[row], without)
        return [term for term in terms if term in spelled] or spelled or terms

    def _fitting(self, row: int, without: Container[Term] = ()) -> tuple[list[Term], bool]:
        """The terms that fit a reading best, and whether they fit only its head."""
        index, matcher, readings = self.index, self.matcher, self.index.tokens.readings
        form, word_class = readings.forms[row], readings.classes.item(row)
        terms = matcher.match(form, readings.lemmas[row], word_class, without)
        for plain in index.respellings.get(row, ()):
            word_class = WordClass.ADJECTIVE  # The tagger's guess is worth nothing here.
            terms = terms or matcher.match(plain, plain, word_class, without)
            terms = terms or matcher.match_spelling(plain, without)
        if terms or self.rule == Rule.COUNT or row not in index.compounds:
            return terms, False
        heads = heads_of(index.compounds[row], matcher.patterns.spellings)
        return matcher.match_head(heads, word_class, without), True

    def _settled(
        self, terms: list[Term], weight: Callable[[Term], float]
    ) -> tuple[list[Term], int]:
        terms, size = strongest(terms, weight)
        return terms, self.rule.units(size)

    def _weight(self, term: Term) -> float:
        return self.lexicon.entries[term].weight

    def _stand_alone(self, places: Places) -> NDArray[np.bool_]:
        """Whether each token is the only word of its sentence."""
        tokens, bounds = self.index.tokens, self.index.sentence_bounds
        sentences = self.index.sentences_at(places)
        starts, sizes = bounds[sentences], bounds[sentences + 1] - bounds[sentences]
        classes = tokens.readings.classes[tokens.ids[ranges(starts, sizes)]]
        owners = np.arange(len(places)).repeat(sizes)
        return np.bincount(owners, classes != WordClass.PUNCTUATION) <= 1
