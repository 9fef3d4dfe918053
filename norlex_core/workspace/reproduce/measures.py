"""What each column of the tables measures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.classify.settings import CLASSIFIERS, RANDOM, Settings
from norlex_core.corpus import WHOLE
from norlex_core.embed.intrinsic import Score, analogy_test, synonym_test
from norlex_core.embed.retrofitting import held_out
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import balanced_accuracy, balanced_interval, credit_of
from norlex_core.formats.relations import read_analogies
from norlex_core.lexicon.entry import Polarity
from norlex_core.scoring.scores import Rule
from norlex_core.workspace.classifying import classify
from norlex_core.workspace.reproduce import inputs, networks
from norlex_core.workspace.reproduce.inputs import Datum
from norlex_core.workspace.reproduce.lab import Lab
from norlex_core.workspace.reproduce.recipes import (
    Classifier,
    Hits,
    Model,
    Neighbours,
    Ranked,
    Retrofitted,
    Subject,
    Texts,
    Words,
)
from norlex_core.workspace.reproduce.results import Figure, Unit
from norlex_core.workspace.training import HELD_OUT

TOP_HITS = 10
GRID_TOKENS = 5_000_000  # What the classifiers get in quick mode, at most.


class Measure(NamedTuple):
    take: Callable[[Lab, Any], Figure | None]  # None where it does not apply to the row.
    unit: Unit = Unit.PERCENT


def size(lab: Lab, words: Words) -> Figure:
    lexicon = lab.lexicon(words)
    conflicts = lexicon.sizes[Polarity.CONFLICT]
    return Figure(len(lexicon), other=("on both sides", conflicts) if conflicts else None)


def accuracy(lab: Lab, words: Words, texts: Texts, split: str) -> Figure:
    found = _evaluation(lab, words, texts, split)
    credit, gold = _credit_as_published(found), found.documents.gold
    low, high = balanced_interval(credit, gold)
    plain = "accuracy", 100 * float(credit.mean())
    return Figure(100 * balanced_accuracy(credit, gold), (100 * low, 100 * high), found.n, plain)


def hits(lab: Lab, subject: Hits) -> Figure:
    found = _evaluation(lab, subject.of, subject.texts, "dev").hits_by_entry()
    top = islice((hit for hit in found if hit.entry.polarity == subject.side), TOP_HITS)
    return Figure([(hit.entry.spelling, hit.in_positive + hit.in_negative) for hit in top])


def neighbours(lab: Lab, subject: Neighbours) -> Figure:
    near = lab.vectors(subject.of).most_similar(subject.word, subject.k)
    return Figure([(word, round(100 * similarity, 2)) for word, similarity in near])


def cnn_accuracy(lab: Lab, subject: Subject) -> Figure | None:
    if not (found := networks.figures_of(lab, subject)):
        return None
    n = sum(sum(said.values()) for said in found["confusion"].values())
    plain = "accuracy", 100 * found["accuracy"]
    return Figure(100 * found["balanced_accuracy"], n=n, other=plain)


def setting(lab: Lab, subject: Ranked, name: str) -> Figure:
    value = networks.ranked(lab, subject).tuning[name]
    return Figure(", ".join(map(str, value)) if isinstance(value, list) else value)


def synonym_precision(lab: Lab, model: Model) -> Figure:
    return _precision(_synonyms(lab, model))


def synonym_recall(lab: Lab, model: Model) -> Figure:
    score = _synonyms(lab, model)
    return Figure(100 * score.recall, n=score.total)


def held_out_precision(lab: Lab, model: Model) -> Figure:
    unseen = held_out(lab.synonyms(), HELD_OUT)
    model = replace(model, hold_out=HELD_OUT) if isinstance(model, Retrofitted) else model
    return _precision(synonym_test(lab.vectors(model), unseen))


def analogies(lab: Lab, model: Model, words: int) -> Figure:
    asked = lab.once("analogies", lambda: read_analogies(lab.test_set(inputs.ANALOGY_SET)))
    return _precision(analogy_test(lab.vectors(model), asked, words).overall)


def auc(lab: Lab, subject: Classifier, **column: Any) -> Figure:
    subject = replace(subject, **column)
    rows = lab.once(("grid", subject.labels), lambda: _grid(lab, subject.labels))
    wanted = [list(subject.features), subject.name]
    row = next(row for row in rows if [row["features"], row["classifier"]] == wanted)
    return Figure(row["auc"], n=row["n"], other=("from labels", row["auc_of_labels"]))


def _credit_as_published(found: Evaluation) -> NDArray[np.float64]:
    """The thesis calls an undecided document positive if its id is even. Its row stands in for an
    id that is not a number."""
    rows = found.documents.rows
    ids = zip(found.corpus.names_of(rows), rows, strict=True)
    is_even = [(int(name[-1]) if name.isdecimal() else row) % 2 == 0 for name, row in ids]
    settled = np.where(found.predicted == 0, np.where(is_even, 1, -1), found.predicted)
    return credit_of(settled, found.documents.gold)


def _evaluation(lab: Lab, words: Words, texts: Texts, split: str) -> Evaluation:
    corpus = lab.corpus(texts)
    return lab.workspace.evaluate(lab.lexicon(words), corpus, split, rule=Rule.COUNT)


def _synonyms(lab: Lab, model: Model) -> Score:
    synonyms = lab.synonyms()
    return lab.once(("synonyms", model), lambda: synonym_test(lab.vectors(model), synonyms))


def _precision(score: Score) -> Figure:
    return Figure(100 * score.precision, n=score.attempted)


def _grid(lab: Lab, labels: str) -> list[dict[str, Any]]:
    corpus = lab.sample(Texts.REVIEWS, WHOLE, labels, GRID_TOKENS)
    lexicon = lab.note(*lab.inputs.lexicon(inputs.LIU))
    settings = Settings(RANDOM, labels, plain=True)

    def run() -> dict[str, Any]:
        progress = lab.titled(f"Labels {labels}")
        grid = classify(
            lab.workspace, lexicon, corpus, lab.scheduler, progress, **settings._asdict()
        )
        about = f"fitted on {grid.n_train:,} reviews after down-sampling, and scored on {grid.n:,}"
        return {"rows": grid.rows(), "split": grid.split, "about": [about, *grid.remarks]}

    found = lab.kept.figures([lexicon, corpus, settings], run)
    about = ". ".join(sentence.removesuffix(".") for sentence in found["about"])
    return lab.note(found["rows"], Datum(f"{found['split']} split, labels {labels}", about))


_CORPORA = {"NoReC±": Texts.REVIEWS, "Pros and Cons": Texts.SHORT, "Polarity file": Texts.POLARITY}
MEASURES = {
    "Size": Measure(size, Unit.NONE),
    **{
        f"{title} {split}": Measure(partial(accuracy, texts=texts, split=split))
        for title, texts in _CORPORA.items()
        for split in ("dev", "test")
    },
    "Hits": Measure(hits, Unit.NONE),
    "Neighbours": Measure(neighbours, Unit.NONE),
    "Accuracy": Measure(cnn_accuracy),
    "CNN dev": Measure(cnn_accuracy),
    "Filter sizes": Measure(partial(setting, name="filter_sizes"), Unit.NONE),
    "Filters": Measure(partial(setting, name="filters"), Unit.NONE),
    "Dropout": Measure(partial(setting, name="dropout"), Unit.NONE),
    "Held-out precision": Measure(held_out_precision),
    "Synonym precision": Measure(synonym_precision),
    "Synonym recall": Measure(synonym_recall),
    "Analogies, 30K": Measure(partial(analogies, words=30_000)),
    "Analogies, 1M": Measure(partial(analogies, words=1_000_000)),
    "Full corpus": Measure(partial(auc, labels="all"), Unit.AUC),
    "Simplified corpus": Measure(partial(auc, labels="clear"), Unit.AUC),
    **{
        title: Measure(partial(auc, name=name), Unit.AUC)
        for title, name in zip(("NB", "LR", "SVM", "NN"), CLASSIFIERS, strict=True)
    },
}
