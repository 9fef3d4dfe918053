"""Labelled training texts from any number of corpora, as one set to learn from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy  # Its parts load when they are used, so they do not slow every start.
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.labels import cuts_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import LearnedFrom
from norlex_core.scoring.index import Index
from norlex_core.scoring.scores import Scores
from norlex_core.scoring.selection import parts_of, tokens_in
from norlex_core.text.stated_ratings import stated_ratings, without_stated_ratings

_RATING_SLOPE = 2.4  # On dice, a 4 is 77% sure to be positive, and a 5 is 97%.
_LABEL_SURENESS = 0.88
_GUESS_IMPORTANCE = 0.3  # Against a label.

Part = tuple[Corpus, NDArray[np.intp]]  # Some of its rows.


@dataclass(frozen=True, eq=False)
class Examples:
    parts: list[Part]  # The texts, in order.
    lengths: NDArray[np.int64]  # In tokens.
    sides: NDArray[np.int8]  # 0 for a text with neither a rating nor a label.
    targets: NDArray[np.float64]  # How likely each text is to be positive: a 4 less than a 6.
    importance: NDArray[np.float64]  # Evens out the two sides within each corpus.
    topics: NDArray[np.intp]  # One number for each category.
    learned_from: tuple[LearnedFrom, ...]

    def indexes(self) -> Iterator[Index]:
        return map(_index_of, self.parts)

    def hits(self, lexicon: Lexicon) -> csr_array:
        return vstack([hits_in(part, lexicon) for part in self.parts])

    def with_guesses(self, odds: NDArray[np.float64]) -> Examples:
        """The unlabelled texts take a model's log odds as their targets."""
        is_open, guesses = self.sides == 0, (odds > 0).astype(np.intp)
        sizes = np.maximum(np.bincount(guesses[is_open], minlength=2), 1)
        evened = _GUESS_IMPORTANCE * is_open.sum() / 2 / sizes[guesses]
        targets = np.where(is_open, scipy.special.expit(odds), self.targets)
        return replace(self, targets=targets, importance=np.where(is_open, evened, self.importance))


def examples_of(corpora: Sequence[Corpus], labels: str, unlabelled: bool = True) -> Examples:
    """The training splits alone. A document that two corpora share counts once."""
    seen: set[int] = set()
    parts: list[Part] = []
    columns, records = [], []

    def add(corpus: Corpus, rows: NDArray[np.intp], sides: NDArray[np.int8]) -> None:
        records.append(corpus.record_of(rows))
        fingerprints = corpus.fingerprints(rows).tolist()
        is_new = np.array([one not in seen for one in fingerprints], np.bool_)
        seen.update(fingerprints)
        rows, sides = rows[is_new], sides[is_new]
        tokens = corpus.index.tokens
        lengths = np.diff(tokens.bounds - stated_ratings(tokens).searchsorted(tokens.bounds))[rows]
        parts.extend((corpus, part) for part in parts_of(tokens, rows))
        importance = np.where(sides == 0, 0, len(sides) / 2 / np.bincount(sides + 1)[sides + 1])
        categories = np.array(corpus.details["category"].take(rows).to_pylist(), np.str_)
        targets = _targets(corpus, rows, sides, labels)
        columns.append((lengths, sides, targets, importance, categories))

    for corpus in corpora:
        _, rows, sides = corpus.labelled("train", labels)
        if len(set(sides.tolist())) < 2:
            raise NorLexError(
                f"The training split of {corpus.name!r} has documents of one side only under the "
                f"labels {labels!r}, and learning needs both."
            )
        add(corpus, rows, sides)
    for corpus in corpora if unlabelled else ():
        rows = corpus.rows_in("train")
        if len(rows := rows[~corpus.is_judged[rows]]):
            add(corpus, rows, np.zeros(len(rows), np.int8))
    lengths, sides, targets, importance, topics = map(np.concatenate, zip(*columns, strict=True))
    topics = np.unique(topics, return_inverse=True)[1]
    return Examples(parts, lengths, sides, targets, importance, topics, tuple(records))


def hits_in(part: Part, lexicon: Lexicon) -> csr_array:
    """Texts by entries, as `HitCounts.signed`. They are eighths, which 32 bits hold exactly."""
    return Scores.of(_index_of(part), lexicon).hit_counts.signed.astype(np.float32).tocsr()


def _index_of(part: Part) -> Index:
    """Without the ratings that its texts state."""
    corpus, rows = part
    return Index.of(without_stated_ratings(tokens_in(corpus.index.tokens, rows)), corpus.language)


def _targets(
    corpus: Corpus, rows: NDArray[np.intp], sides: NDArray[np.int8], labels: str
) -> NDArray[np.float64]:
    negative, positive = cuts_of(labels)
    steps = (corpus.ratings[rows] - (negative + positive) / 2) / (positive - negative)
    by_rating = 0.5 + np.tanh(_RATING_SLOPE * steps / 2) / 2
    return np.where(corpus.labels[rows] != 0, 0.5 + sides * (_LABEL_SURENESS - 0.5), by_rating)
