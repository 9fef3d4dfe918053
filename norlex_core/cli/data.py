"""Commands that move data in and out of the workspace."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from norlex_core.cli.console import (
    AsJson,
    Language,
    LexiconName,
    Output,
    deliver,
    opened,
    say,
    show,
)

if TYPE_CHECKING:
    from norlex_core.workspace.catalogue import Item


def list_items(as_json: AsJson = False) -> None:
    """List the workspace's lexicons, corpora, vectors and test sets."""
    from norlex_core.workspace.catalogue import UNITS, Kind

    with opened() as workspace:
        items = [item for kind in Kind for item in workspace.items(kind).values()]
    width = max(len(item.name) for item in items)
    lines = [
        f"{kind:<9} {name:<{width}} {details['size']:>10,} {UNITS[kind]:<10} "
        f"{details['language']:<3} {details['about']}"
        for kind, name, details, _ in items
    ]
    show(list(map(_as_json, items)), "\n".join([f"Workspace {workspace.home}", *lines]), as_json)


def get(
    name: Annotated[
        str, typer.Argument(help="norec, norec_sentence, norsentlex, synonyms or analogies.")
    ],
    as_json: AsJson = False,
) -> None:
    """Download a public data set. NORLEX_MIRROR names another address, or a folder."""
    from norlex_core.workspace.downloads import data_set_named, download

    data_set = data_set_named(name)
    say(data_set.title, f"Licence: {data_set.licence}")
    with opened() as workspace:
        if item := workspace.items(data_set.kind).get(data_set.name):
            say("It is in the workspace already.")
        else:
            item = download(workspace, name, workspace.progress)
    _announce(item, as_json)


def import_item(
    kind: Annotated[Literal["corpus", "vectors", "lexicon"], typer.Argument(case_sensitive=False)],
    path: Path,
    name: Annotated[str, typer.Option(help="Default: the file's name.")] = "",
    language: Language = "no",
    polarity: Annotated[
        Literal["positive", "negative"] | None, typer.Option(help="The side of a bare word list.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Import a corpus, vectors or a lexicon from a file, a folder or an archive."""
    from norlex_core.entries import Polarity
    from norlex_core.workspace.catalogue import Kind
    from norlex_core.workspace.imports import import_file

    with opened() as workspace:
        side = Polarity(polarity) if polarity else None
        item = import_file(workspace, Kind(kind), path, name, language, workspace.progress, side)
    _announce(item, as_json)


def export(
    lexicon: LexiconName,
    output: Output = None,
    file_format: Annotated[Literal["tsv"], typer.Option("--format", case_sensitive=False)] = "tsv",
    as_json: AsJson = False,
) -> None:
    """Write a lexicon as TSV, with each entry's weight and where it came from."""
    with opened() as workspace:
        deliver(workspace, workspace.lexicon(lexicon), output, "", as_json)


def remove(
    kind: Annotated[Literal["corpus", "vectors", "lexicon"], typer.Argument(case_sensitive=False)],
    name: str,
) -> None:
    """Remove something from the workspace. The Data page can restore a lexicon."""
    from norlex_core.workspace.catalogue import Kind

    with opened() as workspace:
        workspace.remove(Kind(kind), name)
    print(f"Removed the {kind} {name}.")


def _announce(item: "Item", as_json: bool) -> None:
    from norlex_core.workspace.catalogue import UNITS

    say(*item.details.get("remarks", ()))
    text = f"{item.kind.capitalize()} {item.name}: {item.details['size']:,} {UNITS[item.kind]}"
    show(_as_json(item), text, as_json)


def _as_json(item: "Item") -> dict[str, Any]:
    return {"kind": item.kind, "name": item.name, **item.details}
