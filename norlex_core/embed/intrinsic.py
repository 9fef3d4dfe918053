"""Tests of vectors alone: synonyms, analogies, and antonyms among neighbours."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.embed.vocabulary import MISSING, Synonyms, rows_of, sides_by_row, synonym_rows
from norlex_core.errors import NorLexError
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors, nearest

SYNONYM_NEIGHBOURS = 5
OPPOSITE_NEIGHBOURS = 10
MIN_COUNT = 20
ANALOGY_CANDIDATES = 8  # gensim's five, and the question's own three words.
SIEVED_WORDS, SIEVE_BLOCK = 16_384, 256
ROUNDING = 1e-5  # The same product comes out a little differently in another order of sums.
GRAMMAR_SECTIONS = "gram"  # How their names start. Lemmas have no inflections to ask about.


class Score(NamedTuple):
    correct: int
    attempted: int  # Those whose words the vectors have.
    total: int

    @property
    def precision(self) -> float:
        return self.correct / max(self.attempted, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.total, 1)


class AnalogyScore(NamedTuple):
    overall: Score
    sections: dict[str, Score]

    @property
    def accuracy(self) -> float:
        return self.overall.precision


class OppositeShare(NamedTuple):
    opposite: int
    neighbours: int  # Those that are gold words.
    words: int  # Whose neighbours were counted.

    @property
    def share(self) -> float:
        return self.opposite / max(self.neighbours, 1)


def synonym_test(vectors: Vectors, synonyms: Synonyms) -> Score:
    """Amundsen (2019, 5.4.1): is a listed synonym among a headword's five nearest neighbours?"""
    numbers, heads, others = synonym_rows(vectors, synonyms)
    rows, head_of = np.unique(heads, return_inverse=True)
    closest = np.full(len(rows), -1, np.float32)
    np.maximum.at(
        closest, head_of, np.einsum("ij,ij->i", vectors.unit[heads], vectors.unit[others])
    )
    left = _sieve(vectors.unit, vectors.unit[rows], closest, SYNONYM_NEIGHBOURS)
    found = _nearest_others(vectors, rows[left], SYNONYM_NEIGHBOURS)
    near = np.full((len(rows), found.shape[1]), MISSING)
    near[left] = found
    is_near = (near[head_of] == others[:, None]).any(axis=1)
    return Score(len(np.unique(numbers[is_near])), len(np.unique(numbers)), len(synonyms))


def analogy_test(
    vectors: Vectors, analogies: Mapping[str, Sequence[Sequence[str]]], most_frequent: int = 30_000
) -> AnalogyScore:
    """The semantic sections of "a is to b as c is to d": is d the nearest word to b − a + c?

    As in gensim, case is ignored, and a word's commonest spelling stands for it.
    """
    if most_frequent < 1:
        raise NorLexError(f"most_frequent is {most_frequent}; it must be at least 1.")
    semantic = {s: asked for s, asked in analogies.items() if not s.startswith(GRAMMAR_SECTIONS)}
    section_of = np.repeat(np.arange(len(semantic)), list(map(len, semantic.values())))
    known = vectors.words[:most_frequent]
    asked = chain.from_iterable(chain.from_iterable(semantic.values()))
    words = pc.utf8_lower(pa.array([*known, *asked], pa.large_string()))
    rows = pc.index_in(words, words[: len(known)]).fill_null(MISSING).to_numpy()
    commonest, questions = rows[: len(known)], rows[len(known) :].reshape(-1, 4)
    is_attempted = (questions != MISSING).all(axis=1)
    is_correct = np.zeros_like(is_attempted)
    is_correct[is_attempted] = _solved(
        vectors.unit[: len(known)], commonest, questions[is_attempted]
    )

    def score(part: NDArray[np.bool_]) -> Score:
        return Score(int(is_correct[part].sum()), int(is_attempted[part].sum()), int(part.sum()))

    sections = {name: score(section_of == number) for number, name in enumerate(semantic)}
    return AnalogyScore(score(section_of >= 0), sections)


