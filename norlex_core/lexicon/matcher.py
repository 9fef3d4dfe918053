"""Which entry a token belongs to: the most specific one, whatever the order of the entries."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import compress, count

from norlex_core.lexicon.term import Fit, Pattern, Term, patterns_of
from norlex_core.text import WordClass, has_word_classes, lemmas_of, stop_words

Word = tuple[Pattern, ...]  # The ways that one word of a term can be met, the best first.


@dataclass(frozen=True, eq=False)
class Matcher:
    language: str
    words: dict[Term, tuple[Word, ...]] = field(default_factory=dict)
    phrases: frozenset[Term] = frozenset()
    _table: dict[Pattern, tuple[Term, ...]] = field(default_factory=dict)
    _wildcard_lengths: tuple[int, ...] = ()  # Longest first.

    def changed(self, added: Collection[Term] = (), removed: Collection[Term] = ()) -> Matcher:
        """A matcher for another set of terms, at the cost of the difference."""
        if not added and not removed:
            return self
        words, table = dict(self.words), dict(self._table)
        phrases, lengths = set(self.phrases), set(self._wildcard_lengths)
        for term in removed:
            phrases.discard(term)
            for pattern in _sole_word(words.pop(term)):
                table[pattern] = tuple(other for other in table[pattern] if other != term)
        for term, parts in zip(added, words_of(added, self.language), strict=True):
            words[term] = parts
            if len(parts) > 1:
                phrases.add(term)
            for pattern in _sole_word(parts):
                table[pattern] = (*table.get(pattern, ()), term)
                if pattern[0] >= Fit.PREFIX:
                    lengths.add(len(pattern[1]))
        longest_first = tuple(sorted(lengths, reverse=True))
        return Matcher(self.language, words, frozenset(phrases), table, longest_first)

    def match(
        self, form: str, lemma: str, word_class: int, without: Container[Term] = ()
    ) -> list[Term]:
        """The one-word terms that fit a token best; several only where they fit equally well."""
        return self._first_fitting(self._candidates(form, lemma), word_class, without)

    def match_head(
        self, heads: Iterable[str], word_class: int, without: Container[Term] = ()
    ) -> list[Term]:
        """The terms of the first head that is listed. An exact form or a wildcard heads nothing."""
        find = self._table.get
        listed = (find((fit, head)) for head in heads for fit in (Fit.SPELLING, Fit.LEMMA))
        return self._first_fitting(listed, word_class, without)

    def match_spelling(self, form: str, without: Container[Term] = ()) -> list[Term]:
        """The terms that are spelled so, of any word class."""
        listed = self._table.get((Fit.EXACT, form)) or self._table.get((Fit.SPELLING, form), ())
        return [term for term in listed if term not in without]

    def possible_rows(self, forms: Sequence[str], lemmas: Sequence[str]) -> set[int]:
        """The rows that `match` may find something for."""
        if self._wildcard_lengths:
            return set(range(len(forms)))
        is_listed = self.spellings.__contains__
        return {
            row for words in (forms, lemmas) for row in compress(count(), map(is_listed, words))
        }

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(text for _, text in self._table)

    def same_word(self, term: Term) -> list[Term]:
        """The listed terms that are this word in another inflection, or with a word class."""
        word = _word_of(term, self.language)
        if not word or word[0][0] != Fit.SPELLING:
            return []
        spelling, lemma = word[0][1], word[-1][1]
        for pattern in (Fit.SPELLING, spelling), (Fit.SPELLING, lemma), (Fit.LEMMA, lemma):
            listed = self._table.get(pattern, ())
            if same := [other for other in listed if term.word_class in (None, other.word_class)]:
                return sorted(same, key=order)
        return []

    def _first_fitting(
        self, levels: Iterable[tuple[Term, ...] | None], word_class: int, without: Container[Term]
    ) -> list[Term]:
        for level in filter(None, levels):
            terms = [term for term in level if term not in without]
            for wanted in word_class, None:
                if best := [term for term in terms if term.word_class == wanted]:
                    return best
            if terms and word_class == WordClass.OTHER and not has_word_classes(self.language):
                return terms
        return []

    def _candidates(self, form: str, lemma: str) -> Iterator[tuple[Term, ...] | None]:
        find = self._table.get
        yield find((Fit.EXACT, form))
        yield find((Fit.SPELLING, form))
        yield find((Fit.SPELLING, lemma))
        yield find((Fit.LEMMA, lemma))
        for length in self._wildcard_lengths:
            yield tuple(
                term
                for word in (form, lemma)
                if len(word) >= length
                for pattern in ((Fit.PREFIX, word[:length]), (Fit.SUFFIX, word[-length:]))
                for term in find(pattern, ())
            )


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


@lru_cache(maxsize=4096)
def _word_of(term: Term, language: str) -> Word:
    """Pages ask for the same words on every run, and analysing one alone takes a millisecond."""
    return _sole_word(words_of([term], language)[0])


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


def _sole_word(words: tuple[Word, ...]) -> Word:
    return words[0] if len(words) == 1 else ()
