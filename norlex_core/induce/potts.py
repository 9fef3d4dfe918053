"""Lexicons from Potts scores (Potts 2011; Amundsen 2019, section 4.2).

A word's Potts score for class c is P(w|c) = count(w, c) / tokens(c), normalised over the classes.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.counts import WordCounts
from norlex_core.labels import DEFAULT_SCHEME, Labels, sides_of
from norlex_core.lexicon.entry import Entry, Polarity
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import literal
from norlex_core.settings import About, checked
from norlex_core.text import WordClass, lemmas_of, stop_words

METHOD = "potts"
MIN_ON_TWO_LOWEST = 0.4
MIN_ON_HIGHEST = 0.2
_ROUNDING = 1e-12  # A score of exactly nine tenths passes a threshold of 0.9.


class Thresholds(NamedTuple):
    min_score: Annotated[
        float | None, About("Minimum score", "As published: 0.9, or 0.8 for six ratings.", 0.5, 1)
    ] = None
    min_count: Annotated[
        int | None, About("Minimum count", "As published: 5, or 55 for six ratings.", low=1)
    ] = None
    six_ratings: Annotated[bool, About("Six ratings", "In the place of two classes.")] = False
    labels: Labels = DEFAULT_SCHEME
    keep_stop_words: Annotated[bool, About("Let stop words in", option="--stop-words")] = True

    @property
    def limits(self) -> tuple[float, int]:
        """The minimum score and count: the published ones, where no others are given."""
        score, count = (0.8, 55) if self.six_ratings else (0.9, 5)
        return self.min_score or score, self.min_count or count


def potts_scores(counts: NDArray[Any], sizes: NDArray[Any]) -> NDArray[np.float64]:
    """Classes are on the last axis. A word that never occurs scores 0 everywhere."""
    rates = counts / np.maximum(sizes, 1)
    total = rates.sum(axis=-1, keepdims=True)
    return rates / np.where(total > 0, total, 1)


def extract_by_potts(corpora: Sequence[WordCounts], thresholds: Thresholds) -> Source:
    """The union of each corpus's words. Where the corpora disagree, the word is a conflict."""
    min_score, min_count = checked(thresholds).limits
    if min_score == 0.5:
        raise NorLexError("The minimum score must be above 0.5, or a word could be on both sides.")
    check_same_language(*corpora)
    used = [counts.record_of(classes_of(counts, thresholds).any(axis=1)) for counts in corpora]
    return Source(
        name=METHOD,
        method=METHOD,
        entries=tuple(entry for counts in corpora for entry in _extract(counts, thresholds)),
        settings=thresholds._replace(min_score=min_score, min_count=min_count)._asdict(),
        learned_from=inherited(*used),
    )


def classes_of(counts: WordCounts, thresholds: Thresholds) -> NDArray[np.bool_]:
    """Groups of documents by classes, from the worst to the best."""
    return (
        _six_ratings(counts) if thresholds.six_ratings else _two_classes(counts, thresholds.labels)
    )


def _two_classes(counts: WordCounts, scheme: str) -> NDArray[np.bool_]:
    """Groups of documents by (negative, positive)."""
    member = sides_of(counts.ratings, counts.labels, scheme)[:, None] == [-1, 1]
    for name, size in zip(("negative", "positive"), counts.sizes @ member, strict=True):
        if not size:
            raise NorLexError(
                f"The training split of {counts.name!r} has no {name} documents under the labels "
                f"{scheme!r}, and Potts scores need both classes."
            )
    return member


def _six_ratings(counts: WordCounts) -> NDArray[np.bool_]:
    member = counts.ratings[:, None] == np.arange(1, 7)
    lacking = [str(rating) for rating in np.flatnonzero(counts.sizes @ member == 0) + 1]
    if lacking or (counts.ratings > 6).any():
        problem = f"no rating {', '.join(lacking)}" if lacking else "ratings above 6"
        raise NorLexError(
            f"The six-rating method needs ratings from 1 to 6, and the training split of "
            f"{counts.name!r} has {problem}. Use two classes instead."
        )
    return member


def _extract(counts: WordCounts, thresholds: Thresholds) -> list[Entry]:
    member, (min_score, min_count) = classes_of(counts, thresholds), thresholds.limits
    table = counts.content_tokens @ member.astype(np.int64)
    scores = potts_scores(table, counts.sizes @ member) + _ROUNDING
    low, high = (half.sum(axis=1) for half in np.hsplit(scores, 2))
    negative, positive = low >= min_score, high >= min_score
    if thresholds.six_ratings:
        negative &= scores[:, :2].sum(axis=1) >= MIN_ON_TWO_LOWEST
        positive &= scores[:, 5] >= MIN_ON_HIGHEST

    totals = table.sum(axis=1)
    rows = np.flatnonzero((negative | positive) & (totals >= min_count))
    left_out = frozenset() if thresholds.keep_stop_words else stop_words(counts.language)
    rows = rows[np.argsort(-totals[rows], kind="stable")]
    return [
        Entry(
            literal(counts.words[row]),
            Polarity.POSITIVE if positive[row] else Polarity.NEGATIVE,
            word_class=word_class,
            source=f"potts {max(low[row], high[row]):.2f} from {totals[row]} in {counts.name}",
        )
        for row, word_class in zip(rows, _restrictions(counts, rows), strict=True)
        if counts.words[row] not in left_out
    ]


def _restrictions(counts: WordCounts, rows: NDArray[np.intp]) -> list[WordClass | None]:
    """A word class for the lemmas that would otherwise match far more than what was counted.

    "vår" (spring) is mostly "our", and "helt" (hero) is also a form of "hel".
    """
    words = [counts.words[row] for row in rows]
    lemmas, is_content = lemmas_of(words, counts.language), counts.of_class(None)
    return [
        None
        if is_content[row] and lemma == word
        else WordClass(counts.content_classes[row]) or None
        for row, word, lemma in zip(rows, words, lemmas, strict=True)
    ]
