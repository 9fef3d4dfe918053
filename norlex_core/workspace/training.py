"""New vectors for the workspace, by any method, from the page, the command line or Python."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from norlex_core.embed.cnn.inputs import Epoch
from norlex_core.embed.methods import METHODS, Input
from norlex_core.errors import NorLexError
from norlex_core.formats.relations import read_synonyms
from norlex_core.progress import Progress, silent, stage
from norlex_core.settings import Settings, with_changes
from norlex_core.text import check_language
from norlex_core.workspace import builtin
from norlex_core.workspace.encoding import CachedEncoder
from norlex_core.workspace.imports import add_vectors
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Named, Workspace

HELD_OUT = 0.2  # Of the synonym test set's headwords, so that it stays a test.


def train(
    workspace: Workspace,
    name: str,
    *,
    method: str = "specialise",
    corpora: Sequence[str] = (),
    parent: str = builtin.NOREC,
    second: str = "",
    lexicon: str = builtin.SEEDS,
    synonyms: Named = builtin.SYNONYMS,
    model: Named = "",
    join: str = "",
    language: str = "",
    path: str = "",
    settings: Mapping[str, object] | None = None,
    progress: Progress = silent,
    on_epoch: Callable[[Epoch], None] | None = None,
) -> Item:
    """`settings` may name a `preset` to start from. A job passes uploaded synonyms as `path`."""
    name = check_new_name(name, Kind.VECTORS, workspace.names(Kind.VECTORS))
    thesaurus, changes = Path(path) if path else synonyms, dict(settings or {})
    chosen = with_changes(defaults_of(method, str(changes.pop("preset", "")), thesaurus), changes)
    inputs = METHODS[method].inputs
    if "corpus" in inputs and len(corpora) != 1:
        raise NorLexError(f"The method {method} learns from one corpus. Name exactly one.")
    language = check_language(language or workspace.language_of(join or parent))
    openers: dict[Input, Callable[[], object]] = {
        "vectors": lambda: workspace.vectors(parent, language),
        "second": lambda: workspace.vectors(second, language) if second else None,
        "corpus": lambda: workspace.corpus(corpora[0], language),
        "corpora": lambda: [workspace.corpus(corpus, language) for corpus in corpora],
        "lexicon": lambda: workspace.lexicon(lexicon, language),
        "synonyms": lambda: read_synonyms(workspace.test_set(thesaurus)),
        "model": lambda: CachedEncoder(workspace, model),
        "join": lambda: workspace.vectors(join, language) if join else None,
        "source": lambda: Path(thesaurus).name,
        "on_epoch": lambda: on_epoch,
    }
    opened = {one: openers[one]() for one in inputs}
    vectors = METHODS[method].run(
        name=name, settings=chosen, progress=stage(progress, 0, 0.99), **opened
    )
    made_from = " and ".join(filter(None, map(vectors.origin.get, ("parent", "corpus", "join"))))
    return add_vectors(workspace, vectors, f"{vectors.origin['method']} from {made_from}")


def defaults_of(method: str, preset: str = "", synonyms: Named = builtin.SYNONYMS) -> Settings:
    if method not in METHODS:
        raise NorLexError(f"Unknown method {method!r}. Choose {', '.join(METHODS)}.")
    presets = METHODS[method].presets
    if preset and preset not in presets:
        raise NorLexError(f"{method} has no preset {preset!r}. It has: {', '.join(presets)}.")
    defaults = presets[preset or next(iter(presets))]
    is_test_set = "synonyms" in METHODS[method].inputs and synonyms == builtin.SYNONYMS
    return defaults._replace(hold_out=HELD_OUT) if is_test_set else defaults
