"""The built-in vectors and counts: python -m assets.scripts.build_vectors STEP CORPUS...

STEP is `counts`, `vectors`, `cnn` or `tuned`, in that order, with `build_lexicons` before the last.
The first corpus is NoReC, but for `cnn` it is NoReC_sentence. `tuned` takes more labelled ones.
"""

import json
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from assets.scripts.records import save_records
from norlex_core.corpus import Corpus
from norlex_core.embed.finetuning import PRESETS, fine_tune
from norlex_core.embed.specialisation import Specialisation, learn_shift
from norlex_core.embed.training import Training, train_vectors
from norlex_core.formats.corpora import read_corpus
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.provenance import records_from_json
from norlex_core.paths import ASSETS
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.store import serialising

# The best of four, by expansion on dev.
TRAINING = Training(skip_gram=False, epochs=8, sample=1e-4)
TUNING = Specialisation(strength=1.5)
STEPS = ("counts", "vectors", "cnn", "tuned")


def rebuild(step: str, first: Path, labelled: list[Path]) -> None:
    corpus = read_corpus(first, "norec_sentence" if step == "cnn" else "norec")
    if step == "counts":
        save_counts(WordCounts.of(corpus))
    elif step == "vectors":
        vectors = train_vectors(corpus, builtin.NOREC, TRAINING, lambda _, stage: print(stage))
        save_vectors(vectors, "built in, trained on NoReC's training texts")
    elif step == "cnn":
        save_cnn(corpus)
    else:
        save_tuned([corpus, *map(read_corpus, labelled)])


def save_cnn(corpus: Corpus) -> None:
    """Each snapshot is stored as its step from the last. Those are small, and so compress well."""
    parent = builtin.vectors(builtin.NOREC)
    tuned = fine_tune(corpus, parent, builtin.CNN, PRESETS["built-in"], on_epoch=print)
    assert tuned.snapshots is not None
    shift = tuned.unit - parent.unit
    scale = abs(shift).max() / 127
    np.savez_compressed(
        ASSETS / f"{builtin.CNN}.npz",
        shift=(shift / scale).round().astype(np.int8),
        scale=scale,
        steps=np.diff(tuned.snapshots, axis=0, prepend=np.int8(0)),
    )
    about = "built in, norec fine-tuned by the CNN on labelled sentences"
    list_vectors(builtin.CNN, size=len(parent), about=about, origin=tuned.origin)


def save_tuned(corpora: list[Corpus]) -> None:
    parent = builtin.vectors(builtin.NOREC)
    arrays = learn_shift(parent, builtin.lexicon(builtin.NORLEX_REVIEWS), corpora, TUNING)._asdict()
    origin = arrays.pop("origin")
    np.savez_compressed(ASSETS / f"{builtin.TUNED}.npz", **arrays)
    about = "built in, norec after sentiment specialisation"
    list_vectors(builtin.TUNED, size=len(parent), about=about, origin=origin)


def save_counts(counts: WordCounts) -> None:
    """Rare words stay only where a rated review has them, since only there do they have a curve."""
    is_rated = ~np.isnan(counts.ratings)
    kept = (counts.totals >= TRAINING.min_count) | (counts.tokens @ is_rated > 0)
    rows = np.flatnonzero(kept | (counts.totals == 0))  # The tagger's slips have no tokens.
    smaller = replace(
        counts,
        words=[counts.words[row] for row in rows],
        classes=counts.classes[rows],
        content_classes=counts.content_classes[rows],
        tokens=counts.tokens[rows],
        content_tokens=counts.content_tokens[rows],
        documents=counts.documents[rows],
    )
    np.savez_compressed(ASSETS / f"{builtin.COUNTS}.npz", **serialising.counts_as_arrays(smaller))


def save_vectors(vectors: Vectors, about: str) -> None:
    matrix = (vectors.unit * vectors.lengths[:, None]).astype(np.float16)
    np.savez_compressed(
        ASSETS / f"{vectors.name}.npz", words=serialising.pack(vectors.words), vectors=matrix
    )
    list_vectors(vectors.name, size=len(vectors), about=about, origin=vectors.origin)


def list_vectors(name: str, size: int, about: str, origin: Mapping[str, Any]) -> None:
    origin = dict(origin)
    save_records(name, records_from_json(origin.pop("learned_from")))
    file = ASSETS / "vectors.json"
    catalogue = json.loads(file.read_bytes())
    catalogue[name] = {"language": "no", "size": size, "about": about, "origin": origin}
    file.write_text(json.dumps(catalogue, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in STEPS:
        sys.exit(__doc__)
    rebuild(sys.argv[1], Path(sys.argv[2]), list(map(Path, sys.argv[3:])))
