"""Commands that build and edit lexicons."""

from pathlib import Path
from typing import Annotated

import typer

from norlex_core.cli.console import (
    AsJson,
    Labels,
    Language,
    LexiconName,
    Output,
    Save,
    Who,
    deliver,
    opened,
    say,
    show,
)


def expand(
    seeds: Annotated[str, typer.Argument(help="A lexicon's name or path.")],
    vectors: Annotated[str, typer.Option(help="A name or a path.")] = "norec",
    k: Annotated[int, typer.Option("-k", help="Neighbours of each word.")] = 6,
    iterations: int = 2,
    plain: Annotated[bool, typer.Option("--plain", help="As published: no guards.")] = False,
    max_words: Annotated[int, typer.Option(help="Stop before passing this size.")] = 100_000,
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Grow seed words through their nearest neighbours."""
    with opened() as workspace:
        growth = {"k": k, "iterations": iterations, "plain": plain, "max_words": max_words}
        lexicon = workspace.expand(seeds, vectors, **growth)
    deliver(workspace, lexicon, output, save, as_json)


def potts(
    corpora: Annotated[
        list[str], typer.Argument(metavar="CORPUS...", help="Names or paths, or norec-counts.")
    ],
    min_score: Annotated[float | None, typer.Option(help="Default 0.9, or 0.8 for six.")] = None,
    min_count: Annotated[int | None, typer.Option(help="Default 5, or 55 for six.")] = None,
    labels: Labels = "extreme",
    six_ratings: Annotated[
        bool, typer.Option("--six-ratings", help="Score over ratings 1–6, not two classes.")
    ] = False,
    stop_words: Annotated[bool, typer.Option(help="Let stop words in.")] = True,
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Extract the words that lean to one class in the training split. Corpora are combined."""
    with opened() as workspace:
        lexicon = workspace.potts(
            *corpora,
            language=language,
            min_score=min_score,
            min_count=min_count,
            labels=labels,
            six_ratings=six_ratings,
            keep_stop_words=stop_words,
        )
    deliver(workspace, lexicon, output, save, as_json)


def decide(
    lexicon: LexiconName,
    file: Annotated[Path, typer.Argument(help="A table of term and polarity.")],
    who: Who = "",
    as_json: AsJson = False,
) -> None:
    """Record verdicts: positive, negative, neutral or unsure.

    A lexicon file is never changed. It is imported under its name, and the verdicts go there.
    """
    from norlex_core.formats.lexicons import read_decisions
    from norlex_core.workspace.imports import stored_lexicon

    decisions = read_decisions(file)
    with opened() as workspace:
        workspace.who = who or workspace.who
        name = stored_lexicon(workspace, lexicon)
        edited = workspace.decide(name, decisions)
    if name != lexicon:
        say(f"The file is unchanged. To get the result: norlex export {name} -o FILE")
    for decision in decisions:
        if decision.term not in edited.entries:
            listed = edited.listed_as(decision.spelling, decision.word_class)
            say(f"{decision.spelling} is listed as {', '.join(e.spelling for e in listed)}.")
    result = {"lexicon": name, "decisions": len(decisions), "size": len(edited)}
    show(result, f"{name}: {len(decisions):,} decisions, now {len(edited):,} entries", as_json)


def undo(lexicon: str, who: Who = "") -> None:
    """Take back your last edit of a workspace lexicon."""
    with opened() as workspace:
        event = workspace.lexicons.undo(lexicon, who or workspace.who)
    print(f"Undid: {event.summary}" if event else "Nothing to undo.")


def redo(lexicon: str, who: Who = "") -> None:
    """Bring back the edit that you last undid."""
    with opened() as workspace:
        event = workspace.lexicons.redo(lexicon, who or workspace.who)
    print(f"Redid: {event.summary}" if event else "Nothing to redo.")
