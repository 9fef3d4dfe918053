"""Some of a corpus's documents, by themselves. Their rows must always ascend."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from norlex_core.scoring.index import Index
from norlex_core.text import Readings, Tokens
from norlex_core.text.stream import bounds_of, renumber, runs

_selections: WeakKeyDictionary[Index, dict[bytes, Index]] = WeakKeyDictionary()
KEPT = 8
PART_TOKENS = 8_000_000


def selected(index: Index, rows: NDArray[np.intp]) -> Index:
    """An index of only these documents, since dev is a small part of a corpus."""
    if len(rows) == len(index):
        return index
    kept, key = _selections.setdefault(index, {}), rows.tobytes()
    if (selection := kept.get(key)) is None:
        if len(kept) >= KEPT:
            kept.clear()
        selection = kept[key] = Index.of(tokens_in(index.tokens, rows), index.language)
    return selection


def tokens_in(tokens: Tokens, rows: NDArray[np.intp]) -> Tokens:
    """With only the readings that those texts have."""
    kept, readings = texts_among(tokens, rows), tokens.readings
    used = renumber(kept.ids, len(readings))
    forms = [readings.forms[row] for row in used.tolist()]
    lemmas = [readings.lemmas[row] for row in used.tolist()]
    return replace(kept, readings=Readings(forms, lemmas, readings.classes[used]))


def texts_among(tokens: Tokens, rows: NDArray[np.intp]) -> Tokens:
    """No token is read before the first of the rows, or after the last."""
    first, last = (rows[0], rows[-1] + 1) if len(rows) else (0, 0)
    lengths, span = np.diff(tokens.bounds), slice(tokens.bounds[first], tokens.bounds[last])
    is_kept = np.isin(np.arange(first, last), rows).repeat(lengths[first:last])
    ids, opens = tokens.ids[span][is_kept], tokens.opens_sentence[span][is_kept]
    return Tokens(tokens.readings, ids, opens, bounds_of(lengths[rows]))


def parts_of(tokens: Tokens, rows: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """The rows, in runs that are small enough to work on whatever the size of the corpus."""
    bounds = bounds_of(np.diff(tokens.bounds)[rows] + 1)  # An empty text has its place too.
    return [rows[first:last] for first, last in runs(bounds, PART_TOKENS)]
