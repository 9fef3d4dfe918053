"""Every word's valence: how positive or negative it is.

Antonyms have nearly the same vector, so an axis through the vectors gives only a first guess.
What tells `vellykket` from `mislykket` is a word's own: its spelling, and the words it is
listed with.
"""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from norlex_core.corpus import Corpus, Labelled
from norlex_core.embed.training_texts import lemma_texts
from norlex_core.embed.vocabulary import MISSING, rows_of, shared_rows
from norlex_core.induce.guards import NEGATING_PREFIXES
from norlex_core.progress import Progress
from norlex_core.text import WordClass
from norlex_core.vectors import Vectors

# Valences are in standard deviations among the common words.
COMMON_WORDS = 25_000
SPELT_WORDS = 100_000  # Only so many of the most frequent words are judged by their spelling.
LISTED_VALENCE = 3.0
LONG_LIST = 2000
PREFIX_WEIGHT = 0.4
TEXT_WEIGHT = 0.2  # Labels tell topics apart as much as sides, so they count for little.
RIDGE = 0.02
MIN_STEM, MIN_SIMILARITY = 3, 0.3  # Which make `ugle` no negation of `gle`.
PRIOR_TEXTS, PRIOR_PARTNERS = 30, 3  # Neutral pseudo-counts, which damp rare words.
JOINERS = {"no": (",", "og", "eller"), "en": (",", "and", "or")}
_LISTABLE = (WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB, WordClass.OTHER)

Valences = NDArray[np.float64]


def valences_of(
    vectors: Vectors,
    sides: dict[int, int],
    texts: Sequence[tuple[Corpus, Labelled]],
    progress: Progress,
) -> Valences:
    """`sides` has the lexicon's verdict on some rows, which nothing overrules."""
    listed, signs = np.array(list(sides)), np.array(list(sides.values()))
    class_sizes = np.bincount(signs + 1)[signs + 1]
    valence = _scaled(_axis(vectors, listed, signs, 1 / class_sizes))

    plain, negated = negation_pairs(vectors)
    if len(plain):
        rows, targets = np.append(plain, negated), np.repeat([1, -1], len(plain))
        valence += PREFIX_WEIGHT * _standardised(_axis(vectors, rows, targets, np.ones(len(rows))))
        valence[negated] -= 1

    for number, (corpus, labelled) in enumerate(texts):
        progress(0.3 * number / len(texts), f"Reading {corpus.name}")
        valence += TEXT_WEIGHT / len(texts) * _by_labels(vectors, corpus, labelled)
    valence[listed] = LISTED_VALENCE * signs

    if texts:
        progress(0.3, "Finding words that are listed together")
        # Corpora may hold the same texts, so a pair counts where it is commonest, and only there.
        partners = reduce(csr_array.maximum, (_partners(vectors, c) for c, _ in texts)).sqrt()
        valence += partners @ valence / (partners.sum(axis=1) + PRIOR_PARTNERS)

    progress(0.6, "Comparing spellings")
    valence[:SPELT_WORDS] += _by_spelling(vectors.words[:SPELT_WORDS], valence[:SPELT_WORDS])
    valence = _scaled(valence)
    # Listed words keep their side, and get a margin that grows with the list. A wide margin for
    # a short list would make its words each other's only neighbours.
    margin = min(1.0, len(listed) / LONG_LIST)
    valence[listed] = signs * (np.maximum(signs * valence[listed], 1) + margin)
    return valence


