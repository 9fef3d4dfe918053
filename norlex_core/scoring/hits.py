"""The hits of some texts. Most callers want only scores, so a `Hit` is made when it is read."""

from collections import UserList
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.shifters import EIGHTHS
from norlex_core.lexicon.term import Term
from norlex_core.scoring.matches import Found, Match
from norlex_core.scoring.rules import UNIT, Hit


@dataclass(frozen=True, eq=False)
class HitTable:
    """It holds no index, so results that are kept do not keep their texts' tokens."""

    found: Found
    units: NDArray[np.int64]  # By hit.
    eighths: NDArray[np.int8]
    is_in_scope: NDArray[np.bool_]  # Of a negator.
    bounds: NDArray[np.int64]  # Of the texts, in tokens.
    baselines: NDArray[np.int64]  # What the baseline adds to each text.
    matches: list[Match]
    entries: Mapping[Term, Entry]

    def hits_of(self, text: int) -> Iterator[Hit]:
        yield from self._by_text[text]

    @cached_property
    def _by_text(self) -> list[list[Hit]]:
        found, parts = self.found, self.units // EIGHTHS * self.eighths
        owners = self.bounds[1:].searchsorted(found.starts, "right")
        # Each hit bears the baseline by its size, so that a faint one keeps its side.
        sizes = np.maximum(np.bincount(owners, abs(parts), len(self.baselines)), 1)
        shares = (self.baselines / sizes)[owners] * abs(parts) / UNIT + 0.0
        is_negated = self.is_in_scope & (parts != 0)
        unturned = np.where(is_negated, -self.eighths, self.eighths)
        scales = np.where(self.units == 0, 1, unturned / EIGHTHS)
        starts = found.starts - self.bounds[owners]
        matches = [self.matches[number] for number in found.numbers.tolist()]
        columns = (
            [self.entries[match.terms[0]] for match in matches],
            map(range, starts.tolist(), (starts + found.lengths).tolist(), strict=True),
            *(column.tolist() for column in (parts / UNIT + shares, is_negated, scales, shares)),
            [match.by_head for match in matches],
        )
        hits = list(map(Hit, *columns, strict=True))
        return [hits[a:b] for a, b in pairwise(found.starts.searchsorted(self.bounds).tolist())]


class LazyList[Item](UserList[Item]):
    """A list that is filled when it is first used."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._items = items

    @cached_property
    def data(self) -> list[Item]:  # type: ignore[override]
        return list(self._items)

    def __iter__(self) -> Iterator[Item]:
        return iter(self.data)

    def __copy__(self) -> Any:
        return self.data.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self.data,)
