"""Commands for curating a lexicon."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, Labels, LexiconName, RuleName, Who
from norlex_cli.plurals import counted
from norlex_cli.reading import Column, Encoding, Sheet, columns_in
from norlex_core.errors import NorLexError
from norlex_core.formats import Choices, as_tsv, class_name, read_decisions
from norlex_core.scoring import Rule
from norlex_core.workspace import advice, builtin, imports

commands = typer.Typer()


@commands.command()
def decide(
    lexicon: LexiconName,
    file: Annotated[
        Path, typer.Argument(help="A table of term and polarity, or - for standard input.")
    ],
    who: Who = "",
    column: Column = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    as_json: AsJson = False,
) -> None:
    """Record verdicts: positive, negative, neutral or unsure.

    A lexicon file is never changed. It is imported under its name, and the verdicts go there.
    """
    with _on_disk(file) as path:
        decisions, remarks = read_decisions(path, Choices(columns_in(column), sheet, encoding))
    say(*remarks)
    with opened() as workspace:
        workspace.who = who or workspace.who
        name = imports.stored_lexicon(workspace, lexicon)
        edited = workspace.decide(name, decisions)
    if name != lexicon:
        say(f"The file is unchanged. To get the result: norlex export {name} -o FILE")
    for decision in decisions:
        if decision.term not in edited.entries:
            listed = edited.listed_as(decision.spelling, decision.word_class)
            say(f"{decision.spelling} is listed as {', '.join(e.spelling for e in listed)}.")
    result = {"lexicon": name, "decisions": len(decisions), "size": len(edited)}
    made, size = counted(len(decisions), "decisions"), counted(len(edited), "entries")
    show(result, f"{name}: {made}, now {size}", as_json)


@commands.command()
def suggest(
    lexicon: LexiconName,
    limit: Annotated[int, typer.Option("-n", min=1, help="How many.")] = 20,
    vectors: Annotated[str, typer.Option(help="A name or a path.")] = builtin.DEFAULT_VECTORS,
    corpus: Annotated[str, typer.Option(help="Whose training split to draw on.")] = "norec-counts",
    as_json: AsJson = False,
) -> None:
    """Offer the next words to consider. Every decision so far steers them."""
    with opened() as workspace:
        found = advice.suggest(workspace, lexicon, limit, vectors, corpus)
    rows = [[one.term, one.polarity, "; ".join(one.reasons)] for one in found]
    show(
        [one._asdict() for one in found],
        as_tsv([["term", "polarity", "reasons"], *rows]).rstrip("\n"),
        as_json,
    )


@commands.command()
def suspects(
    lexicon: LexiconName,
    aim: Annotated[
        Literal["clean", "accuracy"], typer.Option("--for", help="A clean list, or accuracy.")
    ] = "clean",
    limit: Annotated[int, typer.Option("-n", min=1, help="How many, at most.")] = 100,
    vectors: Annotated[str, typer.Option(help="A name or a path.")] = builtin.DEFAULT_VECTORS,
    corpus: Annotated[str, typer.Option(help="Judged on its training split.")] = "norec-counts",
    labels: Labels = "extreme",
    rule: RuleName = "weighted",
    as_json: AsJson = False,
) -> None:
    """List the entries that are probably wrong, as a table that `decide` accepts."""
    if aim == "accuracy" and corpus == builtin.COUNTS:
        raise NorLexError("Accuracy is judged on documents. Name them with --corpus.")
    with opened() as workspace:
        if aim == "clean":
            found = advice.suspects(workspace, lexicon, limit, vectors, corpus)
        else:
            found = advice.harmful(workspace, lexicon, corpus, limit, labels, Rule(rule))
    header = ["term", "polarity", "now", "kind", "reason", "word_class"]
    rows = [
        [s.entry.spelling, s.action, s.entry.polarity, s.kind, s.reason, class_name(s.entry)]
        for s in found
    ]
    objects = [dict(zip(header, row, strict=True)) for row in rows]
    show(objects, as_tsv([header, *rows]).rstrip("\n"), as_json)


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    if str(file) != "-":
        yield file
        return
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "input")).write_bytes(sys.stdin.buffer.read())
        yield path
