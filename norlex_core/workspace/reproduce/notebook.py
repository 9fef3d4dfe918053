"""Makes each thing once, and remembers which data went into it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.workspace.reproduce.inputs import Datum

Used = dict[Datum, None]  # An ordered set.


class Notebook:
    def __init__(self) -> None:
        self._used: Used = {}
        self._made: dict[Hashable, tuple[Any, Used]] = {}

    @contextmanager
    def noting(self) -> Iterator[Used]:
        """The data that the block reads, also by way of things that were made earlier."""
        outer, used = self._used, Used()
        self._used = used
        try:
            yield used
        finally:
            outer.update(used)
            self._used = outer

    def note[T](self, thing: T, datum: Datum) -> T:
        self._used[datum] = None
        return thing

    def once[T](self, key: Hashable, make: Callable[[], T]) -> T:
        """A failure is remembered too, since it may have come at the end of long work."""
        if key not in self._made:
            with self.noting() as used:
                try:
                    self._made[key] = make(), used
                except NorLexError as error:
                    self._made[key] = error, used
        made, used = self._made[key]
        self._used.update(used)
        if isinstance(made, NorLexError):
            raise made
        return made
