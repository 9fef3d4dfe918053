"""`norlex induce`: more ways to propose entries, and the settings of the weighted rule."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from norlex_core.cli.console import (
    AsJson,
    Labels,
    Language,
    Output,
    Save,
    deliver,
    opened,
    say,
    show,
)
from norlex_core.errors import NorLexError

if TYPE_CHECKING:
    from norlex_core.workspace import Workspace
    from norlex_core.workspace.inducing import Inducer

NAMED_CONFLICTS = 20
commands = typer.Typer(help="Propose entries by more methods, or merge.", no_args_is_help=True)
Seeds = Annotated[str, typer.Option(help="A lexicon's name or path.")]
VectorsName = Annotated[str, typer.Option(help="A name or a path.")]
CorpusName = Annotated[str, typer.Argument(help="A name or a path.")]
Stored = Annotated[str, typer.Argument(help="A workspace lexicon.")]
Size = Annotated[int, typer.Option(help="The most entries to keep.")]


@commands.command()
def synonyms(
    thesaurus: Annotated[str, typer.Argument(help="A name or a path.")] = "norwegian-synonyms",
    seeds: Seeds = "seeds",
    iterations: int = 1,
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Grow seed words through a thesaurus."""
    with opened() as workspace:
        lexicon = _inducer(workspace).synonyms(seeds, thesaurus, iterations, language)
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def wordnet(
    path: Annotated[Path, typer.Argument(help="DanNet's tables or RDF: a folder or an archive.")],
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Take the words of the synsets that have a connotation."""
    with opened() as workspace:
        lexicon = _inducer(workspace).wordnet(path, language)
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def sentprop(
    seeds: Seeds = "seeds",
    vectors: VectorsName = "norec",
    k: Annotated[int, typer.Option("-k", help="Neighbours of each word.")] = 25,
    beta: Annotated[float, typer.Option(help="The chance of walking on.")] = 0.9,
    size: Size = 1000,
    max_words: Annotated[int, typer.Option(help="The most words in the graph.")] = 100_000,
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Spread the seeds' sides by random walks over the nearest neighbours."""
    with opened() as workspace:
        walk = {"k": k, "beta": beta, "size": size, "max_words": max_words}
        lexicon = _inducer(workspace).sentprop(seeds, vectors, language, **walk)
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def so_pmi(
    corpus: CorpusName,
    seeds: Seeds = "seeds",
    min_count: Annotated[int, typer.Option(help="Sentences shared with a seed.")] = 5,
    size: Size = 1000,
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Score words by which side's seeds they share sentences with."""
    with opened() as workspace:
        lexicon = _inducer(workspace).so_pmi(
            corpus, seeds, language, min_count=min_count, size=size
        )
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def learned(
    corpora: Annotated[list[str], typer.Argument(metavar="CORPUS...", help="Names or paths.")],
    seeds: Seeds = "seeds",
    vectors: VectorsName = "norec",
    labels: Labels = "all",
    size: Size = 3000,
    min_sentiment: Annotated[float, typer.Option(help="0 to 1: likeness to the seeds.")] = 0.4,
    min_side: Annotated[float, typer.Option(help="0 to 1: the vector's lean.")] = 0.5,
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Learn words, weights and a baseline from the training splits."""
    with opened() as workspace:
        guards = {"min_sentiment": min_sentiment, "min_side": min_side}
        lexicon = _inducer(workspace).learned(
            corpora, seeds, vectors, language, labels=labels, size=size, **guards
        )
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def merge(
    lexicons: Annotated[list[str], typer.Argument(metavar="LEXICON...", help="Names or paths.")],
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Merge lexicons on one scale. Terms that they disagree on become conflicts."""
    from norlex_core.induce.merging import conflicts

    with opened() as workspace:
        lexicon = _inducer(workspace).merge(*lexicons, language=language)
    for term, proposals in list(conflicts(lexicon).items())[:NAMED_CONFLICTS]:
        say(f"{term.text}: {', '.join(f'{e.polarity} in {e.source}' for e in proposals)}")
    deliver(workspace, lexicon, output, save, as_json)


@commands.command()
def baseline(
    lexicon: Stored, corpus: CorpusName, labels: Labels = "all", as_json: AsJson = False
) -> None:
    """Fit the baseline of a lexicon on a corpus's training split."""
    with opened() as workspace:
        fitted = _inducer(workspace).fit_baseline(lexicon, corpus, labels)
    show({"baseline": fitted}, f"{lexicon}: the baseline is {fitted:g} for each token", as_json)


@commands.command()
def shifters(
    lexicon: Stored,
    negator: Annotated[list[str] | None, typer.Option(metavar="WORD")] = None,
    intensifier: Annotated[list[str] | None, typer.Option(metavar="WORD=FACTOR")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="WORD")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a lexicon's negators and intensifiers, or add and remove some."""
    from norlex_core.shifting import shifters_of
    from norlex_core.text import fold
    from norlex_core.text.shifters import Shifters

    with opened() as workspace:
        own = shifters_of(workspace.lexicons.get(lexicon))
        factors = dict(map(_with_factor, intensifier or []))
        if changed := set(map(fold, [*(negator or []), *factors, *(remove or [])])):
            negators = [word for word in own.negators if word not in changed] + (negator or [])
            kept = {word: factor for word, factor in own.intensifiers if word not in changed}
            own = Shifters.of(negators, kept | factors)
            _inducer(workspace).set_shifters(lexicon, own)
    scaling = " ".join(f"{word}={factor:g}" for word, factor in own.intensifiers)
    show(own.as_json(), f"Negators: {' '.join(own.negators)}\nIntensifiers: {scaling}", as_json)


def _with_factor(typed: str) -> tuple[str, float]:
    word, _, factor = typed.rpartition("=")
    try:
        return word, float(factor.replace(",", "."))
    except ValueError:
        raise NorLexError(f"Give {typed!r} as a word and its factor, like veldig=1.5.") from None


def _inducer(workspace: Workspace) -> Inducer:
    from norlex_core.workspace.inducing import Inducer

    return Inducer(workspace)
