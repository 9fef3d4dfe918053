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
    result = evaluation.as_json() | {"rank_correlation": evaluation.rank_correlation}
    text = _report(evaluation)
    if three := evaluation.with_neutral:
        result["with_neutral"] = three.as_json()
        heading = f"With neutral as a class: accuracy {three.accuracy:.1%} of {three.n:,} documents"
        text = "\n".join([text, "", heading, *figures_of(three)])
    show(result, text, as_json)


def _report(evaluation: Evaluation) -> str:
    low, high = evaluation.interval
    lines = [
        f"{evaluation.scores.lexicon.name} on {evaluation.corpus.name} "
        f"({evaluation.documents.split}, {evaluation.n:,} documents, {evaluation.scores.rule})",
        f"Balanced accuracy {evaluation.balanced_accuracy:.1%} (95%: {low:.1%} to {high:.1%})",
        f"Accuracy {evaluation.accuracy:.1%}, coverage {evaluation.coverage:.1%}",
        "An undecided document is half right in these, and a miss in the recall below.",
        *figures_of(evaluation),
    ]
    return "\n".join(lines)


def figures_of(evaluation: Evaluation) -> list[str]:
    """The matrix, with each class's precision, recall and F1 beside it."""
    headings = [*evaluation.confusion["positive"], "precision", "recall", "F1"]
    lines = ["", f"{'predicted':<14}" + "".join(f"{name:>11}" for name in headings)]
    for gold, (precision, recall, f1, _) in evaluation.by_class.items():
        cells = [f"{count:,}" for count in evaluation.confusion[gold].values()]
        cells += ["-" if figure is None else f"{figure:.3f}" for figure in (precision, recall, f1)]
        lines.append(f"is {gold:<11}" + "".join(f"{cell:>11}" for cell in cells))
    lines += ["", f"Mean F1 {evaluation.macro_f1:.3f}"]
    if (correlation := evaluation.rank_correlation) is not None:
        lines.append(f"Rank correlation with the ratings {correlation:.3f}")
    return lines
