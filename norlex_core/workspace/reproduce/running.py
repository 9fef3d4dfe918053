"""Runs the experiments of the papers' tables."""

from collections.abc import Mapping, Sequence

from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, silent, stage
from norlex_core.workspace.executors import check_scheduler
from norlex_core.workspace.reproduce import inputs, measures, models
from norlex_core.workspace.reproduce.context import Context
from norlex_core.workspace.reproduce.experiments import PAPERS, Experiment, experiments_of
from norlex_core.workspace.reproduce.quick import DESCRIPTION
from norlex_core.workspace.reproduce.results import Cell, Report, Row, Table, Value
from norlex_core.workspace.workspace import Workspace

TABLES = PAPERS["tables"]
_CNN_SHARE = 0.5  # Of the progress bar.


def reproduce(
    workspace: Workspace,
    tables: Sequence[str] = (),
    quick: bool = False,
    use: Mapping[str, str] | None = None,
    scheduler: str = "",
    progress: Progress = silent,
) -> Report:
    """Takes tables such as `6.4` and `liu-3`, or the groups `5` and `liu`. The default is all.

    `use` maps an original's name to what is to stand in for it. Trained models are kept, so the
    same call resumes a run that was interrupted.
    """
    asked = {key for name in tables for key in _keys_of(name)}
    keys = [key for key in TABLES if key in asked or not tables]
    context = Context(workspace, quick, use or {}, scheduler, stage(progress, 0, _CNN_SHARE))
    inputs.check_stand_ins(context)
    check_scheduler(scheduler)

    models.run_together(context, (one for key in keys for one in experiments_of(key).values()))
    made, rest = [], stage(progress, _CNN_SHARE, 1)
    for number, key in enumerate(keys):
        context.progress = stage(rest, number / len(keys), (number + 1) / len(keys))
        context.progress(0, f"Table {key}")
        made.append(_table(context, key))
    return Report(DESCRIPTION if quick else "Full settings, as published.", quick, made)


def _keys_of(name: str) -> list[str]:
    wanted = name.strip().lower()
    if keys := [k for k in TABLES if wanted in (k, k.split("-")[0], k.split(".")[0])]:
        return keys
    raise NorLexError(f"Unknown table {name!r}. Choose {', '.join(TABLES)}.")


def _table(context: Context, key: str) -> Table:
    """A row or a column that only we have is left out where its data is lacking."""
    paper, rows = TABLES[key], []
    for label, experiment in experiments_of(key).items():
        theirs = dict(zip(paper["columns"], paper["rows"][label]["published"], strict=True))
        columns = paper.get("shown", paper["columns"])
        cells = [_cell(context, experiment, name, theirs.get(name)) for name in columns]
        if not all(cell.is_empty for cell in cells):
            rows.append(Row(label, cells))
    filled = {cell.column for row in rows for cell in row.cells if not cell.is_empty}
    rows = [Row(row.label, [cell for cell in row.cells if cell.column in filled]) for row in rows]
    return Table(key, paper["title"], paper.get("note", ""), rows)


def _cell(context: Context, experiment: Experiment, column: str, theirs: Value | None) -> Cell:
    arguments = dict(PAPERS["columns"][column])
    measure, unit = getattr(measures, arguments.pop("measure")), arguments.pop("unit", "")
    context.used = []
    try:
        ours, problem = measure(context, experiment, **arguments), ""
    except NorLexError as error:
        if theirs is None:
            return Cell(column, unit, None)
        ours, problem = None, str(error)
    return Cell(column, unit, theirs, ours, tuple(dict.fromkeys(context.used)), problem)
