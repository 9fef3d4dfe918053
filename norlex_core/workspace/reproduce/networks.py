"""How well a CNN classifies: on CNN dev, on the corpus's dev split, and within a search."""

from typing import Any

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.embed.examples import both_sides, validation_split
from norlex_core.embed.finetuning import VALIDATION_SEED, FineTuning, Task, task_of, train_network
from norlex_core.embed.trials import Run
from norlex_core.errors import NorLexError
from norlex_core.vectors import Vectors
from norlex_core.workspace.reproduce.inputs import with_details
from norlex_core.workspace.reproduce.lab import Lab
from norlex_core.workspace.reproduce.recipes import Hits, Neighbours, OnDev, Ranked, Subject, Tuned


def networks_in(lab: Lab, subject: Subject) -> list[Tuned]:
    """Those that can be trained side by side, before the rows ask for them."""
    match subject:
        case Tuned():
            return [subject]
        case Ranked():
            return lab.searched(subject.base)
        case Hits() | Neighbours():
            return networks_in(lab, subject.of)
    return []


def figures_of(lab: Lab, subject: Subject) -> dict[str, Any] | None:
    match subject:
        case Tuned():
            return lab.run(subject).cnn
        case Ranked():
            return ranked(lab, subject).cnn
        case OnDev():
            return _on_dev(lab, subject)
    return None


def ranked(lab: Lab, subject: Ranked) -> Run:
    runs = [lab.run(network) for network in lab.searched(subject.base)]
    return sorted(runs, key=lambda run: -run.cnn["balanced_accuracy"])[subject.rank]


def task_on_dev(
    corpus: Corpus, vectors: Vectors, settings: FineTuning, whole: bool
) -> tuple[Task, FineTuning]:
    """The dev split takes the place of CNN dev, which is learned from only if `whole`."""
    train, dev = both_sides(corpus, settings.labels), corpus.labelled("dev", settings.labels)
    if len(set(dev.gold.tolist())) < 2:
        raise NorLexError(f"The dev split of {corpus.name!r} has documents of one class only.")
    cnn_dev = train.rows[
        validation_split(corpus, train, settings.validation_share, VALIDATION_SEED)
    ]
    splits = np.where(corpus.splits == "dev", "train", corpus.splits)
    if not whole:
        splits[cnn_dev] = "dev"
    joined = with_details(corpus, split=splits.tolist())
    task, settings = task_of(joined, vectors, settings)
    is_dev = np.isin(joined.labelled("train", settings.labels).rows, dev.rows)
    return task._replace(is_validation=is_dev), settings


def _on_dev(lab: Lab, subject: OnDev) -> dict[str, Any]:
    trial = lab.trial(subject.network)
    assert trial.tuning
    inputs = lab.workspace.corpus(trial.corpus), lab.workspace.vectors(trial.vectors), trial.tuning

    def train() -> dict[str, Any]:
        return train_network(*task_on_dev(*inputs, subject.whole), lab.titled("CNN"))[1]

    return lab.kept.figures([*inputs, subject.whole], train)
