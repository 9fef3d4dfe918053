"""Results that took long to make, each in a file that is named by a digest of its inputs."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.formats.files import replacing
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace.store.database import Database

REVISION = 2  # For the key of a result that is reused. Raise it when a method's figures change.
ENDING = ".result"  # A line of JSON after its checksum, then any arrays as in an `.npz`.

_digests: WeakKeyDictionary[Corpus | Vectors | Lexicon, str] = WeakKeyDictionary()


class Cached(NamedTuple):
    about: Any  # Whatever JSON can hold.
    arrays: dict[str, NDArray[Any]]


class Cache:
    """One folder of the workspace. A result is there whole, or not at all."""

    def __init__(self, database: Database, folder: str) -> None:
        self._database, self._folder = database, database.home / folder

    def get(self, key: str) -> Cached | None:
        """None also where the file is damaged, so that the result is made again."""
        try:
            with self._file(key).open("rb") as file:
                checksum, text = file.readline().split(b" ", 1)
                if int(checksum) != crc32(text):
                    return None
                about, names = json.loads(text)
                stored = np.load(file) if names else {}
                return Cached(about, {name: stored[name] for name in names})
        except OSError, ValueError, KeyError, EOFError, RuntimeError, BadZipFile:
            return None

    def put(self, key: str, about: Any = None, **arrays: NDArray[Any]) -> None:
        with self._database.explaining():
            self._folder.mkdir(parents=True, exist_ok=True)
        text = json.dumps([about, list(arrays)]).encode() + b"\n"
        with replacing(self._file(key)) as draft, draft.open("wb") as file:
            file.write(b"%d %s" % (crc32(text), text))
            if arrays:
                np.savez(file, allow_pickle=False, **arrays)

    def newest_first(self) -> list[str]:
        """The keys, by when they were last put."""
        with self._database.explaining():
            files = sorted(
                self._folder.glob(f"*{ENDING}"), key=lambda file: -file.stat().st_mtime_ns
            )
        return [file.stem for file in files]

    def remove(self, key: str) -> None:
        with self._database.explaining():
            self._file(key).unlink(missing_ok=True)

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}{ENDING}"


def digest(thing: Any) -> str:
    """Of a corpus, vectors, a lexicon or an array, or of settings and lists that hold those.

    Names do not count, since a name can pass to other data. Nor do notes and glosses.
    """
    if not isinstance(thing, Corpus | Vectors | Lexicon):
        return _digest_of_parts(thing)
    if thing not in _digests:
        _digests[thing] = _digest_of_parts(thing)
    return _digests[thing]


def _digest_of_parts(thing: Any) -> str:
    whole = sha256()
    for part in _parts(thing):
        content = part.encode(errors="replace") if isinstance(part, str) else part.ravel().data
        whole.update(sha256(content).digest())
    return whole.hexdigest()[:24]


def _parts(thing: Any) -> Iterator[str | NDArray[Any]]:
    match thing:
        case Vectors():
            yield from ("\n".join(thing.words), thing.unit, thing.lengths)
        case Corpus():
            tokens, readings = thing.index.tokens, thing.index.tokens.readings
            yield from (thing.language, "\n".join(readings.forms), "\n".join(readings.lemmas))
            yield from (readings.classes, tokens.ids, tokens.opens_sentence, tokens.bounds)
            yield json.dumps(thing.details.to_pydict())
        case Lexicon():
            entries = [
                (entry.spelling, entry.term, entry.polarity, entry.weight) for entry in thing
            ]
            yield json.dumps([thing.language, entries, thing.shifters.as_json(), thing.baseline])
        case np.ndarray() | np.generic():
            yield from (f"{thing.dtype.str} {thing.shape}", np.asarray(thing))
        case list() | tuple() | dict() | str() | int() | float() | None:
            yield json.dumps(thing, default=digest, sort_keys=True)
        case _:
            raise TypeError(f"There is no digest for a {type(thing).__name__}.")
