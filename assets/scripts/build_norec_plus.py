"""python -m assets.scripts.build_norec_plus: `norec` joined with the encoder's vectors.

No lexicon enters them. The encodings are kept in the workspace, and take five minutes on one core.
"""

import numpy as np

from assets.scripts.build_vectors import list_vectors
from norlex_core.embed.encoder import Encoder, Encoding, to_unit, word_matrix
from norlex_core.lexicon.provenance import records_as_json
from norlex_core.paths import ASSETS
from norlex_core.workspace import Workspace, builtin
from norlex_core.workspace.encoding import CachedEncoder
from norlex_core.workspace.store.serialising import pack

STEP = np.float32(1 / 127)  # One byte for each number changes a cosine by about 0.003.


def rebuild(model: Encoder) -> None:
    norec, name = builtin.vectors(builtin.NOREC), builtin.DEFAULT_VECTORS
    settings = Encoding(max_words=len(norec))
    matrix = word_matrix(
        norec.words,
        model.frame(norec.language),
        model,
        norec,
        settings.dimensions,
        lambda done, step: print(f"{done:.0%} {step}"),
    )
    steps = np.round(to_unit(matrix) / STEP).astype(np.int8)
    np.savez_compressed(ASSETS / f"{name}.npz", words=pack(norec.words), vectors=steps, scale=STEP)
    origin = {
        "method": "encoder",
        "model": model.name,
        "corpus": norec.origin["corpus"],
        "join": norec.name,
        "settings": settings._asdict(),
        "learned_from": records_as_json(norec.learned_from),
    }
    list_vectors(name, len(norec), "built in, norec joined with a multilingual encoder", origin)


if __name__ == "__main__":
    rebuild(CachedEncoder(Workspace()))
