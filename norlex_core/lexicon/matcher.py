"""Which entry a token belongs to: the most specific one, whatever the order of the entries."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.term import Fit, Pattern, Term, patterns_of
from norlex_core.text import WordClass, has_word_classes, lemmas_of, stop_words
from norlex_core.text.compounds import SHORTEST_PART

Word = tuple[Pattern, ...]  # The ways that one word of a term can be met, the best first.


@dataclass(frozen=True, eq=False)
class PatternTable[Item]:
    """What is listed under each pattern, and which of it a token fits."""

    listed: dict[Pattern, tuple[Item, ...]] = field(default_factory=dict)
    wildcard_lengths: tuple[int, ...] = ()  # Longest first.

    def changed(
        self, added: Iterable[tuple[Item, Word]], removed: Iterable[tuple[Item, Word]] = ()
    ) -> PatternTable[Item]:
        listed, lengths = dict(self.listed), set(self.wildcard_lengths)
        for item, word in removed:
            for pattern in word:
                listed[pattern] = tuple(other for other in listed[pattern] if other != item)
        for item, word in added:
            for pattern in word:
                listed[pattern] = (*listed.get(pattern, ()), item)
                if pattern[0] >= Fit.PREFIX:
                    lengths.add(len(pattern[1]))
        return PatternTable(listed, tuple(sorted(lengths, reverse=True)))

    def fitting(self, form: str, lemma: str) -> list[tuple[Item, ...]]:
        """In groups that fit equally well, the most specific first."""
        find = self.listed.get
        groups = [
            find((Fit.EXACT, form)),
            find((Fit.SPELLING, form)),
            find((Fit.SPELLING, lemma)) if lemma != form else None,
            find((Fit.LEMMA, lemma)),
        ]
        for length in self.wildcard_lengths:
            words = (word for word in (form, lemma) if len(word) >= length)
            ends = (((Fit.PREFIX, w[:length]), (Fit.SUFFIX, w[-length:])) for w in words)
            groups.append(tuple(item for pair in ends for end in pair for item in find(end, ())))
        return [group for group in groups if group]

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(text for _, text in self.listed)


class PhraseTable(NamedTuple):
    """A lexicon's phrases as numbered words. Number 0 fills the places after a phrase's end."""

    terms: list[Term]
    lengths: NDArray[np.intp]
    numbers: NDArray[np.intp]  # By place and phrase.
    words: list[Pattern]  # By number, as it is written.
    is_mark: NDArray[np.bool_]  # By number: whether it ends in something that can end a sentence.
    patterns: PatternTable[int]

    @classmethod
    def of(cls, phrases: dict[Term, tuple[Word, ...]]) -> PhraseTable:
        terms, known = sorted(phrases, key=order), dict[Word, int]()
        numbers = np.zeros((max(map(len, phrases.values()), default=1), len(terms)), np.intp)
        for column, term in enumerate(terms):
            for place, word in enumerate(phrases[term]):
                numbers[place, column] = known.setdefault(word, len(known) + 1)
        words = [(Fit.EXACT, ""), *(word[0] for word in known)]
        is_mark = np.array([not text[-1:].isalnum() for _, text in words])
        patterns = PatternTable[int]().changed(enumerate(known, 1))
        return cls(terms, np.count_nonzero(numbers, axis=0), numbers, words, is_mark, patterns)


@dataclass(frozen=True, eq=False)
class Matcher:
    language: str
    words: dict[Term, tuple[Word, ...]] = field(default_factory=dict)
    patterns: PatternTable[Term] = field(default_factory=PatternTable)  # Of the one-word terms.
    phrases: PhraseTable = field(default_factory=lambda: PhraseTable.of({}))

    def changed(self, added: Collection[Term] = (), removed: Collection[Term] = ()) -> Matcher:
        """A matcher for another set of terms, at the cost of the difference."""
        if not added and not removed:
            return self
        words, phrases = dict(self.words), self.phrases
        old = {term: words.pop(term) for term in removed}
        new = dict(zip(added, words_of(added, self.language), strict=True))
        words |= new
        patterns = self.patterns.changed(_sole_words(new), _sole_words(old))
        if any(len(parts) > 1 for parts in (old | new).values()):
            phrases = PhraseTable.of({t: parts for t, parts in words.items() if len(parts) > 1})
        return Matcher(self.language, words, patterns, phrases)

    def match(
        self, form: str, lemma: str, word_class: int, without: Container[Term] = ()
    ) -> list[Term]:
        """The one-word terms that fit a token best; several only where they fit equally well."""
        return self._first_fitting(self.patterns.fitting(form, lemma), word_class, without)

    def match_head(
        self, heads: Iterable[str], word_class: int, without: Container[Term] = ()
    ) -> list[Term]:
        """The terms of the first head that is listed. An exact form or a wildcard heads nothing."""
        find = self.patterns.listed.get
        listed = (find((fit, head), ()) for head in heads for fit in (Fit.SPELLING, Fit.LEMMA))
        return self._first_fitting(filter(None, listed), word_class, without)

    def match_spelling(self, form: str, without: Container[Term] = ()) -> list[Term]:
        """The terms that are spelled so, of any word class."""
        find = self.patterns.listed.get
        listed = find((Fit.EXACT, form)) or find((Fit.SPELLING, form), ())
        return [term for term in listed if term not in without]

    def possibly_headed(self, words: Mapping[int, str]) -> list[int]:
        """Which of some numbered words end in a listed spelling."""
        ending_like = self._by_ending.get
        return [
            number
            for number, word in words.items()
            if word.endswith(ending_like(word[-SHORTEST_PART:], ()), SHORTEST_PART)
        ]

    @cached_property
    def _by_ending(self) -> dict[str, tuple[str, ...]]:
        groups: dict[str, list[str]] = {}
        for spelling in self.patterns.spellings:
            groups.setdefault(spelling[-SHORTEST_PART:], []).append(spelling)
        return {ending: tuple(group) for ending, group in groups.items()}

    def _first_fitting(
        self, groups: Iterable[tuple[Term, ...]], word_class: int, without: Container[Term]
    ) -> list[Term]:
        for group in groups:
            terms = [term for term in group if term not in without]
            for wanted in word_class, None:
                if best := [term for term in terms if term.word_class == wanted]:
                    return best
            if terms and word_class == WordClass.OTHER and not has_word_classes(self.language):
                return terms
        return []


def words_of(terms: Iterable[Term], language: str) -> list[tuple[Word, ...]]:
    """Each term's words. One that was typed in an inflected form also stands for its lemma."""
    parsed = [patterns_of(term.text) for term in terms]
    if not parsed:
        return []
    typed = list({text for patterns in parsed for fit, text in patterns if fit == Fit.SPELLING})
    inflected: dict[Pattern, Word] = {
        (Fit.SPELLING, text): ((Fit.SPELLING, text), (Fit.LEMMA, lemma))
        for text, lemma in zip(typed, lemmas_of(typed, language), strict=True)
        if lemma != text and lemma not in stop_words(language)  # The name "Omar" is not "om".
    }
    return [tuple(inflected.get(one, (one,)) for one in patterns) for patterns in parsed]


def strongest(terms: list[Term], weight: Callable[[Term], float]) -> tuple[list[Term], float]:
    """Equally good terms, the strongest first, and its weight; 0 if they disagree on the side."""
    if len(terms) == 1:
        return terms, weight(terms[0])
    terms = sorted(terms, key=lambda term: (-abs(weight(term)), order(term)))
    weights = [*map(weight, terms), 0.0]
    return terms, 0.0 if min(weights) < 0 < max(weights) else weights[0]


def order(term: Term) -> tuple[str, int]:
    """A sort key, since terms with and without a word class do not compare."""
    return term.text, -1 if term.word_class is None else term.word_class


def _sole_words(terms: dict[Term, tuple[Word, ...]]) -> Iterable[tuple[Term, Word]]:
    return ((term, words[0]) for term, words in terms.items() if len(words) == 1)
