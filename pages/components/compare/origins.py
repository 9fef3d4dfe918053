"""Where a vector model comes from."""

from collections.abc import Iterable, Mapping
from typing import Any

from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind
from pages.components.shell import session
from pages.components.shell.notices import plain


def parent_of(name: str) -> str | None:
    """Only an older model can be the parent: a newer one has merely taken over its name."""
    items = session.workspace().items(Kind.VECTORS)
    parent, names = items[name].details.get("origin", {}).get("parent"), list(items)
    return parent if parent in names[: names.index(name)] else None


def origins_of(models: Iterable[Vectors]) -> str:
    """A line for each, as Markdown."""
    return "  \n".join(
        f"**{plain(one.name)}** {plain(what_it_learned_from(one.origin))}"
        for one in dict.fromkeys(models)
    )


def what_it_learned_from(origin: Mapping[str, Any]) -> str:
    match origin:
        case {"method": "cnn", "parent": parent, "corpus": corpus}:
            return (
                f"is {parent}, fine-tuned by the thesis's method: a network (a CNN) moved its "
                f"words while learning which training documents of {corpus} are positive."
            )
        case {"parent": parent, "lexicon": lexicon}:
            corpora = ", ".join(origin.get("corpora", ()))
            labels = f" and the training documents of {corpora}" if corpora else ""
            return f"is {parent}, with the two sides moved apart as learned from {lexicon}{labels}."
        case {"parent": parent, "synonyms": synonyms}:
            return f"is {parent}, with each word moved towards its synonyms in {synonyms}."
        case {"method": "encoder"}:
            joined = f", joined with {origin['join']}" if origin.get("join") else ""
            return f"is a pretrained multilingual model's view of each word{joined}."
        case {"corpus": corpus}:
            return (
                f"learned which words stand near each other in the training documents of {corpus}. "
                "It saw no rating."
            )
    return "was imported, so NorLex does not know what it learned from."
