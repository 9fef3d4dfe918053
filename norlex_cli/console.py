"""How the commands speak: results, remarks and progress."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from norlex_core.progress import Progress
from norlex_core.workspace import Workspace


def say(*lines: str) -> None:
    """Remarks go to standard error, which leaves standard output to the result."""
    for line in lines:
        print(line, file=sys.stderr)


def show(result: Any, text: str, as_json: bool) -> None:
    print(json.dumps(result, ensure_ascii=False) if as_json else text)


@contextmanager
def opened() -> Iterator[Workspace]:
    """The workspace, with a progress bar on standard error for as long as the block runs."""

    with _progress() as progress:
        yield Workspace(progress=progress)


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
