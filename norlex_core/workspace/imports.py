"""From a user's file into the workspace. An import that fails leaves nothing behind."""

from pathlib import Path

import numpy as np

from norlex_core.corpus import SPLITS, Corpus
from norlex_core.counts import WordCounts
from norlex_core.entries import Polarity
from norlex_core.errors import NorLexError
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.files import stem
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.formats.word2vec import read_vectors
from norlex_core.lexicon import lexicon_of
from norlex_core.progress import Progress, silent, stage
from norlex_core.text import check_language
from norlex_core.vectors import Vectors
from norlex_core.workspace import storage
from norlex_core.workspace.catalogue import Item, Kind
from norlex_core.workspace.names import check_new_name
from norlex_core.workspace.workspace import Workspace


def import_file(
    workspace: Workspace,
    kind: Kind,
    path: Path | str,
    name: str = "",
    language: str = "no",
    progress: Progress = silent,
    side: Polarity | None = None,
) -> Item:
    """The result's `details["remarks"]` are for the user to read. `side` is for a word list."""
    kind, path, language = Kind(kind), Path(path).expanduser(), check_language(language)
    name = check_new_name(name or stem(path), kind, workspace.names(kind))
    if kind == Kind.CORPUS:
        corpus = read_corpus(path, name, language, stage(progress, 0, 0.9))
        progress(0.9, "Saving")
        return add_corpus(workspace, corpus, path.name)
    if kind == Kind.VECTORS:
        vectors = read_vectors(path, name, language, stage(progress, 0, 0.9))
        progress(0.9, "Saving")
        return add_vectors(workspace, vectors, path.name)
    source = read_lexicon(path, side)
    lexicon = workspace.save(lexicon_of(source, language), name)
    details = {"size": len(lexicon), "language": language, "remarks": list(source.remarks)}
    return Item(kind, name, details)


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


def add_corpus(workspace: Workspace, corpus: Corpus, about: str = "") -> Item:
    name = check_new_name(corpus.name, Kind.CORPUS, workspace.names(Kind.CORPUS))
    remarks = []
    if not corpus.has_splits:
        corpus = corpus.with_splits()
        remarks.append("It had no splits, so it got seeded ones: 80% train, 10% dev, 10% test.")
    judged = int(corpus.is_judged.sum())
    if judged < len(corpus):
        remarks.append(f"{judged:,} of its {len(corpus):,} documents have a rating or a side.")
    details = {
        "size": len(corpus),
        "language": corpus.language,
        "about": about,
        "tokens": len(corpus.index.tokens.ids),
        "splits": {split: len(corpus.rows_in(split)) for split in SPLITS},
        "remarks": remarks,
    }
    with workspace.catalogue.draft() as draft:
        storage.save_corpus(corpus, draft)
        np.savez(draft / "counts.npz", **storage.counts_as_arrays(WordCounts.of(corpus)))
        return workspace.catalogue.publish(draft, Kind.CORPUS, name, details)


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
        storage.save_vectors(vectors, draft)
        return workspace.catalogue.publish(draft, Kind.VECTORS, name, details)
