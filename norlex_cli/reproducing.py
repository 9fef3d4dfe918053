"""The command that rebuilds the papers' tables."""

import os
from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson
from norlex_cli.report import reproduction, sheets
from norlex_cli.report.wording import data_of, problems_of
from norlex_core.errors import NorLexError
from norlex_core.formats import replacing
from norlex_core.workspace.reproduce import Report, advice, reproduce

REPORT = "report.html"

commands = typer.Typer()


@commands.command("reproduce")
def reproduce_tables(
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
    _check_folder(output)  # Now, and not after hours of work.
    if not (quick or tables):
        say("All tables with the full settings take hours. --quick takes minutes.")
    with opened() as workspace:
        report = reproduce(workspace, tables or [], quick, stand_ins, scheduler, workspace.progress)
    write(report, output)
    replaced = {used.stands_for: used.commands for used in data_of(report.cells) if used.stands_for}
    for original, ways in replaced.items():
        say(f"A stand-in was used for {original}: {advice(ways)}")
    say(*(f"Not run: {problem}" for problem in problems_of(report.cells)))
    wanted = [cell for cell in report.cells if cell.published is not None]
    made = sum(cell.ours is not None for cell in wanted)
    show(
        [record for table in report.tables for record in sheets.records(report, table)],
        f"{output / REPORT}: ours beside {made:,} of {len(wanted):,} published figures",
        as_json,
    )


def write(report: Report, folder: Path) -> None:
    files = {REPORT: reproduction.as_html(report), "tables.tex": sheets.as_document(report)}
    for table in report.tables:
        files[f"table-{table.key}.csv"] = sheets.as_csv(report, table)
        files[f"table-{table.key}.tex"] = sheets.as_latex(report, table)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NorLexError(f"Cannot make the folder {str(folder)!r}: {error.strerror}.") from error
    for name, content in files.items():
        with replacing(folder / name) as draft:
            draft.write_bytes(content)


def _check_folder(folder: Path) -> None:
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise NorLexError(
            f"Cannot make the folder {str(folder)!r}: {str(nearest)!r} is not a writable folder."
        )


def _pair(written: str) -> tuple[str, str]:
    original, sign, name = written.partition("=")
    if not sign:
        raise NorLexError(f"--use takes ORIGINAL=NAME, such as liu-lexicon=mine, not {written!r}.")
    return original.strip(), name.strip()
