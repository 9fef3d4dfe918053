"""UMAP maps of two models. They take a minute or so, so a job makes them, and they are cached."""

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.comparison import Comparison
from norlex_core.errors import NorLexError, check_installed
from norlex_core.progress import Progress, silent
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.workspace import Workspace

KEPT_MAPS = 200
MIN_WORDS = 5


def cached_map(
    workspace: Workspace, comparison: Comparison, rows: NDArray[np.intp]
) -> NDArray[np.float32] | None:
    cached = Cache(workspace.database, "maps").get(_key(comparison, rows))
    return cached.arrays["places"] if cached else None


def draw_map(
    workspace: Workspace, first: str, second: str, words: list[str], progress: Progress = silent
) -> str:
    check_installed("umap", "This map")
    comparison = Comparison(workspace.vectors(first), workspace.vectors(second))
    rows = comparison.rows_of(words)
    points = comparison.aligned(rows)
    if points.shape[1] < MIN_WORDS:
        raise NorLexError(f"UMAP needs at least {MIN_WORDS} words that both models have.")
    progress(0, "Loading UMAP")
    from umap.umap_ import UMAP

    progress(0.5, "Laying out the words")
    flat = points.reshape(-1, points.shape[2])
    umap = UMAP(min(15, len(flat) - 1), metric="cosine", min_dist=0.5, random_state=0, n_jobs=1)
    cache = Cache(workspace.database, "maps")
    cache.put(_key(comparison, rows), places=umap.fit_transform(flat).reshape(2, -1, 2))
    for key in cache.newest_first()[KEPT_MAPS:]:
        cache.remove(key)
    return f"The map of {points.shape[1]:,} words is ready."


def _key(comparison: Comparison, rows: NDArray[np.intp]) -> str:
    return digest([comparison.first.unit[rows[0]], comparison.second.unit[rows[1]]])
