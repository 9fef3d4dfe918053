"""The numbered rows of a table. Those of a large one stay in Arrow until they are asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.text.stream import bounds_of

MAX_ROWS = 5_000_000

Line = tuple[int, Sequence[str]]  # A row, and its number in the file.


@dataclass(frozen=True)
class TextColumn(Sequence[str]):
    """Reads like a list, in a third of the memory."""

    array: pa.LargeStringArray

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, at: Any) -> Any:
        return TextColumn(self.array[at]) if isinstance(at, slice) else self.array[at].as_py()


@dataclass(frozen=True)
class Places(Sequence[str]):
    """Such as "line 7", for messages. Few are ever spelled out."""

    unit: str
    numbers: Sequence[int]

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, at: Any) -> Any:
        own = self.numbers[at]
        return Places(self.unit, own) if isinstance(at, slice) else f"{self.unit} {own}"


@dataclass(frozen=True)
class ArrowLines(Sequence[Line]):
    """Some of the rows of a table whose rows all have one length."""

    stored: pa.Table  # Every row, with its cells as they stand in the file.
    texts: pa.Table  # The same, with each cell as text.
    numbers: NDArray[np.intp]  # Of every row.
    rows: NDArray[np.intp]  # Those that count, in order.

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return replace(self, rows=self.rows[at])
        return next(iter(replace(self, rows=self.rows[[at]])))

    def __iter__(self) -> Iterator[Line]:
        parts = ([cells.to_pylist() for cells in part.columns] for part in self._parts(self.texts))
        rows = chain.from_iterable(zip(*columns, strict=True) for columns in parts)
        return zip(self.numbers[self.rows].tolist(), rows, strict=True)

    @property
    def width(self) -> int:
        return self.texts.num_columns

    def column(self, at: int) -> TextColumn:
        """Trimmed, part by part, since joining first or last would take one more copy."""
        column, filled = self.texts.select([at]), 0
        content, lengths = np.empty(column.nbytes, np.uint8), [np.zeros(0, np.int32)]
        for part in self._parts(column):
            cells = pc.utf8_trim_whitespace(part.column(0))
            lengths.append(np.asarray(pc.binary_length(cells)))
            own = np.frombuffer(cells.buffers()[2], np.uint8, lengths[-1].sum())
            content[filled : filled + len(own)] = own
            filled += len(own)
        buffers = map(pa.py_buffer, (bounds_of(np.concat(lengths)), content[:filled]))
        return TextColumn(pa.LargeStringArray.from_buffers(len(self), *buffers))

    def unless_all(self, tests: Iterable[pa.ChunkedArray]) -> ArrowLines:
        """Without the rows that pass every test."""
        is_out = np.asarray(reduce(pc.and_, tests))
        return replace(self, rows=self.rows[~is_out[self.rows]])

    def _parts(self, table: pa.Table) -> Iterator[pa.RecordBatch]:
        """The rows that count. `Table.take` would copy the whole table to find a few."""
        parts = table.to_batches()
        starts = bounds_of([len(part) for part in parts])
        edges = self.rows.searchsorted(starts)
        for at in np.flatnonzero(np.diff(edges)).tolist():
            rows = self.rows[edges[at] : edges[at + 1]] - starts[at]
            yield parts[at] if len(rows) == len(parts[at]) else parts[at].take(rows)


def numbers_of(lines: Sequence[Line]) -> list[int]:
    if isinstance(lines, ArrowLines):
        return lines.numbers[lines.rows].tolist()
    return [number for number, _ in lines]


def filled_lines(lines: Iterable[Line], file: str) -> Sequence[Line]:
    if isinstance(lines, ArrowLines):
        return lines.unless_all(
            pc.or_(pc.equal(cells, ""), pc.utf8_is_space(cells)) for cells in lines.texts.columns
        )
    return within_limit((line for line in lines if any(map(str.strip, line[1]))), file)


def other_than(row: Sequence[str], lines: Sequence[Line]) -> Sequence[Line]:
    if isinstance(lines, ArrowLines):
        return lines.unless_all(map(pc.equal, lines.texts.columns, row, strict=True))
    return [line for line in lines if line[1] != row]


def within_limit[T](rows: Iterable[T], file: str) -> list[T]:
    check_rows(len(kept := list(islice(rows, MAX_ROWS + 1))), file)
    return kept


def check_rows(count: int, file: str) -> None:
    if count > MAX_ROWS:
        raise NorLexError(f"{file} has over {MAX_ROWS:,} rows, the limit.")
