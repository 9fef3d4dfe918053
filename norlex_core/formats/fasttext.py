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
_HEADER = struct.Struct(
    "<14id3i"
)  # The magic and version, 13 settings, and the dictionary's sizes.
_DIMENSIONS, _BUCKETS, _WORDS = 2, 10, 16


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
                header = _HEADER.unpack(plain.read(_HEADER.size))
            # gensim never returns from a file that ends among its words.
            if path.stat().st_size < 4 * header[_DIMENSIONS] * (header[_WORDS] + header[_BUCKETS]):
                raise NorLexError(f"{name} is cut short, or is a quantised fastText model.")
            model = load_facebook_vectors(str(path.resolve()))
        except NotImplementedError as error:
            raise NorLexError(f"{name} is a fastText classifier, not word vectors.") from error
        except (struct.error, ValueError, AssertionError) as error:
            raise NorLexError(f"{name} is damaged or cut short: {error}.") from error
    return [word.encode(errors="replace") for word in model.index_to_key], model.vectors


def _is_plain(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC
