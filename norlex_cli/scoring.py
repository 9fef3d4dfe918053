"""The command that scores texts."""

import atexit
import gc
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, RuleName
from norlex_cli.reading import Column, Encoding, Sheet, check_not_for_a_corpus, columns_in
from norlex_core.apply import RESULTS
from norlex_core.corpus import Corpus
from norlex_core.errors import check_same_language
from norlex_core.formats import Choices, files, open_texts, write_table, writer_for
from norlex_core.lexicon import Lexicon
from norlex_core.scoring import Rule, ScoredText, Scores, score_texts
from norlex_core.workspace import Kind, scored_tables

commands = typer.Typer()

Source = Corpus | Path | None  # None is standard input.


@commands.command()
def score(
    file: Annotated[
        str, typer.Argument(help="A text file, a table or a corpus. Default: standard input.")
    ] = "-",
    lexicon: Annotated[str, typer.Option(help="A name or a path.")] = "norlex-no",
    rule: RuleName = "weighted",
    column: Column = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv, .tsv, .xlsx, .parquet or .jsonl file."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score each line of a text file, or each row of a table, and print one line for each.

    With -o, every row and column is written back with score, label, hits and score_per_100_words.
    """
    # Scoring makes few cycles, and the usual searches for them would take a sixth of the time.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)

    with opened() as workspace:
        chosen = workspace.lexicon(lexicon, workspace.language_of(file, Kind.CORPUS))
        corpus = workspace.corpus(file) if file in workspace.names(Kind.CORPUS) else None
    choices = Choices(columns_in(column), sheet, encoding)
    if corpus is not None:
        check_same_language(chosen, corpus)
        check_not_for_a_corpus(choices, file)
    source = corpus if corpus is not None else None if file == "-" else files.existing(file)
    if output:
        _write(source, choices, chosen, Rule(rule), output, as_json)
    else:
        _print(score_texts(_texts_in(source, choices), chosen, Rule(rule)), as_json)


def _write(
    source: Source, choices: Choices, lexicon: Lexicon, rule: Rule, output: Path, as_json: bool
) -> None:
    writer_for(output.name)  # A wrong ending is refused before the work.
    if isinstance(source, Corpus):
        table = scored_tables.scored_corpus(source, Scores.of(source.index, lexicon, rule))
    else:
        table, remarks = scored_tables.scored_file(source, lexicon, rule, choices)
        say(*remarks)
    added = table.names[-len(RESULTS) :]
    for usual, own in zip(RESULTS, added, strict=True):
        if own != usual:
            say(f"The table has a column {usual!r} already, so the new one is {own!r}.")
    say(*write_table(table, output))
    show({"output": str(output), "added": added}, f"Wrote {output}", as_json)


def _texts_in(source: Source, choices: Choices) -> Iterable[str]:
    if isinstance(source, Corpus):
        return (text.as_py() for text in source.texts)
    table = open_texts(source, choices)
    say(*table.remarks)
    return (row.text for row in table.rows)


def _print(results: Iterable[ScoredText], as_json: bool) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    for scored in results:
        if as_json:
            line = encode(scored.as_json())
        else:
            hits = (f"{h.entry.spelling} {h.value:+g}" for h in scored.hits if h.value)
            line = f"{scored.label}\t{scored.score:g}\t{', '.join(hits) or scored.reason}"
        sys.stdout.write(line + "\n")
