"""The commands of the thesis's two ways to build a lexicon."""

from typing import Annotated

import typer

from norlex_cli.console import opened
from norlex_cli.delivering import deliver
from norlex_cli.options import AsJson, Language, NameOrPath, Output, Save, with_options
from norlex_core.induce import Growth, Thresholds
from norlex_core.workspace import builtin

commands = typer.Typer()


@commands.command()
@with_options(Growth())
def expand(
    seeds: Annotated[str, typer.Argument(help="A lexicon's name or path.")],
    vectors: NameOrPath = builtin.DEFAULT_VECTORS,
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
    **settings: object,
) -> None:
    """Grow seed words through their nearest neighbours."""
    with opened() as workspace:
        lexicon = workspace.expand(seeds, vectors, **settings)
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
@with_options(Thresholds())
def potts(
    corpora: Annotated[
        list[str], typer.Argument(metavar="CORPUS...", help="Names or paths, or norec-counts.")
    ],
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
    **settings: object,
) -> None:
    """Extract the words that lean to one class in the training split. Corpora are combined."""
    with opened() as workspace:
        lexicon = workspace.potts(*corpora, language=language, **settings)
    deliver(workspace, lexicon, output, save, as_json)
