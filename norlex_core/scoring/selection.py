"""An index of only the documents that are evaluated. Dev is a small part of a corpus."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from norlex_core.scoring.index import Index
from norlex_core.text import Readings, Tokens
from norlex_core.text.stream import bounds_of, renumber

_selections: WeakKeyDictionary[Index, dict[bytes, Index]] = WeakKeyDictionary()
KEPT = 8


def selected(index: Index, rows: NDArray[np.intp]) -> Index:
    """`rows` must ascend."""
    if len(rows) == len(index):
        return index
    kept, key = _selections.setdefault(index, {}), rows.tobytes()
    if (selection := kept.get(key)) is None:
        if len(kept) >= KEPT:
            kept.clear()
        selection = kept[key] = Index.of(tokens_in(index.tokens, rows), index.language)
    return selection


def tokens_in(tokens: Tokens, rows: NDArray[np.intp]) -> Tokens:
    lengths, readings = np.diff(tokens.bounds), tokens.readings
    is_kept = np.repeat(np.isin(np.arange(len(lengths)), rows), lengths)
    ids = tokens.ids[is_kept]
    used = renumber(ids, len(readings))
    forms = [readings.forms[row] for row in used.tolist()]
    lemmas = [readings.lemmas[row] for row in used.tolist()]
    kept = Readings(forms, lemmas, readings.classes[used])
    return Tokens(kept, ids, tokens.opens_sentence[is_kept], bounds_of(lengths[rows]))