def negation_pairs(vectors: Vectors) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows of words like `heldig`, and of their `uheldig`."""
    pairs = [
        (vectors.rows[stem], row)
        for prefix in NEGATING_PREFIXES.get(vectors.language, ())
        for row, word in enumerate(vectors.words)
        if word.startswith(prefix)
        and len(stem := word.removeprefix(prefix)) >= MIN_STEM
        and stem in vectors.rows
    ]
    plain, negated = np.array(pairs, np.intp).reshape(-1, 2).T
    related = (vectors.unit[plain] * vectors.unit[negated]).sum(axis=1) > MIN_SIMILARITY
    return plain[related], negated[related]


def _axis(
    vectors: Vectors, rows: NDArray[np.intp], targets: NDArray[Any], weights: NDArray[Any]
) -> Valences:
    """Ridge regression from some words' vectors to their targets, applied to every word."""
    weights = weights / weights.sum()
    middle = weights @ vectors.unit[rows]
    points = vectors.unit[rows] - middle
    spread = (points.T * weights) @ points + RIDGE * np.eye(len(middle))
    axis = np.linalg.solve(spread, (weights * targets) @ points)
    return (vectors.unit @ axis.astype(np.float32)).astype(np.float64) - middle @ axis


def _by_labels(vectors: Vectors, corpus: Corpus, labelled: Labelled) -> Valences:
    """Which side's texts hold a word, and which side's hold the words that are like it."""
    lemmas, ids, bounds = lemma_texts(corpus, labelled.rows)
    rows = shared_rows(vectors, corpus, lemmas)[ids]
    text_of = np.repeat(np.arange(len(labelled.rows)), np.diff(bounds))
    known = rows != MISSING
    holds = _counts(rows[known], text_of[known], (len(vectors), len(labelled.rows))).sign()
    positive, negative = holds @ (labelled.gold > 0), holds @ (labelled.gold < 0)
    if not (positive.any() and negative.any()):
        return np.zeros(len(vectors))
    negative *= positive.sum() / negative.sum()  # As if both sides had written as much.
    seen = np.flatnonzero(positive + negative)
    total = positive + negative
    balance, trust = (positive - negative)[seen] / total[seen], total / (total + PRIOR_TEXTS)
    valence = _standardised(_axis(vectors, seen, balance, trust[seen]))
    valence[seen] += LISTED_VALENCE * balance * trust[seen]
    return valence


def _partners(vectors: Vectors, corpus: Corpus) -> csr_array:
    """How often two words of one class are listed together, as in "varm og klok"."""
    tokens, readings = corpus.index.tokens, corpus.index.tokens.readings
    joiners = JOINERS.get(corpus.language, (",",))
    is_joiner = np.array([lemma in joiners for lemma in readings.lemmas])
    places = np.flatnonzero(is_joiner[tokens.ids[1:-1]]) + 1
    places = places[~(tokens.opens_sentence[places] | tokens.opens_sentence[places + 1])]
    places = places[np.isin(corpus.index.documents_at(places), corpus.rows_in("train"))]
    first, second = tokens.ids[places - 1], tokens.ids[places + 1]
    classes, rows = readings.classes, rows_of(vectors, readings.lemmas)
    alike = (classes[first] == classes[second]) & np.isin(classes[first], _LISTABLE)
    first, second = rows[first[alike]], rows[second[alike]]
    known = (first != MISSING) & (second != MISSING) & (first != second)
    pairs = _counts(first[known], second[known], (len(vectors), len(vectors)))
    return pairs + pairs.T


def _by_spelling(words: list[str], valence: Valences) -> Valences:
    """The valence that a word's character n-grams predict, so that a family of words agrees."""
    from sklearn.feature_extraction.text import HashingVectorizer
    from sklearn.linear_model import Ridge

    hashing = HashingVectorizer(analyzer="char_wb", ngram_range=(4, 7), binary=True)
    spellings = hashing.transform(words)
    trust = 1 / (1 + np.arange(len(words)) / COMMON_WORDS) ** 2  # Rare words have noisy vectors.
    return Ridge(fit_intercept=False).fit(spellings, valence, trust).predict(spellings)


def _counts(rows: NDArray[np.intp], columns: NDArray[np.intp], shape: tuple[int, int]) -> csr_array:
    return csr_array((np.ones(len(rows)), (rows, columns)), shape)


def _scaled(valence: Valences) -> Valences:
    return valence / (valence[:COMMON_WORDS].std() or 1)


def _standardised(valence: Valences) -> Valences:
    return _scaled(valence - valence[:COMMON_WORDS].mean())