def opposite_share(
    vectors: Vectors,
    gold_lexicon: Lexicon,
    counts: WordCounts,
    seeds: Lexicon,
    half: int | None = None,
    without: Sequence[Lexicon] = (),
) -> OppositeShare:
    """Of the gold words among a gold word's ten nearest neighbours, those of the other side.

    It asks about words seen at least 20 times, seeds aside. With `half`, the gold words are only
    those whose CRC-32 is even (0) or odd (1), so that one half can be kept out of any tuning.
    Words that a lexicon in `without` lists are no gold words.
    """
    sides = np.zeros(len(vectors), np.int8)
    for row, side in sides_by_row(vectors, gold_lexicon).items():
        if half is None or crc32(vectors.words[row].encode()) % 2 == half:
            sides[row] = side
    for lexicon in without:
        sides[list(sides_by_row(vectors, lexicon))] = 0
    frequent = np.flatnonzero(counts.tokens.sum(axis=1) >= MIN_COUNT)
    rows = np.intersect1d(
        rows_of(vectors, [counts.words[row] for row in frequent]), np.flatnonzero(sides)
    )
    rows = rows[~np.isin(rows, list(sides_by_row(vectors, seeds)))]
    agreement = sides[_nearest_others(vectors, rows, OPPOSITE_NEIGHBOURS)] * sides[rows, None]
    return OppositeShare(int((agreement < 0).sum()), int((agreement != 0).sum()), len(rows))


def _solved(
    unit: NDArray[np.float32], commonest: NDArray[np.intp], questions: NDArray[np.intp]
) -> NDArray[np.bool_]:
    """`commonest` has, for each row, the first row that is the same word in any case."""
    a, b, c, d = questions.T
    queries = unit[b] - unit[a] + unit[c]
    spellings = np.bincount(commonest)[questions]
    products = np.einsum("ij,ikj->ik", queries, unit[questions])
    # Another spelling of the answer may be the nearer one, so such a question is never sieved out.
    to_beat = np.where(spellings[:, 3] == 1, products[:, 3], np.inf)
    excused = (spellings - (products < to_beat[:, None]))[:, :3].sum(axis=1)  # a, b and c.
    left = _sieve(unit, queries, to_beat, excused)
    solved = np.zeros(len(questions), np.bool_)
    if len(left):
        near = commonest[nearest(unit, queries[left], ANALOGY_CANDIDATES)[0]]
        is_new = (near[:, :, None] != questions[left, None, :3]).all(axis=2)
        answers = near[np.arange(len(near)), is_new.argmax(axis=1)]
        solved[left] = (answers == d[left]) & is_new.any(axis=1)
    return solved


def _sieve(
    unit: NDArray[np.float32],
    queries: NDArray[np.float32],
    to_beat: NDArray[np.float32],
    allowed: int | NDArray[np.intp],
) -> NDArray[np.intp]:
    """The queries where, so far, at most `allowed` words beat the right answer's product.

    Most answers are wrong, and better words turn up long before the vocabulary ends.
    """
    left, slack = np.arange(len(queries)), np.full(len(queries), allowed)
    for start in range(0, min(len(unit), SIEVED_WORDS), SIEVE_BLOCK):
        products = unit[start : start + SIEVE_BLOCK] @ queries[left].T
        slack[left] -= (products > to_beat[left] + ROUNDING).sum(axis=0, dtype=np.int16)
        left = left[slack[left] >= 0]
    return left


def _nearest_others(vectors: Vectors, rows: NDArray[np.intp], k: int) -> NDArray[np.intp]:
    """`Vectors.neighbours` as an array, and without filling its cache."""
    if not len(rows):
        return np.empty((0, k), np.intp)
    near, _ = nearest(vectors.unit, vectors.unit[rows], k + 1)
    return np.take_along_axis(near, np.argsort(near == rows[:, None], kind="stable")[:, :-1], 1)
