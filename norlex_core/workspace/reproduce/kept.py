"""Finished vectors and figures, in a folder of their own, each named by all that went into it."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.formats.files import replacing
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace.store.serialising import pack, unpack
from norlex_core.workspace.workspace import Workspace

FOLDER = "reproduce"
REVISION = 1  # Raise it when a change to the methods makes the kept results wrong.

Arrays = dict[str, NDArray[Any]]


class Kept:
    def __init__(self, workspace: Workspace) -> None:
        self._folder, self._explaining = workspace.home / FOLDER, workspace.database.explaining

    def figures(self, inputs: Sequence[object], make: Callable[[], Any]) -> Any:
        """Anything that JSON can hold."""
        arrays = self._arrays(inputs, lambda: {"json": pack([json.dumps(make())])})
        return json.loads(arrays["json"].tobytes())

    def vectors(self, inputs: Sequence[object], make: Callable[[], Vectors]) -> Vectors:
        def arrays_of(vectors: Vectors) -> Arrays:
            about = pack([json.dumps([vectors.name, vectors.language, vectors.origin])])
            words = pack(vectors.words)
            return {"json": about, "words": words, "unit": vectors.unit, "lengths": vectors.lengths}

        kept = self._arrays(inputs, lambda: arrays_of(make()))
        name, language, origin = json.loads(kept["json"].tobytes())
        return Vectors(name, unpack(kept["words"]), kept["unit"], kept["lengths"], language, origin)

    def _arrays(self, inputs: Sequence[object], make: Callable[[], Arrays]) -> Arrays:
        file = self._folder / f"{_digest(REVISION, *map(_identity, inputs))}.npz"
        try:
            with file.open("rb") as opened, np.load(opened) as stored:
                return dict(stored)
        except OSError, ValueError, EOFError, BadZipFile:
            pass  # Not made yet, or damaged.
        arrays = make()
        with self._explaining():
            self._folder.mkdir(exist_ok=True)
        with replacing(file) as draft, draft.open("wb") as out:
            np.savez(out, allow_pickle=False, **arrays)
        return arrays


def _identity(thing: object) -> object:
    """By content, since a name can pass to other data, and training never repeats exactly."""
    match thing:
        case Corpus():
            return _corpus_digest(thing)
        case Vectors():
            return _of_arrays(pack(thing.words), thing.unit, thing.lengths)
        case Lexicon():
            return thing.name, list(thing)
    return thing


@lru_cache(maxsize=8)
def _corpus_digest(corpus: Corpus) -> str:
    tokens = corpus.index.tokens
    words = _of_arrays(tokens.ids, tokens.bounds, pack(tokens.readings.lemmas))
    return _digest(corpus.name, words, corpus.details.to_pydict())


def _of_arrays(*arrays: NDArray[Any]) -> list[str]:
    return [hashlib.sha256(array.ravel().data).hexdigest() for array in arrays]


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]
