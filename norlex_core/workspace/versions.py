"""Named versions of a lexicon, and how it got to where it is."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.workspace import following
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.store.history import Action
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Workspace

CURVE_POINTS = 40


def save_version(workspace: Workspace, name: str, version: str) -> str:
    """Returns the name under which every command and page can use it."""
    lexicon = workspace.lexicon(name)
    with workspace.database.transaction():
        taken = workspace.lexicons.history(name).versions
        version = check_new_name(version.replace("@", " "), "version", taken)
        workspace.lexicons.keep_copy(name, workspace.who, Action.VERSION, version, lexicon)
    return f"{name}@{version}"


def restore_version(workspace: Workspace, name: str, version: str) -> Lexicon:
    """One step to undo. An expansion stays as it was until its seeds are next edited."""
    copy, names = workspace.lexicon(f"{name}@{version}"), workspace.lexicons.names()
    sources = (
        following.following(source, workspace.lexicon(source.seeds), source.follows.identity)
        if source.follows and source.seeds in names
        else source
        for source in copy.sources
    )
    copy = replace(copy, sources=tuple(sources))
    workspace.lexicons.keep_copy(name, workspace.who, Action.RESTORE, f"restore {version}", copy)
    return workspace.lexicon(name)


def before_last_edit(workspace: Workspace, name: str) -> Lexicon | None:
    """The lexicon without the last change in its log, or in that of the seeds that it follows."""
    lexicons, now = workspace.lexicons, workspace.lexicon(name)
    followed = [s.seeds for s in now.sources if following.is_following(s, name, lexicons)]
    # The seeds' edits from before it was saved are no edits of this lexicon.
    saved = lexicons.history(name).events[0] if followed else ()
    edited = max([name, *followed], key=lambda one: lexicons.history(one).last_change or saved)
    if (before := lexicons.before_last_change(edited)) is None:
        return None

    def run_then(source: Source) -> Source:
        has_vectors = source.vectors in workspace.names(Kind.VECTORS)
        if has_vectors and following.is_following(source, name, lexicons):
            seeds = before if source.seeds == edited else workspace.lexicon(source.seeds)
            if following.is_stale(source, seeds):
                return following.rerun(source, seeds, workspace.vectors(source.vectors))
        return source

    own = before if edited == name else lexicons.get(name)
    return following.with_sources(own, tuple(map(run_then, own.sources)))


def over_decisions(evaluation: Evaluation) -> Iterator[tuple[int, float]]:
    """The balanced accuracy after the first so many of the decisions in force."""
    lexicon = evaluation.scores.lexicon
    for count in np.unique(np.linspace(0, len(lexicon.decisions), CURVE_POINTS, dtype=int)):
        evaluation = evaluation.after(replace(lexicon, decisions=lexicon.decisions[:count]))
        yield int(count), evaluation.balanced_accuracy
