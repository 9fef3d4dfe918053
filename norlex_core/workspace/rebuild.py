"""python -m norlex_core.workspace.rebuild NOREC [LABELLED...]: the built-in vectors and counts."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.counts import WordCounts
from norlex_core.embed.specialisation import Specialisation, learn_shift
from norlex_core.embed.training import Training, train_vectors
from norlex_core.formats.corpora import read_corpus
from norlex_core.paths import ASSETS
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin, norlex_no, storage

TRAINING = Training(skip_gram=False, epochs=8, sample=1e-4)  # Chosen on dev: see docs/building.md.
TUNING = Specialisation(strength=1.5)  # See docs/vectors.md.


def rebuild(norec: Path, labelled: list[Path]) -> None:
    corpus = read_corpus(norec, "norec")
    save_counts(WordCounts.of(corpus))
    vectors = train_vectors(corpus, builtin.VECTORS, TRAINING, lambda _, step: print(step))
    save_vectors(vectors, "built in, trained on NoReC's training texts")
    save_tuned([corpus, *map(read_corpus, labelled)])


def save_tuned(corpora: list[Corpus]) -> None:
    builtin.items.cache_clear()
    parent = builtin.vectors(builtin.VECTORS)
    arrays = learn_shift(parent, builtin.lexicon(norlex_no.NAME), corpora, TUNING)._asdict()
    origin = dict(arrays.pop("origin"))
    # The ids would make the list of built-in data a thousand times as long.
    origin["learned_from"] = [{**record, "documents": []} for record in origin["learned_from"]]
    np.savez_compressed(ASSETS / f"{builtin.TUNED}.npz", **arrays)
    about = "built in, norec after sentiment specialisation"
    _list("vectors", builtin.TUNED, size=len(parent), about=about, origin=origin)


def save_counts(counts: WordCounts) -> None:
    """Rare words stay only where a rated review has them, since only there do they have a curve."""
    is_rated = ~np.isnan(counts.ratings)
    kept = (counts.tokens.sum(axis=1) >= TRAINING.min_count) | (counts.tokens @ is_rated > 0)
    rows = np.flatnonzero(kept)
    smaller = replace(
        counts,
        words=[counts.words[row] for row in rows],
        classes=counts.classes[rows],
        content_classes=counts.content_classes[rows],
        tokens=counts.tokens[rows],
        content_tokens=counts.content_tokens[rows],
        documents=counts.documents[rows],
    )
    np.savez_compressed(ASSETS / f"{builtin.COUNTS}.npz", **storage.counts_as_arrays(smaller))


def save_vectors(vectors: Vectors, about: str) -> None:
    matrix = (vectors.unit * vectors.lengths[:, None]).astype(np.float16)
    np.savez_compressed(
        ASSETS / f"{vectors.name}.npz", words=storage.pack(vectors.words), vectors=matrix
    )
    _list("vectors", vectors.name, size=len(vectors), about=about, origin=vectors.origin)


def _list(kind: str, name: str, **details: Any) -> None:
    file = ASSETS / f"{kind}.json"
    catalogue = json.loads(file.read_bytes())
    catalogue[name] = {"language": "no", **details}
    file.write_text(json.dumps(catalogue, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    rebuild(Path(sys.argv[1]), list(map(Path, sys.argv[2:])))
