"""Table in, table out: every row and column comes back, with the results beside them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa

from norlex_core.apply.results import TextScores, result_names
from norlex_core.corpus import Corpus
from norlex_core.errors import check_same_language
from norlex_core.formats.corpora import open_texts
from norlex_core.formats.table_writers import Row, WholeTable
from norlex_core.formats.tables import NO_CHOICES, Choices
from norlex_core.formats.whole_tables import TextRow
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.rules import Rule
from norlex_core.scoring.scores import Scores

# Together they bound the memory, however long the table is.
BATCH_ROWS, BATCH_CHARACTERS = 125_000, 10_000_000
RESULT_TYPES = (pa.float64(), pa.string(), pa.int64(), pa.float64())


def scored_file(
    path: Path | None, lexicon: Lexicon, rule: Rule = Rule.WEIGHTED, choices: Choices = NO_CHOICES
) -> tuple[WholeTable, list[str]]:
    """The rows are read and scored as they are asked for. Also returns the remarks on the file."""
    table = open_texts(path, choices)
    heading = table.heading
    scored = heading._replace(
        names=[*heading.names, *result_names(heading.names)],
        rows=scored_rows(table.rows, lexicon, rule),
        types=heading.types and [*heading.types, *RESULT_TYPES],
    )
    return scored, list(table.remarks)


def scored_corpus(corpus: Corpus, scores: Scores) -> WholeTable:
    """The table that the corpus was read from. A row that gave two documents has their sum."""
    check_same_language(scores.lexicon, corpus)
    table, rows = corpus.file_table or (corpus.columns, np.arange(len(corpus)))
    results = TextScores.of(scores).summed(rows, len(table)).results()
    names = result_names(table.column_names)
    for name, kind, cells in zip(names, RESULT_TYPES, results, strict=True):
        table = table.append_column(name, pa.array(cells, kind))
    return WholeTable.of(table)


def scored_rows(rows: Iterable[TextRow], lexicon: Lexicon, rule: Rule) -> Iterator[Row]:
    """While a batch is scored, the one before is written and the next is read."""

    def scored(batch: list[TextRow]) -> Iterator[Row]:
        results = TextScores.of_texts([row.text for row in batch], lexicon, rule).results()
        by_row = zip(batch, zip(*results, strict=True), strict=True)
        return ((*row.cells, *own) for row, own in by_row)

    with ThreadPoolExecutor(1) as pool:
        for done in pool.map(scored, _batches(rows), buffersize=1):
            yield from done


def _batches(rows: Iterable[TextRow]) -> Iterator[list[TextRow]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(row.text)
        if len(batch) >= BATCH_ROWS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
