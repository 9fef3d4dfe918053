"""Commands that fit a lexicon to unlabelled texts, and check it on a sample of them."""

import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.evaluating import figures_of
from norlex_cli.options import AsJson, CorpusName, LexiconName, NameOrPath, Output, RuleName, Who
from norlex_core.apply import Estimate, Sample, Validation
from norlex_core.errors import NorLexError
from norlex_core.formats import as_tsv, class_name, write_table
from norlex_core.scoring import Rule
from norlex_core.workspace import Workspace, adapting, builtin, validating

KEYS = {"p": "positive", "n": "negative", "x": "neutral"}

commands = typer.Typer()


@commands.command()
def adapt(
    lexicon: LexiconName,
    corpus: CorpusName,
    words: Annotated[
        Literal["listed", "unlisted"],
        typer.Option(help="The entries that carry the score, or the words that may be missing."),
    ] = "listed",
    limit: Annotated[int, typer.Option("-n", min=1, help="How many, at most.")] = 50,
    vectors: NameOrPath = builtin.DEFAULT_VECTORS,
    rule: RuleName = "weighted",
    as_json: AsJson = False,
) -> None:
    """List the words to check for a corpus. Mend the polarity column, and give it to `decide`."""
    rows: list[list[Any]]
    with opened() as workspace:
        adaptation = adapting.adapt(workspace, lexicon, corpus, Rule(rule))
        if words == "listed":
            header = ["term", "polarity", "word_class", "texts", "share"]
            rows = [
                [entry.spelling, entry.polarity, class_name(entry), texts, round(share, 4)]
                for entry, texts, share in adaptation.unchecked[:limit]
            ]
        else:
            header = ["term", "polarity", "uses", "reasons"]
            model = workspace.vectors(vectors, adaptation.scores.lexicon.language)
            rows = [
                [term, side or "unsure", uses, "; ".join(reasons)]
                for term, side, uses, reasons in adapting.missing(adaptation.scores, model, limit)
            ]
    say(f"Checked by hand: {adaptation.checked_share:.0%} of the corpus's score.")
    objects = [dict(zip(header, row, strict=True)) for row in rows]
    result = {"checked_share": adaptation.checked_share, "words": objects}
    show(result, as_tsv([header, *rows]).rstrip("\n"), as_json)


@commands.command()
def sample(
    corpus: CorpusName,
    size: Annotated[
        int | None, typer.Option(help=f"Default: as it was, or {validating.USUAL_SIZE}.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Default: as it was, or 0.")] = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Draw a random sample of texts to label. -o writes a sheet to fill in, without scores."""
    with opened() as workspace:
        drawn = validating.draw(workspace, corpus, size, seed)
    if output:
        say(*write_table(drawn.as_sheet(), output))
        say(f"Write positive, negative or neutral under label, and give {output} to norlex label.")
    _show_progress(drawn, as_json)


@commands.command()
def label(
    corpus: CorpusName,
    file: Annotated[
        Path | None, typer.Argument(help="A filled-in sample, or exported labels.")
    ] = None,
    who: Who = "",
    undo: Annotated[bool, typer.Option("--undo", help="Take back your last step.")] = False,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Label the sample by keyboard, or from a file. -o exports everybody's labels."""
    if file and undo:
        raise NorLexError("Give either a file of labels or --undo.")
    with opened() as workspace:
        workspace.who, texts = who or workspace.who, workspace.corpus(corpus)
    if file:
        say(f"New labels: {validating.import_labels(workspace, texts, file):,}.")
    elif undo:
        say(f"Labels taken back: {validating.undo(workspace, texts):,}.")
    elif not output:
        _ask(workspace, validating.sample_of(workspace, texts))
    drawn = validating.sample_of(workspace, texts)
    if output:
        say(*write_table(drawn.labels_as_table(), output))
    _show_progress(drawn, as_json)


@commands.command()
def validate(
    lexicon: LexiconName, corpus: CorpusName, rule: RuleName = "weighted", as_json: AsJson = False
) -> None:
    """Check a lexicon on the labelled sample, and correct its shares of each class."""
    with opened() as workspace:
        validation = validating.validate(workspace, lexicon, corpus, Rule(rule))
    if validation is None:
        raise NorLexError(
            f"Nobody has labelled a sample of {corpus}. Start with: norlex label {corpus}. "
            "For the labels or ratings that a corpus came with, use norlex evaluate."
        )
    say(*validation.caveats)
    show(validation.as_json(), _report(validation), as_json)


def _ask(workspace: Workspace, drawn: Sample) -> None:
    if not sys.stdin.isatty():
        raise NorLexError("Labelling by keyboard needs a terminal. Give a file of labels.")
    waiting, done = drawn.waiting_for(workspace.who), list[int]()
    keys = ", ".join(f"{key} {label}" for key, label in KEYS.items())
    while waiting:
        text = drawn.corpus[waiting[0]].text
        shown = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
        say("", shown, f"[{len(waiting):,} to go: {keys}, s skip, z undo, q quit]")
        key = typer.getchar().lower()
        if key in KEYS:
            validating.label(workspace, drawn.corpus, {waiting[0]: KEYS[key]})
            done.append(waiting.pop(0))
        elif key == "s":
            waiting.append(waiting.pop(0))
        elif key == "z" and done:
            validating.undo(workspace, drawn.corpus)
            waiting.insert(0, done.pop())
        elif key == "q":
            return


def _show_progress(drawn: Sample, as_json: bool) -> None:
    name, labelled = drawn.corpus.name, len(drawn.gold)
    result = {"corpus": name, "size": drawn.size, "seed": drawn.seed, "labelled": labelled}
    text = (
        f"{name}: {labelled:,} labelled in a sample of {drawn.size:,}, with the seed {drawn.seed}"
    )
    show(result | {"labellers": drawn.labellers}, text, as_json)


def _report(validation: Validation) -> str:
    evaluation, drawn = validation.evaluation, validation.sample
    lines = [
        f"{evaluation.scores.lexicon.name} on {drawn.corpus.name}: {evaluation.n:,} of "
        f"{validation.population:,} texts labelled, with the seed {drawn.seed}",
        "",
        f"{'share (95%)':<14}{'lexicon':>11}{'labels alone':>26}{'corrected':>26}",
    ]
    for name, (by_lexicon, by_labels, corrected) in validation.shares.items():
        lines.append(f"{name:<14}{by_lexicon:>11.1%}{_range(by_labels):>26}{_range(corrected):>26}")
    lines += ["", f"Accuracy {evaluation.accuracy:.1%}", *figures_of(evaluation)]
    for first, second, texts, share, kappa in drawn.agreements:
        figure = "" if kappa is None else f", kappa {kappa:.2f}"
        lines.append(f"{first} and {second} agree on {share:.0%} of {texts:,} texts{figure}")
    return "\n".join(lines)


def _range(estimate: Estimate) -> str:
    return f"{estimate.share:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"
