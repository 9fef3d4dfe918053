"""Fine-tuning vectors as the embedding layer of a sentiment CNN (Amundsen 2019, 5.1 and 5.2)."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus, Labelled
from norlex_core.embed.checks import MAX_SEED, check_choice, check_number, check_whole
from norlex_core.embed.cnn.inputs import Epoch, FineTuning, Task
from norlex_core.embed.examples import Examples, both_sides, examples_of, validation_split
from norlex_core.embed.vocabulary import MISSING, rows_of
from norlex_core.errors import NorLexError, check_installed, check_same_language
from norlex_core.lexicon.provenance import inherited, records_as_json
from norlex_core.progress import Progress, silent, stage
from norlex_core.vectors import Vectors

METHOD = "cnn"
MODES = ("static", "dynamic", "two-channel")
LEARNING_RATES = {"adadelta": 1.0, "adam": 0.001, "rmsprop": 0.001, "sgd": 0.1}
SHORT_TEXT = 50  # Tokens in the median text, up to which a corpus counts as short texts.
VALIDATION_SEED = 1  # Not the network's seed, so that all runs are measured on the same texts.

PRESETS = {
    "best": FineTuning(),
    "baseline": FineTuning(frozen_epochs=0, filter_sizes=(3, 4, 5), filters=100),
}


class Moved(NamedTuple):
    rows: NDArray[np.intp]  # In the parent.
    table: NDArray[np.float32]


def check_fine_tuning(
    corpus: Corpus, vectors: Vectors, settings: FineTuning, second: Vectors | None = None
) -> None:
    _checked(corpus, vectors, settings, second)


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
    moved, figures = train_network(task, settings, stage(progress, 0.01, 1), on_epoch)
    return with_moved(vectors, name, moved, origin_of(corpus, vectors, settings, second) | figures)


def train_network(
    task: Task,
    settings: FineTuning,
    progress: Progress = silent,
    on_epoch: Callable[[Epoch], None] | None = None,
) -> tuple[Moved, dict[str, Any]]:
    """The vectors that changed, and how the network did on the validation texts."""
    from norlex_core.embed.cnn.fitting import fit

    fitted = fit(task, settings, progress, on_epoch)
    has_moved = (task.rows != MISSING) & (fitted.table != task.tuned).any(axis=1)
    gold, predicted = task.is_positive[task.is_validation], fitted.says_positive
    sides = {"positive": True, "negative": False}
    return Moved(task.rows[has_moved], fitted.table[has_moved]), {
        "device": fitted.device,
        "history": fitted.history,
        "accuracy": float(np.mean(predicted == gold)),
        "balanced_accuracy": float(predicted[gold].mean() + (~predicted[~gold]).mean()) / 2,
        "confusion": {
            truth: {said: int((predicted[gold == g] == p).sum()) for said, p in sides.items()}
            for truth, g in sides.items()
        },
    }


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
        "method": METHOD,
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
    labelled, examples, found = _checked(corpus, vectors, settings, second)
    # Lemmas that lead to the same rows are one word, and the unknown one sorts first.
    unknown = np.full((1, found.shape[1]), MISSING)
    words, word_of = np.unique(np.vstack([found, unknown]), axis=0, return_inverse=True)
    tuned = _channel(vectors, words[:, 0])
    has_two = settings.mode == "two-channel"
    static = _channel(second or vectors, words[:, -1]) if has_two else tuned[:, :0]
    texts = np.split(word_of.astype(np.int32)[examples.ids], examples.bounds[1:-1])
    held = validation_split(corpus, labelled, settings.validation_share, VALIDATION_SEED)
    task = Task(tuned, static, words[:, 0], texts, labelled.gold > 0, held)
    return task, filled_in(settings, task)


def filled_in(settings: FineTuning, task: Task) -> FineTuning:
    is_short = np.median([len(text) for text in task.texts]) <= SHORT_TEXT
    return settings._replace(
        learning_rate=settings.learning_rate or LEARNING_RATES[settings.optimiser],
        batch_size=settings.batch_size or (36 if is_short else 72),
        max_tokens=settings.max_tokens or (100 if is_short else 2048),
    )


def _channel(vectors: Vectors, rows: NDArray[np.intp]) -> NDArray[np.float32]:
    return vectors.unit[rows] * (vectors.lengths[rows] * (rows != MISSING))[:, None]


def _checked(
    corpus: Corpus, vectors: Vectors, settings: FineTuning, second: Vectors | None
) -> tuple[Labelled, Examples, NDArray[np.intp]]:
    """The documents, their texts, and each lemma's row in each of the vectors."""
    check_settings(settings)
    if second and settings.mode != "two-channel":
        raise NorLexError(f"Second vectors need the mode 'two-channel', not {settings.mode!r}.")
    labelled = both_sides(corpus, settings.labels)
    examples = examples_of(corpus, labelled.rows)
    found = []
    for channel in (vectors, second) if second else (vectors,):
        check_same_language(corpus, channel)
        found.append(rows_of(channel, examples.lemmas))
        if (found[-1] == MISSING).all():
            raise NorLexError(
                f"The vectors {channel.name!r} share no words with the labelled training texts "
                f"of {corpus.name!r}."
            )
    check_installed("torch", "Fine-tuning")
    return labelled, examples, np.column_stack(found)


def check_settings(settings: FineTuning) -> None:
    check_choice("mode", settings.mode, MODES)
    check_choice("optimiser", settings.optimiser, LEARNING_RATES)
    check_whole("The number of filter sizes", len(settings.filter_sizes), 1, 10)
    for size in settings.filter_sizes:
        check_whole("A filter size", size, 1, 50)
    check_whole("The number of filters", settings.filters, 1, 1000)
    check_number("The dropout", settings.dropout, 0, 0.95)
    check_whole("The number of epochs", settings.epochs, 1, 1000)
    check_whole("The number of frozen epochs", settings.frozen_epochs, 0, 1000)
    check_number("The loss to stop at", settings.stop_loss, 0, 10)
    check_whole("The patience", settings.patience, 1, 1000)
    check_number("The validation share", settings.validation_share, 0.01, 0.5)
    check_whole("The seed", settings.seed, 0, MAX_SEED)
    if settings.learning_rate is not None:
        check_number("The learning rate", settings.learning_rate, 1e-8, 10)
    if settings.batch_size is not None:
        check_whole("The batch size", settings.batch_size, 1, 512)
    if settings.max_tokens is not None:
        check_whole("The token limit", settings.max_tokens, max(settings.filter_sizes), 10_000)
    if settings.mode != "static" and settings.frozen_epochs >= settings.epochs:
        raise NorLexError(
            f"The vectors would never move: they are frozen for {settings.frozen_epochs} epochs, "
            f"and training lasts {settings.epochs}. Freeze them for fewer, or train for more."
        )
