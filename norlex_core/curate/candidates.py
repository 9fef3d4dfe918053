"""The words that may be suggested, with all that is known of them before any decision."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.induce.corpus_evidence import leanings_of
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.guards import NEGATING_PREFIXES, may_carry_sentiment
from norlex_core.text import WordClass
from norlex_core.vectors import Vectors

MAX_WORDS = 60_000  # The most frequent. Rarer ones would seldom be met in a text.
ENDINGS = 10  # The commonest become traits, whatever the language.
SHORTEST_PART = 3
NONE = -1


@dataclass(frozen=True, eq=False)
class Candidates:
    words: list[str]
    place: dict[str, int]
    points: NDArray[np.float32]  # Of length 1.
    traits: NDArray[np.float32]  # What may tell a sentiment word from another, standardised.
    prior: NDArray[np.float32]  # For frequent adjectives, and against compounds and topic words.
    lean: NDArray[np.float32]  # In the corpus.
    z: NDArray[np.float32]
    negates: NDArray[np.intp]  # The place of "klok" for "uklok".
    head: NDArray[np.intp]  # The place of "god" for "kjempegod".


@lru_cache(maxsize=4)
def candidates_of(vectors: Vectors, counts: WordCounts | None) -> Candidates:
    rows = [
        row
        for row, word in enumerate(vectors.words[: 2 * MAX_WORDS])
        if may_carry_sentiment(word, vectors.language, counts)
    ][:MAX_WORDS]
    if len(rows) < 2:
        raise NorLexError(f"The vectors {vectors.name!r} have no lower-case words to suggest.")
    words = [vectors.words[row] for row in rows]
    place = {word: number for number, word in enumerate(words)}
    prefixes = NEGATING_PREFIXES.get(vectors.language, ())
    negates = np.array([_without_prefix(word, prefixes, place) for word in words])
    head = np.where(negates == NONE, [_head(word, place) for word in words], NONE)
    points = _evened(vectors.unit[rows])

    lean, z, concentration, repetition, seen, is_adjective, is_verb = _in_corpus(words, counts)
    rarity = np.log(np.array(rows) + 1000.0)
    smooth_lean = _smoothed(lean, points, np.sqrt(np.minimum(seen, 200)))
    traits: NDArray[Any] = np.column_stack(
        [
            *(rarity, (rarity - np.log(8000)) ** 2, repetition, concentration),
            *(is_adjective, is_verb, lean, abs(lean), smooth_lean, abs(smooth_lean)),
            *(head != NONE, negates != NONE, np.isin(range(len(words)), negates)),
            list(map(len, words)),
        ]
    )
    traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-6)
    traits = np.hstack([traits, _endings(words)], dtype=np.float32)
    is_compound = head != NONE
    prior = 0.3 * is_adjective - 0.7 * rarity - 2.5 * is_compound - concentration
    prior = (prior - prior[:20_000].mean()).astype(np.float32)
    return Candidates(words, place, points, traits, prior, lean, z, negates, head)


def _evened(unit: NDArray[np.float32]) -> NDArray[np.float32]:
    """Centred and partly whitened, so that a few broad topics do not decide who is near."""
    centred = unit - unit.mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    points = centred @ (directions * np.maximum(variances, variances[-1] / 1e3 + 1e-9) ** -0.2)
    return points / (np.linalg.norm(points, axis=1, keepdims=True) + 1e-9)


def _in_corpus(words: list[str], counts: WordCounts | None) -> NDArray[np.float32]:
    if counts is None or not counts.words:
        return np.zeros((7, len(words)), np.float32)
    at, leanings = np.array([counts.rows.get(word, NONE) for word in words]), leanings_of(counts)
    documents = counts.documents.sum(axis=1)
    # A topic word recurs within a document, and a verdict seldom does.
    repetition = np.log(np.maximum(counts.totals, 1) / np.maximum(documents, 1)).clip(0, 1)
    columns = [leanings.lean, leanings.z, leanings.concentration, repetition, documents]
    columns += [counts.classes == WordClass.ADJECTIVE, counts.classes == WordClass.VERB]
    return np.array([column[at] * (at != NONE) for column in columns], np.float32)


def _smoothed(
    values: NDArray[np.float32], points: NDArray[np.float32], weights: NDArray[np.float32]
) -> NDArray[np.floating]:
    """Ridge regression on the vectors, so that a rare word borrows from those like it."""
    spread = points.T @ (points * weights[:, None]) + 50 * np.eye(points.shape[1], dtype=np.float32)
    return points @ np.linalg.solve(spread, points.T @ (values * weights))


def _without_prefix(word: str, prefixes: tuple[str, ...], place: dict[str, int]) -> int:
    rests = (word[len(prefix) :] for prefix in prefixes if word.startswith(prefix))
    return next((place[r] for r in rests if len(r) >= SHORTEST_PART and r in place), NONE)


def _head(word: str, place: dict[str, int]) -> int:
    """The longest ending that is a word, after a beginning that is one too."""
    for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        if word[cut:] in place and (word[:cut] in place or word[: cut - 1] in place):
            return place[word[cut:]]
    return NONE


def _endings(words: list[str]) -> NDArray[np.bool_]:
    _, ending, sizes = np.unique(
        [word[-3:] for word in words], return_inverse=True, return_counts=True
    )
    return ending[:, None] == np.argsort(-sizes, kind="stable")[:ENDINGS]
