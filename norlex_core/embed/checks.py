"""The checks that run before any long work on vectors starts."""

from collections.abc import Collection
from typing import Any

from norlex_core.errors import NorLexError

MAX_SEED = 2**32 - 1


def check_whole(what: str, value: Any, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise NorLexError(f"{what} is {value!r}; it must be a whole number, {low:,} to {high:,}.")


def check_number(what: str, value: Any, low: float, high: float) -> None:
    if not isinstance(value, int | float) or not low <= value <= high:
        raise NorLexError(f"{what} is {value!r}; it must be from {low:g} to {high:g}.")


def check_choice(what: str, value: Any, choices: Collection[str]) -> None:
    if value not in choices:
        raise NorLexError(f"Unknown {what} {value!r}. Choose {', '.join(choices)}.")
