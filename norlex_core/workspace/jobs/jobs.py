"""Long work in another process. Its state is in the database, so any process can find it."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from norlex_core.workspace.workspace import Workspace

UPLOAD = "upload"


class State(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Job(NamedTuple):
    id: int
    title: str
    state: State
    done: float
    step: str  # What it is doing, or how it ended.
    started: float
    result: dict[str, Any]  # The kind and name of the item that it made, if any.
    epochs: list[dict[str, float]]  # A training run's losses and accuracies so far.

    @property
    def seconds_left(self) -> float | None:
        """At the pace so far, once there is a pace to go by."""
        return (time.time() - self.started) * (1 / self.done - 1) if self.done > 0.02 else None


class Jobs:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._database = workspace, workspace.database

    def start(
        self,
        title: str,
        task: str,
        arguments: Mapping[str, Any],
        upload: tuple[str, IO[bytes]] | None = None,
    ) -> int:
        """Runs one of `worker.TASKS`. An upload becomes its `path`, and lasts as long as it.

        If the very same job is running already, that one's number is returned.
        """
        with self._workspace.catalogue.draft() as draft:
            if upload:
                file_name = Path(upload[0].replace("\\", "/")).name.strip(".") or UPLOAD
                with (draft / file_name).open("wb") as file:
                    shutil.copyfileobj(upload[1], file)
            with self._database.transaction():
                rows, job = self._database.rows, (title, task, json.dumps(arguments))
                sql = "SELECT id FROM jobs WHERE (title, task, arguments, state) = (?, ?, ?, ?)"
                for (twin,) in rows(sql, *job, State.RUNNING):
                    if self._process(twin):
                        return twin
                sql = "INSERT INTO jobs (title, task, arguments, state) VALUES (?, ?, ?, ?)"
                ((number,),) = rows(f"{sql} RETURNING id", *job, State.RUNNING)
                folder = self.folder(number)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                draft.rename(folder / UPLOAD)
                process = self._spawn(number)
                sql = "UPDATE jobs SET pid = ?, born = ? WHERE id = ?"
                rows(sql, process.pid, process.create_time(), number)
        return number

    def all(self) -> list[Job]:
        """The jobs that are running, or that ended and are not yet dismissed."""
        for number in self._running():
            if self._process(number) is None:
                self.end(number, State.FAILED, self._last_words(number))
        rows = self._database.rows(
            "SELECT id, title, state, done, step, born, result, epochs FROM jobs "
            "WHERE NOT dismissed ORDER BY id"
        )
        return [
            Job(number, title, State(state), done, step, born, *map(json.loads, stored))
            for number, title, state, done, step, born, *stored in rows
        ]

    def cancel(self, number: int) -> None:
        # With the database locked, the worker cannot be in the middle of publishing its result.
        with self._database.transaction():
            if number in self._running() and (process := self._process(number)):
                with suppress(psutil.NoSuchProcess):
                    family = [process, *process.children(recursive=True)]
                    for member in family:
                        with suppress(psutil.NoSuchProcess):
                            member.kill()
                    psutil.wait_procs([process], timeout=5)
            self.end(number, State.CANCELLED)
        self._workspace.catalogue.sweep()

    def dismiss(self, number: int) -> None:
        sql = "UPDATE jobs SET dismissed = 1 WHERE id = ? AND state != ?"
        self._database.rows(sql, number, State.RUNNING)

    def report(self, number: int, done: float, step: str) -> None:
        sql = "UPDATE jobs SET done = ?, step = ? WHERE id = ? AND state = ?"
        self._database.rows(sql, done, step, number, State.RUNNING)

    def add_epoch(self, number: int, epoch: Mapping[str, float]) -> None:
        with self._database.transaction():
            ((so_far,),) = self._database.rows("SELECT epochs FROM jobs WHERE id = ?", number)
            epochs = json.dumps([*json.loads(so_far), epoch])
            self._database.rows("UPDATE jobs SET epochs = ? WHERE id = ?", epochs, number)

    def end(
        self, number: int, state: State, step: str = "", result: Mapping[str, Any] | None = None
    ) -> None:
        self._database.rows(
            "UPDATE jobs SET state = ?, step = ?, result = ? WHERE id = ? AND state = ?",
            *(state, step, json.dumps(result or {}), number, State.RUNNING),
        )
        shutil.rmtree(self.folder(number), ignore_errors=True)

    def _running(self) -> list[int]:
        rows = self._database.rows("SELECT id FROM jobs WHERE state = ?", State.RUNNING)
        return [number for (number,) in rows]

    def _spawn(self, number: int) -> psutil.Popen:
        # The worker must find this very package, installed or not, and keep the user's folder.
        code = (
            "import sys; sys.path[0] = sys.argv[1]; "
            "from norlex_core.workspace.jobs.worker import work; "
            "work(*sys.argv[2:])"
        )
        arguments = Path(__file__).parents[3], self._workspace.home, self._workspace.who, number
        with (self.folder(number) / "log").open("wb") as log:
            return psutil.Popen(
                [sys.executable, "-c", code, *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **_detached(),
            )

    def _process(self, number: int) -> psutil.Process | None:
        ((pid, born),) = self._database.rows("SELECT pid, born FROM jobs WHERE id = ?", number)
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            # The system hands a dead process's number to a new one.
            if abs(process.create_time() - born) < 5 and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def _last_words(self, number: int) -> str:
        with suppress(OSError, IndexError):
            lines = (self.folder(number) / "log").read_text(errors="replace").strip().splitlines()
            return f"The job's process stopped: {lines[-1]}"
        return "The job's process was stopped, perhaps for lack of memory. Nothing was changed."

    def folder(self, number: int) -> Path:
        return self._workspace.home / "jobs" / str(number)


def _detached() -> dict[str, Any]:
    """What keeps a process going when the server is stopped, or its terminal is closed."""
    if sys.platform == "win32":  # A hidden console of its own, and no Ctrl+C from the server's.
        return {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}
