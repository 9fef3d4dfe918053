"""Which listed terms are a typed word in another inflection, or with a word class."""

from collections.abc import Container, Mapping
from functools import lru_cache

from norlex_core.lexicon.matcher import Word, order, words_of
from norlex_core.lexicon.term import Fit, Pattern, Term


class Inflections:
    """It only grows, so a lexicon and its edited copies share one, and an edit copies nothing."""

    def __init__(self, language: str, terms: Mapping[Term, tuple[Word, ...]]) -> None:
        self._language = language
        self._table: dict[Pattern, tuple[Term, ...]] = {}
        self._add(terms)

    def add(self, terms: list[Term]) -> None:
        self._add(dict(zip(terms, words_of(terms, self._language), strict=True)))

    def of(self, term: Term, among: Container[Term]) -> list[Term]:
        words = _words_of(term, self._language)
        if len(words) != 1:
            return []
        (fit, spelling), (_, lemma) = words[0][0], words[0][-1]
        if fit != Fit.SPELLING:
            return []
        for pattern in (Fit.SPELLING, spelling), (Fit.SPELLING, lemma), (Fit.LEMMA, lemma):
            listed = [other for other in self._table.get(pattern, ()) if other in among]
            if same := [other for other in listed if term.word_class in (None, other.word_class)]:
                return sorted(same, key=order)
        return []

    def _add(self, terms: Mapping[Term, tuple[Word, ...]]) -> None:
        for term, words in terms.items():
            for pattern in words[0] if len(words) == 1 else ():
                if term not in (listed := self._table.get(pattern, ())):
                    self._table[pattern] = (*listed, term)


@lru_cache(maxsize=4096)
def _words_of(term: Term, language: str) -> tuple[Word, ...]:
    """Pages ask for the same words on every run, and analysing one alone takes a millisecond."""
    return words_of([term], language)[0]
