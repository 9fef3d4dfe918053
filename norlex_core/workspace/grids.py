"""Finished classifier grids, one file each in the workspace's folder `classify`."""

import hashlib
import json
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from norlex_core.classify.results import Cell, Feature, Grid
from norlex_core.classify.settings import Settings
from norlex_core.corpus import Corpus
from norlex_core.formats.files import replacing
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.workspace.workspace import Workspace


class Kept(NamedTuple):
    grid: Grid
    is_current: bool  # False once the lexicon scores otherwise than it did.


def keep(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, grid: Grid) -> None:
    """Takes the place of the last run of this lexicon and corpus with the same settings."""
    about = {field.name: getattr(grid, field.name) for field in fields(grid)} | {
        "settings": grid.settings._asdict(),
        "cells": [(c.features, c.classifier, c.heaviest, c.dev_auc) for c in grid.cells],
        "weights": _weights_of(lexicon),
    }
    file = _file(workspace, lexicon, corpus, grid.settings)
    with workspace.database.explaining():
        file.parent.mkdir(exist_ok=True)
    with replacing(file) as draft, draft.open("wb") as out:
        scores = [cell.scores for cell in grid.cells]
        text = np.frombuffer(json.dumps(about).encode(), np.uint8)
        np.savez(out, about=text, gold=grid.cells[0].gold, scores=scores)


def kept(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: Settings) -> Kept | None:
    file = _file(workspace, lexicon, corpus, settings)
    try:
        grid, weights = _read(file, file.stat().st_mtime_ns)
    except OSError, ValueError, KeyError, EOFError, BadZipFile:  # A new run replaces a bad file.
        return None
    return Kept(grid, weights == _weights_of(lexicon))


@lru_cache(maxsize=8)
def _read(file: Path, modified: int) -> tuple[Grid, str]:
    with np.load(file) as stored:
        about = json.loads(stored["about"].tobytes())
        gold, scores = stored["gold"], stored["scores"]
    weights = about.pop("weights")
    about["cells"] = tuple(
        Cell(tuple(features), name, gold, own, tuple(Feature(*one) for one in heaviest), dev_auc)
        for (features, name, heaviest, dev_auc), own in zip(about["cells"], scores, strict=True)
    )
    about |= {"settings": Settings.given(about["settings"]), "remarks": tuple(about["remarks"])}
    return Grid(**about), weights


def _file(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: Settings) -> Path:
    name = _digest([lexicon.name, corpus.name, _documents_of(corpus), settings])
    return workspace.home / "classify" / f"{name}.npz"


@lru_cache(maxsize=4)
def _documents_of(corpus: Corpus) -> str:
    """A corpus's name can pass to another."""
    arrays = corpus.index.tokens.bounds, corpus.labels, corpus.ratings, corpus.splits
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()


@lru_cache(maxsize=4)
def _weights_of(lexicon: Lexicon) -> str:
    weights = [(term, entry.weight) for term, entry in lexicon.entries.items()]
    return _digest([weights, lexicon.shifters, lexicon.baseline])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
