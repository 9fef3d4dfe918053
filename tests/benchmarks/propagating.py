"""SentProp, against scikit-learn's exact neighbours and the walk as its formula reads."""

from math import ceil, log

import numpy as np
from scipy.sparse import csr_array, diags_array
from sklearn.neighbors import kneighbors_graph

from norlex_core.induce import sentprop
from norlex_core.workspace import builtin
from tests.benchmarks.timing import timed


def run(data):
    seeds, vectors, walk = builtin.lexicon("seeds"), builtin.vectors("norec"), sentprop.Walk()
    baseline, expected = timed(lambda: plain_scores(seeds, vectors, walk))
    ours, found = timed(lambda: sentprop.propagate(seeds, vectors, walk))
    assert np.quantile(abs(found.scores - expected), 0.99) < 0.005
    yield "SentProp on `norec`", baseline, ours


def plain_scores(seeds, vectors, walk):
    edges = csr_array(kneighbors_graph(vectors.unit, walk.k, mode="distance"), dtype=np.float32)
    edges.data = np.arccos(edges.data**2 / 2 - 1)  # The rows have length 1.
    edges = edges.maximum(edges.T)
    scale = diags_array(edges.sum(axis=1) ** -0.5)
    steps = walk.beta * scale @ edges @ scale
    visits = restarts = sentprop._restarts(seeds, vectors, len(vectors))
    for _ in range(ceil(log(1e-4, walk.beta))):
        visits = steps @ visits + restarts
    positive, negative = (side[:, 0] for side in np.hsplit(visits, 2))
    return positive / (positive + negative)
