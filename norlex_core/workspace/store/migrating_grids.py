"""Format 1 named its classifier grids by a digest of its own, and listed each set of features."""

import json
from collections.abc import Mapping
from contextlib import suppress
from zipfile import BadZipFile

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.store.database import Database


def migrate_grids(database: Database, corpora: Mapping[str, Corpus]) -> None:
    """A damaged file stays where it is, as does the grid of a corpus that is gone."""
    files = (database.home / "classify").glob("*.npz")
    for file in sorted(files, key=lambda file: file.stat().st_mtime_ns):
        with suppress(KeyError, ValueError, EOFError, BadZipFile):
            with file.open("rb") as opened:
                arrays = dict(np.load(opened))
            grid = json.loads(arrays.pop("about").tobytes())
            del grid["weights"]
            settings = grid["settings"]
            settings["feature_sets"] = list(map("+".join, settings["feature_sets"]))
            grid["cells"] = [["+".join(features), *rest] for features, *rest in grid["cells"]]
            asked = [grid["lexicon"], grid["corpus"], corpora[grid["corpus"]], settings]
            Cache(database, "classify").put(digest(asked), grid | {"made_from": ""}, **arrays)
            file.unlink()
