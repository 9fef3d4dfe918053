"""J-curves: a word's Potts scores along the rating scale, and how sure they are."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.potts import potts_scores
from norlex_core.text import WordClass

THIN = 0.04  # A rating with less than this share of the tokens joins its neighbour when pooling.
MAX_STEPS = 11  # A finer scale is cut into this many.
GALLERY_Z = 3.0  # Stricter than 95%, since tens of thousands of words compete.


class Scale(NamedTuple):
    """The classes along a curve, from worst to best."""

    names: list[str]
    member: NDArray[np.bool_]  # Groups of documents by classes.
    sizes: NDArray[np.int64]


class Curve(NamedTuple):
    word: str
    scale: Scale
    counts: NDArray[np.int64]
    scores: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]


class InCategory(NamedTuple):
    """A word within one category. The scores are those of the upper half of the scale."""

    category: str
    tokens: int
    per_million: float
    score: float  # NaN where the category lacks the word or one half.
    lean: float  # The share of the category's tokens that are in the upper half.


@lru_cache(maxsize=16)
def scale_of(counts: WordCounts, pool: bool = False) -> Scale:
    """The corpus's ratings, or its two labels where it has no ratings."""
    steps = [[rating] for rating in np.unique(counts.ratings[~np.isnan(counts.ratings)]).tolist()]
    if len(steps) < 2:
        member = counts.labels[:, None] == [-1, 1]
        if not member.any(axis=0).all():
            raise NorLexError(
                f"The training split of {counts.name!r} has neither two ratings nor both labels."
            )
        return Scale(["negative", "positive"], member, counts.sizes @ member)

    def shares() -> NDArray[np.float64]:
        sizes = np.array([counts.sizes[np.isin(counts.ratings, step)].sum() for step in steps])
        return sizes / sizes.sum()

    if len(steps) > MAX_STEPS:
        steps = [part.ravel().tolist() for part in np.array_split(steps, MAX_STEPS)]
    while pool and len(steps) > 2 and (share := shares()).min() < THIN:
        thin = int(share.argmin())
        beside = min({thin - 1, thin + 1} & set(range(len(steps))), key=lambda step: share[step])
        first = min(thin, beside)
        steps[first : first + 2] = [steps[first] + steps[first + 1]]
    dash = " to " if steps[0][0] < 0 else "–"
    names = [dash.join(f"{end:g}" for end in sorted({step[0], step[-1]})) for step in steps]
    member = np.column_stack([np.isin(counts.ratings, step) for step in steps])
    return Scale(names, member, counts.sizes @ member)


def curve_of(counts: WordCounts, word: str, scale: Scale) -> Curve | None:
    """None if the word is in no rated document. The band is each count's 95% Poisson interval."""
    from scipy.special import gammaincinv

    found = counts.tokens[counts.rows_of(word)].sum(axis=0) @ scale.member
    if not found.any():
        return None
    per_token = 1 / np.maximum(scale.sizes, 1)
    per_token /= found @ per_token
    low = np.where(found > 0, gammaincinv(np.maximum(found, 1), 0.025), 0) * per_token
    high = np.minimum(gammaincinv(found + 1, 0.975) * per_token, 1)
    return Curve(word, scale, found, potts_scores(found, scale.sizes), low, high)


def most_shaped(
    counts: WordCounts, limit: int, word_class: WordClass | None = None
) -> tuple[list[str], list[str]]:
    """The most J-shaped content words, and the most reverse-J-shaped.

    They are ranked by the lower Wilson bound on how much of a word is in one end of the scale,
    counted in documents, so neither a stray token nor one repetitive review can lead.
    """
    scale = scale_of(counts)
    steps = len(scale.names)
    ends = scale.member[:, : steps // 2].any(axis=1), scale.member[:, -max(1, steps // 3) :].any(1)
    table = counts.documents @ np.column_stack(ends).astype(np.int64)
    totals, chance = table.sum(axis=1), table.sum(axis=0) / table.sum()
    ranked = []
    for end in (1, 0):
        rows = np.flatnonzero(counts.of_class(word_class) & (table[:, end] > chance[end] * totals))
        bounds = _wilson_floor(table[rows, end], totals[rows])
        ranked.append([counts.words[row] for row in rows[np.argsort(-bounds)[:limit]]])
    return ranked[0], ranked[1]


def by_category(counts: WordCounts, word: str) -> list[InCategory]:
    """The whole corpus, then each category. A topic word leans overall, but not within its own."""
    scale = scale_of(counts)
    middle = len(scale.names) // 2
    halves = np.column_stack([scale.member[:, :middle].any(1), scale.member[:, -middle:].any(1)])
    by_group = counts.tokens[counts.rows_of(word)].sum(axis=0)
    names = sorted(set(counts.categories[halves.any(axis=1)].tolist()) - {""})
    rows = []
    for name in ["", *names]:
        member = halves & (counts.categories == name)[:, None] if name else halves
        found, sizes = by_group @ member, counts.sizes @ member
        score = potts_scores(found, sizes)[1] if found.any() and sizes.all() else np.nan
        total = max(1, sizes.sum())
        rate, lean = 1e6 * found.sum() / total, sizes[1] / total
        rows.append(InCategory(name or "all", int(found.sum()), rate, score, lean))
    return rows


def _wilson_floor(successes: NDArray[np.int64], trials: NDArray[np.int64]) -> NDArray[np.float64]:
    z2, n = GALLERY_Z**2, np.maximum(trials, 1)
    spread = GALLERY_Z * np.sqrt(successes * (n - successes) / n + z2 / 4)
    return (successes + z2 / 2 - spread) / (n + z2)
