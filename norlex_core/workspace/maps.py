"""UMAP maps of two models. They take a minute or so, so a job makes them and a file keeps them."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.comparison import Comparison
from norlex_core.errors import NorLexError, check_installed
from norlex_core.formats.files import replacing
from norlex_core.progress import Progress, silent
from norlex_core.workspace.workspace import Workspace

KEPT_MAPS = 200
MIN_WORDS = 5


def cached_map(
    workspace: Workspace, comparison: Comparison, rows: NDArray[np.intp]
) -> NDArray[np.float32] | None:
    file = _file(workspace, comparison, rows)
    return np.load(file) if file.exists() else None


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
    places = umap.fit_transform(flat).reshape(2, -1, 2)
    file = _file(workspace, comparison, rows)
    with workspace.database.explaining():
        file.parent.mkdir(exist_ok=True)
        for old in sorted(file.parent.glob("*.npy"), key=lambda f: -f.stat().st_mtime)[KEPT_MAPS:]:
            old.unlink()
    with replacing(file) as draft, draft.open("wb") as out:
        np.save(out, places)
    return f"The map of {points.shape[1]:,} words is ready."


def _file(workspace: Workspace, comparison: Comparison, rows: NDArray[np.intp]) -> Path:
    """Named by the vectors themselves, since a model's name can pass to another."""
    digest = hashlib.sha256(comparison.first.unit[rows[0]].tobytes())
    digest.update(comparison.second.unit[rows[1]].tobytes())
    return workspace.home / "maps" / f"{digest.hexdigest()}.npy"
