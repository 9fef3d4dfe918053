"""The `norlex` command. Only the module that is asked for is imported, so `--help` is quick."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from norlex_cli.launcher import launch
from norlex_cli.outputs import guard_outputs
from norlex_core.errors import NorLexError

# Each command's module, which has it among its `commands`, and its line in `--help`.
COMMANDS = {
    "list": ("data", "List what the workspace holds."),
    "get": ("data", "Download a public data set."),
    "import": ("data", "Import a corpus, vectors or a lexicon."),
    "export": ("data", "Write a lexicon to a file."),
    "remove": ("data", "Remove something from the workspace."),
    "backup": ("data", "Pack the whole workspace."),
    "expand": ("building", "Grow seed words through their nearest neighbours."),
    "potts": ("building", "Extract the words that follow the ratings."),
    "induce": ("inducing", "Propose entries by more methods, or merge."),
    "evaluate": ("evaluating", "Measure a lexicon on a corpus."),
    "score": ("scoring", "Score each line of a text, or each row of a table."),
    "tone": ("applying", "Show the tone of each group of texts, or over time."),
    "report": ("applying", "Write an HTML report on the tone of a corpus."),
    "adapt": ("validating", "List the words to check for your own texts."),
    "sample": ("validating", "Draw a random sample of texts to label."),
    "label": ("validating", "Label the sample, or import or export its labels."),
    "validate": ("validating", "Check a lexicon on the sample, and correct its shares."),
    "suggest": ("curating", "Offer the next words to consider."),
    "suspects": ("curating", "List the entries that are probably wrong."),
    "decide": ("curating", "Record verdicts from a table."),
    "undo": ("history", "Take back your last edit."),
    "redo": ("history", "Bring back the edit that you last undid."),
    "version": ("history", "List, keep or restore a lexicon's versions."),
    "merge": ("history", "Add a colleague's decisions."),
    "train": ("training", "Make or improve word vectors."),
    "compare": ("training", "Measure vector models."),
    "export-vectors": ("training", "Write vectors in word2vec's format."),
    "classify": ("classifying", "Measure what a lexicon adds to classifiers."),
    "sweep": ("sweeping", "Try many settings of the CNN or of expansion."),
    "sweeps": ("sweeping", "List or show the workspace's sweeps."),
    "reproduce": ("reproducing", "Rebuild the two papers' tables."),
    "install-gensim": ("gensim_build", "Build gensim, for word2vec and fastText."),
}


def app_for(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(launch)
    if wanted := next((word for word in arguments if word in COMMANDS), None):
        module, _ = COMMANDS[wanted]
        app.add_typer(import_module(f"{__name__}.{module}").commands)
        guard_outputs(app)
    else:
        for name, (_, summary) in COMMANDS.items():  # Listed, and never run.
            app.command(name, help=summary)(lambda: None)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # Windows pipes are not.
    try:
        app_for(sys.argv[1:])(prog_name="norlex")
    except NorLexError as error:
        sys.exit(f"Error: {error}")
