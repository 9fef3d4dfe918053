"""What the tables' columns measure. assets/experiments.yaml names a function for each."""

from itertools import islice

import numpy as np
from numpy.typing import NDArray

from norlex_core.classify.results import Grid
from norlex_core.classify.settings import GridSettings
from norlex_core.corpus import WHOLE
from norlex_core.embed.intrinsic import Score, analogy_test, synonym_test
from norlex_core.embed.retrofitting import held_out
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import balanced_accuracy, balanced_interval, credit_of
from norlex_core.formats.relations import read_analogies
from norlex_core.lexicon.entry import Polarity
from norlex_core.scoring.scores import Rule
from norlex_core.workspace import builtin, grids
from norlex_core.workspace.classifying import classify
from norlex_core.workspace.reproduce import inputs, models, quick, training
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import Experiment
from norlex_core.workspace.reproduce.results import Figure, Input
from norlex_core.workspace.training import HELD_OUT

TOP_HITS = 10


def size(context: Context, row: Experiment) -> Figure:
    lexicon = models.lexicon(context, row)
    conflicts = lexicon.sizes[Polarity.CONFLICT]
    return Figure(len(lexicon), other=("on both sides", conflicts) if conflicts else None)


def accuracy(context: Context, row: Experiment, corpus: str, split: str) -> Figure:
    found = _evaluation(context, row, corpus, split)
    gold = found.documents.gold
    credit = credit_of(settled_by_parity(found), gold)
    (low, high), plain = balanced_interval(credit, gold), ("accuracy", 100 * float(credit.mean()))
    return Figure(100 * balanced_accuracy(credit, gold), (100 * low, 100 * high), found.n, plain)


def settled_by_parity(found: Evaluation) -> NDArray[np.int64]:
    """The thesis calls an undecided document positive if its id is even, and else negative.

    Its row stands in for an id that is not a number. Nothing else in NorLex uses this rule.
    """
    rows = found.documents.rows
    ids = zip(found.corpus.names_of(rows), rows, strict=True)
    is_even = [(int(name[-1]) if name.isdecimal() else row) % 2 == 0 for name, row in ids]
    return np.where(found.predicted == 0, np.where(is_even, 1, -1), found.predicted)


def hits(context: Context, row: Experiment) -> Figure:
    found = _evaluation(context, row._replace(hits_in="", side=""), row.hits_in, "dev")
    top = islice((hit for hit in found.hits_by_entry() if hit.entry.polarity == row.side), TOP_HITS)
    return Figure([(hit.entry.spelling, hit.in_positive + hit.in_negative) for hit in top])


def neighbours(context: Context, row: Experiment) -> Figure:
    near = models.vectors(context, row).most_similar(row.word, row.neighbours)
    return Figure([(word, round(100 * similarity, 2)) for word, similarity in near])


def cnn_accuracy(context: Context, row: Experiment) -> Figure | None:
    if not row.tuning:
        return None
    found = (
        training.figures_on_dev(context, row)
        if row.tested_on_dev
        else training.run(context, row).cnn
    )
    n = sum(sum(said.values()) for said in found["confusion"].values())
    plain = "accuracy", 100 * found["accuracy"]
    return Figure(100 * found["balanced_accuracy"], n=n, other=plain)


def cnn_setting(context: Context, row: Experiment, name: str) -> Figure:
    value = training.run(context, row).tuning[name]
    return Figure(", ".join(map(str, value)) if isinstance(value, list) else value)


def synonym_precision(context: Context, row: Experiment) -> Figure:
    return _precision(_synonym_score(context, row))


def synonym_recall(context: Context, row: Experiment) -> Figure:
    score = _synonym_score(context, row)
    return Figure(100 * score.recall, n=score.total)


def held_out_precision(context: Context, row: Experiment) -> Figure:
    unseen = held_out(inputs.synonyms(context), HELD_OUT)
    return _precision(synonym_test(models.vectors(context, row, HELD_OUT), unseen))


def analogies(context: Context, row: Experiment, words: int) -> Figure:
    asked = read_analogies(inputs.test_set(context, builtin.ANALOGIES))
    return _precision(analogy_test(models.vectors(context, row), asked, words).overall)


def auc(context: Context, row: Experiment, labels: str = "", classifier: str = "") -> Figure:
    """The column gives what the row leaves open."""
    grid = _grid(context, row.labels or labels)
    cell = grid.cell(row.features, row.classifier or classifier)
    return Figure(cell.auc, n=grid.n, other=("from labels", cell.auc_of_labels))


def _evaluation(context: Context, row: Experiment, original: str, split: str) -> Evaluation:
    corpus = inputs.corpus(context, original)
    return context.workspace.evaluate(models.lexicon(context, row), corpus, split, rule=Rule.COUNT)


@once
def _synonym_score(context: Context, row: Experiment) -> Score:
    synonyms = inputs.synonyms(context)
    return synonym_test(models.vectors(context, row), synonyms)


def _precision(score: Score) -> Figure:
    return Figure(100 * score.precision, n=score.attempted)


@once
def _grid(context: Context, labels: str) -> Grid:
    corpus = inputs.sampled(context, inputs.NOREC, WHOLE, labels, quick.GRID_TOKENS)
    used = context.workspace, inputs.lexicon(context, "liu-lexicon"), corpus
    settings = GridSettings("random", labels, plain=True)
    if (last := grids.last_run(*used, settings)) and last.is_current:
        grid = last.grid
    else:
        progress = context.titled(f"Labels {labels}")
        grid = classify(*used, context.scheduler, progress, **settings._asdict())
        grids.keep(*used, grid)
    sizes = f"fitted on {grid.n_train:,} reviews after down-sampling, and scored on {grid.n:,}."
    about = " ".join([sizes, *grid.remarks]).removesuffix(".")
    context.used.append(Input(f"{grid.split} split, labels {labels}", about))
    return grid
