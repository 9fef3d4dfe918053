"""A corpus into the workspace. Each step stores what it makes and lets go of it, since texts,
tokens and counts together may not fit in memory."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from norlex_core.corpus import SPLITS, Corpus, Documents
from norlex_core.formats.corpora import CorpusFile
from norlex_core.induce.counts import WordCounts
from norlex_core.labels import Cuts, is_dice, proposed_cuts
from norlex_core.progress import Progress, stage
from norlex_core.text.analysis import analyse_stored
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Workspace


class Arrangement(NamedTuple):
    """What the user wants of the documents in a file."""

    name: str
    cuts: Cuts | None
    keep_together: str

    def of(self, documents: Documents) -> Documents:
        documents = replace(documents, name=self.name)
        if column := self.keep_together:
            remarks = *documents.remarks, f"The texts of each {column} are all in one split."
            documents = replace(documents.with_splits_by(column), remarks=remarks)
        return documents.with_cuts(self.cuts) if self.cuts else documents


def import_corpus(
    workspace: Workspace,
    file: CorpusFile,
    arrangement: Arrangement,
    details: dict[str, Any],
    progress: Progress,
) -> Item:
    """`details` are for the catalogue, and have the language."""
    with workspace.catalogue.draft() as draft:
        details = details | _store_documents(arrangement.of(file.read(details["language"])), draft)
        pa.default_memory_pool().release_unused()
        texts = partial(serialising.load_texts, draft)
        tokens = analyse_stored(texts, details["language"], stage(progress, 0, 0.85))
        progress(0.85, "Saving")
        serialising.save_tokens(file.tagging.applied_to(tokens), draft)
        del tokens
        return _publish(workspace, draft, arrangement.name, details)


def add_corpus(workspace: Workspace, corpus: Corpus, about: str = "") -> Item:
    name = check_new_name(corpus.name, Kind.CORPUS, workspace.names(Kind.CORPUS))
    with workspace.catalogue.draft() as draft:
        details = _store_documents(corpus, draft) | {"language": corpus.language, "about": about}
        serialising.save_tokens(corpus.index.tokens, draft)
        return _publish(workspace, draft, name, details)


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


def _publish(workspace: Workspace, draft: Path, name: str, details: dict[str, Any]) -> Item:
    serialising.count_saved_tokens(draft)
    stored = serialising.load_corpus(draft, name, details["language"])
    np.savez(draft / "counts.npz", **serialising.counts_as_arrays(WordCounts.of(stored)))
    details = details | {"tokens": len(stored.index.tokens.ids)}
    del stored  # Windows cannot rename a folder while its files are mapped.
    return workspace.catalogue.publish(draft, Kind.CORPUS, name, details)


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
