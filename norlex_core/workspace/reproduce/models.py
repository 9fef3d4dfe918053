"""An experiment's vectors, lexicon and CNN. What takes long to train is cached."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.embed.cnn.inputs import FineTuning, Task
from norlex_core.embed.finetuning import VALIDATION_SEED, task_of, train_network
from norlex_core.embed.retrofitting import retrofit
from norlex_core.embed.sweep_runs import Run
from norlex_core.embed.sweep_settings import random_search
from norlex_core.embed.training import Training, train_vectors
from norlex_core.embed.training_texts import both_sides, validation_split
from norlex_core.errors import NorLexError
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import stop_words
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.inducing import Inducer
from norlex_core.workspace.reproduce import inputs, quick
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import PAPERS, TUNINGS, Experiment
from norlex_core.workspace.reproduce.results import Input
from norlex_core.workspace.store.cache import REVISION, Cache, digest
from norlex_core.workspace.sweeps_trials import Trial, run_trials, vectors_of

FOLDER = "reproduce"
SEARCHED = 250


def vectors_for(context: Context, experiment: Experiment, hold_out: float = 0.0) -> Vectors:
    """They are not held, since the newspaper vectors' offspring would fill any memory."""
    parent = _trained(context, experiment.vectors)
    if experiment.tuning:
        return vectors_of(context.workspace, cnn_run(context, experiment), parent)
    if experiment.retrofitted:
        name = f"{parent.name}, retrofitted"
        return retrofit(parent, inputs.synonyms(context), name, hold_out=hold_out)
    return parent


@once
def lexicon_for(context: Context, experiment: Experiment) -> Lexicon:
    workspace = context.workspace
    if experiment.potts_of:
        counted = (_counted(context, original) for original in experiment.potts_of)
        six, keep = experiment.six_ratings, not experiment.drop_stop_words
        return workspace.potts(*counted, six_ratings=six, keep_stop_words=keep)
    if experiment.wordnet_seeds:
        words = inputs.lexicon(context, "norwegian-wordnet")
    else:
        context.used.append(Input(builtin.SEEDS, "the thesis's Table 4.2, without any edits"))
        words = builtin.lexicon(builtin.SEEDS)
    if experiment.add_synonyms:
        words = Inducer(workspace).synonyms(words, inputs.test_set(context, builtin.SYNONYMS))
    if experiment.vectors:
        model = vectors_for(context, experiment)
        way = "guarded" if experiment.guarded else "plain"
        name = f"{words.name} through {model.name}, {way}"
        words = replace(workspace.expand(words, model, plain=not experiment.guarded), name=name)
    if experiment.drop_stop_words:
        stop = (entry for entry in words if entry.spelling in stop_words(words.language))
        words = words.decide(
            *(Decision(e.spelling, Polarity.NEUTRAL, word_class=e.word_class) for e in stop)
        )
    return words


def run_together(context: Context, experiments: Iterable[Experiment]) -> None:
    """Their CNNs side by side, ahead of `cnn_run`, which says what is wrong with the others."""
    trials = []
    for experiment in filter(lambda one: one.tuning, experiments):
        with suppress(NorLexError):
            trials += _trials(context, experiment)
    with suppress(NorLexError):
        _run_new(context, trials)


@once
def cnn_run(context: Context, experiment: Experiment) -> Run:
    """Of its CNN, or of the one that has its rank in the search."""
    _run_new(context, trials := _trials(context, experiment))
    runs = [context.runs[trial] for trial in trials]
    if failure := max(one.failure for one in runs):
        raise NorLexError(failure)
    return sorted(runs, key=lambda one: -one.cnn["balanced_accuracy"])[experiment.rank or 0]


def figures_on_dev(context: Context, experiment: Experiment) -> dict[str, Any]:
    (trial,), learns_cnn_dev = _trials(context, experiment), experiment.learns_cnn_dev
    cache = Cache(context.workspace.database, FOLDER)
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


def _trials(context: Context, experiment: Experiment) -> list[Trial]:
    tunings = [TUNINGS[experiment.tuning]]
    if experiment.rank is not None:
        size = quick.SEARCHED if context.quick else SEARCHED
        tunings = [*random_search(tunings[0], size).values()]
    tunings = [*map(quick.tuning, tunings)] if context.quick else tunings
    corpus = inputs.sampled(context, experiment.tuned_on, "train", DEFAULT_SCHEME, quick.CNN_TOKENS)
    vectors = _trained(context, experiment.vectors)
    second = _trained(context, experiment.second) if experiment.second else None
    label = f"{vectors.name} on {corpus.name}"
    return [Trial(label, vectors, corpus, tuning, second) for tuning in tunings]


def _run_new(context: Context, trials: list[Trial]) -> None:
    if new := [trial for trial in dict.fromkeys(trials) if trial not in context.runs]:
        progress = context.titled("CNNs")
        runs = run_trials(context.workspace, new, context.scheduler, progress=progress)
        context.runs.update(zip(new, runs, strict=True))


@once
def _trained(context: Context, wanted: str) -> Vectors:
    training, is_original = Training(**PAPERS["trainings"][wanted]), wanted in inputs.ORIGINALS
    if is_original and (name := inputs.found(context, wanted)):
        vectors = context.workspace.vectors(name)
        used = Input(name, _shape(vectors))
    elif (corpus := inputs.found(context, inputs.NOREC)) == builtin.SAMPLE:  # Far too small.
        vectors = builtin.vectors(builtin.NOREC)
        about = f"CBOW on all words, {_shape(vectors)}"
        used = Input(f"built-in {vectors.name}", about, _title(training), ("norlex get norec",))
    else:
        training = quick.training(training) if context.quick else training
        vectors = _train(context, context.workspace.corpus(corpus), training)
        epochs = "1 epoch" if training.epochs == 1 else f"{training.epochs} epochs"
        used = Input(vectors.name, f"{_shape(vectors)}, {epochs} over the whole training split")
    if is_original:
        inputs.note_use(context, wanted, used.name, used.about)
    else:
        context.used.append(used)
    return vectors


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


def _counted(context: Context, original: str) -> Corpus | str:
    """By name where possible, since the workspace has then done the counting."""
    if original == inputs.NOREC and inputs.found(context, original) == builtin.SAMPLE:
        about = "the built-in word counts of NoReC's rated subset"
        inputs.note_use(context, original, builtin.COUNTS, about)
        return builtin.COUNTS
    corpus = inputs.corpus(context, original)
    return corpus if corpus.is_illustration else corpus.name
