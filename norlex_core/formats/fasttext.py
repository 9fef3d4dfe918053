"""fastText's `.bin` models. A word's vector is put together from those of its pieces."""

import shutil
import struct
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError, check_installed

MAGIC = (793712314).to_bytes(4, "little")
_HEADER = struct.Struct("<12id3i")  # 13 settings, and the dictionary's sizes.
_DIMENSIONS, _BUCKETS, _WORDS = 0, 8, 14


def is_fasttext(start: bytes) -> bool:
    """The old layout has no magic number. It opens with the dimensions, a small 32-bit number."""
    return start.startswith(MAGIC) or start[2:4] == b"\0\0"


def read_fasttext(file: Any, path: Path) -> tuple[list[bytes], NDArray[np.float32]]:
    check_installed("gensim", "Reading a fastText model")
    from gensim.models.fasttext import load_facebook_vectors

    name = path.name
    with tempfile.TemporaryDirectory() as scratch:
        # gensim wants a path, and goes by its ending to tell whether it is packed.
        if path.suffix != ".bin" or not _is_plain(path):
            with (path := Path(scratch, "model.bin")).open("wb") as copy:
                shutil.copyfileobj(file, copy)
        try:
            with path.open("rb") as plain:
                plain.seek(8 if plain.read(4) == MAGIC else 0)  # Past the magic and the version.
                header = _HEADER.unpack(plain.read(_HEADER.size))
            # gensim never returns from a file that ends among its words.
            size = 4 * header[_DIMENSIONS] * (header[_WORDS] + header[_BUCKETS])
            if not 0 < size <= path.stat().st_size:
                raise NorLexError(f"{name} is cut short, or is a quantised fastText model.")
            model = load_facebook_vectors(str(path.resolve()))
        except NotImplementedError as error:
            raise NorLexError(f"{name} is a fastText classifier, not word vectors.") from error
        except (struct.error, ValueError, AssertionError) as error:
            raise NorLexError(f"{name} is damaged or cut short: {error}.") from error
    return [word.encode(errors="replace") for word in model.index_to_key], model.vectors


def _is_plain(path: Path) -> bool:
    with path.open("rb") as file:
        return is_fasttext(file.read(4))
