"""What takes long to train: word vectors, and the CNNs on top of them. All of it is cached."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.embed import designs
from norlex_core.embed.examples import both_sides, validation_split
from norlex_core.embed.finetuning import VALIDATION_SEED, FineTuning, Task, task_of, train_network
from norlex_core.embed.training import Training, train_vectors
from norlex_core.embed.trials import Run
from norlex_core.errors import NorLexError
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.reproduce import inputs, quick
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import Experiment, Model
from norlex_core.workspace.reproduce.results import Input
from norlex_core.workspace.store.cache import REVISION, Cache, digest
from norlex_core.workspace.sweeps_trials import Trial, run_trials

FOLDER = "reproduce"
SEARCHED = 250


@once
def trained(context: Context, training: Training, on_news: bool) -> Vectors:
    original = f"news-{'skipgram' if training.skip_gram else 'cbow'}-{training.dimensions}"
    if on_news and (name := inputs.found(context, original)):
        vectors = context.workspace.vectors(name)
        used = Input(name, _shape(vectors))
    elif (corpus := inputs.found(context, inputs.NOREC)) == builtin.SAMPLE:  # Far too small.
        vectors = builtin.vectors(builtin.VECTORS)
        about = f"CBOW on all words, {_shape(vectors)}"
        used = Input(f"built-in {vectors.name}", about, _title(training), ("norlex get norec",))
    else:
        training = quick.training(training) if context.quick else training
        vectors = _train(context, context.workspace.corpus(corpus), training)
        epochs = "1 epoch" if training.epochs == 1 else f"{training.epochs} epochs"
        used = Input(vectors.name, f"{_shape(vectors)}, {epochs} over the whole training split")
    if on_news:
        inputs.note_use(context, original, used.name, used.about)
    else:
        context.used.append(used)
    return vectors


def cnns_of(context: Context, experiment: Experiment) -> list[Model]:
    """Its own CNN, or all those of its random search, or none."""
    model = experiment.model
    if not (model and model.tuning):
        return []
    if experiment.rank is None:
        return [model]
    design = designs.random_search(model.tuning, quick.SEARCHED if context.quick else SEARCHED)
    return [model._replace(tuning=tuning) for tuning in design.values()]


def run_together(context: Context, models: Iterable[Model]) -> None:
    """Side by side, ahead of `run`, which then says what is wrong with any that are left."""
    trials = {}
    for model in models:
        with suppress(NorLexError):
            trials[model] = _trial(context, model)
    with suppress(NorLexError):
        context.made.update(zip(trials, _run_trials(context, *trials.values()), strict=True))


@once
def run(context: Context, model: Model) -> Run:
    trial = _trial(context, model)
    finished = context.made.get(model) or _run_trials(context, trial)[0]
    if finished.failure:
        raise NorLexError(finished.failure)
    return finished


def figures_on_dev(context: Context, model: Model, learns_cnn_dev: bool) -> dict[str, Any]:
    trial, cache = _trial(context, model), Cache(context.workspace.database, FOLDER)
    assert trial.tuning
    corpus, start = context.workspace.corpus(trial.corpus), context.workspace.vectors(trial.vectors)
    if stored := cache.get(key := digest([REVISION, corpus, start, trial.tuning, learns_cnn_dev])):
        return stored.about
    task, tuning = task_on_dev(corpus, start, trial.tuning, learns_cnn_dev)
    _, figures = train_network(task, tuning, context.titled("CNN"))
    cache.put(key, figures)
    return figures


def task_on_dev(
    corpus: Corpus, vectors: Vectors, tuning: FineTuning, learns_cnn_dev: bool
) -> tuple[Task, FineTuning]:
    """The dev split takes the place of CNN dev, the tenth of train that is usually held out."""
    train, dev = both_sides(corpus, tuning.labels), corpus.labelled("dev", tuning.labels)
    if len(set(dev.gold.tolist())) < 2:
        raise NorLexError(f"The dev split of {corpus.name!r} has documents of one class only.")
    splits = np.where(corpus.splits == "dev", "train", corpus.splits)
    if not learns_cnn_dev:
        is_cnn_dev = validation_split(corpus, train, tuning.validation_share, VALIDATION_SEED)
        splits[train.rows[is_cnn_dev]] = "dev"
    joined = inputs.with_details(corpus, split=splits.tolist())
    task, tuning = task_of(joined, vectors, tuning)
    is_dev = np.isin(joined.labelled("train", tuning.labels).rows, dev.rows)
    return task._replace(is_validation=is_dev), tuning


def _trial(context: Context, model: Model) -> Trial:
    assert model.tuning
    tuning = quick.tuning(model.tuning) if context.quick else model.tuning
    corpus = inputs.sampled(context, model.tuned_on, "train", DEFAULT_SCHEME, quick.CNN_TOKENS)
    vectors, other = trained(context, model.training, model.on_news), model.second
    second = trained(context, other.training, other.on_news) if other else None
    return Trial(f"{vectors.name} on {corpus.name}", vectors, corpus, tuning, second)


def _run_trials(context: Context, *trials: Trial) -> list[Run]:
    if not trials:
        return []
    progress = context.titled("CNNs")
    return run_trials(context.workspace, trials, scheduler=context.scheduler, progress=progress)


def _train(context: Context, corpus: Corpus, training: Training) -> Vectors:
    name, cache = f"{corpus.name} {_title(training)}", Cache(context.workspace.database, FOLDER)
    if stored := cache.get(key := digest([REVISION, corpus, training])):
        (words, origin), arrays = stored
        return Vectors(name, words, arrays["unit"], arrays["lengths"], corpus.language, origin)
    new = train_vectors(corpus, name, training, context.titled(name))
    cache.put(key, [list(new.words), new.origin], unit=new.unit, lengths=new.lengths)
    return new


def _title(training: Training) -> str:
    algorithm = "fastText" if training.algorithm == "fasttext" else training.algorithm
    title = f"{algorithm} {'skip-gram' if training.skip_gram else 'CBOW'} {training.dimensions}"
    return f"{title} on content words" if training.content_words else title


def _shape(vectors: Vectors) -> str:
    return f"{len(vectors):,} words × {vectors.unit.shape[1]}"
