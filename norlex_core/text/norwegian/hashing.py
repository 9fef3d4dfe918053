"""Looks up millions of parts of words at once, by 64-bit polynomial hashes in NumPy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_BASE = 0x9E3779B97F4A7C15  # Odd, so it has an inverse modulo 2**64.
_INVERSE = pow(_BASE, -1, 1 << 64)

Places = NDArray[np.intp]


class Letters:
    """Some strings laid end to end, ready to give the hash of any stretch."""

    def __init__(self, strings: Sequence[str]) -> None:
        self.codes = np.frombuffer("".join(strings).encode("utf-32-le", "surrogatepass"), np.uint32)
        self.lengths = np.fromiter(map(len, strings), np.intp, len(strings))
        self.ends = np.cumsum(self.lengths)
        self.starts = self.ends - self.lengths
        terms = _powers(_BASE, len(self.codes) + 1)
        terms[1:] *= self.codes + 1
        self._sums = np.cumsum(terms, out=terms)
        self._shifts = _powers(_INVERSE, len(terms))

    def hashes(self, starts: Places, ends: Places) -> NDArray[np.uint64]:
        """The hash of each stretch, which is the same wherever its letters stand."""
        return (self._sums[ends] - self._sums[starts]) * self._shifts[starts]

    def tails(self, length: int) -> NDArray[np.uint64]:
        """The hash of each string's last letters, or of all of a shorter string."""
        return self.hashes(np.maximum(self.ends - length, self.starts), self.ends)

    def wholes(self) -> NDArray[np.uint64]:
        """The hash of each string."""
        return self.hashes(self.starts, self.ends)

    def end_with(self, letter: str) -> NDArray[np.bool_]:
        """Whether each string ends with the letter."""
        return self.tails(1) == Letters([letter]).wholes()


class Index:
    """Numbers distinct strings from 1, and finds their numbers by hash. Others get 0."""

    def __init__(self, strings: Sequence[str]) -> None:
        self.strings = strings
        hashes = Letters(strings).wholes()
        order = np.argsort(hashes)
        self._hashes = np.append(hashes[order], np.uint64(2**64 - 1))
        self._numbers = np.append(order + 1, 0).astype(np.int32)
        # Most searches fail, and a hash's first bits tell so without a binary search.
        bits = len(strings).bit_length() + 4
        self._shift = 64 - bits
        self._is_taken = np.zeros(1 << bits, np.bool_)
        self._is_taken[hashes >> self._shift] = True

    def __len__(self) -> int:
        return len(self.strings)

    def find(self, hashes: NDArray[np.uint64]) -> NDArray[np.int32]:
        """The number of the string that has each hash."""
        numbers = np.zeros(len(hashes), np.int32)
        possible = np.flatnonzero(self._is_taken[hashes >> self._shift])
        places = np.searchsorted(self._hashes, hashes[possible])
        numbers[possible] = np.where(
            self._hashes[places] == hashes[possible], self._numbers[places], 0
        )
        return numbers


def _powers(base: int, count: int) -> NDArray[np.uint64]:
    powers = np.full(count, base, np.uint64)
    return np.cumprod(powers, out=powers)
