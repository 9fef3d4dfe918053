"""New vectors for the workspace, by any method, from the page, the command line or Python."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from norlex_core.embed import finetuning, specialisation
from norlex_core.embed.retrofitting import retrofit
from norlex_core.embed.specialisation import Specialisation
from norlex_core.embed.training import Training, check_training, train_vectors
from norlex_core.errors import NorLexError
from norlex_core.formats.relations import read_synonyms
from norlex_core.progress import Progress, silent, stage
from norlex_core.settings import with_changes
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import SYNONYMS
from norlex_core.workspace.imports import add_vectors
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Named, Workspace

METHODS = ("specialise", "cnn", "retrofit", "word2vec", "fasttext")
HELD_OUT = 0.2  # Of the synonyms' headwords, so that the synonym test stays a test.


@dataclass(frozen=True)
class Recipe:
    name: str
    method: str = METHODS[0]
    corpora: Sequence[str] = ()
    parent: str = builtin.VECTORS
    second: str = ""  # The CNN's static channel.
    lexicon: str = builtin.SEEDS  # What the specialisation learns its sides from.
    synonyms: Named = SYNONYMS
    settings: Mapping[str, Any] | None = None


def train(
    workspace: Workspace,
    name: str,
    progress: Progress = silent,
    on_epoch: Callable[[dict[str, float]], None] | None = None,
    path: str = "",
    **recipe: Any,
) -> Item:
    """Takes the fields of `Recipe`. A job passes an uploaded thesaurus as `path`."""
    recipe |= {"synonyms": Path(path)} if path else {}
    run = prepare(workspace, Recipe(name, **recipe), on_epoch)
    vectors = run(progress=stage(progress, 0, 0.99))
    origin = vectors.origin
    made_from = filter(None, [origin.get("parent"), origin.get("corpus")])
    return add_vectors(workspace, vectors, f"{origin['method']} from {' and '.join(made_from)}")


def prepare(
    workspace: Workspace,
    recipe: Recipe,
    on_epoch: Callable[[dict[str, float]], None] | None = None,
) -> Callable[..., Vectors]:
    """Checks all that can be checked quickly, and returns the work that is left to do."""
    name = check_new_name(recipe.name, Kind.VECTORS, workspace.names(Kind.VECTORS))
    if recipe.method not in METHODS:
        raise NorLexError(f"Unknown method {recipe.method!r}. Choose {', '.join(METHODS)}.")
    chosen = dict(recipe.settings or {})
    if recipe.method in ("cnn", "word2vec", "fasttext") and len(recipe.corpora) != 1:
        raise NorLexError(f"The method {recipe.method} learns from one corpus. Name exactly one.")
    if recipe.method in ("word2vec", "fasttext"):
        training = with_changes(Training(recipe.method), chosen)
        corpus = workspace.corpus(recipe.corpora[0])
        check_training(corpus, training)
        return partial(train_vectors, corpus, name, training)

    parent = workspace.vectors(recipe.parent)
    if recipe.method == "retrofit":
        synonyms = read_synonyms(workspace.test_set(recipe.synonyms))
        defaults: dict[str, Any] = {
            "iterations": 10,
            "hold_out": HELD_OUT if recipe.synonyms == SYNONYMS else 0,
        }
        for unknown_name in chosen.keys() - defaults.keys():
            raise NorLexError(f"This method has no setting {unknown_name!r}.")
        source = Path(recipe.synonyms).name
        return partial(retrofit, parent, synonyms, name, source=source, **defaults | chosen)

    corpora = [workspace.corpus(corpus, parent.language) for corpus in recipe.corpora]
    if recipe.method == "cnn":
        preset = chosen.pop("preset", "best")
        if preset not in finetuning.PRESETS:
            raise NorLexError(f"Unknown preset {preset!r}. Choose {', '.join(finetuning.PRESETS)}.")
        tuning = with_changes(finetuning.PRESETS[preset], chosen)
        second = workspace.vectors(recipe.second, parent.language) if recipe.second else None
        finetuning.check_fine_tuning(corpora[0], parent, tuning, second)
        return partial(
            finetuning.fine_tune, corpora[0], parent, name, tuning, second, on_epoch=on_epoch
        )

    lexicon, settings = (
        workspace.lexicon(recipe.lexicon, parent.language),
        with_changes(Specialisation(), chosen),
    )
    specialisation.check_specialisation(parent, lexicon, corpora, settings)
    return partial(specialisation.specialise, parent, name, lexicon, corpora, settings)
