"""The options that commands share, and those that follow from a method's settings."""

from collections.abc import Callable, Collection
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from norlex_core.settings import Field, Settings, fields_of

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
CorpusName = Annotated[str, typer.Argument(metavar="CORPUS", help="A name or a path.")]
Labels = Annotated[str, typer.Option(help="extreme, clear, all, or cut points such as 2:4.")]
Language = Annotated[str, typer.Option(help="The files' language, such as no or en.")]
LexiconName = Annotated[str, typer.Argument(metavar="LEXICON", help="A name or a path.")]
Model = Annotated[
    str,
    typer.Option(help="An encoder: its name on Hugging Face, or its folder.", show_default=False),
]
NameOrPath = Annotated[str, typer.Option(help="A name or a path.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="A file to write; its ending picks the format."),
]
RuleName = Annotated[Literal["count", "weighted"], typer.Option(case_sensitive=False)]
Save = Annotated[str, typer.Option(metavar="NAME", help="Store it in this workspace lexicon.")]
Who = Annotated[str, typer.Option(help="The curator. Default: the login name.")]

Command = Callable[..., None]


def with_options(
    *defaults: Settings, without: Collection[str] = ()
) -> Callable[[Command], Command]:
    """Gives a command an option for each setting. It gets those that were used as `**settings`."""
    known, options = [settings._asdict() for settings in defaults], {}
    for field in (field for settings in defaults for field in fields_of(type(settings))):
        if field.name not in without:
            default, *differing = {values[field.name] for values in known if field.name in values}
            options[field.name] = _option(field, None if differing else default)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            command(**{k: v for k, v in given.items() if k not in options or v is not None})

        own = [p for p in signature(command).parameters.values() if p.kind != p.VAR_KEYWORD]
        return with_parameters(run, [*own, *options.values()])

    return decorate


def with_parameters(command: Command, parameters: list[Parameter]) -> Command:
    """Typer reads a command's arguments and options from its signature."""
    command.__signature__ = signature(lambda: None).replace(parameters=parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def _option(field: Field, default: object) -> Parameter:
    kind: Any = Literal[*field.choices] if field.choices else field.kind
    kind = list[kind] if field.is_repeated else kind
    name = field.about.option or f"--{field.name.replace('_', '-')}"
    if field.kind is bool and default and "/" not in name:
        name = f"{name}/--no-{name.removeprefix('--')}"
    parts = [f"{field.about.label}.", field.about.help]
    if default not in (None, (), "") and field.kind is not bool:
        shown = default if isinstance(default, tuple) else [default]
        parts.append(f"Default: {', '.join(map(str, shown))}.")
    help_text = " ".join(filter(None, parts))
    option = typer.Option(name, help=help_text, show_default=False, case_sensitive=False)
    return Parameter(
        field.name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, option]
    )
