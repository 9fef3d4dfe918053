"""What runs in a job's own process."""

import json
import time
from collections.abc import Callable
from functools import partial

from norlex_core.errors import NorLexError
from norlex_core.workspace.catalogue import Item
from norlex_core.workspace.downloads import download
from norlex_core.workspace.imports import import_file
from norlex_core.workspace.inducing import induce
from norlex_core.workspace.jobs import Jobs, State
from norlex_core.workspace.maps import draw_map
from norlex_core.workspace.training import train
from norlex_core.workspace.workspace import Workspace

TASKS: dict[str, Callable[..., Item]] = {
    "import": import_file,
    "download": download,
    "train": train,
    "induce": induce,
    "map": draw_map,
}
REPORT_SECONDS = 0.2


def work(home: str, number: int) -> None:
    workspace = Workspace(home)
    jobs = Jobs(workspace)
    with workspace.database.transaction() as connection:  # Waits for the starter to commit.
        ((task, arguments),) = connection.execute(
            "SELECT task, arguments FROM jobs WHERE id = ?", (number,)
        ).fetchall()
    last_time, last_step = 0.0, ""

    def report(done: float, step: str) -> None:
        nonlocal last_time, last_step
        if step != last_step or time.monotonic() - last_time > REPORT_SECONDS:
            last_time, last_step = time.monotonic(), step
            jobs.report(number, done, step)

    try:
        live = {"on_epoch": partial(jobs.add_epoch, number)} if task == "train" else {}
        item = TASKS[task](workspace, progress=report, **live, **json.loads(arguments))
    except NorLexError as error:
        jobs.end(number, State.FAILED, str(error))
    else:
        jobs.end(
            number, State.FINISHED, result={"kind": item.kind, "name": item.name, **item.details}
        )
