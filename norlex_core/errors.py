"""The one exception that users are meant to see."""

from typing import Protocol


class NorLexError(Exception):
    """A mistake that the user can put right. The message names the cause, and is shown as is."""


class InALanguage(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def language(self) -> str: ...


def check_same_language(one: InALanguage, other: InALanguage) -> None:
    if one.language != other.language:
        kinds = [type(thing).__name__.lower().replace("word", "word ") for thing in (one, other)]
        raise NorLexError(
            f"The languages differ: {one.language!r} for the {kinds[0]} {one.name!r}, and "
            f"{other.language!r} for the {kinds[1]} {other.name!r}."
        )
