"""From a user's file into the workspace. An import that fails leaves nothing behind."""

from collections.abc import Mapping
from pathlib import Path

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.corpora import CorpusFile
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.formats.registry import BUNDLE, format_of
from norlex_core.formats.tables import Choices
from norlex_core.formats.word2vec import read_vectors
from norlex_core.labels import cuts_of
from norlex_core.lexicon.entry import Polarity
from norlex_core.progress import Progress, silent, stage
from norlex_core.text import check_language
from norlex_core.text.languages import NORWEGIAN
from norlex_core.vectors import Vectors
from norlex_core.workspace.bundles import read_bundle
from norlex_core.workspace.importing_corpora import Arrangement, import_corpus
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Workspace

_OPTIONS = {
    Kind.CORPUS: ("columns", "sheet", "encoding", "cuts", "keep_together"),
    Kind.LEXICON: ("columns", "sheet", "encoding", "side", "neutral_at"),
    Kind.VECTORS: ("max_words",),
}


def import_file(
    workspace: Workspace,
    kind: Kind,
    path: Path | str,
    name: str = "",
    language: str = "",
    progress: Progress = silent,
    side: Polarity | None = None,
    *,
    columns: Mapping[str, str] | None = None,
    sheet: str = "",
    encoding: str = "",
    neutral_at: float | None = None,
    cuts: str = "",
    keep_together: str = "",
    max_words: int | None = None,
) -> Item:
    """The result's `details["remarks"]` are for the user to read.

    `language` is by default the one that the file states, or else Norwegian. `side` is for a word
    list, `columns` maps roles to a table's columns, `neutral_at` is the middle of a lexicon's
    scale, `cuts` such as "2:4" turn ratings into labels, `keep_together` is a column, such as the
    author, whose values each stay in one split, and `max_words` cuts vectors short.
    """
    kind, path, language = Kind(kind), files.existing(path), language and check_language(language)
    name = check_new_name(name or files.stem(path), kind, workspace.names(kind))
    choices = Choices(columns, sheet, encoding, Polarity.of(side) if side else None, neutral_at)
    more = {"cuts": cuts, "keep_together": keep_together, "max_words": max_words}
    _check_options(kind, choices._asdict() | more)
    if kind == Kind.LEXICON:
        return _import_lexicon(workspace, path, name, language, choices)
    language = language or NORWEGIAN
    if kind == Kind.VECTORS:
        vectors = read_vectors(path, name, language, stage(progress, 0, 0.9), max_words)
        progress(0.9, "Saving")
        return add_vectors(workspace, vectors, path.name)
    given = {"columns": columns, "sheet": sheet, "encoding": encoding} | more
    read_with = {option: value for option, value in given.items() if value}
    details = {"language": language, "about": path.name, "read_with": read_with}
    arrangement = Arrangement(name, cuts_of(cuts) if cuts else None, keep_together)
    file = CorpusFile(path, choices, stage(progress, 0, 0.2))
    return import_corpus(workspace, file, arrangement, details, stage(progress, 0.2, 1))


def stored_lexicon(workspace: Workspace, named: str) -> str:
    """The name in the workspace of a lexicon that may be a file, which is then imported once."""
    if named in workspace.names(Kind.LEXICON):
        return named
    from_file = workspace.lexicon(named)
    if from_file.name in workspace.names(Kind.LEXICON):
        stored = workspace.lexicon(from_file.name)
        if [s.entries for s in stored.sources] == [s.entries for s in from_file.sources]:
            return stored.name
        raise NorLexError(
            f"The workspace has another lexicon called {stored.name!r}. Import {named} under a "
            "name of its own first: norlex import lexicon FILE --name NAME"
        )
    return workspace.save(from_file, from_file.name).name


def add_vectors(workspace: Workspace, vectors: Vectors, about: str = "") -> Item:
    name = check_new_name(vectors.name, Kind.VECTORS, workspace.names(Kind.VECTORS))
    details = {
        "size": len(vectors),
        "language": vectors.language,
        "about": about,
        "dimensions": vectors.unit.shape[1],
        "origin": vectors.origin,
        "remarks": vectors.origin.get("remarks", []),
    }
    with workspace.catalogue.draft() as draft:
        serialising.save_vectors(vectors, draft)
        return workspace.catalogue.publish(draft, Kind.VECTORS, name, details)


def _import_lexicon(
    workspace: Workspace, path: Path, name: str, language: str, choices: Choices
) -> Item:
    if format_of(path) == BUNDLE:
        lexicon, remarks = read_bundle(path), []
    else:
        lexicon = lexicon_in(path, language or NORWEGIAN, choices)
        remarks = list(lexicon.sources[0].remarks)
    if language and language != lexicon.language:
        raise NorLexError(f"{path.name} is in the language {lexicon.language!r}, not {language!r}.")
    lexicon = workspace.save(lexicon, name)
    details = {"size": len(lexicon), "language": lexicon.language, "remarks": remarks}
    return Item(Kind.LEXICON, name, details)


def _check_options(kind: Kind, options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if value and name not in _OPTIONS.get(kind, ()):
            option = {"columns": "column", "side": "polarity"}.get(name, name.replace("_", "-"))
            raise NorLexError(f"--{option} is not for importing the {kind}.")
