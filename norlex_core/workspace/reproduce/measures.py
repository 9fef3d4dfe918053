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
from norlex_core.workspace import builtin
from norlex_core.workspace.classifying import classify, keep_run, last_run
from norlex_core.workspace.reproduce import inputs, models, quick
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import Experiment
from norlex_core.workspace.reproduce.results import Figure, Input
from norlex_core.workspace.training import HELD_OUT

TOP_HITS = 10


def size(context: Context, row: Experiment) -> Figure:
    lexicon = models.lexicon_for(context, row)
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
    near = models.vectors_for(context, row).most_similar(row.word, row.neighbours)
    return Figure([(word, round(100 * similarity, 2)) for word, similarity in near])


def cnn_accuracy(context: Context, row: Experiment) -> Figure | None:
    if not row.tuning:
        return None
    if row.tested_on_dev:
        found = models.figures_on_dev(context, row)
    else:
        found = models.cnn_run(context, row).cnn
    n = sum(sum(said.values()) for said in found["confusion"].values())
    plain = "accuracy", 100 * found["accuracy"]
    return Figure(100 * found["balanced_accuracy"], n=n, other=plain)


def cnn_setting(context: Context, row: Experiment, name: str) -> Figure:
    value = models.cnn_run(context, row).tuning[name]
    return Figure(", ".join(map(str, value)) if isinstance(value, list) else value)


def synonyms(context: Context, row: Experiment, score: str, unseen: bool = False) -> Figure:
    """The `unseen` synonyms are kept from retrofitting."""
    found = _synonym_score(context, row, HELD_OUT if unseen else 0.0)
    if score == "recall":
        return Figure(100 * found.recall, n=found.total)
    return Figure(100 * found.precision, n=found.attempted)


def analogies(context: Context, row: Experiment, words: int) -> Figure:
    asked = read_analogies(inputs.test_set(context, builtin.ANALOGIES))
    found = analogy_test(models.vectors_for(context, row), asked, words).overall
    return Figure(100 * found.precision, n=found.attempted)


def auc(context: Context, row: Experiment, labels: str = "", classifier: str = "") -> Figure:
    """The column gives what the row leaves open."""
    grid = _grid(context, row.labels or labels)
    cell = grid.cell(row.features, row.classifier or classifier)
    return Figure(cell.auc, n=grid.n, other=("from labels", cell.auc_of_labels))


def _evaluation(context: Context, row: Experiment, original: str, split: str) -> Evaluation:
    corpus, lexicon = inputs.corpus(context, original), models.lexicon_for(context, row)
    return context.workspace.evaluate(lexicon, corpus, split, rule=Rule.COUNT)


@once
def _synonym_score(context: Context, row: Experiment, hold_out: float) -> Score:
    asked = held_out(inputs.synonyms(context), hold_out) if hold_out else inputs.synonyms(context)
    return synonym_test(models.vectors_for(context, row, hold_out), asked)


@once
def _grid(context: Context, labels: str) -> Grid:
    corpus = inputs.sampled(context, inputs.NOREC, WHOLE, labels, quick.GRID_TOKENS)
    used = context.workspace, inputs.lexicon(context, "liu-lexicon"), corpus
    settings = GridSettings("random", labels, plain=True)
    if (last := last_run(*used, settings)) and last.is_current:
        grid = last.grid
    else:
        progress = context.titled(f"Labels {labels}")
        grid = classify(*used, context.scheduler, progress, **settings._asdict())
        keep_run(*used, grid)
    sizes = f"fitted on {grid.n_train:,} reviews after down-sampling, and scored on {grid.n:,}."
    about = " ".join([sizes, *grid.remarks]).removesuffix(".")
    context.used.append(Input(f"{grid.split} split, labels {labels}", about))
    return grid
