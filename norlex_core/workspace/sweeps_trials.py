"""Any list of fine-tunings and expansions, run side by side. Finished runs are not made again."""

import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from typing import Any, NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.embed import finetuning
from norlex_core.embed.checks import check_choice
from norlex_core.embed.finetuning import FineTuning, Task
from norlex_core.embed.trials import Materials, Order, Run, carry_out
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.expansion_steps import Judge
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.executors import run_all
from norlex_core.workspace.jobs.parcel import stop_if_abandoned
from norlex_core.workspace.sweeps_store import Planned, Store
from norlex_core.workspace.workspace import Named, Workspace

REVISION = 1  # Raise it when a change to the methods makes the kept runs wrong.


class Trial(NamedTuple):
    label: str
    vectors: Named | Vectors
    corpus: Named | Corpus = builtin.SAMPLE  # What the CNN learns from.
    tuning: FineTuning | None = None  # None trains no CNN.
    second: Named | Vectors | None = None  # The CNN's static channel.
    growth: Growth | None = None  # None grows no lexicon.


class Judging(NamedTuple):
    """What lexicons grow from, and whose dev splits score them."""

    corpora: Sequence[Named | Corpus] = ()
    seeds: Named | Lexicon = builtin.SEEDS
    labels: str = DEFAULT_SCHEME
    rule: str = Rule.WEIGHTED


def run_trials(
    workspace: Workspace,
    trials: Sequence[Trial],
    judging: Judging | None = None,
    scheduler: str = "",
    workers: int | None = None,
    progress: Progress = silent,
) -> list[Run]:
    """A run for each trial, in their order."""
    return Batch(workspace, trials, judging or Judging()).run(scheduler, workers, progress)


def vectors_of(workspace: Workspace, run: Run, parent: Named | Vectors | None = None) -> Vectors:
    """What a run made of its vectors. `parent` is needed where the workspace lacks them."""
    start = workspace.vectors(parent or run.vectors)
    if run.tuning.get("mode", "static") == "static":
        return start
    moved, origin = Store(workspace).moved(run)
    if origin.pop("parent_digest") != _digest_of(start):
        raise NorLexError(f"The vectors {start.name!r} are not those that the run started from.")
    return finetuning.with_moved(start, f"{start.name}-cnn", moved, origin | run.cnn)


