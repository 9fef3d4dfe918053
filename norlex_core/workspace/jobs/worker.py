"""What runs in a job's own process."""

import json
import time
from functools import partial
from pkgutil import resolve_name

from norlex_core.errors import NorLexError
from norlex_core.workspace.jobs.jobs import UPLOAD, Jobs, State
from norlex_core.workspace.store.catalogue import UNITS
from norlex_core.workspace.workspace import Workspace

# Each returns the item that it added to the workspace, or else a message.
TASKS = {
    "import": "imports:import_file",
    "download": "downloads:download",
    "train": "training:train",
    "induce": "inducing:induce",
    "map": "maps:draw_map",
    "classify": "classifying:classify_as_job",
    "sweep": "sweeps:sweep_as_job",
}
REPORT_SECONDS = 0.2


def work(home: str, who: str, job: str) -> None:
    workspace, number = Workspace(home, who, names_only=True), int(job)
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
        options = json.loads(arguments)
        if task == "train":
            options["on_epoch"] = partial(jobs.add_epoch, number)
        for upload in (jobs.folder(number) / UPLOAD).iterdir():
            options["path"] = str(upload)
        run = resolve_name(f"norlex_core.workspace.{TASKS[task]}")
        made = run(workspace, progress=report, **options)
    except NorLexError as error:
        return jobs.end(number, State.FAILED, str(error))
    if isinstance(made, str):
        return jobs.end(number, State.FINISHED, made)
    ready = f"{made.name} is ready: {made.details['size']:,} {UNITS[made.kind]}."
    message = " ".join([ready, *made.details.get("remarks", ())])
    return jobs.end(number, State.FINISHED, message, {"kind": made.kind, "name": made.name})
