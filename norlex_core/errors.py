"""The one exception that users are meant to see."""

from importlib.util import find_spec
from typing import Protocol

# The optional libraries, by the name that they are imported under, and how to get each.
EXTRAS = {
    "torch": "pip install torch",
    "umap": "pip install umap-learn",
    "distributed": "pip install distributed",
    "gensim": "norlex install-gensim",
}


class NorLexError(Exception):
    """A mistake that the user can put right. The message names the cause, and is shown as is."""


def check_installed(library: str, needed_for: str) -> None:
    if find_spec(library) is None:
        raise NorLexError(f"{needed_for} needs {library}. Install it with: {EXTRAS[library]}")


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
