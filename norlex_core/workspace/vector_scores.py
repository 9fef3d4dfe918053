"""A vector model's scores, on whichever test sets the workspace holds."""

from norlex_core.embed.intrinsic import analogy_test, opposite_share, synonym_test
from norlex_core.embed.retrofitting import held_out
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.formats.relations import read_analogies, read_synonyms
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import ANALOGIES, SYNONYMS
from norlex_core.workspace.downloads import DATA_SETS
from norlex_core.workspace.training import HELD_OUT
from norlex_core.workspace.workspace import Workspace

GOLD = "norsentlex"


def missing_data_sets(workspace: Workspace) -> list[str]:
    wanted = SYNONYMS, ANALOGIES, GOLD
    return [name for name in wanted if name not in workspace.names(DATA_SETS[name].kind)]


def by_expansion(
    workspace: Workspace, vectors: Vectors, start: Evaluation | None
) -> dict[str, float]:
    """`start` is an evaluation of the seeds that the expansions are to grow from."""
    scores = {}
    if start and start.corpus.language == vectors.language:
        for name, plain in ("Plain", True), ("Guarded", False):
            grown = workspace.expand(start.scores.lexicon, vectors, plain=plain)
            scores[f"{name} expansion, balanced accuracy"] = start.after(grown).balanced_accuracy
    return scores


def remarks_on(models: list[Vectors], start: Evaluation) -> list[str]:
    return [
        f"{model.name} has learned from {seen:,} of the {start.n:,} scored documents."
        for model in models
        if (seen := start.corpus.were_learned_from(start.documents.rows, model).sum())
    ]


def intrinsic(workspace: Workspace, vectors: Vectors) -> dict[str, float]:
    scores: dict[str, float] = {}
    if vectors.language != "no":
        return scores
    missing = missing_data_sets(workspace)
    if GOLD not in missing:
        gold, seeds = workspace.lexicon(GOLD), builtin.lexicon(builtin.SEEDS)
        share = opposite_share(vectors, gold, builtin.counts(), seeds).share
        scores["Opposite share (lower is better)"] = share
    if SYNONYMS not in missing:
        synonyms = read_synonyms(workspace.test_set(SYNONYMS))
        if not _saw_every_synonym(vectors):
            unseen = synonym_test(vectors, held_out(synonyms, HELD_OUT))
            scores["Synonym precision, held-out headwords"] = unseen.precision
        whole = synonym_test(vectors, synonyms)
        scores |= {"Synonym precision": whole.precision, "Synonym recall": whole.recall}
    if ANALOGIES not in missing:
        analogies = read_analogies(workspace.test_set(ANALOGIES))
        for size, most_frequent in ("30K", 30_000), ("1M", 1_000_000):
            found = analogy_test(vectors, analogies, most_frequent)
            scores[f"Analogies, {size} words"] = found.accuracy
    return scores


def _saw_every_synonym(vectors: Vectors) -> bool:
    origin = vectors.origin
    return "synonym" in origin.get("synonyms", "") and origin["settings"]["hold_out"] < HELD_OUT
