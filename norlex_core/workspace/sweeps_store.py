"""The folder `sweeps`: a file for each sweep that was started, and for each finished run.

A run's file is named by a digest of its data and settings, so any sweep that asks for the same run
finds it, and none finds a run on data that has since changed.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from norlex_core.embed.finetuning import Moved
from norlex_core.embed.trials import Run
from norlex_core.errors import NorLexError
from norlex_core.formats.files import replacing
from norlex_core.induce.expansion_steps import Step
from norlex_core.workspace.store.database import now
from norlex_core.workspace.workspace import Workspace


class Planned(NamedTuple):
    key: str
    label: str
    vectors: str


class Record(NamedTuple):
    """A sweep as it was started."""

    id: str
    plan: dict[str, Any]
    runs: list[Planned]
    remarks: list[str]
    started: str = ""


class Store:
    def __init__(self, workspace: Workspace) -> None:
        self._folder, self._explaining = workspace.home / "sweeps", workspace.database.explaining
        self._runs = self._folder / "runs"

    def run(self, planned: Planned) -> Run | None:
        """None also where the file is damaged, so that the run is made again."""
        try:
            run = Run(**json.loads((self._runs / f"{planned.key}.json").read_bytes()))
            steps = [Step(*step) for step in run.steps]
        except OSError, ValueError, TypeError:
            return None
        return run._replace(label=planned.label, vectors=planned.vectors, steps=steps)

    def add_run(self, run: Run, moved: Moved | None, origin: dict[str, Any]) -> None:
        self._make_folders()
        if moved and len(moved.rows):  # First, since it is the other file that says "finished".
            text = np.frombuffer(json.dumps(origin).encode(), np.uint8)
            with replacing(self._runs / f"{run.key}.npz") as draft, draft.open("wb") as file:
                np.savez(file, rows=moved.rows, table=moved.table, origin=text)
        _write(self._runs / f"{run.key}.json", run._asdict())

    def moved(self, run: Run) -> tuple[Moved, dict[str, Any]]:
        try:
            with np.load(self._runs / f"{run.key}.npz") as stored:
                return Moved(stored["rows"], stored["table"]), json.loads(bytes(stored["origin"]))
        except OSError:
            raise NorLexError(
                f"No fine-tuned vectors are kept for the run {run.label!r}."
            ) from None

    def records(self) -> list[Record]:
        """The one that was last started comes first."""
        records = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, TypeError):
                record = Record(**json.loads(path.read_bytes()))
                runs = [Planned(*run) for run in record.runs]
                records.append((path.stat().st_mtime_ns, record._replace(runs=runs)))
        return [record for _, record in sorted(records, key=lambda pair: -pair[0])]

    def record(self, sweep_id: str) -> Record:
        known = {record.id: record for record in self.records()}
        if sweep_id not in known:
            listed = ", ".join(known) or "none"
            raise NorLexError(f"There is no sweep {sweep_id!r}. The workspace has: {listed}.")
        return known[sweep_id]

    def add_record(self, record: Record) -> None:
        self._make_folders()
        _write(self._folder / f"{record.id}.json", record._replace(started=now())._asdict())

    def remove(self, sweep_id: str) -> None:
        """With the runs that no other sweep has."""
        keys = {run.key for run in self.record(sweep_id).runs}
        with self._explaining():
            (self._folder / f"{sweep_id}.json").unlink(missing_ok=True)
            keys -= {run.key for record in self.records() for run in record.runs}
            for path in sorted(self._runs.glob("*")):
                if path.stem in keys:
                    path.unlink(missing_ok=True)

    def _make_folders(self) -> None:
        with self._explaining():
            self._runs.mkdir(parents=True, exist_ok=True)


def _write(path: Path, content: dict[str, Any]) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(content), encoding="utf-8")
