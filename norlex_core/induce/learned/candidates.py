"""The words that may enter a learned lexicon, and what their vectors and spelling suggest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.guards import NEGATING_PREFIXES
from norlex_core.lexicon.entry import SIDES, SIGNS, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import CONTENT_CLASSES, WordClass, has_word_classes, stop_words
from norlex_core.vectors import Vectors

Floats = NDArray[np.float64]

ENOUGH_NEUTRAL = 300  # With fewer, ordinary words stand in for the neutral ones.
_TELLING_ENDINGS = {"no": (("løs", "laus"), ("ete",), ("full", "rik")), "en": (("less",), ("ful",))}
_VECTOR_SIZE = 3  # Against the other features; it sets how hard the vectors are regularised.


class Candidates(NamedTuple):
    entries: list[Entry]  # Undecided words are unsure.
    features: Floats
    side: Floats  # From −1 to 1: which side it is on, if it has one.
    sentiment: Floats  # From 0 to 1: whether it has a side at all.


def candidates_of(seeds: Lexicon, vectors: Vectors, counts: Sequence[WordCounts]) -> Candidates:
    """The seeds, then the content words that have a vector. Names stay out."""
    shifters = seeds.shifters
    barred = {*stop_words(seeds.language), *shifters.negators, *dict(shifters.intensifiers)}
    barred |= {term.text for term in seeds.entries}
    entries, is_tagged = seeds.on(*SIDES, Polarity.NEUTRAL), has_word_classes(seeds.language)
    for table in counts:
        for word, number, is_content in zip(
            table.words, table.classes.tolist(), table.of_class(None).tolist(), strict=True
        ):
            is_word = len(word) > 2 and word.replace("-", "").isalpha() and word in vectors.rows
            if is_word and word not in barred and is_content and number != WordClass.NAME:
                word_class = WordClass(number) or None if is_tagged else None
                entries.append(Entry(word, Polarity.UNSURE, word_class=word_class))
            barred.add(word)
    features, has_vector = _features(entries, vectors, counts)
    return Candidates(entries, features, *_leanings(entries, features, has_vector, seeds.name))


def _features(
    entries: list[Entry], vectors: Vectors, counts: Sequence[WordCounts]
) -> tuple[Floats, NDArray[np.bool_]]:
    words = [entry.term.text for entry in entries]
    rows = np.array([vectors.rows.get(word, -1) for word in words])
    points = vectors.unit[rows].astype(np.float64)
    points = np.where((rows >= 0)[:, None], points - points.mean(axis=0), 0)
    classes = np.array([e.word_class or counts[0].class_of(e.term.text) or 0 for e in entries])
    prefixes = NEGATING_PREFIXES.get(vectors.language, ())
    endings = _TELLING_ENDINGS.get(vectors.language, ())
    spelling = [[word.startswith(prefixes), *map(word.endswith, endings)] for word in words]
    columns = _VECTOR_SIZE * points, classes[:, None] == CONTENT_CLASSES, spelling
    return np.column_stack(columns), rows >= 0


def _leanings(
    entries: list[Entry], features: Floats, has_vector: NDArray[np.bool_], seeds: str
) -> tuple[Floats, Floats]:
    from sklearn.linear_model import LogisticRegression

    signs = np.array([SIGNS[entry.polarity] for entry in entries])
    is_sided = has_vector & (signs != 0)
    if len(set(signs[is_sided].tolist())) < 2:
        raise NorLexError(f"{seeds!r} needs a positive and a negative word that have vectors.")
    is_neutral = has_vector & [entry.polarity == Polarity.NEUTRAL for entry in entries]
    if is_neutral.sum() < ENOUGH_NEUTRAL:
        is_neutral |= has_vector & (signs == 0) & (np.arange(len(signs)) < 5000)
    known = is_sided | is_neutral
    # A handful of seeds cannot overcome the usual regularisation, so it eases with their number.
    alpha = 1 / (1 + 400 / is_sided.sum())
    model = LogisticRegression(alpha=alpha, class_weight="balanced", max_iter=500)
    side = 2 * model.fit(features[is_sided], signs[is_sided]).predict_proba(features)[:, 1] - 1
    if not is_neutral.any():
        return side, np.ones(len(side))
    model.set_params(alpha=1).fit(features[known], signs[known])
    return side, 1 - model.predict_proba(features)[:, 1]
