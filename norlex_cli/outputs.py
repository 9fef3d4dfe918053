"""What holds for every command's `-o`: no input is written over, and a replacement is remarked."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperCommand

from norlex_core.errors import NorLexError

# These read lexicons and write one, so their result may take an input's place.
REWRITING = ("export", "merge")
NOT_INPUTS = ("output", "save", "name")


class GuardedCommand(TyperCommand):
    def invoke(self, ctx: Any) -> Any:
        output = Path(ctx.params.get("output") or os.devnull)
        if not output.is_file():
            return super().invoke(ctx)
        if self.name not in REWRITING:
            for given in _inputs(ctx.params):
                if output.samefile(given) or output.resolve().is_relative_to(given.resolve()):
                    raise NorLexError(
                        f"{output} is an input of this command, and would be lost. "
                        "Give -o another file."
                    )
        before = output.stat()
        result = super().invoke(ctx)
        if not os.path.samestat(before, output.stat()):
            typer.echo(f"Replaced the file {output}.", err=True)
        return result


def guard_outputs(commands: typer.Typer) -> None:
    for command in commands.registered_commands:
        command.cls = GuardedCommand
    for group in commands.registered_groups:
        if group.typer_instance:
            guard_outputs(group.typer_instance)


def _inputs(parameters: Mapping[str, Any]) -> Iterator[Path]:
    """The files and folders that a command's arguments name, also as in `--use norec=PATH`."""
    for name, given in parameters.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if name not in NOT_INPUTS and isinstance(value, str | Path):
                spellings = map(os.path.expanduser, [value, str(value).partition("=")[2]])
                yield from map(Path, filter(os.path.exists, spellings))
