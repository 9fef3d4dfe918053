"""One run of a sweep: train a CNN, grow a lexicon, or both. It needs no workspace."""

import time
from typing import Any, NamedTuple

from norlex_core.embed.cnn.inputs import FineTuning, Task
from norlex_core.embed.finetuning import Moved, train_network, with_moved
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.expansion_steps import Step, steps_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.vectors import Vectors


class Run(NamedTuple):
    """The result of a trial."""

    key: str  # A digest of all that decides the result.
    label: str
    vectors: str  # The name of those that it started from.
    tuning: dict[str, Any]  # The fields of `FineTuning`, or none.
    k: int | None
    cnn: dict[str, Any]  # The network's figures on the validation texts, or none.
    steps: list[Step]  # The lexicon after 0, 1, … iterations, or none.
    seconds: float
    failure: str = ""


class PreparedTrial(NamedTuple):
    """A trial as a worker gets it. What trials share is one object, and so is sent once."""

    network: tuple[Task, FineTuning] | None
    expansion: tuple[Lexicon, Vectors, Growth, WordCounts] | None
    starts: list[Evaluation]  # One for each corpus that scores the expansion.

    def run(self, progress: Progress = silent) -> tuple[Run, Moved | None]:
        """The run, still without its key and its names, and the vectors that it changed."""
        started, moved = time.perf_counter(), None
        tuning = self.network[1].as_json() if self.network else {}
        run = Run("", "", "", tuning, k=None, cnn={}, steps=[], seconds=0)
        try:
            if self.network:
                moved, figures = train_network(*self.network, progress)
                run = run._replace(cnn=figures)
        except NorLexError as error:  # That a setting diverges is a finding, and the rest go on.
            run = run._replace(failure=str(error))
        if self.expansion and not run.failure:
            seeds, vectors, growth, counts = self.expansion
            if moved and len(moved.rows):
                vectors = with_moved(vectors, vectors.name, moved, {})
            steps = steps_of(expand(seeds, vectors, growth, counts), self.starts)
            run = run._replace(k=growth.k, steps=steps)
        return run._replace(seconds=round(time.perf_counter() - started, 2)), moved
