"""Runs the experiments, and writes the report."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats.files import replacing
from norlex_core.paths import ASSETS
from norlex_core.progress import Progress, silent, stage
from norlex_core.workspace.executors import check_scheduler
from norlex_core.workspace.reproduce import sheets
from norlex_core.workspace.reproduce.effort import Effort
from norlex_core.workspace.reproduce.experiments import EXPERIMENTS
from norlex_core.workspace.reproduce.lab import Lab
from norlex_core.workspace.reproduce.measures import MEASURES
from norlex_core.workspace.reproduce.networks import networks_in
from norlex_core.workspace.reproduce.recipes import Retrofitted, Subject
from norlex_core.workspace.reproduce.report import as_html
from norlex_core.workspace.reproduce.results import Cell, Report, Row, Table, Value, distinct
from norlex_core.workspace.workspace import Workspace

REPORT = "report.html"
_NETWORKS_SHARE = 0.5  # Of the progress bar.


def reproduce(
    workspace: Workspace,
    tables: Sequence[str] = (),
    quick: bool = False,
    use: Mapping[str, str] | None = None,
    scheduler: str = "",
    progress: Progress = silent,
    folder: str | Path | None = None,
) -> Report:
    """Takes tables such as `6.4` and `liu-3`, or the groups `5` and `liu`. The default is all.

    `use` maps an original's name to what is to stand in for it. Trained models are kept, so the
    same call resumes a run that was interrupted.
    """
    keys, effort = _keys(tables), Effort(quick)
    lab = Lab(workspace, effort, use or {}, scheduler)
    check_scheduler(scheduler)
    if folder is not None:
        _make(Path(folder))  # Now, and not after hours of work.

    lab.progress = stage(progress, 0, _NETWORKS_SHARE)
    subjects = (subject for key in keys for subject in EXPERIMENTS[key])
    lab.run_together(distinct(one for subject in subjects for one in networks_in(lab, subject)))
    made, rest = [], stage(progress, _NETWORKS_SHARE, 1)
    for number, key in enumerate(keys):
        lab.progress = stage(rest, number / len(keys), (number + 1) / len(keys))
        lab.progress(0, f"Table {key}")
        made.append(_table(lab, key))
    report = Report(str(effort), quick, made)
    if folder is not None:
        write(report, Path(folder))
    return report


def write(report: Report, folder: Path) -> None:
    files = {"tables.tex": sheets.as_document(report)}
    for table in report.tables:
        files[f"{table.stem}.csv"] = sheets.as_csv(report, table)
        files[f"{table.stem}.tex"] = sheets.as_latex(report, table)
    _make(folder)
    for name, content in (files | {REPORT: as_html(report)}).items():
        with replacing(folder / name) as draft:
            draft.write_bytes(content)


@cache
def published() -> dict[str, Any]:
    return json.loads((ASSETS / "published.json").read_bytes())


def _keys(tables: Sequence[str]) -> list[str]:
    chosen: set[str] = set()
    for name in tables:
        wanted = name.strip().lower()
        found = [k for k in EXPERIMENTS if wanted in (k, k.split("-")[0], k.split(".")[0])]
        if not found:
            raise NorLexError(f"Unknown table {name!r}. Choose {', '.join(EXPERIMENTS)}.")
        chosen.update(found)
    return [key for key in EXPERIMENTS if key in chosen or not tables]


def _table(lab: Lab, key: str) -> Table:
    paper, subjects = published()[key], EXPERIMENTS[key]
    columns, rows = _with_own_columns(paper["columns"], subjects), []
    for (label, values), subject in zip(paper["rows"].items(), subjects, strict=True):
        theirs = dict(zip(paper["columns"], values, strict=True))
        rows.append(Row(label, [_cell(lab, subject, name, theirs.get(name)) for name in columns]))
    # A row or column that only we have is left out where its data is lacking.
    rows = [row for row in rows if any(cell.published is not None for cell in row.cells) or row.ran]
    filled = {cell.column for row in rows for cell in row.cells if not cell.is_empty}
    rows = [Row(row.label, [cell for cell in row.cells if cell.column in filled]) for row in rows]
    return Table(key, paper["title"], paper.get("note", ""), rows)


def _with_own_columns(columns: list[str], subjects: Sequence[Subject]) -> list[str]:
    if "Synonym precision" in columns and any(isinstance(one, Retrofitted) for one in subjects):
        return ["Held-out precision", *columns]
    splits = [split for split in ("dev", "test") if f"NoReC± {split}" in columns]
    own = [f"Polarity file {split}" for split in splits]
    return sorted(columns + own, key=lambda column: column == "CNN dev")  # That is no lexicon's.


def _cell(lab: Lab, subject: Subject, column: str, theirs: Value | None) -> Cell:
    take, unit = MEASURES[column]
    with lab.noting() as used:
        try:
            ours = take(lab, subject)
        except NorLexError as error:
            if theirs is None:
                return Cell(column, unit, None)
            return Cell(column, unit, theirs, None, tuple(used), str(error))
    return Cell(column, unit, theirs, ours, tuple(used))


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NorLexError(f"Cannot make the folder {str(folder)!r}: {error.strerror}.") from error
