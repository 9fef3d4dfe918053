"""The command that scores texts."""

import atexit
import codecs
import gc
import io
import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer

from norlex_cli.console import opened
from norlex_cli.options import AsJson, RuleName
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.scoring import Rule, score_texts

commands = typer.Typer()


@commands.command()
def score(
    file: Annotated[Path | None, typer.Argument(help="Default: standard input.")] = None,
    lexicon: Annotated[str, typer.Option(help="A name or a path.")] = "norlex-no",
    rule: RuleName = "weighted",
    as_json: AsJson = False,
) -> None:
    """Score one text per line, and print one line for each."""
    # Scoring makes few cycles, and the usual searches for them would take a sixth of the time.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)

    with opened() as workspace:
        chosen = workspace.lexicon(lexicon)
    lines = _lines(None if file is None or str(file) == "-" else file)
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    for scored in score_texts(lines, chosen, Rule(rule)):
        if as_json:
            line = encode(scored.as_json())
        else:
            hits = (f"{h.entry.spelling} {h.value:+g}" for h in scored.hits if h.value)
            line = f"{scored.label}\t{scored.score:g}\t{', '.join(hits) or scored.reason}"
        sys.stdout.write(line + "\n")


def _lines(path: Path | None) -> Iterator[str]:
    """A file's lines, or those of standard input, read as they are needed. Empty lines count."""

    name = path.name if path else "The input"
    not_text = NorLexError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252.")
    with ExitStack() as stack:
        stream: Any = sys.stdin.buffer
        if path:
            stack.enter_context(files.reading(path))
            stream = stack.enter_context(files.open_bytes(path))
        stream = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
        if not (start := stream.peek(2)[:2]) and path:
            raise NorLexError(f"{name} is empty.")
        encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        # Excel's Windows-1252 may show itself only far into a file, so it is told byte by byte.
        codecs.register_error("windows", _as_windows)
        try:
            for line in io.TextIOWrapper(stream, encoding, "windows"):
                if "\0" in line:
                    raise not_text
                yield line.removesuffix("\n")
        except UnicodeError:
            raise not_text from None


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252"), error.end
