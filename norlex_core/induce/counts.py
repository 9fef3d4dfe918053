"""How often each lemma occurs in a corpus's training split, by category, rating and label."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from norlex_core.corpus import Corpus
from norlex_core.lexicon.provenance import Fingerprints, LearnedFrom
from norlex_core.lexicon.term import Fit, patterns_of, term_of
from norlex_core.text import (
    CONTENT_CLASSES,
    WordClass,
    fold,
    has_word_classes,
    stop_words,
)
from norlex_core.text.headwords import DWARFED, MIN_TOKENS, resolve
from norlex_core.text.stream import bounds_of, runs
from norlex_core.text.threads import in_threads
from norlex_core.text.typos import near_spellings

_TOKENS_PER_RUN = 1 << 22


@dataclass(frozen=True, eq=False)
class WordCounts:
    """Rows are lemmas. Columns are groups of documents with one category, rating and label."""

    name: str
    language: str
    words: list[str]
    classes: NDArray[np.uint8]  # Each word's commonest class.
    content_classes: NDArray[np.uint8]  # Its commonest among the content classes.
    tokens: csr_array
    content_tokens: csr_array  # Those used as an adjective, adverb, noun or verb.
    documents: csr_array  # How many documents hold the word.
    categories: NDArray[np.str_]
    ratings: NDArray[np.float64]
    labels: NDArray[np.int8]
    sizes: NDArray[np.int64]  # Tokens in each group, without punctuation.
    fingerprints: Fingerprints  # Of the documents that have a rating or a label.
    groups: NDArray[np.intp]  # The group of each of those.

    @classmethod
    def of(cls, corpus: Corpus) -> WordCounts:
        rows, readings = corpus.rows_in("train"), corpus.index.tokens.readings
        details = corpus.details.take(rows).to_pydict()
        keys = list(zip(details["category"], details["rating"], details["label"], strict=True))
        groups = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        group_of = np.array([groups[key] for key in keys], np.intp)
        in_group = _indicator(rows, group_of, (len(corpus), len(groups)))

        # The tagger's slips stay, with no token and no class, since vectors may have them.
        headwords = corpus.index.headwords
        slips = [old for old, new in zip(readings.lemmas, headwords, strict=True) if old != new]
        encoded = pa.array(headwords + slips, pa.large_string()).dictionary_encode()
        lemma_of, slip_rows = np.split(encoded.indices.to_numpy(), [len(headwords)])
        shape = len(encoded.dictionary), len(readings)

        def of_lemma(chosen: NDArray[np.bool_]) -> csr_array:
            return _indicator(lemma_of[chosen], np.flatnonzero(chosen), shape)

        is_word = of_lemma(readings.classes != WordClass.PUNCTUATION)
        by_reading = corpus.index.counts.T @ in_group
        tokens = is_word @ by_reading

        def documents_with(lemmas: tuple[int, int]) -> csr_array:
            holds = is_word[slice(*lemmas)] @ corpus.index.counts.T
            holds.data[:] = 1
            return holds @ in_group

        # For all the lemmas at once, `holds` would be as large as the corpus.
        by_size = runs(bounds_of(is_word @ corpus.index.totals + 1), _TOKENS_PER_RUN)
        documents = vstack(in_threads(documents_with, by_size or [(0, 0)]))
        by_class = np.zeros((shape[0], len(WordClass)), np.int32)
        np.add.at(
            by_class, (lemma_of, readings.classes), by_reading @ np.ones(len(groups), np.int32)
        )
        if has_word_classes(corpus.language):
            is_content = np.isin(readings.classes, CONTENT_CLASSES)
        else:
            stop = stop_words(corpus.language)
            is_content = np.array([w.isalpha() and w not in stop for w in readings.lemmas], bool)

        totals = tokens.sum(axis=1)
        seen = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
        seen = np.append(seen, np.unique(slip_rows[totals[slip_rows] == 0]))
        classes = by_class.argmax(axis=1)[seen]
        by_class[:, np.isin(list(WordClass), CONTENT_CLASSES, invert=True)] = 0
        return cls(
            corpus.name,
            corpus.language,
            encoded.dictionary.take(seen).to_pylist(),
            classes.astype(np.uint8),
            by_class.argmax(axis=1)[seen].astype(np.uint8),
            tokens[seen],
            (of_lemma(is_content) @ by_reading)[seen],
            documents[seen],
            np.array([category for category, _, _ in groups], np.str_),
            np.array([rating for _, rating, _ in groups], np.float64),
            np.array([label for _, _, label in groups], np.int8),
            np.asarray(tokens.sum(axis=0), np.int64),
            corpus.fingerprints(rows[corpus.is_judged[rows]]),
            group_of[corpus.is_judged[rows]],
        )

    def documents_in(self, is_chosen: NDArray[np.bool_]) -> int:
        """How many documents the chosen groups hold."""
        return int(is_chosen[self.groups].sum())

    def record_of(self, is_chosen: NDArray[np.bool_]) -> LearnedFrom:
        """For whatever learns from the chosen groups."""
        return LearnedFrom.of(self.name, self.fingerprints[is_chosen[self.groups]])

    def rows_of(self, spelling: str) -> list[int]:
        """The row of a word or its lemma, or all that a wildcard covers. A phrase has none."""
        patterns = patterns_of(term_of(spelling).text)
        if len(patterns) != 1:
            return []
        ((fit, text),) = patterns
        if fit in (Fit.PREFIX, Fit.SUFFIX):
            fits = str.startswith if fit == Fit.PREFIX else str.endswith
            return [row for row, word in enumerate(self.words) if fits(word, text)]
        word = self.word_for(text)
        return [self.rows[word]] if word in self.rows else []

    def word_for(self, spelling: str) -> str:
        """The lemma that a typed word is counted under."""
        return resolve([term_of(spelling).text.strip('"')], self.language, self._frequency)[0]

    def _frequency(self, word: str) -> float:
        total = self.totals[self.rows[word]] if word in self.rows else 0
        return total if total >= MIN_TOKENS else total / DWARFED

    def missing_word_message(self, word: str) -> str:
        """Says that a word has no curve, and what might have been meant."""
        written = self.words[: np.count_nonzero(self.totals)]
        near = [other for other in near_spellings(fold(word), written) if other != fold(word)]
        hint = f" Near spellings: {', '.join(near)}." if near else ""
        return f"No rated training document of {self.name} has the single word {word!r}.{hint}"

    def class_of(self, word: str) -> WordClass | None:
        row = self.rows.get(word)
        return None if row is None else WordClass(self.classes.item(row))

    def of_class(self, word_class: WordClass | None) -> NDArray[np.bool_]:
        """The words that are mostly of one class, or with None, mostly content words."""
        if word_class is not None:
            return self.classes == word_class
        return self.content_shares > 0.5

    @cached_property
    def totals(self) -> NDArray[np.int64]:
        return self.tokens.sum(axis=1)

    @cached_property
    def content_shares(self) -> NDArray[np.float64]:
        """How much of each word's use is as a content word."""
        return self.content_tokens.sum(axis=1) / np.maximum(self.totals, 1)

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        """Each word's share of all tokens."""
        return self.totals / max(1, int(self.sizes.sum()))

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}


def _indicator(rows: Any, columns: Any, shape: tuple[int, int]) -> csr_array:
    cells = np.array([rows, columns], np.int32)  # With 64 bits, a product would copy the corpus.
    return csr_array((np.ones(len(rows), np.int32), cells), shape=shape)