class Batch:
    """Making one checks every trial, and gathers what the workers will need."""

    def __init__(self, workspace: Workspace, trials: Sequence[Trial], judging: Judging) -> None:
        self._store, self._judging = Store(workspace), judging
        language = workspace.language_of(trials[0].vectors) if trials else "no"
        self._vectors = cache(partial(workspace.vectors, language=language))
        self._corpus = cache(lambda named: self._open(workspace.corpus(named, language), named))
        self._learned_from = {trial.corpus for trial in trials if trial.tuning}
        self._digest_of = cache(_digest_of)
        self._tasks: dict[tuple[Any, ...], str] = {}
        self.remarks: list[str] = []

        seeds = replace(workspace.lexicon(judging.seeds, language))  # Without its caches.
        growths = [trial.growth for trial in trials if trial.growth]
        judges = self._judges(seeds) if growths else []
        counts = builtin.counts() if growths else None
        self.materials = Materials({}, {}, seeds, judges, counts)
        self._judged_by = _digest([repr(list(seeds)), *map(_digest_of_judge, judges)])
        self.orders = [self._order(trial) for trial in trials]
        self._trials = {order.key: trial for order, trial in zip(self.orders, trials, strict=True)}
        self.planned = [
            Planned(order.key, trial.label, self._vectors(trial.vectors).name)
            for order, trial in zip(self.orders, trials, strict=True)
        ]

    def run(self, scheduler: str, workers: int | None, progress: Progress) -> list[Run]:
        runs = {run.key: run for run in map(self._store.run, self.planned) if run}
        left = list({order.key: order for order in self.orders if order.key not in runs}.values())
        kept, total = len(runs), len(runs) + len(left)
        earlier = f", {kept} of them earlier" if kept else ""
        progress(0, f"{kept} of {total} runs finished{earlier}")
        task = partial(carry_out, progress=stop_if_abandoned)
        with closing(run_all(task, self.materials, left, scheduler, workers)) as finishing:
            for order, (run, moved) in finishing:
                self._store.add_run(run, moved, self._origin(order) if moved else {})
                runs[order.key] = run
                # The share is of what was left, since the time to go is worked out from it.
                done = (len(runs) - kept) / len(left)
                progress(done, f"{len(runs)} of {total} runs finished{earlier}")
        return [runs[key]._replace(label=label, vectors=name) for key, label, name in self.planned]

    def _open(self, corpus: Corpus, named: Named | Corpus) -> Corpus:
        if corpus.is_illustration:
            self.remarks.append(builtin.ILLUSTRATION)
        if named not in self._learned_from or corpus.has_splits:
            return corpus
        self.remarks.append(f"The corpus {corpus.name!r} has no splits, and got seeded ones.")
        return corpus.with_splits()

    def _judges(self, seeds: Lexicon) -> list[Judge]:
        corpora = list(dict.fromkeys(map(self._corpus, self._judging.corpora)))
        if not corpora:
            raise NorLexError("Name a corpus to score the lexicons on.")
        if len({corpus.name for corpus in corpora}) < len(corpora):
            raise NorLexError("Two of the corpora to score on have the same name.")
        check_choice("rule", self._judging.rule, list(Rule))
        for corpus in corpora:
            check_same_language(seeds, corpus)
        return [Judge.of(one, self._judging.labels, Rule(self._judging.rule)) for one in corpora]

    def _order(self, trial: Trial) -> Order:
        vectors, task, tuning, digest = self._vectors(trial.vectors), "", trial.tuning, ""
        if not (tuning or trial.growth):
            raise NorLexError(f"The trial {trial.label!r} has neither a tuning nor a growth.")
        if tuning:
            finetuning.check_settings(tuning)
            task = self._task(trial, tuning)
            tuning = finetuning.filled_in(tuning, self.materials.tasks[task])
        if trial.growth:
            # Without a search, this only checks.
            expand(self.materials.seeds, vectors, trial.growth._replace(iterations=0, plain=True))
            digest = self._digest_of(vectors)
            self.materials.vectors.setdefault(digest, replace(vectors))
        judged = trial.growth and (trial.growth, self._judged_by)
        key = _digest([json.dumps([REVISION, self._digest_of(vectors), task, tuning, judged])])
        return Order(key, digest, task, tuning, trial.growth)

    def _task(self, trial: Trial, tuning: FineTuning) -> str:
        """The texts are prepared once for all the trials that read them alike."""
        corpus, vectors, second = inputs = self._inputs(trial)
        alike = *inputs, tuning.labels, tuning.validation_share, tuning.mode == "two-channel"
        if alike not in self._tasks:
            task, _ = finetuning.task_of(corpus, vectors, tuning, second)
            self._tasks[alike] = _digest_of_task(task)
            self.materials.tasks[self._tasks[alike]] = task
        return self._tasks[alike]

    def _inputs(self, trial: Trial) -> tuple[Corpus, Vectors, Vectors | None]:
        second = self._vectors(trial.second) if trial.second else None
        return self._corpus(trial.corpus), self._vectors(trial.vectors), second

    def _origin(self, order: Order) -> dict[str, Any]:
        assert order.tuning
        corpus, vectors, second = self._inputs(self._trials[order.key])
        origin = finetuning.origin_of(corpus, vectors, order.tuning, second)
        return origin | {"parent_digest": self._digest_of(vectors)}


def _digest_of(vectors: Vectors) -> str:
    return _digest(["\n".join(vectors.words), vectors.unit, vectors.lengths])


def _digest_of_task(task: Task) -> str:
    return _digest(
        [task.tuned, task.static, task.rows, task.is_positive, task.is_validation, *task.texts]
    )


def _digest_of_judge(judge: Judge) -> str:
    tokens = judge.corpus.index.tokens
    readings = tokens.readings
    words = "\n".join([judge.corpus.name, judge.rule, *readings.forms, *readings.lemmas])
    places = tokens.ids, tokens.opens_sentence, tokens.bounds
    return _digest([words, readings.classes, *places, *judge.documents])


def _digest(parts: Iterable[Any]) -> str:
    """Of texts and arrays."""
    whole = sha256()
    for part in parts:
        content = part.encode(errors="replace") if isinstance(part, str) else part.ravel()
        whole.update(sha256(content).digest())
    return whole.hexdigest()[:24]
