"""Fine-tuning vectors as the embedding layer of a sentiment CNN (Amundsen 2019, 5.1 and 5.2)."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.embed.cnn.inputs import Epoch, FineTuning, Task
from norlex_core.embed.epochs import Recorder
from norlex_core.embed.training_texts import both_sides, lemma_texts, validation_split
from norlex_core.embed.vocabulary import MISSING, shared_rows
from norlex_core.errors import NorLexError, check_installed
from norlex_core.lexicon.provenance import inherited, records_as_json
from norlex_core.progress import Progress, silent, stage
from norlex_core.vectors import Vectors

VALIDATION_SEED = 1  # Not the network's seed, so that all runs are measured on the same texts.

BASELINE = FineTuning(frozen_epochs=0, filter_sizes=(3, 4, 5), filters=100)
PRESETS = {
    "best": FineTuning(),
    "baseline": BASELINE,
    # For norec-cnn. With so much dropout the filters agree, and so push a word the same way.
    "built-in": BASELINE._replace(optimiser="rmsprop", dropout=0.9, epochs=6, unit_length=True),
}


class Moved(NamedTuple):
    rows: NDArray[np.intp]  # In the parent.
    table: NDArray[np.float32]


def fine_tune(
    corpus: Corpus,
    vectors: Vectors,
    name: str,
    settings: FineTuning,
    second: Vectors | None = None,
    progress: Progress = silent,
    on_epoch: Callable[[Epoch], None] | None = None,
) -> Vectors:
    """Words that the training texts lack keep their vectors."""
    progress(0, "Preparing the texts")
    task, settings = task_of(corpus, vectors, settings, second)
    recorder = Recorder(vectors, task.rows, settings)

    def after_epoch(epoch: Epoch, table: NDArray[np.float32]) -> None:
        recorder.record(int(epoch["epoch"]), table)
        if on_epoch:
            on_epoch(epoch)

    moved, figures = train_network(task, settings, stage(progress, 0.01, 1), after_epoch)
    origin = origin_of(corpus, vectors, settings, second) | figures
    origin["snapshot_epochs"] = list(recorder.snapshots)
    snapshots = np.stack(list(recorder.snapshots.values()))
    return replace(with_moved(vectors, name, moved, origin), snapshots=snapshots)


def train_network(
    task: Task,
    settings: FineTuning,
    progress: Progress = silent,
    on_epoch: Callable[[Epoch, NDArray[np.float32]], None] | None = None,
) -> tuple[Moved, dict[str, Any]]:
    """The vectors that changed, and how the network did on the validation texts."""
    from norlex_core.embed.cnn.fitting import fit

    table, figures = fit(task, settings, progress, on_epoch)
    has_moved = (task.rows != MISSING) & (table != task.tuned).any(axis=1)
    return Moved(task.rows[has_moved], table[has_moved]), figures


def with_moved(parent: Vectors, name: str, moved: Moved, origin: Mapping[str, Any]) -> Vectors:
    unit, lengths = np.array(parent.unit), np.array(parent.lengths)
    lengths[moved.rows] = np.linalg.norm(moved.table, axis=1)
    unit[moved.rows] = moved.table / lengths[moved.rows, None]
    return Vectors(name, parent.words, unit, lengths, parent.language, origin)


def origin_of(
    corpus: Corpus, vectors: Vectors, settings: FineTuning, second: Vectors | None
) -> dict[str, Any]:
    own = corpus.record_of(both_sides(corpus, settings.labels).rows)
    return {
        "method": "cnn",
        "parent": vectors.name,
        **({"second": second.name} if second else {}),
        "corpus": corpus.name,
        "settings": settings.as_json(),
        "learned_from": records_as_json(inherited(own, vectors, second)),
    }


def task_of(
    corpus: Corpus, vectors: Vectors, settings: FineTuning, second: Vectors | None = None
) -> tuple[Task, FineTuning]:
    """The network's input, and the settings with every None filled in."""
    settings.check()
    if second and settings.mode != "two-channel":
        raise NorLexError(f"Second vectors need the mode 'two-channel', not {settings.mode!r}.")
    check_installed("torch", "Fine-tuning")
    labelled = both_sides(corpus, settings.labels)
    lemmas, ids, bounds = lemma_texts(corpus, labelled.rows)
    found = np.column_stack(
        [shared_rows(one, corpus, lemmas) for one in (vectors, second or vectors)]
    )
    # Lemmas that lead to the same rows are one word, and the unknown one sorts first.
    words, word_of = np.unique(np.vstack([found, [MISSING, MISSING]]), axis=0, return_inverse=True)
    tuned = _channel(vectors, words[:, 0])
    has_two = settings.mode == "two-channel"
    static = _channel(second or vectors, words[:, 1]) if has_two else tuned[:, :0]
    texts = np.split(word_of.astype(np.int32)[ids], bounds[1:-1])
    held = validation_split(corpus, labelled, settings.validation_share, VALIDATION_SEED)
    task = Task(tuned, static, words[:, 0], texts, labelled.gold > 0, held)
    return task, settings.filled_in(task)


def _channel(vectors: Vectors, rows: NDArray[np.intp]) -> NDArray[np.float32]:
    return vectors.unit[rows] * np.where(rows == MISSING, 0, vectors.lengths[rows])[:, None]
