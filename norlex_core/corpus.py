"""Documents with their ratings, labels and splits, analysed once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.labels import DEFAULT_SCHEME, Cuts, has_own_labels, own_cuts, sides_of
from norlex_core.lexicon.provenance import Fingerprints, HasLearned, LearnedFrom, fingerprint
from norlex_core.progress import Progress, silent, stage
from norlex_core.scoring.index import Index
from norlex_core.text import Tokens, analyse, check_language

SHARES = {"train": 0.8, "dev": 0.1, "test": 0.1}
SPLITS = tuple(SHARES)
WHOLE = "all"


class Document(NamedTuple):
    text: str
    id: str = ""
    rating: float | None = None
    label: int = 0  # +1, −1, or 0 for none.
    split: str = ""
    category: str = ""
    date: str = ""


DETAILS = pa.schema(
    {
        "id": pa.string(),
        "rating": pa.float64(),
        "label": pa.int8(),
        "split": pa.string(),
        "category": pa.string(),
        "date": pa.string(),
    }
)


class Labelled(NamedTuple):
    """The documents of a split that have a side."""

    split: str
    rows: NDArray[np.intp]
    gold: NDArray[np.int8]


class FileTable(NamedTuple):
    """The table that a corpus was read from, also with the rows that are no documents."""

    cells: pa.Table
    rows: NDArray[np.intp]  # Each document's.


@dataclass(frozen=True, eq=False)
class Documents:
    """All that is known of a corpus before it is analysed."""

    name: str
    texts: pa.LargeStringArray
    details: pa.Table
    is_illustration: bool = False  # True for the model-written sample.
    remarks: tuple[str, ...] = ()  # What the user should know about how its file was read.
    file_table: FileTable | None = None  # Version 0.1.0 did not keep it.
    # Those that the file labels neutral, which is more than having no label.
    neutral_rows: NDArray[np.intp] = field(default_factory=lambda: np.zeros(0, np.intp))
    known_fingerprints: Fingerprints | None = None  # Of all the texts, where they are stored.
    _labelled: dict[tuple[str, str], Labelled] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}: {len(self):,} documents>"

    def __getitem__(self, row: int) -> Document:
        return Document(self.texts[row].as_py(), **self.details.slice(row, 1).to_pylist()[0])

    def __iter__(self) -> Iterator[Document]:
        for part in self.details.add_column(0, "text", self.texts).to_batches(1024):
            yield from map(Document, *part.to_pydict().values(), strict=True)

    @cached_property
    def columns(self) -> pa.Table:
        """All that its file says of each document, under names that differ."""
        if self.file_table is None:
            return _filled_columns(self.texts, self.details)
        cells, rows = self.file_table
        if not np.array_equal(rows, np.arange(len(cells))):
            cells = cells.take(rows)
        return cells.rename_columns(unique_names([name.strip() for name in cells.column_names]))

    def column_called(self, name: str) -> str:
        """Its own spelling of a column's name."""
        names = self.columns.column_names
        alike = [own for own in names if own.casefold() == name.strip().casefold()]
        if not alike:
            listing = ", ".join(repr(own[:40]) for own in names[:30])
            raise NorLexError(f"{self.name} has no column {name!r}. Its columns are {listing}.")
        return name if name in alike else alike[0]

    def cells_in(self, column: str, rows: NDArray[np.intp] | None = None) -> pa.Array:
        """A column as trimmed texts, in the order of the corpus. A missing value is empty."""
        cells = self.columns[self.column_called(column)]
        try:
            if rows is not None:  # `take` would first join all the column's parts.
                cells = cells.filter(np.isin(np.arange(len(self)), rows))
            texts = pc.cast(cells, pa.large_string())
        except pa.ArrowException as error:
            raise NorLexError(f"The column {column!r} holds {cells.type}, not values.") from error
        return pc.utf8_trim_whitespace(texts.fill_null("")).combine_chunks()

    @cached_property
    def ratings(self) -> NDArray[np.float64]:
        """NaN where a document has none."""
        return np.asarray(self.details["rating"], np.float64)

    @cached_property
    def labels(self) -> NDArray[np.int8]:
        return np.asarray(self.details["label"], np.int8)

    @cached_property
    def has_own_labels(self) -> bool:
        """Whether the named schemes make no difference to it."""
        return has_own_labels(self.ratings, self.labels)

    @cached_property
    def own_cuts(self) -> Cuts | None:
        return own_cuts(self.ratings, self.labels)

    @cached_property
    def is_judged(self) -> NDArray[np.bool_]:
        return (self.labels != 0) | ~np.isnan(self.ratings)

    @cached_property
    def splits(self) -> NDArray[np.str_]:
        return np.array(self.details["split"].to_pylist(), np.str_)

    @cached_property
    def has_splits(self) -> bool:
        return bool((self.splits != "").any())

    def rows_in(self, split: str) -> NDArray[np.intp]:
        """A corpus without splits is used whole, whichever split is asked for."""
        if split not in (*SPLITS, WHOLE):
            raise NorLexError(f"Unknown split {split!r}. Choose {', '.join(SPLITS)} or {WHOLE}.")
        if split == WHOLE or not self.has_splits:
            return np.arange(len(self))
        return np.flatnonzero(self.splits == split)

    def labelled(self, split: str = "dev", scheme: str = DEFAULT_SCHEME) -> Labelled:
        if (split, scheme) not in self._labelled:
            sides = sides_of(self.ratings, self.labels, scheme)
            rows = self.rows_in(split)
            rows = rows[sides[rows] != 0]
            if not len(rows):
                raise NorLexError(self._why_unlabelled(split, scheme, sides))
            shown = split if self.has_splits else WHOLE
            self._labelled[split, scheme] = Labelled(shown, rows, sides[rows])
        return self._labelled[split, scheme]

    def with_splits(self) -> Self:
        """The corpus with its own splits, or else new ones, stratified by label and rating."""
        if self.has_splits:
            return self
        # Fingerprints are as good as random, and do not depend on the order of the rows.
        shuffled = self.fingerprints(np.arange(len(self)))
        rows = np.lexsort((shuffled, self.ratings, self.labels))
        # Dealing the sorted rows in a repeating pattern keeps the shares within every stratum.
        pattern = np.array(["train", "dev", *["train"] * 4, "test", *["train"] * 3])
        return self._with("split", np.resize(pattern, len(self))[np.argsort(rows)])

    def with_splits_by(self, column: str) -> Self:
        """Splits that keep together the texts with one value in a column, such as an author."""
        rows_by_key: dict[str, list[int]] = {}
        for row, key in enumerate(self.cells_in(column).to_pylist()):
            rows_by_key.setdefault(key or f" {row}", []).append(row)  # No value is no bond.
        if self.has_splits:
            if torn := [key for key, rows in rows_by_key.items() if len({*self.splits[rows]}) > 1]:
                raise NorLexError(
                    f"The file's own splits part the texts of {column} {torn[0][:40]!r}. To get "
                    "new splits, import it without its split column (--column split=)."
                )
            return self
        if len(rows_by_key) < len(SPLITS):
            raise NorLexError(f"The column {column!r} has too few values for three splits.")
        splits, sizes = np.empty(len(self), object), dict.fromkeys(SPLITS, 0)
        # The largest first, each to the split that is furthest from its share.
        for key in sorted(rows_by_key, key=lambda key: (-len(rows_by_key[key]), fingerprint(key))):
            split = min(SPLITS, key=lambda one: sizes[one] / SHARES[one])
            splits[rows_by_key[key]] = split
            sizes[split] += len(rows_by_key[key])
        return self._with("split", splits)

    def with_cuts(self, cuts: Cuts) -> Self:
        """The corpus with a label for each rating beyond the cut points."""
        if np.isnan(self.ratings).all():
            raise NorLexError(f"The corpus {self.name!r} has no ratings to cut.")
        return self._with("label", sides_of(self.ratings, self.labels, str(cuts)))

    def names_of(self, rows: NDArray[np.intp]) -> list[str]:
        """Each document's id, or its row number where it has none."""
        ids = self.details["id"].take(rows).to_pylist()
        return [name or str(row) for row, name in zip(rows.tolist(), ids, strict=True)]

    def fingerprints(self, rows: NDArray[np.intp]) -> Fingerprints:
        if self.known_fingerprints is not None:
            return self.known_fingerprints[rows]
        known = self._fingerprints
        if len(new := rows[known[rows] == 0]):
            texts = (self.texts[row].as_py() for row in new.tolist())
            known[new] = np.fromiter(map(fingerprint, texts), np.uint64, len(new))
        return known[rows]

    def with_fingerprints(self) -> Self:
        """With all of them worked out, so that no later work has to read the texts for them."""
        return replace(self, known_fingerprints=self.fingerprints(np.arange(len(self))))

    def record_of(self, rows: NDArray[np.intp]) -> LearnedFrom:
        """For whatever learns from these documents."""
        return LearnedFrom.of(self.name, self.fingerprints(rows))

    def were_learned_from(self, rows: NDArray[np.intp], learner: HasLearned) -> NDArray[np.bool_]:
        """For each of the documents, whether a lexicon or a vector model has learned from it."""
        is_seen = np.zeros(len(rows), np.bool_)
        for record in learner.learned_from:
            own, known = self.fingerprints(rows), record.fingerprints  # Those are sorted.
            is_seen |= known.searchsorted(own, "right") > known.searchsorted(own)
            if record.ids and record.corpus == self.name:
                is_seen |= np.isin(self.names_of(rows), record.ids)
        return is_seen

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        """0 until it is asked for, since most work needs only those of one small split."""
        return np.zeros(len(self), np.uint64)

    def _with(self, detail: str, values: NDArray[Any]) -> Self:
        column = self.details.schema.get_field_index(detail)
        return replace(self, details=self.details.set_column(column, detail, pa.array(values)))

    def _why_unlabelled(self, split: str, scheme: str, sides: NDArray[np.int8]) -> str:
        if sides.any():
            others = ", ".join(name for name in SPLITS if sides[self.splits == name].any())
            return (
                f"The {split} split of {self.name!r} has no positive or negative documents. "
                f"These splits have: {others}."
            )
        if np.isnan(self.ratings).all():
            return f"The corpus {self.name!r} has no ratings or labels."
        return f"No rating in {self.name!r} is positive or negative under the labels {scheme!r}."


