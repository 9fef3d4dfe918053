"""Maps of a lexicon's words. UMAP takes a minute or so, so a job makes it, and it is cached."""

from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.comparison import flattened
from norlex_core.errors import NorLexError, check_installed, check_same_language
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.vectors import Vectors
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.workspace import Workspace

KEPT_MAPS = 200
MIN_WORDS, MAX_WORDS = 5, 10_000


class Map(NamedTuple):
    places: list[tuple[Entry, list[float]]]
    is_umap: bool  # Or else it is the first two principal components.
    added_since: int  # Entries that are newer than the layout, and so have no place.


def map_of(workspace: Workspace, lexicon: Lexicon, vectors: Vectors) -> Map:
    """The layout is kept by the lexicon's name, so that pruning moves no other word."""
    entries, rows = _mapped(lexicon, vectors)
    cached = Cache(workspace.database, "maps").get(digest([vectors, lexicon.name]))
    rows = cached.arrays["rows"] if cached else rows
    points = cached.arrays["places"] if cached else flattened(vectors.unit[rows])
    place_of = dict(zip(rows.tolist(), points.tolist(), strict=True))
    places = [(entry, place_of[row]) for entry, row in entries if row in place_of]
    return Map(places, cached is not None, len(entries) - len(places))


def draw_map(workspace: Workspace, lexicon: str, vectors: str, progress: Progress = silent) -> str:
    check_installed("umap", "This map")
    model = workspace.vectors(vectors)
    _, rows = _mapped(workspace.lexicon(lexicon), model)
    progress(0, "Loading UMAP")
    from umap.umap_ import UMAP

    progress(0.5, "Laying out the words")
    umap = UMAP(min(15, len(rows) - 1), metric="cosine", min_dist=0.5, random_state=0, n_jobs=1)
    cache = Cache(workspace.database, "maps")
    cache.put(digest([model, lexicon]), rows=rows, places=umap.fit_transform(model.unit[rows]))
    for key in cache.newest_first()[KEPT_MAPS:]:
        cache.remove(key)
    return f"The map of {len(rows):,} words is ready."


def _mapped(lexicon: Lexicon, vectors: Vectors) -> tuple[list[tuple[Entry, int]], NDArray[np.intp]]:
    """The most frequent entries that have a vector, each with its row; and the distinct rows."""
    check_same_language(lexicon, vectors)
    found = zip(lexicon, vectors.find_all([entry.spelling for entry in lexicon]), strict=True)
    entries = sorted(((entry, row) for entry, row in found if row is not None), key=itemgetter(1))
    rows = np.unique([row for _, row in entries])[:MAX_WORDS]
    if len(rows) < MIN_WORDS:
        raise NorLexError(f"A map needs {MIN_WORDS} words of the lexicon that the vectors have.")
    return [(entry, row) for entry, row in entries if row <= rows[-1]], rows
