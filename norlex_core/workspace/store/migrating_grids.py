"""Format 1 named its classifier grids by a digest of its own, and listed each set of features."""

from collections.abc import Mapping

from norlex_core.corpus import Corpus
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.store.database import Database


def migrate_grids(database: Database, corpora: Mapping[str, Corpus]) -> None:
    cache = Cache(database, "classify")
    for key in reversed(cache.newest_first()):
        stored = cache.get(key)
        if stored and stored.about.pop("weights", "") and stored.about["corpus"] in corpora:
            grid, settings = stored.about, stored.about["settings"]
            settings["feature_sets"] = list(map("+".join, settings["feature_sets"]))
            grid["cells"] = [["+".join(features), *rest] for features, *rest in grid["cells"]]
            asked = [grid["lexicon"], grid["corpus"], corpora[grid["corpus"]], settings]
            cache.put(digest(asked), grid | {"made_from": ""}, **stored.arrays)
            cache.remove(key)