@dataclass(frozen=True, eq=False, repr=False)
class Corpus(Documents):
    """Documents with their analysis."""

    index: Index = field(kw_only=True)

    @classmethod
    def of(
        cls, name: str, documents: list[Document], language: str = "no", progress: Progress = silent
    ) -> Corpus:
        language = check_language(language)
        texts = [document.text for document in documents]
        tokens = analyse(texts, language, stage(progress, 0, 0.9))
        progress(0.9, "Counting words")
        details = {name: [getattr(one, name) for one in documents] for name in DETAILS.names}
        unread = Documents(name, pa.array(texts, pa.large_string()), pa.table(details, DETAILS))
        return cls.of_tokens(unread, tokens, language)

    @classmethod
    def of_tokens(cls, documents: Documents, tokens: Tokens, language: str) -> Corpus:
        own = {one.name: getattr(documents, one.name) for one in fields(Documents) if one.init}
        return cls(**own, index=Index.of(tokens, language))

    @property
    def language(self) -> str:
        return self.index.language


def _filled_columns(texts: pa.LargeStringArray, details: pa.Table) -> pa.Table:
    """For documents that come with no table: the details that any of them has, and the text."""
    sides = pa.array([None, "positive", "negative"]).take(np.asarray(details["label"]) % 3)
    columns = {name: details[name] for name in ("id", "rating", "split", "category", "date")}
    filled = {
        name: cells
        for name, cells in (columns | {"label": sides}).items()
        if set(pc.unique(cells).to_pylist()) - {None, ""}
    }
    return pa.table(filled | {"text": texts})


def unique_names(names: Sequence[str]) -> list[str]:
    """A repeated or missing name of a column gets the column's number."""
    unique: list[str] = []
    for number, name in enumerate(names, 1):
        while not name or name in unique:
            name = f"{name or 'column'} {number}"
        unique.append(name)
    return unique
