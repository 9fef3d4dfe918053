"""Any list of fine-tunings and expansions, run side by side.

A run is cached under a digest of its data and settings, so whoever asks for the same trial finds
it, and nobody finds a run on data that has since changed.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.embed.cnn.inputs import FineTuning, Task
from norlex_core.embed.finetuning import Moved, origin_of, task_of, with_moved
from norlex_core.embed.sweep_runs import PreparedTrial, Run
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import Evaluation, evaluate
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.expansion_steps import Step, without_other_documents
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited, records_as_json, records_from_json
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.executors import check_scheduler, check_workers, run_all
from norlex_core.workspace.jobs.parcel import stop_if_abandoned
from norlex_core.workspace.store.cache import REVISION, Cache, digest
from norlex_core.workspace.workspace import Named, Workspace

RUNS, MOVED_VECTORS = "sweeps/runs", "sweeps/vectors"  # Apart, so that listing runs is quick.


class Trial(NamedTuple):
    label: str
    vectors: Named | Vectors
    corpus: Named | Corpus = builtin.SAMPLE  # What the CNN learns from.
    tuning: FineTuning | None = None  # None trains no CNN.
    second: Named | Vectors | None = None  # The CNN's static channel.
    growth: Growth | None = None  # None grows no lexicon.
    seeds: Named | Lexicon = builtin.SEEDS
    judges: Sequence[Named | Corpus] = ()  # Whose dev splits score the lexicon. Default: `corpus`.
    labels: str = DEFAULT_SCHEME
    rule: Rule = Rule.WEIGHTED


def run_trials(
    workspace: Workspace,
    trials: Sequence[Trial],
    scheduler: str = "",
    workers: int | None = None,
    progress: Progress = silent,
    on_checked: Callable[[], None] = lambda: None,
) -> list[Run]:
    """A run for each trial, in their order. Nothing runs until every trial has been checked."""
    check_workers(workers)
    trials, _ = opened(workspace, trials)
    names = [names_of(workspace, trial) for trial in trials]
    by_key = {key: trial for (key, _, _), trial in zip(names, trials, strict=True)}
    runs = {key: run for key in by_key if (run := cached_run(workspace, key))}
    left = {key: trial for key, trial in by_key.items() if key not in runs}
    check_scheduler(scheduler if left else "")
    work = dict(zip(left, prepared(workspace, list(left.values())), strict=True))
    on_checked()
    earlier = len(runs)
    finished = f"of {len(by_key)} runs finished" + (f", {earlier} of them earlier" if runs else "")
    progress(0, f"{earlier} {finished}")
    with closing(run_all(_run, work, list(work), scheduler, workers)) as finishing:
        for key, (run, moved) in finishing:
            if (network := work[key].network) and moved and len(moved.rows):
                corpus, parent, second = _network_inputs(workspace, left[key])
                origin = origin_of(corpus, parent, network[1], second)
                origin["parent_digest"] = digest(parent)
                Cache(workspace.database, MOVED_VECTORS).put(key, origin, **moved._asdict())
            Cache(workspace.database, RUNS).put(key, run._asdict())  # Last: it says "finished".
            runs[key] = run
            # The share is of what was left, since the time to go is worked out from it.
            progress((len(runs) - earlier) / len(left), f"{len(runs)} {finished}")
    return [runs[key]._replace(key=key, label=label, vectors=name) for key, label, name in names]


def vectors_of(workspace: Workspace, run: Run, parent: Named | Vectors | None = None) -> Vectors:
    """What a run made of its vectors. `parent` is needed where the workspace lacks them."""
    start = workspace.vectors(run.vectors if parent is None else parent)
    if run.tuning.get("mode", "static") == "static":
        return start
    if not (cached := Cache(workspace.database, MOVED_VECTORS).get(run.key)):
        raise NorLexError(f"No fine-tuned vectors are kept for the run {run.label!r}.")
    origin = cached.about | run.cnn
    if origin.pop("parent_digest") != digest(start):
        raise NorLexError(f"The vectors {start.name!r} are not those that the run started from.")
    # The run may have been made from the same vectors under another name, with other records.
    records = inherited(*records_from_json(origin["learned_from"]), start)
    origin |= {"parent": start.name, "learned_from": records_as_json(records)}
    return with_moved(start, f"{start.name}-cnn", Moved(**cached.arrays), origin)


def cached_run(workspace: Workspace, key: str) -> Run | None:
    if not (cached := Cache(workspace.database, RUNS).get(key)):
        return None
    return Run(**cached.about)._replace(key=key, steps=[Step(*s) for s in cached.about["steps"]])


def opened(workspace: Workspace, trials: Sequence[Trial]) -> tuple[list[Trial], list[str]]:
    """The trials with objects in place of names, so that a file is read once, and any remarks."""
    language, remarks = workspace.language_of(trials[0].vectors) if trials else "no", []
    vectors = cache(partial(workspace.vectors, language=language))
    lexicon = cache(partial(workspace.lexicon, language=language))
    trained_on = {trial.corpus for trial in trials if trial.tuning}

    @cache
    def corpus(named: Named | Corpus) -> Corpus:
        found = workspace.corpus(named, language)
        if found.is_illustration:
            remarks.append(builtin.ILLUSTRATION)
        if named not in trained_on or found.has_splits:
            return found
        remarks.append(f"The corpus {found.name!r} has no splits, and got seeded ones.")
        return found.with_splits()

    def open_one(trial: Trial) -> Trial:
        if not (trial.tuning or trial.growth):
            raise NorLexError(f"The trial {trial.label!r} has neither a tuning nor a growth.")
        if trial.growth:
            judges = tuple(dict.fromkeys(map(corpus, trial.judges or [trial.corpus])))
            if len({judge.name for judge in judges}) < len(judges):
                raise NorLexError("Two of the corpora to score on have the same name.")
            trial = trial._replace(
                seeds=lexicon(trial.seeds), judges=judges, rule=Rule.of(trial.rule)
            )
        if trial.tuning:
            trial.tuning.check()
            second = vectors(trial.second) if trial.second else None
            trial = trial._replace(corpus=corpus(trial.corpus), second=second)
        return trial._replace(vectors=vectors(trial.vectors))

    return list(map(open_one, trials)), remarks


def names_of(workspace: Workspace, trial: Trial) -> tuple[str, str, str]:
    """The `key`, `label` and `vectors` of an opened trial's run."""
    network = trial.tuning and [trial.tuning, trial.corpus, trial.second]
    judges = trial.growth and {workspace.corpus(judge).name: judge for judge in trial.judges}
    lexicon = trial.growth and [trial.growth, trial.seeds, judges, trial.labels, trial.rule]
    key = digest([REVISION, trial.vectors, network, lexicon])
    return key, trial.label, workspace.vectors(trial.vectors).name


