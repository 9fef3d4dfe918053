"""The command that measures a lexicon."""

from typing import Annotated, Literal

import typer

from norlex_cli.console import opened, show
from norlex_cli.options import AsJson, Labels, LexiconName, RuleName
from norlex_core.evaluation import Evaluation
from norlex_core.scoring import Rule

commands = typer.Typer()


@commands.command()
def evaluate(
    lexicon: LexiconName,
    corpus: Annotated[str, typer.Argument(help="A name or a path.")],
    split: Annotated[
        Literal["train", "dev", "test", "all"], typer.Option(case_sensitive=False)
    ] = "dev",
    labels: Labels = "extreme",
    rule: RuleName = "weighted",
    as_json: AsJson = False,
) -> None:
    """Measure a lexicon on a corpus. A corpus without splits is scored whole."""
    with opened() as workspace:
        evaluation = workspace.evaluate(lexicon, corpus, split, labels, Rule(rule))
    workspace.remark(
        *(remark for source in evaluation.scores.lexicon.sources for remark in source.remarks)
    )
    workspace.remark(*workspace.caveats(evaluation))
    show(evaluation.as_json(), _report(evaluation), as_json)


def _report(evaluation: Evaluation) -> str:
    low, high = evaluation.interval
    lines = [
        f"{evaluation.scores.lexicon.name} on {evaluation.corpus.name} "
        f"({evaluation.documents.split}, {evaluation.n:,} documents, {evaluation.scores.rule})",
        f"Balanced accuracy {evaluation.balanced_accuracy:.1%} (95%: {low:.1%} to {high:.1%})",
        f"Accuracy {evaluation.accuracy:.1%}, coverage {evaluation.coverage:.1%}",
        "",
        f"{'predicted':<14}" + "".join(f"{name:>11}" for name in evaluation.confusion["positive"]),
    ]
    for gold, row in evaluation.confusion.items():
        lines.append(f"is {gold:<11}" + "".join(f"{count:>11,}" for count in row.values()))
    return "\n".join(lines)
