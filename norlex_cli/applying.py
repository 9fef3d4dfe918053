"""Commands that show the tone of a corpus, and report on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from norlex_cli.console import RemarkingWorkspace, opened, say, show
from norlex_cli.options import AsJson, CorpusName, LexiconName, RuleName
from norlex_cli.reading import Column, Encoding, Sheet, check_not_for_a_corpus, columns_in
from norlex_cli.report import tone_plots
from norlex_cli.report.applying import report_on
from norlex_cli.report.study import Study
from norlex_core.apply import FEW, Per, columns_to_group_by
from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.formats import (
    AmbiguousDates,
    Cell,
    Choices,
    Order,
    as_tsv,
    files,
    read_corpus,
    replacing,
    texts_alone,
)
from norlex_core.scoring import Rule
from norlex_core.workspace import Kind

By = Annotated[
    str, typer.Option(metavar="COLUMN", help="Any column, or (length). Default: the likeliest.")
]
PerWhat = Annotated[
    Per | None, typer.Option(help="What makes one group. Default: what suits the column.")
]
Dates = Annotated[Order | None, typer.Option(help="How dates such as 1/2/2024 are to be read.")]
Between = Annotated[
    tuple[str, str] | None,
    typer.Option(metavar="GROUP GROUP", help="Show the words that make their difference."),
]

commands = typer.Typer()


@commands.command()
def tone(
    lexicon: LexiconName,
    corpus: CorpusName,
    by: By = "",
    per: PerWhat = None,
    dates: Dates = None,
    between: Between = None,
    rule: RuleName = "weighted",
    column: Column = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    as_json: AsJson = False,
) -> None:
    """Show each group's score per 100 words, with its 95% interval. It needs no labels."""
    with opened() as workspace:
        texts = _corpus(workspace, lexicon, corpus, Choices(columns_in(column), sheet, encoding))
        with _asking_for_the_order():
            found = workspace.tone(lexicon, texts, by or _usual(texts), per, dates, Rule(rule))
    say(*found.grouping.remarks)
    result, rows = found.as_json(), tone_plots.group_rows(found)
    table = [
        [found.grouping.column, *list(rows[0])[1:]],
        *(map(_rounded, row.values()) for row in rows),
    ]
    text = as_tsv(table)
    if between:
        difference = found.difference(*between)
        result["difference"] = difference.as_json()
        parts = (map(_rounded, part) for part in tone_plots.parts_of(difference))
        text += f"\n{tone_plots.difference_in_words(found, difference)}\n{as_tsv(parts)}"
    show(result, text.rstrip("\n"), as_json)


@commands.command()
def report(
    lexicon: LexiconName,
    corpus: CorpusName,
    output: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.")],
    by: By = "",
    per: PerWhat = None,
    dates: Dates = None,
    between: Between = None,
    rule: RuleName = "weighted",
    column: Column = None,
    sheet: Sheet = "",
    encoding: Encoding = "",
    as_json: AsJson = False,
) -> None:
    """Write one HTML file: the figures, the validation, the methods and how to repeat them."""
    if output.suffix.lower() not in (".html", ".htm"):
        raise NorLexError(f"The report is HTML, so its name must end in .html, unlike {output}.")
    with opened() as workspace:
        choices = Choices(columns_in(column), sheet, encoding)
        texts = _corpus(workspace, lexicon, corpus, choices)
        with _asking_for_the_order():
            found = workspace.tone(lexicon, texts, by or _usual(texts), per, dates, Rule(rule), FEW)
        is_file = workspace.is_file(corpus, Kind.CORPUS)
        file = (Path(corpus).name, texts_alone(choices)._asdict()) if is_file else None
        page = report_on(Study(workspace, texts, found, between, file))
    with replacing(output) as draft:
        draft.write_bytes(page)
    say(*found.grouping.remarks)
    show({"output": str(output), **found.as_json()}, f"Wrote {output}", as_json)


def _corpus(workspace: RemarkingWorkspace, lexicon: str, named: str, choices: Choices) -> Corpus:
    if not workspace.is_file(named, Kind.CORPUS):
        corpus = workspace.corpus(named)
        check_not_for_a_corpus(choices, named)
        return corpus
    language, path = workspace.lexicon(lexicon).language, files.existing(named)
    corpus = read_corpus(path, "", language, workspace.progress, texts_alone(choices))
    workspace.remark(*corpus.remarks)
    return corpus


def _usual(corpus: Corpus) -> str:
    return columns_to_group_by(corpus)[0]


@contextmanager
def _asking_for_the_order() -> Iterator[None]:
    try:
        yield
    except AmbiguousDates as error:
        raise NorLexError(f"{error} Give --dates {' or --dates '.join(Order)}.") from error


def _rounded(cell: Any) -> Cell:
    return round(cell, 4) if isinstance(cell, float) else cell
