"""`norlex induce`: more ways to propose entries, and the settings of the weighted rule."""

from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.delivering import deliver
from norlex_cli.options import (
    AsJson,
    CorpusName,
    Labels,
    Language,
    Model,
    NameOrPath,
    Output,
    Save,
    with_options,
    with_parameters,
)
from norlex_core.errors import NorLexError
from norlex_core.induce import METHODS, Method, conflicts
from norlex_core.lexicon import Shifters
from norlex_core.text import fold
from norlex_core.workspace import inducing

NAMED_CONFLICTS = 20
Stored = Annotated[str, typer.Argument(help="A workspace lexicon.")]
# The argument or option for each input that a method can ask the user for.
INPUTS = {
    "corpus": CorpusName,
    "corpora": Annotated[list[str], typer.Argument(metavar="CORPUS...", help="Names or paths.")],
    "thesaurus": Annotated[str, typer.Argument(help="A name or a path.")],
    "seeds": NameOrPath,
    "vectors": NameOrPath,
    "model": Model,
}

commands, methods = typer.Typer(), typer.Typer(no_args_is_help=True)
commands.add_typer(methods, name="induce", help="Propose entries by more methods, or merge.")


def _add_command(method: Method) -> None:
    def run(
        language: Language = "no",
        output: Output = None,
        save: Save = "",
        as_json: AsJson = False,
        **given: object,
    ) -> None:
        with opened() as workspace:
            lexicon = inducing.Inducer(workspace).run(method.name, language, **given)
        deliver(workspace, lexicon, output, save, as_json)

    command = with_options(method.defaults)(run)
    inputs = [
        Parameter(
            name,
            Parameter.POSITIONAL_OR_KEYWORD,
            default=inducing.default_inputs(method.name).get(name, Parameter.empty),
            annotation=annotation,
        )
        for name, annotation in INPUTS.items()
        if name in method.inputs
    ]
    with_parameters(command, [*inputs, *signature(command).parameters.values()])
    methods.command(method.name, help=method.summary)(command)


for method in METHODS.values():
    _add_command(method)


@methods.command()
def wordnet(
    path: Annotated[Path, typer.Argument(help="DanNet's tables or RDF: a folder or an archive.")],
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Take the words of the synsets that have a connotation."""
    with opened() as workspace:
        lexicon = inducing.Inducer(workspace).wordnet(path, language)
    deliver(workspace, lexicon, output, save, as_json)


@methods.command()
def merge(
    lexicons: Annotated[list[str], typer.Argument(metavar="LEXICON...", help="Names or paths.")],
    language: Language = "no",
    output: Output = None,
    save: Save = "",
    as_json: AsJson = False,
) -> None:
    """Merge lexicons on one scale. Terms that they disagree on become conflicts."""

    with opened() as workspace:
        lexicon = inducing.Inducer(workspace).merge(*lexicons, language=language)
    for term, proposals in list(conflicts(lexicon).items())[:NAMED_CONFLICTS]:
        say(f"{term.text}: {', '.join(f'{e.polarity} in {e.source}' for e in proposals)}")
    deliver(workspace, lexicon, output, save, as_json)


@methods.command()
def baseline(
    lexicon: Stored, corpus: CorpusName, labels: Labels = "all", as_json: AsJson = False
) -> None:
    """Fit the baseline of a lexicon on a corpus's training split."""
    with opened() as workspace:
        fitted = inducing.Inducer(workspace).fit_baseline(lexicon, corpus, labels)
    show({"baseline": fitted}, f"{lexicon}: the baseline is {fitted:g}", as_json)


@methods.command()
def shifters(
    lexicon: Stored,
    negator: Annotated[list[str] | None, typer.Option(metavar="WORD")] = None,
    intensifier: Annotated[list[str] | None, typer.Option(metavar="WORD=FACTOR")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="WORD")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a lexicon's negators and intensifiers, or add and remove some."""

    with opened() as workspace:
        own = workspace.lexicons.get(lexicon).shifters
        factors = dict(map(_with_factor, intensifier or []))
        if changed := set(map(fold, [*(negator or []), *factors, *(remove or [])])):
            negators = [word for word in own.negators if word not in changed] + (negator or [])
            kept = {word: factor for word, factor in own.intensifiers if word not in changed}
            own = Shifters.of(negators, kept | factors)
            inducing.Inducer(workspace).set_shifters(lexicon, own)
    scaling = " ".join(f"{word}={factor:g}" for word, factor in own.intensifiers)
    show(own.as_json(), f"Negators: {' '.join(own.negators)}\nIntensifiers: {scaling}", as_json)


def _with_factor(typed: str) -> tuple[str, float]:
    word, _, factor = typed.rpartition("=")
    try:
        return word, float(factor.replace(",", "."))
    except ValueError:
        raise NorLexError(f"Give {typed!r} as a word and its factor, like veldig=1.5.") from None
