"""Loads a sentence encoder, and keeps all that it encodes in the workspace."""

import json
import os
from collections.abc import Sequence
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.embed.encoder import BARE
from norlex_core.errors import NorLexError, check_installed
from norlex_core.paths import ASSETS
from norlex_core.progress import Progress
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.workspace import Named, Workspace

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CHUNK = 1024  # Texts in each file, so a cancelled job loses a few seconds at most.


class CachedEncoder:
    """`model` is a name on Hugging Face or a folder. NORLEX_ENCODER changes the default."""

    def __init__(self, workspace: Workspace, model: Named = "") -> None:
        if model and workspace.names_only:
            raise NorLexError("The app's encoder is chosen with NORLEX_ENCODER, where it starts.")
        self._model = os.path.expanduser(model or os.environ.get("NORLEX_ENCODER") or MODEL)  # noqa: PTH111
        folder = Path(self._model)
        self.name = folder.resolve().name if folder.is_dir() else self._model
        # A folder may get other weights and keep its name.
        files = sorted(
            (str(file.resolve()), file.stat().st_mtime_ns) for file in folder.glob("*.*")
        )
        self._cache = Cache(workspace.database, f"encodings/{digest([self.name, files])}")

    def frame(self, language: str) -> str:
        """There is one for each language that both the analysis and the usual model know."""
        return json.loads((ASSETS / "encoder-frames.json").read_bytes()).get(language, BARE)

    def encode(self, texts: Sequence[str], progress: Progress) -> NDArray[np.float32]:
        known: dict[str, NDArray[np.float16]] = {}
        wanted = set(texts)
        for stored in filter(None, map(self._cache.get, self._cache.newest_first())):
            pairs = zip(stored.about, stored.arrays["vectors"], strict=True)
            known |= {text: vector for text, vector in pairs if text in wanted}
        # Texts of like length need less padding.
        missing = sorted(wanted - known.keys(), key=lambda text: (len(text), text))
        if missing:
            progress(0, f"Loading {self.name}, which is downloaded the first time")
        for number, chunk in enumerate(batched(missing, CHUNK, strict=False)):
            vectors = self._loaded.encode(list(chunk), batch_size=128).astype(np.float16)
            self._cache.put(digest(chunk), chunk, vectors=vectors)
            known |= zip(chunk, vectors, strict=True)
            progress((number * CHUNK + len(chunk)) / len(missing), "Encoding words")
        return np.array([known[text] for text in texts], np.float32)

    @cached_property
    def _loaded(self) -> Any:
        """On a GPU, if torch finds one."""
        check_installed("sentence_transformers", "The encoder")
        from sentence_transformers import SentenceTransformer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        try:
            return SentenceTransformer(self._model)
        except (OSError, ValueError) as error:
            raise NorLexError(
                f"The encoder {self._model!r} could not be loaded. Check the name and the network, "
                f"or give a model's folder as --model or NORLEX_ENCODER. "
                f"The cause: {str(error).partition('\n')[0]}"
            ) from error
