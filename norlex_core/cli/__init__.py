"""The `norlex` command. Commands import what they need when run, so that `--help` is quick."""

import sys

from norlex_core.cli import (
    building,
    classifying,
    curating,
    data,
    experiments,
    gensim_build,
    inducing,
    judging,
    reproducing,
    training,
)
from norlex_core.cli.launcher import app
from norlex_core.errors import NorLexError

app.command("list")(data.list_items)
app.command("get")(data.get)
app.command("import")(data.import_item)
app.command("export")(data.export)
app.command("remove")(data.remove)
app.command("backup")(data.backup)
app.command("expand")(building.expand)
app.command("potts")(building.potts)
app.command("evaluate")(judging.evaluate)
app.command("score")(judging.score)
app.command("install-gensim")(gensim_build.install_gensim)
app.add_typer(curating.commands)
app.add_typer(training.commands)
app.add_typer(classifying.commands)
app.add_typer(reproducing.commands)
app.add_typer(experiments.commands)
app.add_typer(inducing.commands, name="induce")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # Windows pipes are not.
    try:
        app()
    except NorLexError as error:
        sys.exit(f"Error: {error}")