def prepared(workspace: Workspace, trials: Sequence[Trial]) -> list[PreparedTrial]:
    """Checks opened trials, and does once what several of them need."""
    tasks: dict[tuple[object, ...], Task] = {}
    without_caches = cache(replace)

    @cache
    def start(corpus: Corpus, seeds: Lexicon, labels: str, rule: Rule) -> Evaluation:
        empty = Lexicon(seeds.name, language=seeds.language)
        return without_other_documents(evaluate(empty, corpus, "dev", labels, rule))

    def prepare(trial: Trial) -> PreparedTrial:
        network, expansion, starts = None, None, []
        if tuning := trial.tuning:
            corpus, vectors, second = inputs = _network_inputs(workspace, trial)
            alike = *inputs, tuning.labels, tuning.validation_share, tuning.mode == "two-channel"
            if alike not in tasks:
                tasks[alike], _ = task_of(corpus, vectors, tuning, second)
            network = tasks[alike], tuning.filled_in(tasks[alike])
        if trial.growth:
            seeds, vectors = workspace.lexicon(trial.seeds), workspace.vectors(trial.vectors)
            expand(seeds, vectors, trial.growth._replace(iterations=0, plain=True))  # Only checks.
            expansion = (
                without_caches(seeds),
                without_caches(vectors),
                trial.growth,
                builtin.counts(),
            )
            judges = map(workspace.corpus, trial.judges)
            starts = [start(judge, seeds, trial.labels, trial.rule) for judge in judges]
        return PreparedTrial(network, expansion, starts)

    return list(map(prepare, trials))


def _network_inputs(workspace: Workspace, trial: Trial) -> tuple[Corpus, Vectors, Vectors | None]:
    second = workspace.vectors(trial.second) if trial.second else None
    return workspace.corpus(trial.corpus), workspace.vectors(trial.vectors), second


def _run(work: Mapping[str, PreparedTrial], key: str) -> tuple[Run, Moved | None]:
    return work[key].run(stop_if_abandoned)
