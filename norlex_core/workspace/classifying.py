"""Runs the grid of classifiers and feature sets, and keeps the last run for the page."""

from dataclasses import fields
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from norlex_core.classify.results import Cell, Feature, Grid
from norlex_core.classify.settings import GridSettings
from norlex_core.classify.splitting import divide
from norlex_core.corpus import Corpus
from norlex_core.labels import SCHEMES
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent, stage
from norlex_core.workspace import builtin
from norlex_core.workspace.executors import check_scheduler, check_workers, run_all
from norlex_core.workspace.store.cache import REVISION, Cache, digest
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.workspace import Named, Workspace

FOLDER = "classify"
SMALL = 50_000  # Tokens. A grid of no more is done before other processes would have started.
MOST_WORKERS = 3  # Unless more are asked for. Each holds its own copy of the features.
_FEATURES_SHARE = 0.3  # Of the time.


class LastRun(NamedTuple):
    grid: Grid
    is_current: bool  # False once the lexicon scores otherwise than it did.


def classify(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    corpus: Named | Corpus,
    scheduler: str = "",
    progress: Progress = silent,
    workers: int | None = None,
    **chosen: Any,
) -> Grid:
    """Takes the fields of `GridSettings`. A run on the test split is recorded."""
    settings = GridSettings.given(chosen)
    lexicon = workspace.lexicon(lexicon, workspace.language_of(corpus, Kind.CORPUS))
    corpus = workspace.corpus(corpus, lexicon.language)
    if corpus.own_cuts and settings.labels in SCHEMES:  # A named scheme would change nothing.
        settings = settings._replace(labels=str(corpus.own_cuts))
    parts = divide(corpus, settings, lexicon)
    check_workers(workers)
    check_scheduler(scheduler)
    progress(0, "Reading the documents")
    from joblib import cpu_count

    from norlex_core.classify.fitting import blocks_of, fit_cell  # scikit-learn is slow to import.

    blocks = blocks_of(lexicon, corpus, parts, settings, stage(progress, 0, _FEATURES_SHARE))
    shared, report = (blocks, parts, settings), stage(progress, _FEATURES_SHARE, 1)
    models = list(product(settings.feature_sets, settings.classifiers))
    report(0, "Fitting the classifiers")
    if is_small(corpus) and not scheduler:
        with threadpool_limits(1):
            cells = {model: fit_cell(shared, model) for model in models}
    else:
        cells, workers = {}, workers or min(MOST_WORKERS, cpu_count())
        slowest_first = sorted(models, key=lambda one: (one[1] != "mlp", "tfidf" not in one[0]))
        for model, cell in run_all(fit_cell, shared, slowest_first, scheduler, workers):
            cells[model] = cell
            report(len(cells) / len(models), "Fitting the classifiers")

    remarks = [*corpus.remarks, *parts.remarks]
    if corpus.is_illustration:
        remarks.append(builtin.ILLUSTRATION)
    if parts.split != "test" and corpus.name in workspace.tuned_on(lexicon):
        remarks.append("Tuned on: some decisions were made from the practice (dev) documents.")
    if parts.split == "test" and not len(parts.dev):
        remarks.append("There are no dev documents to choose a model on, so it is chosen on test.")
    ordered, size = tuple(map(cells.__getitem__, models)), len(parts.train)
    grid = Grid(lexicon.name, corpus.name, settings, parts.split, size, ordered, tuple(remarks))
    if grid.split == "test":  # Beside the lexicons' own runs, with the model in the rule's place.
        best = grid.chosen
        own = {"rule": best.title, "balanced_accuracy": best.auc_of_labels}
        workspace.record_test_run(grid.row_of(best) | own)
    return grid


def classify_as_job(
    workspace: Workspace, lexicon: str, corpus: str, progress: Progress = silent, **chosen: Any
) -> str:
    used = workspace.lexicon(lexicon), workspace.corpus(corpus)
    grid = classify(workspace, *used, progress=progress, **chosen)
    keep_run(workspace, *used, grid)
    return f"The classifiers are ready for {lexicon} on {corpus} ({grid.split})."


def is_small(corpus: Corpus) -> bool:
    return len(corpus.index.tokens.ids) <= SMALL


def keep_run(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, grid: Grid) -> None:
    about = {field.name: getattr(grid, field.name) for field in fields(grid)} | {
        "settings": grid.settings._asdict(),
        "cells": [(c.features, c.classifier, c.heaviest, c.dev_auc) for c in grid.cells],
        "made_from": _state_of(lexicon),
    }
    key, scores = _key(lexicon, corpus, grid.settings), np.array([c.scores for c in grid.cells])
    Cache(workspace.database, FOLDER).put(key, about, gold=grid.cells[0].gold, scores=scores)


def last_run(
    workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: GridSettings
) -> LastRun | None:
    if not (stored := Cache(workspace.database, FOLDER).get(_key(lexicon, corpus, settings))):
        return None
    about, gold, scores = stored.about, stored.arrays["gold"], stored.arrays["scores"]
    is_current = about.pop("made_from") == _state_of(lexicon)
    cells = tuple(
        Cell(features, name, gold, own, tuple(Feature(*one) for one in heaviest), dev_auc)
        for (features, name, heaviest, dev_auc), own in zip(about["cells"], scores, strict=True)
    )
    about |= {"settings": settings, "cells": cells, "remarks": tuple(about["remarks"])}
    return LastRun(Grid(**about), is_current)


def _key(lexicon: Lexicon, corpus: Corpus, settings: GridSettings) -> str:
    return digest([lexicon.name, corpus.name, corpus, settings._asdict()])


def _state_of(lexicon: Lexicon) -> str:
    return digest([REVISION, lexicon, lexicon.learned_from])
