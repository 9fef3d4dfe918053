"""Commands that build lexicons."""

from typing import Annotated

import typer

from norlex_core.cli.console import (
    AsJson,
    Labels,
    Language,
    Output,
    Save,
    deliver,
    opened,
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
