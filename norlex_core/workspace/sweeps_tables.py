"""A sweep as one flat table and one sentence, the same on the page and on the command line."""

from collections import defaultdict
from statistics import fmean, stdev
from typing import Any

from norlex_core.embed.sweep_runs import Run
from norlex_core.embed.sweep_settings import STATIC
from norlex_core.induce.expansion_steps import Step
from norlex_core.workspace.sweeps import Sweep

MEASURES = {"balanced_accuracy": "Balanced accuracy", "accuracy": "Accuracy"}


def table_of(sweep: Sweep, measure: str) -> list[dict[str, Any]]:
    """Figures are in percent. A search has its best run first."""
    if sweep.plan.kind == "expansion":
        return [
            {"Vectors": run.vectors, "Neighbours": run.k, "Iterations": step.iterations}
            | _lexicon(step, measure)
            for run in sweep.runs
            for step in run.steps[1:]
        ]
    runs = ranked(sweep.runs, measure) if sweep.plan.kind == "search" else sweep.runs
    return [
        {"Run": run.label, "Epochs": len(run.cnn["history"]), "CNN": _percent(run.cnn[measure])}
        | (_lexicon(run.steps[-1], measure) if run.steps else {})
        | {"Seconds": run.seconds}
        for run in runs
        if run.cnn
    ]


def ranked(runs: list[Run], measure: str) -> list[Run]:
    """The networks that did not diverge, the best first."""
    return sorted((run for run in runs if run.cnn), key=lambda run: -run.cnn[measure])


def by_value(runs: list[Run], setting: str, measure: str) -> dict[Any, list[float]]:
    """The networks' figures for each value of a setting. A run counts for each of its sizes."""
    figures = defaultdict(list)
    for run in runs:
        values = run.tuning[setting]
        for value in values if isinstance(values, list) else [values]:
            figures[value].append(run.cnn[measure])
    return dict(sorted(figures.items()))


def figures_of(step: Step, measure: str) -> dict[str, float]:
    """By corpus."""
    return getattr(step, measure)


def best_lexicon(runs: list[Run], measure: str) -> tuple[Run, Step]:
    """By the mean over the corpora."""
    grown = [(run, step) for run in runs for step in _counted_steps(run)]
    return max(grown, key=lambda pair: _mean(pair[1], measure))


def summary_of(sweep: Sweep, measure: str) -> str:
    runs, name = [run for run in sweep.runs if not run.failure], MEASURES[measure].lower()
    if not runs:
        return "No run has given a result."
    if runs[0].steps:
        run, step = best_lexicon(runs, measure)
        over = ", averaged over the corpora" if len(step.accuracy) > 1 else ""
        best = f"{_mean(step, measure):.1%} {name} on the practice documents{over}"
        if not run.tuning:
            return (
                f"Best lexicon: {run.vectors} with {run.label} after iteration {step.iterations}, "
                f"at {best}. The seeds alone have {_mean(run.steps[0], measure):.1%}."
            )
        if run.label == STATIC:
            return f"No lexicon beats that of the static vectors, at {best}."
        static = [_mean(one.steps[-1], measure) for one in runs if one.label == STATIC]
        against = f" The static vectors give {static[0]:.1%}." if static else ""
        return f"Best lexicon: {run.label}, at {best}.{against}"

    runs = ranked(runs, measure)
    figures = [run.cnn[measure] for run in runs]
    texts = sum(sum(row.values()) for row in runs[0].cnn["confusion"].values())
    where = f"{name} on {texts:,} validation texts"
    if sweep.plan.kind == "search":
        return f"Best network: {runs[0].label}, at {figures[0]:.1%} {where}."
    spread = (
        f", with a standard deviation of {100 * stdev(figures):.1f} points" if len(runs) > 1 else ""
    )
    return f"From {figures[-1]:.1%} to {figures[0]:.1%} {where}. Mean {fmean(figures):.1%}{spread}."


def _counted_steps(run: Run) -> list[Step]:
    """After a CNN only the last iteration counts, and the seeds do only where nothing grew."""
    _, *grown = run.steps
    return grown if grown and not run.tuning else [run.steps[-1]]


def _lexicon(step: Step, measure: str) -> dict[str, Any]:
    figures = figures_of(step, measure).items()
    return {"Words": step.size} | {f"Lexicon on {name}": _percent(value) for name, value in figures}


def _mean(step: Step, measure: str) -> float:
    return fmean(figures_of(step, measure).values())


def _percent(share: float) -> float:
    return round(100 * share, 2)
