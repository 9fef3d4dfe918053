"""One run of a sweep: train a CNN, grow a lexicon, or both. It needs nothing but its arguments."""

import time
from typing import Any, NamedTuple

from norlex_core.embed.finetuning import FineTuning, Moved, Task, train_network, with_moved
from norlex_core.errors import NorLexError
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.expansion_steps import Judge, Step, steps_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.vectors import Vectors


class Materials(NamedTuple):
    """What the runs share. Tasks and vectors are found by a digest of their content."""

    tasks: dict[str, Task]
    vectors: dict[str, Vectors]  # Only those that a lexicon grows from.
    seeds: Lexicon
    judges: list[Judge]
    counts: WordCounts | None


class Order(NamedTuple):
    """What one run is to do."""

    key: str  # A digest of all that decides its result.
    vectors: str
    task: str
    tuning: FineTuning | None
    growth: Growth | None


class Run(NamedTuple):
    key: str
    label: str
    vectors: str  # The name of those that it started from.
    tuning: dict[str, Any]  # The fields of `FineTuning`, or none.
    k: int | None
    cnn: dict[str, Any]  # The network's figures on the validation texts, or none.
    steps: list[Step]  # The lexicon after 0, 1, … iterations, or none.
    seconds: float
    failure: str = ""


def carry_out(
    materials: Materials, order: Order, progress: Progress = silent
) -> tuple[Run, Moved | None]:
    """The run, still without its names, and the vectors that it changed."""
    started = time.perf_counter()
    cnn: dict[str, Any] = {}
    moved, steps, failure = None, [], ""
    if order.tuning:
        try:
            moved, cnn = train_network(materials.tasks[order.task], order.tuning, progress)
        except NorLexError as error:  # That a setting diverges is a finding, and the rest go on.
            failure = str(error)
    if order.growth and not failure:
        vectors = materials.vectors[order.vectors]
        if moved and len(moved.rows):
            vectors = with_moved(vectors, vectors.name, moved, {})
        expansion = expand(materials.seeds, vectors, order.growth, materials.counts)
        steps = steps_of(expansion, vectors.language, materials.judges)
    tuning = order.tuning.as_json() if order.tuning else {}
    k = order.growth.k if order.growth else None
    seconds = round(time.perf_counter() - started, 2)
    return Run(order.key, "", "", tuning, k, cnn, steps, seconds, failure), moved
