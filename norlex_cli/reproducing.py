"""The command that rebuilds the papers' tables."""

from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson
from norlex_core.errors import NorLexError
from norlex_core.workspace.reproduce import advice, distinct, running

commands = typer.Typer()


@commands.command()
def reproduce(
    tables: Annotated[
        list[str] | None,
        typer.Argument(help="Such as 6.4 or liu-3, or the groups 5 and liu. Default: all."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Minutes instead of hours, with rough figures.")
    ] = False,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", help="For HTML, CSV and LaTeX.")
    ] = Path("reproduction"),
    use: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGINAL=NAME", help="A stand-in, such as liu-lexicon=norlex-no."),
    ] = None,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")] = "",
    as_json: AsJson = False,
) -> None:
    """Rebuild the two papers' tables from the workspace's data."""

    stand_ins, output = dict(map(_pair, use or [])), output.expanduser()
    if not (quick or tables):
        say("All tables with the full settings take hours. --quick takes minutes.")
    with opened() as workspace:
        report = running.reproduce(
            workspace, tables or [], quick, stand_ins, scheduler, workspace.progress, output
        )
    replaced = distinct((d.stands_for, d.commands) for d in report.data if d.stands_for)
    say(*(f"A stand-in was used for {title}: {advice(commands)}" for title, commands in replaced))
    say(*distinct(f"Not run: {problem}" for table in report.tables for problem in table.problems))
    wanted = [cell for cell in report.cells if cell.published is not None]
    made = sum(cell.ours is not None for cell in wanted)
    show(
        [record for table in report.tables for record in report.records(table)],
        f"{output / running.REPORT}: ours beside {made:,} of {len(wanted):,} published figures",
        as_json,
    )


def _pair(written: str) -> tuple[str, str]:
    original, sign, name = written.partition("=")
    if not sign:
        raise NorLexError(f"--use takes ORIGINAL=NAME, such as liu-lexicon=mine, not {written!r}.")
    return original.strip(), name.strip()
