"""Accuracy over the two settings of an expansion."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from norlex_core.corpus import Corpus, Labelled
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand, until
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.scoring.selection import selected
from norlex_core.vectors import Vectors

GRID = Growth(k=8, iterations=7, max_words=5_000)


class Cell(NamedTuple):
    k: int
    iterations: int
    size: int
    balanced_accuracy: float


class Step(NamedTuple):
    """An expansion after some iterations, with its figures by corpus."""

    iterations: int
    size: int
    accuracy: dict[str, float]
    balanced_accuracy: dict[str, float]


class Judge(NamedTuple):
    """A corpus cut down to its labelled dev documents, which makes it light to send."""

    corpus: Corpus
    documents: Labelled
    labels: str
    rule: Rule

    @classmethod
    def of(cls, corpus: Corpus, labels: str, rule: Rule) -> Judge:
        documents = corpus.labelled("dev", labels)
        rows = documents.rows
        part = replace(
            corpus,
            texts=corpus.texts.take(rows),
            details=corpus.details.take(rows),
            index=selected(corpus.index, rows),
        )
        return cls(part, documents._replace(rows=np.arange(len(rows))), labels, rule)

    def evaluate(self, lexicon: Lexicon) -> Evaluation:
        scores = Scores.of(self.corpus.index, lexicon, self.rule)
        return Evaluation(self.corpus, self.documents, self.labels, scores)


def steps_of(expansion: Source, language: str, judges: Sequence[Judge]) -> list[Step]:
    """After 0, 1, … iterations."""
    steps = []
    for iteration in range(expansion.iterations + 1):
        lexicon = lexicon_of(until(expansion, iteration), language)
        found = {judge.corpus.name: judge.evaluate(lexicon) for judge in judges}
        accuracy = {name: one.accuracy for name, one in found.items()}
        balanced = {name: one.balanced_accuracy for name, one in found.items()}
        steps.append(Step(iteration, len(lexicon), accuracy, balanced))
    return steps


def by_iteration(expansion: Source, start: Evaluation) -> Iterator[Evaluation]:
    """Evaluations after 0, 1, … iterations, under the decisions of the lexicon in `start`."""
    evaluation, lexicon = start, start.scores.lexicon
    for iteration in range(expansion.iterations + 1):
        evaluation = evaluation.after(replace(lexicon, sources=(until(expansion, iteration),)))
        yield evaluation


def sweep(
    seeds: Lexicon,
    vectors: Vectors,
    grid: Growth,
    counts: WordCounts | None,
    start: Evaluation,
    progress: Progress = silent,
) -> list[Cell]:
    """Every k and iteration up to those of `grid`, but for the cells past its size limit."""
    cells = []
    # The widest search goes first, and fills the neighbour cache for the others.
    for k in range(grid.k, 0, -1):
        progress(1 - k / grid.k, f"Expanding with {k} neighbours")
        expansion = expand(seeds, vectors, grid._replace(k=k), counts)
        for iterations, step in enumerate(by_iteration(expansion, start)):
            if iterations:
                cells.append(Cell(k, iterations, len(step.scores.lexicon), step.balanced_accuracy))
    return cells
