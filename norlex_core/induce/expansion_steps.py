"""Accuracy over the two settings of an expansion."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand, until
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent
from norlex_core.vectors import Vectors

GRID = Growth(k=8, iterations=7, max_words=5_000)


class GridPoint(NamedTuple):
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


def without_other_documents(evaluation: Evaluation) -> Evaluation:
    """The same evaluation, light enough to send to another process."""
    corpus, rows = evaluation.corpus, evaluation.documents.rows
    texts, details = corpus.texts.take(rows), corpus.details.take(rows)
    part = Corpus(corpus.name, texts, details, index=evaluation.scores.index)
    documents = evaluation.documents._replace(rows=np.arange(len(rows)))
    return replace(evaluation, corpus=part, documents=documents)


def steps_of(expansion: Source, starts: Sequence[Evaluation]) -> list[Step]:
    """After 0, 1, … iterations."""
    by_corpus = [by_iteration(expansion, start) for start in starts]
    return [
        Step(
            iterations,
            len(found[0].scores.lexicon),
            {one.corpus.name: one.accuracy for one in found},
            {one.corpus.name: one.balanced_accuracy for one in found},
        )
        for iterations, found in enumerate(zip(*by_corpus, strict=True))
    ]


def by_iteration(expansion: Source, start: Evaluation) -> Iterator[Evaluation]:
    """Evaluations after 0, 1, … iterations, under the decisions of the lexicon in `start`."""
    evaluation, lexicon = start, start.scores.lexicon
    for iteration in range(expansion.iterations + 1):
        evaluation = evaluation.after(replace(lexicon, sources=(until(expansion, iteration),)))
        yield evaluation


def evaluate_grid(
    seeds: Lexicon,
    vectors: Vectors,
    grid: Growth,
    counts: WordCounts | None,
    start: Evaluation,
    progress: Progress = silent,
) -> list[GridPoint]:
    """Every k and iteration up to those of `grid`, but for the points past its size limit."""
    points = []
    # The widest search goes first, and fills the neighbour cache for the others.
    for k in range(grid.k, 0, -1):
        progress(1 - k / grid.k, f"Expanding with {k} neighbours")
        expansion = expand(seeds, vectors, grid._replace(k=k), counts)
        for iterations, step in enumerate(by_iteration(expansion, start)):
            if iterations:
                points.append(
                    GridPoint(k, iterations, len(step.scores.lexicon), step.balanced_accuracy)
                )
    return points
