"""SentProp (Hamilton et al. 2016): a random walk with restart from each side's seeds.

p = βTp + (1 − β)s over the graph of nearest neighbours, and a word's score is p₊ / (p₊ + p₋).
The graph is sparse, so memory grows with the words and not with their square.
"""

from math import ceil, log, sqrt
from operator import methodcaller
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import MAX_NEIGHBOURS
from norlex_core.induce.ranking import Size, strongest
from norlex_core.lexicon.entry import SIDES
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent, stage
from norlex_core.settings import About, checked
from norlex_core.text import WordClass
from norlex_core.text.threads import THREADS, in_threads
from norlex_core.vectors import Matrix, Vectors, all_nearest

METHOD = "sentprop"
RESAMPLES = 15
RESAMPLED_SHARE = 0.7
TOLERANCE = 1e-5  # The share of the first error that may be left.


class Walk(NamedTuple):
    k: Annotated[int, About("Neighbours", "Of each word.", 1, MAX_NEIGHBOURS, "-k")] = 25
    beta: Annotated[float, About("Chance of walking on, β", low=0.01, high=0.99)] = 0.9
    size: Size = 1000
    max_words: Annotated[
        int, About("Words in the graph", "The vectors' first, most frequent words.", low=2)
    ] = 100_000


class Propagated(NamedTuple):
    """By row of the vectors."""

    scores: NDArray[np.float64]  # From 0, negative, to 1. Out of reach is 0.5.
    spreads: NDArray[np.float64]  # The standard deviation over resampled seeds.


def sentprop(
    seeds: Lexicon,
    vectors: Vectors,
    settings: Walk,
    counts: WordCounts | None = None,
    progress: Progress = silent,
) -> Source:
    """The words whose score is furthest from 0.5, less their spread. `counts` tells names."""
    scores, spreads = propagate(seeds, vectors, settings, progress)
    words, merits = vectors.words[: len(scores)], abs(scores - 0.5) - spreads
    if counts and counts.language == vectors.language:
        merits *= [counts.class_of(w) not in (WordClass.NAME, WordClass.OTHER) for w in words]

    def evidence(row: int) -> str:
        return f"sentprop {scores[row]:.2f} ± {spreads[row]:.2f}"

    entries = strongest(seeds, words, scores - 0.5, merits, settings.size, evidence)
    missing = vectors.lacking([entry.spelling for entry in seeds.on(*SIDES)])
    return Source(
        name=METHOD,
        method=METHOD,
        entries=entries,
        settings=settings._asdict(),
        remarks=tuple(map(vectors.missing_word_message, missing[:10])),
        seeds=seeds.name,
        vectors=vectors.name,
        learned_from=inherited(seeds, vectors),
    )


def propagate(
    seeds: Lexicon, vectors: Vectors, walk: Walk, progress: Progress = silent
) -> Propagated:
    check_same_language(seeds, vectors)
    unit = vectors.unit[: checked(walk).max_words]
    restarts = _restarts(seeds, vectors, len(unit))
    steps = walk.beta * transitions(unit, walk.k, stage(progress, 0, 0.8))
    visits = _settled(steps, (1 - walk.beta) * restarts, walk.beta, stage(progress, 0.8, 1))
    positive, negative = np.hsplit(visits.astype(np.float64), 2)
    total = positive + negative
    scores = np.divide(positive, total, out=np.full(total.shape, 0.5), where=total > 0)
    return Propagated(scores[:, 0], scores[:, 1:].std(axis=1))


def transitions(unit: Matrix, k: int, progress: Progress = silent) -> csr_array:
    """T = D^−½ E D^−½, where E joins each word and its k nearest by arccos(−cosine)."""
    near, cosines = all_nearest(unit, k + 1, progress)
    own = np.broadcast_to(np.arange(len(unit))[:, None], near.shape)
    others = near != own
    weights = np.arccos(-cosines[others].clip(-1, 1))
    edges = csr_array((weights, (own[others], near[others])), shape=(len(unit),) * 2)
    edges = edges.maximum(edges.T)
    scale = diags_array(np.maximum(edges.sum(axis=1), 1e-9) ** -0.5)
    return (scale @ edges @ scale).astype(np.float32)


def _settled(steps: csr_array, restarts: Matrix, beta: float, progress: Progress) -> Matrix:
    """Solves p = steps p + restarts. With momentum (Golub and Varga 1961), each round shrinks
    the error by `rate` and not by β, which at 0.9 saves most of the rounds."""
    rate = beta / (1 + sqrt(1 - beta**2))
    rounds = ceil(log(TOLERANCE, rate))
    earlier = visits = restarts
    parts = [steps[rows] for rows in np.array_split(np.arange(len(restarts)), THREADS)]
    for done in range(rounds):
        progress(done / rounds, "Walking from the seeds")
        walked = np.vstack(in_threads(methodcaller("dot", visits), parts)) + restarts
        earlier, visits = visits, (1 + rate**2) * walked - rate**2 * earlier
    return visits.clip(0)


def _restarts(seeds: Lexicon, vectors: Vectors, words: int) -> Matrix:
    """For each side, a column for all its seeds and one for each resample."""
    random, columns = np.random.default_rng(0), np.zeros((words, 2, 1 + RESAMPLES), np.float32)
    for number, side in enumerate(SIDES):
        found = set(vectors.find_all([entry.spelling for entry in seeds.on(side)]))
        rows = sorted(row for row in found if row is not None and row < words)
        if not rows:
            raise NorLexError(f"No {side} word of {seeds.name!r} is in {vectors.name!r}.")
        columns[rows, number, 0] = 1 / len(rows)
        size = max(1, round(RESAMPLED_SHARE * len(rows)))
        for resample in range(1, 1 + RESAMPLES):
            columns[random.choice(rows, size, replace=False), number, resample] = 1 / size
    return columns.reshape(words, -1)
