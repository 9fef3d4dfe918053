"""The commands that run the thesis's sweeps, and show those that are kept."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, Labels, RuleName, with_options
from norlex_core.embed import BASES
from norlex_core.errors import NorLexError
from norlex_core.formats import as_csv, replacing
from norlex_core.workspace import Workspace, builtin, sweeps, sweeps_tables

commands = typer.Typer()
Measure = Annotated[
    Literal["balanced_accuracy", "accuracy"], typer.Option(help="What the table shows.")
]
Table = Annotated[Path | None, typer.Option("--output", "-o", help="Write the table as CSV.")]
TOP = 10  # Of a search, as in the thesis's Table 5.4.


@commands.command()
@with_options(*BASES.values(), without=["labels"])
def sweep(
    kind: Annotated[str, typer.Argument(help=f"{', '.join(sweeps.TITLES)}.")],
    corpus: Annotated[str, typer.Argument(help="A name or a path.")] = "sample",
    vectors: Annotated[
        list[str] | None, typer.Option(help="Default: norec. For expansion, once for each model.")
    ] = None,
    score_on: Annotated[
        list[str] | None,
        typer.Option(help="A corpus for the lexicons, once for each. Default: CORPUS."),
    ] = None,
    seeds: Annotated[str, typer.Option(help="The lexicon to expand.")] = "seeds",
    labels: Labels = "extreme",
    plain: Annotated[bool, typer.Option("--plain", help="Expand as published.")] = False,
    rule: RuleName = "weighted",
    runs: Annotated[
        int | None, typer.Option(help="Default: 250 for search, 10 for variance.")
    ] = None,
    frozen: Annotated[
        list[int] | None, typer.Option(help="unfreezing: epochs to freeze for, once for each.")
    ] = None,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")] = "",
    workers: Annotated[
        int | None, typer.Option(help="Local processes. Default: one a core.")
    ] = None,
    measure: Measure = "balanced_accuracy",
    output: Table = None,
    as_json: AsJson = False,
    **settings: object,
) -> None:
    """Try many settings of the CNN or of expansion. The same command resumes."""
    if scheduler and workers is not None:
        raise NorLexError("--workers counts local processes, so it cannot go with --scheduler.")
    with opened() as workspace:
        found = sweeps.sweep(
            workspace,
            kind.lower(),
            scheduler,
            workers,
            workspace.progress,
            corpus=corpus,
            vectors=vectors or [builtin.NOREC],
            judges=score_on or [],
            seeds=seeds,
            labels=labels,
            plain=plain,
            rule=rule,
            runs=runs,
            frozen=frozen or [],
            settings=settings,
        )
    _report(found, measure, output, as_json)


@commands.command("sweeps")
def kept(
    sweep_id: Annotated[str, typer.Argument(metavar="[ID]")] = "",
    remove: Annotated[bool, typer.Option("--remove", help="Delete it, and its runs.")] = False,
    measure: Measure = "balanced_accuracy",
    output: Table = None,
    as_json: AsJson = False,
) -> None:
    """List the workspace's sweeps, or show one as far as it has come."""
    workspace = Workspace()
    if not sweep_id:
        if remove or output:
            raise NorLexError("Name a sweep by its ID. `norlex sweeps` lists them.")
        found = sweeps.kept_sweeps(workspace)
        text = "\n".join(map(_heading, found)) or "No sweep has been started."
        show(list(map(_about, found)), text, as_json)
    elif remove:
        sweeps.remove_sweep(workspace, sweep_id)
        show({"removed": sweep_id}, f"Removed the sweep {sweep_id}.", as_json)
    else:
        _report(sweeps.kept_sweep(workspace, sweep_id), measure, output, as_json)


def _report(found: sweeps.Sweep, measure: str, output: Path | None, as_json: bool) -> None:
    rows = sweeps_tables.table_of(found, measure)
    table = [list(rows[0]), *(list(row.values()) for row in rows)] if rows else []
    if output:
        with replacing(output) as draft:
            draft.write_bytes(as_csv(table))
    say(*found.remarks)
    title = f"{sweeps_tables.MEASURES[measure]} in percent"
    if found.plan.kind == "search" and len(rows) > TOP:
        table, title = table[: TOP + 1], f"{title}, the best {TOP}"
    lines = [title, *_aligned(table), ""] if rows else []
    text = "\n".join([_heading(found), *lines, sweeps_tables.summary_of(found, measure)])
    show(_about(found) | {"rows": found.rows(), "remarks": found.remarks}, text, as_json)


def _heading(found: sweeps.Sweep) -> str:
    return f"{found.id}  {found.title}, {len(found.runs)} of {found.total} runs"


def _about(found: sweeps.Sweep) -> dict[str, Any]:
    counts = {"finished": len(found.runs), "total": found.total}
    return {"id": found.id, "plan": found.plan._asdict(), **counts}


def _aligned(table: list[list[Any]]) -> list[str]:
    texts = [[f"{c:.2f}" if isinstance(c, float) else str(c) for c in row] for row in table]
    first, *others = (max(map(len, column)) for column in zip(*texts, strict=True))
    return [
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others, strict=True)])
        for row in texts
    ]
