"""Moves the sweeps of format 1, which were JSON files, into the cache."""

import json
from contextlib import suppress
from zipfile import BadZipFile

import numpy as np

from norlex_core.workspace.store.cache import Cache
from norlex_core.workspace.store.database import Database

REMARK = "NorLex 0.1.0 made these runs. It scored texts differently, so a new sweep may differ."


def move_sweeps_to_the_cache(database: Database) -> None:
    """It can be run again after an interruption. A damaged file stays where it is."""
    folder = database.home / "sweeps"
    for file in sorted(folder.glob("runs/*.json")):
        with suppress(KeyError, ValueError, EOFError, BadZipFile):
            if (vectors := file.with_suffix(".npz")).exists():
                with np.load(vectors) as stored:
                    arrays = dict(stored)
                if "origin" in arrays:
                    origin = json.loads(arrays.pop("origin").tobytes())
                    Cache(database, "sweeps/vectors").put(file.stem, origin, **arrays)
                vectors.unlink()
            Cache(database, "sweeps/runs").put(file.stem, json.loads(file.read_bytes()))
            file.unlink()
    for file in sorted(folder.glob("*.json"), key=lambda file: file.stat().st_mtime_ns):
        with suppress(KeyError, ValueError):
            sweep = json.loads(file.read_bytes())
            sweep["remarks"].append(REMARK)
            Cache(database, "sweeps").put(file.stem, sweep)
            file.unlink()
