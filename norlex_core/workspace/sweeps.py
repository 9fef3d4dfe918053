"""The thesis's five sweeps, from the page, the command line or Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.embed import designs
from norlex_core.embed.checks import check_choice, check_whole
from norlex_core.embed.finetuning import PRESETS, check_settings
from norlex_core.embed.trials import Run, carry_out
from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import Growth
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule
from norlex_core.settings import with_changes
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.executors import check_scheduler, check_workers
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.sweeps_store import Record, Store
from norlex_core.workspace.sweeps_trials import Batch, Judging, Trial
from norlex_core.workspace.workspace import Named, Workspace

TITLES = {
    "expansion": "Expansion settings",
    "search": "Random search",
    "variance": "Variance over seeds",
    "unfreezing": "Unfreezing",
    "optimisers": "Optimisers",
}
RUNS = {"search": 250, "variance": 10}  # These take a number of runs, and grow no lexicons.
MAX_RUNS = 2000
BASES = {
    "search": PRESETS["baseline"]._replace(mode="static"),
    "variance": PRESETS["baseline"]._replace(mode="static"),
    "unfreezing": PRESETS["best"]._replace(frozen_epochs=0),
    "optimisers": PRESETS["best"]._replace(frozen_epochs=0),
}
VARIED = {
    "search": ("filter_sizes", "filters", "dropout"),
    "variance": (),
    "unfreezing": ("mode", "frozen_epochs"),
    "optimisers": ("mode", "optimiser", "learning_rate"),
}


class Plan(NamedTuple):
    kind: str
    corpus: Named | Corpus = builtin.SAMPLE
    vectors: Sequence[Named | Vectors] = (builtin.VECTORS,)  # Several only for "expansion".
    judges: Sequence[Named | Corpus] = ()  # Whose dev splits score lexicons. Default: `corpus`.
    seeds: Named | Lexicon = builtin.SEEDS
    labels: str = DEFAULT_SCHEME
    plain: bool = False
    rule: str = Rule.WEIGHTED
    runs: int | None = None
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
    **plan: Any,
) -> Sweep:
    """Takes the fields of `Plan`. The same call resumes a sweep that was interrupted."""
    check_workers(workers)
    progress(0, "Preparing the runs")
    batch, record = prepare(workspace, Plan(kind, **plan))
    if not all(map(Store(workspace).run, record.runs)):
        check_scheduler(scheduler)
    Store(workspace).add_record(record)
    return _sweep_of(record, batch.run(scheduler, workers, progress))


def sweep_as_job(workspace: Workspace, progress: Progress = silent, **plan: Any) -> str:
    found = sweep(workspace, progress=progress, **plan)
    return f"{found.title}: all {found.total} runs are finished, under Sweeps on the Train page."


def preview(workspace: Workspace, plan: Plan) -> Sweep:
    """A small sweep in this process. Nothing is stored."""
    batch, record = prepare(workspace, plan)
    runs = [
        carry_out(batch.materials, order)[0]._replace(label=planned.label, vectors=planned.vectors)
        for order, planned in zip(batch.orders, batch.planned, strict=True)
    ]
    return _sweep_of(record, runs)


def kept_sweeps(workspace: Workspace, kind: str = "") -> list[Sweep]:
    """As far as each has come, the one that was last started first."""
    store = Store(workspace)
    return [_so_far(store, one) for one in store.records() if kind in ("", one.plan["kind"])]


def kept_sweep(workspace: Workspace, sweep_id: str) -> Sweep:
    store = Store(workspace)
    return _so_far(store, store.record(sweep_id))


def remove_sweep(workspace: Workspace, sweep_id: str) -> None:
    Store(workspace).remove(sweep_id)


def can_resume(workspace: Workspace, plan: Plan) -> bool:
    """Whether all that a kept plan names is in the workspace, and not in files."""
    named: dict[Kind, set[Any]] = {
        Kind.CORPUS: {plan.corpus, *plan.judges},
        Kind.VECTORS: set(plan.vectors),
        Kind.LEXICON: {plan.seeds},
    }
    return all(names <= set(workspace.names(kind)) for kind, names in named.items())


def prepare(workspace: Workspace, plan: Plan) -> tuple[Batch, Record]:
    """Checks all that can be checked before the first run."""
    plan = plan._replace(vectors=_listed(plan.vectors), judges=_listed(plan.judges))
    judging = Judging(plan.judges or [plan.corpus], plan.seeds, plan.labels, plan.rule)
    batch = Batch(workspace, trials_of(plan), judging)
    models = [planned.vectors for planned in batch.planned]
    if len(set(models)) < len(plan.vectors):
        raise NorLexError("Two of the vector models have the same name.")
    stored = plan._replace(
        corpus=_name(plan.corpus),
        vectors=list(map(_name, plan.vectors)),
        judges=list(map(_name, plan.judges)),
        seeds=_name(plan.seeds),
    )
    digest = sha256(repr([plan.kind, batch.planned]).encode()).hexdigest()
    return batch, Record(digest[:8], stored._asdict(), batch.planned, batch.remarks)


def trials_of(plan: Plan) -> list[Trial]:
    check_choice("sweep", plan.kind, TITLES)
    if plan.runs is not None and plan.kind not in RUNS:
        raise NorLexError(f"Only {' and '.join(RUNS)} take a number of runs.")
    if plan.frozen and plan.kind != "unfreezing":
        raise NorLexError("Only unfreezing takes numbers of frozen epochs to try.")
    if plan.judges and plan.kind in RUNS:
        raise NorLexError(f"The sweep {plan.kind} grows no lexicons for another corpus to score.")
    if not plan.vectors or (len(plan.vectors) > 1 and plan.kind != "expansion"):
        raise NorLexError("Name one vector model. Only expansion takes several.")
    if plan.kind == "expansion":
        if plan.settings:
            raise NorLexError(f"Expansion trains no network to set {', '.join(plan.settings)} in.")
        growths = designs.expansions(plan.plain)
        return [Trial(f"k = {g.k}", model, growth=g) for model in plan.vectors for g in growths]
    growth = None if plan.kind in RUNS else Growth(plain=plan.plain)
    return [
        Trial(label, plan.vectors[0], plan.corpus, tuning, growth=growth)
        for label, tuning in _design_of(plan).items()
    ]


def _design_of(plan: Plan) -> designs.Design:
    chosen = dict(plan.settings or {})
    for name in chosen.keys() & VARIED[plan.kind]:
        raise NorLexError(f"The sweep {plan.kind} varies {name}, so it cannot be set.")
    base = with_changes(BASES[plan.kind]._replace(labels=plan.labels), chosen)
    check_settings(base._replace(filter_sizes=(1,)) if plan.kind == "search" else base)
    if plan.kind == "unfreezing":
        return designs.unfreezing(base, plan.frozen)
    if plan.kind == "optimisers":
        return designs.optimisers(base, chosen.get("epochs", designs.SGD_EPOCHS))
    runs = RUNS[plan.kind] if plan.runs is None else plan.runs
    check_whole("The number of runs", runs, 1, MAX_RUNS)
    return (designs.random_search if plan.kind == "search" else designs.variance)(base, runs)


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


def _so_far(store: Store, record: Record) -> Sweep:
    return _sweep_of(record, [run for run in map(store.run, record.runs) if run])


def _sweep_of(record: Record, runs: list[Run]) -> Sweep:
    failures = [f"{run.label}: {run.failure}" for run in runs if run.failure]
    return Sweep(record.id, Plan(**record.plan), runs, len(record.runs), record.remarks + failures)


def _listed(named: Any) -> list[Any]:
    return [named] if isinstance(named, str | Path | Vectors | Corpus) else list(named)


def _name(named: Named | Corpus | Vectors | Lexicon) -> str:
    return str(named) if isinstance(named, str | Path) else named.name
