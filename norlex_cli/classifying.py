"""The command that tests what a lexicon adds to classifiers."""

from typing import Annotated, Any

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, CorpusName, LexiconName, with_options
from norlex_core.classify import TITLES, Grid, GridSettings, title_of
from norlex_core.workspace import Kind, classifying

commands = typer.Typer()


@commands.command()
@with_options(GridSettings())
def classify(
    lexicon: LexiconName,
    corpus: CorpusName,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")] = "",
    workers: Annotated[
        int | None, typer.Option(min=1, help="Local processes. Default: one a core, up to 3.")
    ] = None,
    as_json: AsJson = False,
    **settings: Any,
) -> None:
    """Measure four classifiers on TF-IDF and on a lexicon's features."""

    with opened() as workspace:
        words = workspace.lexicon(lexicon, workspace.language_of(corpus, Kind.CORPUS))
        documents = workspace.corpus(corpus, words.language)
        grid = classifying.classify(
            workspace, words, documents, scheduler, workspace.progress, workers, **settings
        )
    say(*grid.remarks)
    show(grid.rows(), _report(grid), as_json)
    if lexicon in workspace.names(Kind.LEXICON) and corpus in workspace.names(Kind.CORPUS):
        classifying.keep_run(workspace, words, documents, grid)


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
    if (gain := grid.gain) and grid.baseline:
        chosen = ", chosen on dev," if grid.chosen.dev_auc is not None else ""
        lines += [
            "",
            f"{grid.chosen.title}{chosen} against {grid.baseline.title}:",
            "AUC {:+.4f} (95%: {:+.4f} to {:+.4f})".format(gain.auc, *gain.auc_interval),
        ]
        if gain.error_cut is not None and (interval := gain.error_cut_interval):
            low, high = interval
            lines.append(f"Error cut by {gain.error_cut:z.0%} (95%: {low:z.0%} to {high:z.0%})")
        if grid.is_chosen_on_scored:
            lines.append("Both were chosen on the scored documents, which flatters the gain.")
    return "\n".join(lines)
