"""Runs NumPy and Arrow work side by side; both let go of the interpreter lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

THREADS = min(os.cpu_count() or 1, 4)  # The work is bound by memory, so more gain nothing.


def in_threads[Part, Result](work: Callable[[Part], Result], parts: Sequence[Part]) -> list[Result]:
    """The result for each part, in order."""
    if len(parts) < 2:
        return [work(part) for part in parts]
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, parts))


def in_slices[Result](work: Callable[[slice], Result], length: int, size: int) -> list[Result]:
    """The result for each slice of a sequence, in order. An empty sequence is one slice."""
    return in_threads(work, [slice(at, at + size) for at in range(0, length or 1, size)])
