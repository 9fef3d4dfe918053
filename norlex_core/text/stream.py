"""Texts as one stream of numbered spellings, so that later steps see each spelling once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise, repeat

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.threads import in_slices
from norlex_core.text.tokeniser import LINE_BREAK, Break, fold, split_text

_TOKENS_PER_BLOCK = 1 << 16  # Few enough for a block's arrays to stay in the processor's cache.


@dataclass(frozen=True)
class Stream:
    """Like `Tokens`, with nothing known of a token but how it is spelled."""

    spellings: list[str]
    forms: list[str]  # The distinct folded spellings.
    form_ids: NDArray[np.int32]  # By spelling.
    ids: NDArray[np.int32]
    opens_sentence: NDArray[np.bool_]
    bounds: NDArray[np.int64]

    def blocks(self) -> list[NDArray[np.int64]]:
        """The bounds, divided into runs of whole texts."""
        return [self.bounds[a : b + 1] for a, b in runs(self.bounds, _TOKENS_PER_BLOCK)]


def runs(bounds: NDArray[np.int64], size: int) -> list[tuple[int, int]]:
    """Ranges of texts that hold about `size` each, from the bounds between the texts."""
    if 0 < bounds[-1] <= size:
        return [(0, len(bounds) - 1)]
    marks = np.searchsorted(bounds, np.arange(0, bounds[-1], size))
    return list(pairwise(sorted({0, *marks.tolist(), len(bounds) - 1})))


def numbering() -> defaultdict[str, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count().__next__)


def numbered(words: Iterable[str], first: int = 1) -> dict[str, int]:
    return dict(zip(words, count(first), strict=False))


def numbers_in(numbers: Mapping[str, int], words: Iterable[str]) -> NDArray[np.intp]:
    """0 for a word that has no number."""
    return np.fromiter(map(numbers.get, words, repeat(0)), np.intp)


def bounds_of(sizes: Sequence[int] | NDArray[np.int64]) -> NDArray[np.int64]:
    """Where things of these sizes start and end when laid end to end."""
    bounds = np.zeros(len(sizes) + 1, np.int64)
    bounds[1:] = sizes
    return np.add.accumulate(bounds, out=bounds)


def ranges(starts: NDArray[np.intp], sizes: NDArray[np.intp]) -> NDArray[np.intp]:
    """Ranges of whole numbers, laid end to end."""
    bounds = bounds_of(sizes)
    return (starts - bounds[:-1]).repeat(sizes) + np.arange(bounds[-1])


def places_in(listed: NDArray[np.intp], keys: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where each key is among some that ascend, or -1."""
    places = listed.searchsorted(keys)
    places[listed.take(places, mode="clip") != keys] = -1
    return places


def unique(keys: NDArray[np.intp]) -> NDArray[np.intp]:
    """`np.unique` by sorting, which is many times quicker for keys that nearly ascend."""
    keys = np.sort(keys, kind="stable")
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])


def distinct(keys: NDArray[np.int32], size: int) -> NDArray[np.intp]:
    """`np.unique` without sorting, for keys below `size`."""
    is_used = np.zeros(size, np.bool_)
    for at in range(0, len(keys), _TOKENS_PER_BLOCK):  # Threads would fight over the same bytes.
        is_used.put(keys[at : at + _TOKENS_PER_BLOCK], True)
    return is_used.nonzero()[0]


def replace(keys: NDArray[np.int32], old: NDArray[np.intp], new: NDArray[np.integer]) -> None:
    """Turn each of the old keys, which ascend, into the new one, in place."""
    table = np.zeros(old[-1] + 1 if len(old) else 0, np.int32)
    table[old] = new
    in_slices(lambda part: table.take(keys[part], out=keys[part]), len(keys), _TOKENS_PER_BLOCK)


def renumber(keys: NDArray[np.int32], size: int) -> NDArray[np.intp]:
    """Turn each key into its place among the distinct ones, and return those."""
    used = distinct(keys, size)
    replace(keys, used, np.arange(len(used)))
    return used


def stream_of_sentences(texts: Sequence[Sequence[Sequence[str]]]) -> Stream:
    """The stream of texts that are split into sentences and tokens already."""
    numbers = numbering()
    ids: list[int] = []
    opens: list[bool] = []
    bounds = [0]
    for text in texts:
        for sentence in text:
            ids += map(numbers.__getitem__, sentence)
            opens += (place == 0 for place in range(len(sentence)))
        bounds.append(len(ids))
    forms = numbering()
    form_ids = np.array([forms[fold(spelling)] for spelling in numbers], np.int32)
    return Stream(
        list(numbers),
        list(forms),
        form_ids,
        np.array(ids, np.int32),
        np.array(opens, np.bool_),
        np.array(bounds, np.int64),
    )


def stream_of_texts(texts: Sequence[str]) -> Stream:
    """Split texts into sentences and tokens."""
    split = []
    for text in texts:
        sentences: list[list[str]] = []
        before = Break.YES
        for token, after in zip(*split_text(text), strict=True):
            if token != LINE_BREAK:
                if before + token[0].isupper() >= Break.YES:
                    sentences.append([])
                sentences[-1].append(token)
            before = after
        split.append(sentences)
    return stream_of_sentences(split)
