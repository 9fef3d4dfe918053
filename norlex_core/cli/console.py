"""What the commands share: their options, and how they speak."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from norlex_core.errors import NorLexError
from norlex_core.progress import Progress

if TYPE_CHECKING:
    from norlex_core.lexicon import Lexicon
    from norlex_core.workspace import Workspace

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Labels = Annotated[str, typer.Option(help="extreme, clear, all, or cut points such as 2:4.")]
Language = Annotated[str, typer.Option(help="The files' language, such as no or en.")]
LexiconName = Annotated[str, typer.Argument(metavar="LEXICON", help="A name or a path.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="A file to write; its ending picks the format."),
]
RuleName = Annotated[Literal["count", "weighted"], typer.Option(case_sensitive=False)]
Save = Annotated[str, typer.Option(metavar="NAME", help="Store it in this workspace lexicon.")]
Who = Annotated[str, typer.Option(help="The curator. Default: the login name.")]


def say(*lines: str) -> None:
    """Remarks go to standard error, which leaves standard output to the result."""
    for line in lines:
        print(line, file=sys.stderr)


def show(result: Any, text: str, as_json: bool) -> None:
    print(json.dumps(result, ensure_ascii=False) if as_json else text)


@contextmanager
def opened() -> Iterator[Workspace]:
    """The workspace, with a progress bar on standard error for as long as the block runs."""
    from norlex_core.workspace import Workspace

    with _progress() as progress:
        yield Workspace(progress=progress)


def deliver(
    workspace: Workspace,
    lexicon: Lexicon,
    output: Path | None,
    save: str,
    as_json: bool,
    file_format: str = "",
    all_forms: bool = False,
) -> None:
    """A lexicon to a file, to the workspace, or else to standard output."""
    from norlex_core.entries import SIDES, Polarity
    from norlex_core.formats.exports import export_of
    from norlex_core.formats.registry import format_of
    from norlex_core.workspace.bundles import export_bundle

    to = format_of(output or "", file_format)
    if (as_json or not to.is_text) and not (output or save):
        reason = "With --json" if as_json else f"As {to.title}"
        raise NorLexError(f"{reason}, give the lexicon a place to go: -o FILE or --save NAME.")
    remarks = [remark for source in lexicon.sources for remark in source.remarks]
    if save:
        lexicon = workspace.save(lexicon, save, update=True)
    sizes = {side.value: lexicon.sizes[side] for side in (*SIDES, Polarity.CONFLICT)}
    summary = ", ".join(f"{size:,} {side}" for side, size in sizes.items())
    result = {"size": len(lexicon), **sizes, "remarks": remarks}
    if output or not save:
        export = export_of(lexicon, to, all_forms)
        if output:
            is_stored = lexicon.name in workspace.lexicons.names() and (
                workspace.lexicons.get(lexicon.name).sources == lexicon.sources
            )
            export.save(
                output, partial(export_bundle, workspace, lexicon.name) if is_stored else None
            )
        else:
            print(export.data().decode(), end="")
        summary += f"; {len(export.entries):,} entries written as {to.title}"
        result |= {"format": to.name, "written": len(export.entries), "losses": export.losses}
        remarks = remarks + export.losses
    say(*remarks)
    if output or save:
        places = " and ".join(str(place) for place in (output, save) if place)
        show(result, f"{places}: {summary}", as_json)
    else:
        say(summary)


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        seen: set[str] = set()

        def log(done: float, step: str) -> None:
            if step not in seen:
                seen.add(step)
                say(f"{step}…")

        yield log
        return

    from rich import progress as bars
    from rich.console import Console

    columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn()
    bar = bars.Progress(
        *columns,
        bars.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=1)

    def draw(done: float, step: str) -> None:
        bar.start()
        bar.update(task, completed=done, description=step)

    try:
        yield draw
    finally:
        if bar.live.is_started:
            bar.stop()
