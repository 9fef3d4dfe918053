"""The last classifier grid of each lexicon, corpus and settings, in the workspace's cache."""

from dataclasses import fields
from typing import NamedTuple

import numpy as np

from norlex_core.classify.results import Cell, Feature, Grid
from norlex_core.classify.settings import GridSettings
from norlex_core.corpus import Corpus
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.workspace.store.cache import REVISION, Cache, digest
from norlex_core.workspace.workspace import Workspace

FOLDER = "classify"


class LastRun(NamedTuple):
    grid: Grid
    is_current: bool  # False once the lexicon scores otherwise than it did.


def keep(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, grid: Grid) -> None:
    about = {field.name: getattr(grid, field.name) for field in fields(grid)} | {
        "settings": grid.settings._asdict(),
        "cells": [(c.features, c.classifier, c.heaviest, c.dev_auc) for c in grid.cells],
        "made_from": _state_of(lexicon),
    }
    key, scores = _key(lexicon, corpus, grid.settings), np.array([c.scores for c in grid.cells])
    Cache(workspace.database, FOLDER).put(key, about, gold=grid.cells[0].gold, scores=scores)


def last_run(
    workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: GridSettings
) -> LastRun | None:
    if not (stored := Cache(workspace.database, FOLDER).get(_key(lexicon, corpus, settings))):
        return None
    about, gold, scores = stored.about, stored.arrays["gold"], stored.arrays["scores"]
    is_current = about.pop("made_from") == _state_of(lexicon)
    cells = tuple(
        Cell(features, name, gold, own, tuple(Feature(*one) for one in heaviest), dev_auc)
        for (features, name, heaviest, dev_auc), own in zip(about["cells"], scores, strict=True)
    )
    about |= {"settings": settings, "cells": cells, "remarks": tuple(about["remarks"])}
    return LastRun(Grid(**about), is_current)


def _key(lexicon: Lexicon, corpus: Corpus, settings: GridSettings) -> str:
    return digest([lexicon.name, corpus.name, corpus, settings._asdict()])


def _state_of(lexicon: Lexicon) -> str:
    return digest([REVISION, lexicon, lexicon.learned_from])
