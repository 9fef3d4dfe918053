"""From a user's file into the workspace. An import that fails leaves nothing behind."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from norlex_core.corpus import SPLITS, Corpus, Documents
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.corpora import CorpusFile
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.formats.registry import BUNDLE, format_of
from norlex_core.formats.tables import Choices
from norlex_core.formats.word2vec import read_vectors
from norlex_core.induce.counts import WordCounts
from norlex_core.labels import Cuts, cuts_of, is_dice, proposed_cuts
from norlex_core.lexicon.entry import Polarity
from norlex_core.progress import Progress, silent, stage
from norlex_core.scoring.index import Index
from norlex_core.text import check_language
from norlex_core.text.analysis import analyse_stored
from norlex_core.text.languages import NORWEGIAN
from norlex_core.vectors import Vectors
from norlex_core.workspace.bundles import read_bundle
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
    reading, language = stage(progress, 0, 0.9), language or NORWEGIAN
    if kind == Kind.VECTORS:
        vectors = read_vectors(path, name, language, reading, max_words)
        progress(0.9, "Saving")
        return add_vectors(workspace, vectors, path.name)
    points = cuts_of(cuts) if cuts else None
    given = {"columns": columns, "sheet": sheet, "encoding": encoding} | more
    with workspace.catalogue.draft() as draft:
        # Each step stores what it makes and lets go of it, since all of it may not fit in memory.
        file = CorpusFile(path, choices, stage(progress, 0, 0.2))
        details = _store_documents(
            _arranged(file.read(language), name, points, keep_together), draft
        )
        pa.default_memory_pool().release_unused()
        texts = partial(serialising.load_texts, draft)
        tokens = file.tagging.applied_to(analyse_stored(texts, language, stage(progress, 0.2, 0.9)))
        progress(0.9, "Saving")
        serialising.save_index(Index.of(tokens, language), draft)
        del tokens
        details |= {"language": language, "about": path.name}
        details |= {"read_with": {option: value for option, value in given.items() if value}}
        return _publish_corpus(workspace, draft, name, details)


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
    with workspace.catalogue.draft() as draft:
        details = _store_documents(corpus, draft) | {"language": corpus.language, "about": about}
        serialising.save_index(corpus.index, draft)
        return _publish_corpus(workspace, draft, name, details)


def _arranged(documents: Documents, name: str, cuts: Cuts | None, keep_together: str) -> Documents:
    documents = replace(documents, name=name)
    if keep_together:
        remarks = *documents.remarks, f"The texts of each {keep_together} are all in one split."
        documents = replace(documents.with_splits_by(keep_together), remarks=remarks)
    return documents.with_cuts(cuts) if cuts else documents


def _store_documents(documents: Documents, draft: Path) -> dict[str, Any]:
    """They get splits if they have none. Returns what the catalogue says of them."""
    documents = documents.with_fingerprints()
    remarks = [*documents.remarks, *_on_labels(documents)]
    if not documents.has_splits:
        documents = documents.with_splits()
        if documents.is_judged.any():
            remarks.append(
                "It had no splits, so it got seeded ones: 80% train, 10% practice (dev), 10% test."
            )
    elif not len(documents.rows_in("train")) or not len(documents.rows_in("dev")):
        remarks.append(
            "NorLex learns from train and scores on dev, and this corpus lacks one of them. "
            "Without a split column (--column split=), it would get seeded splits."
        )
    serialising.save_documents(documents, draft)
    splits = {split: len(documents.rows_in(split)) for split in SPLITS}
    return {"size": len(documents), "splits": splits, "remarks": remarks}


def _publish_corpus(workspace: Workspace, draft: Path, name: str, details: dict[str, Any]) -> Item:
    stored = serialising.load_corpus(draft, name, details["language"])
    np.savez(draft / "counts.npz", **serialising.counts_as_arrays(WordCounts.of(stored)))
    details = details | {"tokens": len(stored.index.tokens.ids)}
    del stored  # Windows cannot rename a folder while its files are mapped.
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


def _on_labels(corpus: Documents) -> list[str]:
    judged, ratings = int(corpus.is_judged.sum()), corpus.ratings
    remarks = []
    if 0 < judged < len(corpus):
        remarks.append(f"{judged:,} of its {len(corpus):,} documents have a rating or a side.")
    if judged and not corpus.labels.any() and not is_dice(ratings):
        cuts = proposed_cuts(ratings)
        remarks.append(
            f"Its ratings run from {np.nanmin(ratings):g} to {np.nanmax(ratings):g}, not 1 to 6, "
            f"so they need cut points: import with --cuts {cuts}, or score with --labels {cuts}."
        )
    return remarks
