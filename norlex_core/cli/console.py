"""What the commands share: their options, and how they speak."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write this TSV file.")]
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
def opened() -> Iterator["Workspace"]:
    """The workspace, with a progress bar on standard error for as long as the block runs."""
    from norlex_core.workspace import Workspace

    with _progress() as progress:
        yield Workspace(progress=progress)


def deliver(
    workspace: "Workspace", lexicon: "Lexicon", output: Path | None, save: str, as_json: bool
) -> None:
    """A lexicon to a file, to the workspace, or else to standard output."""
    from norlex_core.formats.tsv import to_tsv, write_lexicon

    if as_json and not (output or save):
        raise NorLexError("With --json, give the lexicon a place to go: -o FILE or --save NAME.")
    remarks = [remark for source in lexicon.sources for remark in source.remarks]
    if save:
        lexicon = workspace.save(lexicon, save, update=True)
    if output:
        write_lexicon(lexicon, output)
    sizes = {side: lexicon.sizes[side] for side in ("positive", "negative", "conflict")}  # type: ignore[index]
    summary = ", ".join(f"{size:,} {side}" for side, size in sizes.items())
    if output or save:
        say(*remarks)
        places = " and ".join(str(place) for place in (output, save) if place)
        show({"size": len(lexicon), **sizes, "remarks": remarks}, f"{places}: {summary}", as_json)
    else:
        print(to_tsv(lexicon), end="")
        say(*remarks, summary)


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
