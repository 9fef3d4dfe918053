"""The command that scores texts."""

import atexit
import gc
import json
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from norlex_cli.console import RemarkingWorkspace, opened
from norlex_cli.options import AsJson, RuleName
from norlex_cli.reading import Column, Encoding, Sheet, columns_in
from norlex_core.errors import check_same_language
from norlex_core.formats import Choices, Decoder, files, is_plain_text, read_texts
from norlex_core.scoring import Rule, score_texts
from norlex_core.workspace import Kind

commands = typer.Typer()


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
    as_json: AsJson = False,
) -> None:
    """Score each line of a text file, or each row of a table, and print one line for each."""
    # Scoring makes few cycles, and the usual searches for them would take a sixth of the time.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)

    with opened() as workspace:
        chosen = workspace.lexicon(lexicon, workspace.language_of(file, Kind.CORPUS))
        texts: Iterable[str]
        if file in workspace.names(Kind.CORPUS):
            check_same_language(chosen, corpus := workspace.corpus(file))
            texts = (text.as_py() for text in corpus.texts)
        else:
            texts = _texts_in(file, Choices(columns_in(column), sheet, encoding), workspace)
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    for scored in score_texts(texts, chosen, Rule(rule)):
        if as_json:
            line = encode(scored.as_json())
        else:
            hits = (f"{h.entry.spelling} {h.value:+g}" for h in scored.hits if h.value)
            line = f"{scored.label}\t{scored.score:g}\t{', '.join(hits) or scored.reason}"
        sys.stdout.write(line + "\n")


def _texts_in(file: str, choices: Choices, workspace: RemarkingWorkspace) -> Iterable[str]:
    path = None if file == "-" else files.existing(file)
    if path and (choices.columns or not is_plain_text(path)):
        texts, remarks = read_texts(path, choices)
        workspace.remark(*remarks)
        yield from texts
    else:
        decoder = Decoder(choices.encoding)
        yield from decoder.lines(path)
        workspace.remark(*decoder.remarks)
