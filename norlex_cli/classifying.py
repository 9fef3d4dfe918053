"""The command that tests what a lexicon adds to classifiers."""

from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, LexiconName
from norlex_core.classify import CLASSIFIERS, FEATURE_SETS, TITLES, Grid, title_of
from norlex_core.workspace import Kind, classifying, grids

commands = typer.Typer()


@commands.command()
def classify(
    lexicon: LexiconName,
    corpus: Annotated[str, typer.Argument(help="A name or a path.")],
    split: Annotated[
        str, typer.Option(help="What to score: dev, test, or random for the paper's 80/20.")
    ] = "dev",
    labels: Annotated[
        str, typer.Option(help="all (full corpus), clear (simplified), extreme, or such as 2:4.")
    ] = "extreme",
    classifier: Annotated[
        list[str] | None, typer.Option(help="nb, lr, svm or mlp, once for each. Default: all.")
    ] = None,
    features: Annotated[
        list[str] | None, typer.Option(help="Such as tfidf+sv+ss, once for each set. Default: all.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="The features as published.")] = False,
    down_sample: Annotated[bool, typer.Option(help="Even out the training classes.")] = True,
    seed: int = 0,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")] = "",
    workers: Annotated[
        int | None, typer.Option(min=1, help="Local processes. Default: one a core, up to 3.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure four classifiers on TF-IDF and on a lexicon's features."""

    with opened() as workspace:
        words = workspace.lexicon(lexicon, workspace.language_of(corpus, Kind.CORPUS))
        documents = workspace.corpus(corpus, words.language)
        grid = classifying.classify(
            workspace,
            words,
            documents,
            scheduler,
            workspace.progress,
            workers,
            split=split.lower(),
            labels=labels,
            classifiers=",".join(classifier or CLASSIFIERS),
            feature_sets=",".join(features) if features else FEATURE_SETS,
            plain=plain,
            down_sample=down_sample,
            seed=seed,
        )
    say(*grid.remarks)
    show(grid.rows(), _report(grid), as_json)
    if lexicon in workspace.names(Kind.LEXICON) and corpus in workspace.names(Kind.CORPUS):
        grids.keep(workspace, words, documents, grid)


def _report(grid: Grid) -> str:
    names = grid.settings.classifiers
    lines = [
        f"{grid.lexicon} on {grid.corpus}: fitted on {grid.n_train:,} documents, "
        f"scored on {grid.n:,} ({grid.split})",
        "AUC from scores, and in brackets from predicted labels",
        "",
        " " * 16 + "".join(f"{TITLES[name]:>21}" for name in names),
    ]
    for features in grid.settings.feature_sets:
        cells = (grid.cell(features, name) for name in names)
        figures = (f"{cell.auc:.4f} ({cell.auc_of_labels:.4f})" for cell in cells)
        lines.append(f"{title_of(features):<16}" + "".join(f"{text:>21}" for text in figures))
    if gain := grid.gain:
        chosen = ", chosen on dev," if gain.cell.dev_auc is not None else ""
        lines += [
            "",
            f"{gain.cell.title}{chosen} against {gain.baseline.title}:",
            "AUC {:+.4f} (95%: {:+.4f} to {:+.4f})".format(gain.auc, *gain.auc_interval),
        ]
        if gain.error_cut is not None and (interval := gain.error_cut_interval):
            low, high = interval
            lines.append(f"Error cut by {gain.error_cut:z.0%} (95%: {low:z.0%} to {high:z.0%})")
        if grid.is_chosen_on_scored:
            lines.append("Both were chosen on the scored documents, which flatters the gain.")
    return "\n".join(lines)
