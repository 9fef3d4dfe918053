"""Plain expansion from a cold neighbour cache, against a loop over gensim's `most_similar`."""

import numpy as np

from norlex_core import Vectors
from norlex_core.induce.expansion import Growth, expand
from norlex_core.lexicon.entry import SIDES
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.workspace import builtin
from tests.benchmarks.timing import timed
from tests.making import gensim_expansion, in_gensim, weights_of


def run(data):
    vectors = builtin.vectors(builtin.DEFAULT_VECTORS)
    yield race(f"Expansion 6 × 2 on `{vectors.name}`", vectors, 9)
    yield race("The same on 1.5M × 100", padded(vectors, 1_500_000), 3)


def padded(vectors, size):
    extra = size - len(vectors)
    noise = np.random.default_rng(0).standard_normal((extra, vectors.unit.shape[1]), np.float32)
    words = vectors.words + [f"w{number}" for number in range(extra)]
    return Vectors.of("padded", words, np.vstack([vectors.unit, noise]))


def race(what, vectors, repeats):
    seeds, counts, model = builtin.lexicon("seeds"), builtin.counts(), in_gensim(vectors)
    sides = [weights_of(seeds.on(side)) for side in SIDES]
    baseline, expected = timed(lambda: [gensim_expansion(model, s, 6, 2) for s in sides], repeats)
    ours, entries = timed(
        lambda: lexicon_of(expand(seeds, vectors, Growth(plain=True), counts)).entries,
        repeats,
        vectors._cache.clear,
    )
    assert {entry.spelling for entry in entries.values()} == expected[0].keys() | expected[1].keys()
    return what, baseline, ours
