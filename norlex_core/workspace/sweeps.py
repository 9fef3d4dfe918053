"""The thesis's five sweeps. A `Plan` unfolds into trials, and a `Sweep` holds their runs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.embed.sweep_runs import Run
from norlex_core.embed.sweep_settings import RUNS, expansions, tunings_of
from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import Growth
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule
from norlex_core.settings import About, checked, with_changes
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin, sweeps_trials
from norlex_core.workspace.store.cache import Cache, digest
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.sweeps_trials import Trial
from norlex_core.workspace.workspace import Named, Workspace

FOLDER = "sweeps"
ID_LENGTH = 8
TITLES = {
    "expansion": "Expansion settings",
    "search": "Random search",
    "variance": "Variance over seeds",
    "unfreezing": "Unfreezing",
    "optimisers": "Optimisers",
}
MAX_RUNS = 2000


class Plan(NamedTuple):
    kind: str
    corpus: Named | Corpus = builtin.SAMPLE
    vectors: Sequence[Named | Vectors] = (builtin.NOREC,)  # Several only for "expansion".
    judges: Sequence[Named | Corpus] = ()  # Whose dev splits score lexicons. Default: `corpus`.
    seeds: Named | Lexicon = builtin.SEEDS
    labels: str = DEFAULT_SCHEME
    plain: bool = False
    rule: Rule = Rule.WEIGHTED
    runs: Annotated[int | None, About("The number of runs", "", 1, MAX_RUNS)] = None
    frozen: Sequence[int] = ()  # The numbers of frozen epochs that "unfreezing" tries.
    settings: Mapping[str, Any] | None = None  # Fields of `FineTuning`, for every run.


@dataclass(frozen=True)
class Sweep:
    id: str
    plan: Plan  # With names in place of objects.
    runs: list[Run]  # Those that are finished, in the plan's order.
    total: int
    remarks: list[str]

    def __repr__(self) -> str:
        return f"<Sweep {self.id}: {self.title}, {len(self.runs)} of {self.total} runs>"

    @property
    def title(self) -> str:
        models = ", ".join(Path(str(name)).name for name in self.plan.vectors)
        is_scored_only = self.plan.kind == "expansion" and self.plan.judges
        corpora = self.plan.judges if is_scored_only else [self.plan.corpus]
        on = ", ".join(Path(str(name)).name for name in corpora)
        return f"{TITLES[self.plan.kind]} with {models} on {on}"

    def rows(self) -> list[dict[str, Any]]:
        """One for each network, or for each lexicon of "expansion"."""
        return [row for run in self.runs for row in _rows_of(run)]


def sweep(
    workspace: Workspace,
    kind: str,
    scheduler: str = "",
    workers: int | None = None,
    progress: Progress = silent,
    **plan: object,
) -> Sweep:
    """Takes the fields of `Plan`. The same call resumes a sweep that was interrupted."""
    progress(0, "Preparing the runs")
    trials, record = _unfolded(workspace, with_changes(Plan(kind), plan))
    store = partial(Cache(workspace.database, FOLDER).put, record["id"], record)
    runs = sweeps_trials.run_trials(workspace, trials, scheduler, workers, progress, store)
    return _sweep_of(record, runs)


def sweep_as_job(workspace: Workspace, kind: str, progress: Progress, **plan: object) -> str:
    found = sweep(workspace, kind, "", None, progress, **plan)
    return f"{found.title}: all {found.total} runs are finished, under Sweeps on the Train page."


def check(workspace: Workspace, plan: Plan) -> str:
    """Raises what `sweep` would before its first run, and returns the ID that it would have."""
    trials, record = _unfolded(workspace, plan)
    sweeps_trials.prepared(workspace, trials)
    return record["id"]


def preview(workspace: Workspace, plan: Plan) -> Sweep:
    """A small sweep in this process. Nothing is stored."""
    trials, record = _unfolded(workspace, plan)
    work = zip(sweeps_trials.prepared(workspace, trials), record["runs"], strict=True)
    runs = [one.run()[0]._replace(label=label, vectors=name) for one, (_, label, name) in work]
    return _sweep_of(record, runs)


def kept_sweeps(workspace: Workspace, kind: str = "") -> list[Sweep]:
    """As far as each has come, the one that was last started first."""
    records = _records(workspace).values()
    return [_so_far(workspace, one) for one in records if kind in ("", one["plan"]["kind"])]


def kept_sweep(workspace: Workspace, sweep_id: str) -> Sweep:
    if sweep_id not in (records := _records(workspace)):
        listed = ", ".join(records) or "none"
        raise NorLexError(f"There is no sweep {sweep_id!r}. The workspace has: {listed}.")
    return _so_far(workspace, records[sweep_id])


def remove_sweep(workspace: Workspace, sweep_id: str) -> None:
    """With the runs that no other sweep has."""
    keys = {run.key for run in kept_sweep(workspace, sweep_id).runs}
    Cache(workspace.database, FOLDER).remove(sweep_id)
    for key in keys - {key for one in _records(workspace).values() for key, _, _ in one["runs"]}:
        Cache(workspace.database, sweeps_trials.RUNS).remove(key)
        Cache(workspace.database, sweeps_trials.MOVED_VECTORS).remove(key)


def can_resume(workspace: Workspace, plan: Plan) -> bool:
    """Whether all that a kept plan names is in the workspace, and not in files."""
    named: dict[Kind, set[Any]] = {
        Kind.CORPUS: {plan.corpus, *plan.judges},
        Kind.VECTORS: set(plan.vectors),
        Kind.LEXICON: {plan.seeds},
    }
    return all(names <= set(workspace.names(kind)) for kind, names in named.items())


def trials_of(plan: Plan) -> list[Trial]:
    checked(plan)
    if plan.kind not in TITLES:
        raise NorLexError(f"Unknown sweep {plan.kind!r}. Choose {', '.join(TITLES)}.")
    if plan.runs is not None and plan.kind not in RUNS:
        raise NorLexError(f"Only {' and '.join(RUNS)} take a number of runs.")
    if plan.frozen and plan.kind != "unfreezing":
        raise NorLexError("Only unfreezing takes numbers of frozen epochs to try.")
    if plan.judges and plan.kind in RUNS:
        raise NorLexError(f"The sweep {plan.kind} grows no lexicons for another corpus to score.")
    if not plan.vectors or (len(plan.vectors) > 1 and plan.kind != "expansion"):
        raise NorLexError("Name one vector model. Only expansion takes several.")
    base = Trial("", plan.vectors[0], plan.corpus, seeds=plan.seeds, judges=plan.judges)
    base = base._replace(labels=plan.labels, rule=plan.rule)
    if plan.kind == "expansion":
        if plan.settings:
            raise NorLexError(f"Expansion trains no network to set {', '.join(plan.settings)} in.")
        return [
            base._replace(label=f"k = {growth.k}", vectors=model, growth=growth)
            for model in plan.vectors
            for growth in expansions(plan.plain)
        ]
    base = base._replace(growth=None if plan.kind in RUNS else Growth(plain=plan.plain))
    settings = {"labels": plan.labels, **(plan.settings or {})}
    tunings = tunings_of(plan.kind, settings, plan.runs, plan.frozen)
    return [base._replace(label=label, tuning=tuning) for label, tuning in tunings.items()]


def _unfolded(workspace: Workspace, plan: Plan) -> tuple[list[Trial], dict[str, Any]]:
    """The opened trials, and the record that is stored when the sweep starts."""
    plan = plan._replace(vectors=_listed(plan.vectors), judges=_listed(plan.judges))
    trials, remarks = sweeps_trials.opened(workspace, trials_of(plan))
    runs = [sweeps_trials.names_of(workspace, trial) for trial in trials]
    if len({vectors for _, _, vectors in runs}) < len(plan.vectors):
        raise NorLexError("Two of the vector models have the same name.")
    named = plan._replace(
        corpus=_name(plan.corpus),
        vectors=list(map(_name, plan.vectors)),
        judges=list(map(_name, plan.judges)),
        seeds=_name(plan.seeds),
    )
    remarks += _learned_from_remarks(workspace, trials)
    sweep_id = digest([plan.kind, runs])[:ID_LENGTH]
    return trials, {"id": sweep_id, "plan": named._asdict(), "runs": runs, "remarks": remarks}


def _learned_from_remarks(workspace: Workspace, trials: list[Trial]) -> Iterator[str]:
    if not (trial := trials[0]).growth:
        return
    models = map(workspace.vectors, {one.vectors for one in trials})
    records = inherited(workspace.lexicon(trial.seeds), *models)
    if trial.tuning:
        corpus = workspace.corpus(trial.corpus)
        records += (corpus.record_of(corpus.labelled("train", trial.tuning.labels).rows),)
    for judge in map(workspace.corpus, trial.judges):
        rows = judge.labelled("dev", trial.labels).rows
        if seen := judge.were_learned_from(rows, SimpleNamespace(learned_from=records)).sum():
            yield (
                f"The seeds or the vectors have learned from {seen:,} of the {len(rows):,} scored "
                f"documents of {judge.name!r}, so those figures may be too high."
            )


def _rows_of(run: Run) -> list[dict[str, Any]]:
    if not run.tuning:
        return [{"vectors": run.vectors, "k": run.k, **step._asdict()} for step in run.steps[1:]]
    return [
        {
            "run": run.label,
            "settings": run.tuning,
            "epochs": len(run.cnn.get("history", ())),
            "cnn_accuracy": run.cnn.get("accuracy"),
            "cnn_balanced_accuracy": run.cnn.get("balanced_accuracy"),
            **(run.steps[-1]._asdict() if run.steps else {}),
            "seconds": run.seconds,
            "failure": run.failure,
        }
    ]


def _records(workspace: Workspace) -> dict[str, dict[str, Any]]:
    cache = Cache(workspace.database, FOLDER)
    return {key: found.about for key in cache.newest_first() if (found := cache.get(key))}


def _so_far(workspace: Workspace, record: dict[str, Any]) -> Sweep:
    runs = [
        run._replace(label=label, vectors=vectors)
        for key, label, vectors in record["runs"]
        if (run := sweeps_trials.cached_run(workspace, key))
    ]
    return _sweep_of(record, runs)


def _sweep_of(record: dict[str, Any], runs: list[Run]) -> Sweep:
    remarks = record["remarks"] + [f"{run.label}: {run.failure}" for run in runs if run.failure]
    return Sweep(record["id"], Plan(**record["plan"]), runs, len(record["runs"]), remarks)


def _listed(named: Any) -> list[Any]:
    return [named] if isinstance(named, str | Path | Vectors | Corpus) else list(named)


def _name(named: Named | Corpus | Vectors | Lexicon) -> str:
    return str(named) if isinstance(named, str | Path) else named.name
