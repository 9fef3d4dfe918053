"""The next words to consider, learned from every decision so far.

Two kernel regressions on the decided words answer two questions about all the others: is it a
sentiment word, and if so, on which side? A suggestion ranks by the product of the two chances.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.curate.candidates import NONE, Candidates, candidates_of
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.entry import SIDES, SIGNS, Polarity, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import WordClass, lemmas_of
from norlex_core.vectors import Vectors

MAX_EXAMPLES = 1500
SHARPNESS = 2.5  # How fast a decision's influence falls off with the cosine.
TRAIT_WEIGHT = 0.08**2
LINE_WEIGHT = 0.5
BLOCK = 2048


class Suggestion(NamedTuple):
    term: str
    polarity: Polarity
    confidence: float  # From 0 to 1. It ranks, and is not a calibrated probability.
    reasons: list[str]


def suggest(
    lexicon: Lexicon,
    vectors: Vectors,
    counts: WordCounts | None,
    limit: int = 20,
    among: Mapping[str, float] | None = None,
) -> list[Suggestion]:
    """`among` has the only words to consider, each with a factor for its place in the ranking."""
    check_same_language(lexicon, vectors)
    counts = counts if counts and counts.language == vectors.language else None
    candidates = candidates_of(vectors, counts)
    examples, signs = _examples(lexicon, candidates)
    if not signs.any():
        raise NorLexError(
            f"Suggestions start from the positive and negative words of {lexicon.name!r}, and the "
            f"vectors {vectors.name!r} have none of them."
        )
    carries, side = _predict(candidates, examples, signs)
    chances = 1 / (1 + np.exp(-2 * carries)) / (1 + np.exp(-3 * abs(side)))
    worth = chances if among is None else chances * [among.get(w, 0) for w in candidates.words]
    ranked, suggestions = np.argsort(-worth, kind="stable")[: np.count_nonzero(worth)], []
    for place in islice(_unlisted(lexicon, candidates, ranked), limit):
        sign = 1 if side[place] > 0 else -1
        same, other = examples[signs == sign], examples[signs == -sign]
        reasons = list(_reasons(candidates, place, sign, same, other))
        word = candidates.words[place]
        suggestions.append(Suggestion(word, polarity_of(sign), float(chances[place]), reasons))
    return suggestions


def _unlisted(lexicon: Lexicon, candidates: Candidates, ranked: NDArray[np.intp]) -> Iterator[int]:
    """The words that no entry has a say on yet, as itself, by its lemma or by a wildcard."""
    listed = {term.text for term in lexicon.entries}
    for start in range(0, len(ranked), 500):
        places = [
            p for p in ranked[start : start + 500].tolist() if candidates.words[p] not in listed
        ]
        words = [candidates.words[place] for place in places]
        for place, word, lemma in zip(
            places, words, lemmas_of(words, lexicon.language), strict=True
        ):
            if not lexicon.matcher.match(word, lemma, WordClass.OTHER):
                yield place


def _examples(
    lexicon: Lexicon, candidates: Candidates
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The newest decisions first, then seeds and imported words. An expansion's are unproven."""
    decided = [lexicon.entries[term] for term in reversed(lexicon.verdicts)]
    given = [e for e in lexicon if not e.path and e.term not in lexicon.verdicts]
    if len(given) > MAX_EXAMPLES:
        given = [given[n] for n in np.random.default_rng(0).permutation(len(given))]
    first = MAX_EXAMPLES * 2 // 3
    signs: dict[int, int] = {}
    for entry in (*decided[:first], *given, *decided[first:]):
        place = candidates.place.get(entry.term.text)
        if place is not None and entry.polarity in (*SIDES, Polarity.NEUTRAL):
            signs.setdefault(place, SIGNS[entry.polarity])
            if len(signs) == MAX_EXAMPLES:
                break
    return np.array(list(signs), np.intp), np.array(list(signs.values()), np.float32)


def _predict(
    candidates: Candidates, examples: NDArray[np.intp], signs: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Each regression fits what its prior leaves unexplained."""
    points, traits = candidates.points[examples], candidates.traits[examples]
    known = np.zeros(len(candidates.words) + 1, np.float32)  # The last place is NONE's.
    known[examples] = signs
    carries = 0.1 * candidates.prior - 0.7
    side = candidates.lean + 0.5 * (known[candidates.head] - known[candidates.negates])

    cosines, sided = points @ points.T, signs != 0
    near, weights = _nearness(cosines.copy()), np.zeros((len(examples), 2), np.float32)
    weights[:, 0] = _ridge(
        near + TRAIT_WEIGHT * traits @ traits.T, 2 * sided - 1 - carries[examples], 1
    )
    between = (near + LINE_WEIGHT * cosines)[sided][:, sided]
    weights[sided, 1] = _ridge(between, (signs - side[examples])[sided], 2)

    blocks = np.split(candidates.points, range(BLOCK, len(candidates.words), BLOCK))
    local = np.concatenate([_nearness(block @ points.T) @ weights for block in blocks])
    carries += local[:, 0] + TRAIT_WEIGHT * (candidates.traits @ (traits.T @ weights[:, 0]))
    side += local[:, 1] + LINE_WEIGHT * (candidates.points @ (points.T @ weights[:, 1]))
    return carries, side


def _nearness(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    cosines -= 1
    cosines *= SHARPNESS
    return np.exp(cosines, out=cosines)


def _ridge(kernel: NDArray[Any], targets: NDArray[Any], noise: float) -> NDArray[Any]:
    return np.linalg.solve(kernel + noise * np.eye(len(kernel)), targets)


def _reasons(
    candidates: Candidates, place: int, sign: int, same: NDArray[np.intp], other: NDArray[np.intp]
) -> Iterator[str]:
    words = candidates.words
    closest = same[np.argsort(-(candidates.points[same] @ candidates.points[place]))[:3]]
    if len(closest):
        yield f"close to {', '.join(words[near] for near in closest)}"
    if (base := candidates.negates[place]) != NONE and base in other:
        yield f"the opposite of {words[base]}"
    if (head := candidates.head[place]) != NONE and head in same:
        yield f"a compound of {words[head]}"
    if abs(z := candidates.z[place]) >= 2:
        yield f"{'but ' * int(z * sign < 0)}leans {polarity_of(z)} in the corpus (z = {z:+.1f})"
