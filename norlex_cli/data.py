"""Commands that move data in and out of the workspace."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.delivering import deliver
from norlex_cli.options import AsJson, LexiconName, Output
from norlex_cli.reading import Column, Encoding, Sheet, columns_in
from norlex_core.errors import NorLexError
from norlex_core.formats import files, number_in
from norlex_core.lexicon import Polarity
from norlex_core.workspace import UNITS, Item, Kind, backups, downloads, imports

commands = typer.Typer()


@commands.command("list")
def list_items(as_json: AsJson = False) -> None:
    """List the workspace's lexicons, corpora, vectors and test sets."""
    with opened() as workspace:
        items = [item for kind in Kind for item in workspace.items(kind).values()]
    width = max(len(item.name) for item in items)
    lines = [
        f"{kind:<9} {name:<{width}} {details['size']:>10,} {UNITS[kind]:<10} "
        f"{details['language']:<3} {details['about']}"
        for kind, name, details, _ in items
    ]
    show(list(map(_as_json, items)), "\n".join([f"Workspace {workspace.home}", *lines]), as_json)


@commands.command()
def get(
    name: Annotated[
        str, typer.Argument(help="norec, norec_sentence, norsentlex, synonyms or analogies.")
    ],
    as_json: AsJson = False,
) -> None:
    """Download a public data set. NORLEX_MIRROR names another address, or a folder."""
    data_set = downloads.data_set_named(name)
    say(data_set.title, f"Licence: {data_set.licence}")
    with opened() as workspace:
        if item := workspace.items(data_set.kind).get(data_set.name):
            say("It is in the workspace already.")
        else:
            item = downloads.download(workspace, name, workspace.progress)
    _announce(item, as_json)


@commands.command("import")
def import_item(
    kind: Annotated[Literal["corpus", "vectors", "lexicon"], typer.Argument(case_sensitive=False)],
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="One, or a file for each side or split.")
    ],
    name: Annotated[str, typer.Option(help="Default: the file's name.")] = "",
    language: Annotated[
        str, typer.Option(help="Such as no or en. Default: what the file says, or else no.")
    ] = "",
    polarity: Annotated[
        Literal["positive", "negative"] | None, typer.Option(help="The side of a bare word list.")
    ] = None,
    neutral_at: Annotated[
        str, typer.Option(metavar="SCORE", help="The middle of a lexicon's scale, as 5 on 1 to 9.")
    ] = "",
    column: Column = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    cuts: Annotated[
        str, typer.Option(help="2:4 makes ratings up to 2 negative, and from 4 positive.")
    ] = "",
    keep_together: Annotated[
        str, typer.Option(metavar="COLUMN", help="Such as author: each one's texts get one split.")
    ] = "",
    max_words: Annotated[
        int | None, typer.Option(help="Keep only the most frequent words' vectors.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Import a corpus, vectors or a lexicon from a file, a folder or an archive."""
    if (middle := number_in(neutral_at)) is None and neutral_at:
        raise NorLexError(f"--neutral-at takes a number, not {neutral_at!r}.")
    with opened() as workspace, _as_one_path(paths, kind) as path:
        item = imports.import_file(
            workspace,
            Kind(kind),
            path,
            name,
            language,
            workspace.progress,
            Polarity(polarity) if polarity else None,
            columns=columns_in(column),
            sheet=sheet,
            encoding=encoding,
            neutral_at=middle,
            cuts=cuts,
            keep_together=keep_together,
            max_words=max_words,
        )
    _announce(item, as_json)


@commands.command()
def export(
    lexicon: LexiconName,
    output: Output = None,
    file_format: Annotated[
        str,
        typer.Option(
            "--format",
            help="tsv, csv, xlsx, json, jsonl, bundle, lists, norsentlex, afinn, vader, liwc or "
            "quanteda. Default: by the file's ending, or else tsv.",
        ),
    ] = "",
    all_forms: Annotated[
        bool, typer.Option("--all-forms", help="Every inflection, for tools that do not lemmatise.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write a lexicon for a spreadsheet, another tool or a colleague, and say what that loses."""
    with opened() as workspace:
        deliver(workspace, workspace.lexicon(lexicon), output, "", as_json, file_format, all_forms)


@commands.command()
def remove(
    kind: Annotated[Literal["corpus", "vectors", "lexicon"], typer.Argument(case_sensitive=False)],
    name: str,
) -> None:
    """Remove something from the workspace. The Data page can restore a lexicon."""
    with opened() as workspace:
        workspace.remove(Kind(kind), name)
    print(f"Removed the {kind} {name}.")


@commands.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new zip file. Default: one named by the time.")
    ] = None,
) -> None:
    """Pack the whole workspace. To use the backup, unzip it and set NORLEX_HOME to the folder."""
    with opened() as workspace:
        path = backups.back_up(workspace, file or time.strftime("norlex-%Y-%m-%d-%H%M%S.zip"))
    print(f"Backed up {workspace.home} to {path}: {path.stat().st_size / 1e6:,.1f} MB")


@contextmanager
def _as_one_path(paths: list[Path], name: str) -> Iterator[Path]:
    if len(paths) == 1:
        yield paths[0]
        return
    with TemporaryDirectory() as scratch:
        parts = [(path.name, files.read_bytes(path)) for path in paths]
        (archive := Path(scratch, f"{name}.zip")).write_bytes(files.as_one(parts))
        yield archive


def _announce(item: Item, as_json: bool) -> None:
    say(*item.details.get("remarks", ()))
    text = f"{item.kind.capitalize()} {item.name}: {item.details['size']:,} {UNITS[item.kind]}"
    show(_as_json(item), text, as_json)


def _as_json(item: Item) -> dict[str, Any]:
    """Without the fingerprints of what vectors learned from, which run to megabytes."""
    shown = {"kind": item.kind, "name": item.name, **item.details}
    if origin := shown.get("origin"):
        shown["origin"] = {key: value for key, value in origin.items() if key != "learned_from"}
    return shown
