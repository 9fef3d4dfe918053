"""A vector model's scores, on whichever test sets the workspace holds."""

from collections.abc import Sequence

from norlex_core.embed.intrinsic import analogy_test, opposite_share, synonym_test
from norlex_core.embed.retrofitting import held_out
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.evaluation.measures import balanced_accuracy
from norlex_core.formats.relations import read_analogies, read_synonyms
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import ANALOGIES, SYNONYMS
from norlex_core.workspace.downloads import DATA_SETS
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.training import HELD_OUT
from norlex_core.workspace.workspace import Workspace

GOLD = "norsentlex"


def missing_data_sets(workspace: Workspace) -> list[str]:
    wanted = SYNONYMS, ANALOGIES, GOLD
    return [name for name in wanted if name not in workspace.names(DATA_SETS[name].kind)]


def teachers(workspace: Workspace, vectors: Vectors) -> list[str]:
    """The lexicons whose sides a model has learned, also by way of its parents."""
    models, origin, found = workspace.items(Kind.VECTORS), vectors.origin, []
    while origin:
        if "lexicon" in origin:
            found.append(origin["lexicon"])
        parent = models.pop(origin.get("parent") or origin.get("join", ""), None)
        origin = parent.details["origin"] if parent else {}
    return found


def by_expansion(
    workspace: Workspace, vectors: Vectors, start: Evaluation | None
) -> dict[str, float]:
    """`start` is an evaluation of the seeds that the expansions are to grow from."""
    scores: dict[str, float] = {}
    if not start or start.corpus.language != vectors.language:
        return scores
    is_new = ~start.corpus.were_learned_from(start.documents.rows, vectors)
    if set(gold := start.documents.gold[is_new]) == set(start.documents.gold):
        for name, plain in ("Plain", True), ("Guarded", False):
            grown = start.after(workspace.expand(start.scores.lexicon, vectors, plain=plain))
            accuracy = balanced_accuracy(grown.credit[is_new], gold)
            scores[f"{name} expansion, balanced accuracy"] = accuracy
    return scores


def remarks_on(models: list[Vectors], start: Evaluation) -> list[str]:
    return [
        f"{model.name} has learned from {seen:,} of the {start.n:,} documents, and is not scored "
        "on those."
        for model in models
        if (seen := start.corpus.were_learned_from(start.documents.rows, model).sum())
    ]


def taught_lexicons(workspace: Workspace, models: list[Vectors]) -> tuple[Lexicon, ...]:
    """Those of the models' teachers that the workspace still has."""
    names = {name for model in models for name in teachers(workspace, model)}
    return tuple(workspace.lexicon(name) for name in workspace.names(Kind.LEXICON) if name in names)


def intrinsic(
    workspace: Workspace, vectors: Vectors, taught: Sequence[Lexicon] = ()
) -> dict[str, float]:
    """`taught` has the lexicons that any of the compared models learned from."""
    scores: dict[str, float] = {}
    if vectors.language != "no":
        return scores
    missing = missing_data_sets(workspace)
    if GOLD not in missing:
        given = vectors, workspace.lexicon(GOLD), builtin.counts(), builtin.lexicon(builtin.SEEDS)
        own = set(teachers(workspace, vectors))
        if not own:
            scores["Opposite share (lower is better)"] = opposite_share(*given).share
        is_fair = taught and own <= {lexicon.name for lexicon in taught}
        if is_fair and (untaught := opposite_share(*given, without=taught)).neighbours:
            scores["Opposite share, words that no model was taught"] = untaught.share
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
