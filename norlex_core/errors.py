"""The one exception that users are meant to see."""

from importlib.util import find_spec
from typing import Protocol

# The optional libraries, by the name that they are imported under, and how to get each.
EXTRAS = {
    "torch": "pip install torch",
    "umap": "pip install umap-learn",
    "distributed": "pip install distributed",
    "sentence_transformers": "pip install sentence-transformers",
    "gensim": "norlex install-gensim",
}


class NorLexError(Exception):
    """A mistake that the user can put right. The message names the cause, and is shown as is."""


class LanguageMismatch(NorLexError):
    """The app meets it with the step that makes what is lacking."""


def check_installed(library: str, needed_for: str) -> None:
    if find_spec(library) is None:
        raise NorLexError(f"{needed_for} needs {library}. Install it with: {EXTRAS[library]}")


class InALanguage(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def language(self) -> str: ...


def check_same_language(first: InALanguage, *others: InALanguage) -> None:
    for other in others:
        if other.language != first.language:
            raise LanguageMismatch(
                f"The languages differ: {first.language!r} for {_described(first)}, and "
                f"{other.language!r} for {_described(other)}."
            )


def _described(thing: InALanguage) -> str:
    kind = type(thing).__name__.replace("WordCounts", "word counts").lower()
    return f"the {kind} {thing.name!r}"
