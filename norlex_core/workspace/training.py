"""New vectors for the workspace, by any method, from the page, the command line or Python."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from norlex_core.embed import finetuning, specialisation
from norlex_core.embed.finetuning import FineTuning
from norlex_core.embed.retrofitting import retrofit
from norlex_core.embed.specialisation import Specialisation
from norlex_core.embed.training import Training, check_training, train_vectors
from norlex_core.errors import NorLexError
from norlex_core.formats.relations import read_synonyms
from norlex_core.progress import Progress, silent, stage
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.catalogue import Item, Kind
from norlex_core.workspace.imports import add_vectors
from norlex_core.workspace.names import check_new_name, unknown
from norlex_core.workspace.workspace import Named, Workspace

METHODS = ("specialise", "cnn", "retrofit", "word2vec", "fasttext")
SYNONYMS = "norwegian-synonyms"
ANALOGIES = "norwegian-analogies"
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
        training = with_settings(Training(recipe.method), chosen)
        corpus = workspace.corpus(recipe.corpora[0])
        check_training(corpus, training)
        return partial(train_vectors, corpus, name, training)

    parent = workspace.vectors(recipe.parent)
    if recipe.method == "retrofit":
        synonyms = read_synonyms(test_set(workspace, recipe.synonyms))
        defaults: dict[str, Any] = {
            "iterations": 10,
            "hold_out": HELD_OUT if recipe.synonyms == SYNONYMS else 0,
        }
        _check_names(chosen, defaults)
        source = Path(recipe.synonyms).name
        return partial(retrofit, parent, synonyms, name, source=source, **defaults | chosen)

    corpora = [workspace.corpus(corpus, parent.language) for corpus in recipe.corpora]
    if recipe.method == "cnn":
        preset = chosen.pop("preset", "best")
        if preset not in finetuning.PRESETS:
            raise NorLexError(f"Unknown preset {preset!r}. Choose {', '.join(finetuning.PRESETS)}.")
        tuning = with_settings(finetuning.PRESETS[preset], chosen)
        second = workspace.vectors(recipe.second, parent.language) if recipe.second else None
        finetuning.check_fine_tuning(corpora[0], parent, tuning, second)
        return partial(
            finetuning.fine_tune, corpora[0], parent, name, tuning, second, on_epoch=on_epoch
        )

    lexicon, settings = (
        workspace.lexicon(recipe.lexicon, parent.language),
        with_settings(Specialisation(), chosen),
    )
    specialisation.check_specialisation(parent, lexicon, corpora, settings)
    return partial(specialisation.specialise, parent, name, lexicon, corpora, settings)


def test_set(workspace: Workspace, named: Named) -> Path:
    """The file of a downloaded test set, or else the path that was given."""
    if isinstance(named, Path):
        return named
    item = workspace.items(Kind.TEST_SET).get(named)
    if item and item.folder:
        return next(item.folder.iterdir())
    if named in (SYNONYMS, ANALOGIES):
        raise NorLexError(f"Download {named} first, on the Data page or with: norlex get {named}")
    if workspace.names_only:
        raise unknown(named, Kind.TEST_SET, workspace.names(Kind.TEST_SET))
    return Path(os.path.expanduser(named))  # noqa: PTH111  # Path's raises on "~nobody".


def with_settings[Settings: (Training, FineTuning, Specialisation)](
    defaults: Settings, chosen: Mapping[str, Any]
) -> Settings:
    _check_names(chosen, defaults._asdict())
    # JSON, which carries a job's arguments, has no tuples.
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in chosen.items()}
    return defaults._replace(**values)


def _check_names(chosen: Mapping[str, Any], known: Mapping[str, Any]) -> None:
    for name in chosen.keys() - known.keys():
        raise NorLexError(f"This method has no setting {name!r}. It has: {', '.join(known)}.")
