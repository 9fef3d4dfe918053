"""The options that say how a file is to be read."""

from typing import Annotated

import typer

from norlex_core.errors import NorLexError
from norlex_core.formats import Choices

Column = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE=COLUMN", help="As text=Omtale, rating=2, or date= for none."),
]
Sheet = Annotated[str, typer.Option(help="A workbook's sheet.")]
Encoding = Annotated[
    str, typer.Option(help="Such as utf-8, cp1252, mac_roman or cp850. Default: the one that fits.")
]


def columns_in(options: list[str] | None) -> dict[str, str]:
    columns = {}
    for option in options or ():
        role, is_paired, column = option.partition("=")
        if not is_paired:
            raise NorLexError(f"--column takes a role and a column, as in text={option}.")
        columns[role.strip().lower()] = column.strip()
    return columns


def check_not_for_a_corpus(choices: Choices, corpus: str) -> None:
    if choices.columns or choices.sheet or choices.encoding:
        raise NorLexError(f"--column, --sheet and --encoding are for files. {corpus} is a corpus.")
