"""Commands that make, judge and write vectors."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson
from norlex_core.errors import NorLexError
from norlex_core.formats import ending, stem, write_vectors
from norlex_core.workspace import Kind, free_name, training, vector_scores

commands = typer.Typer()
VectorsName = Annotated[str, typer.Argument(metavar="VECTORS", help="A name or a path.")]
_WHOLE = Annotated[int | None, typer.Option(show_default=False)]
_NUMBER = Annotated[float | None, typer.Option(show_default=False)]


@commands.command()
def train(
    method: Annotated[
        Literal["specialise", "cnn", "retrofit", "word2vec", "fasttext"],
        typer.Argument(case_sensitive=False),
    ] = "specialise",
    corpora: Annotated[list[str] | None, typer.Argument(metavar="[CORPUS]...")] = None,
    name: Annotated[str, typer.Option(help="Default: after the parent and the method.")] = "",
    vectors: Annotated[str, typer.Option(help="The parent, for all but new vectors.")] = "norec",
    lexicon: Annotated[str, typer.Option(help="specialise: the words to learn from.")] = "seeds",
    strength: Annotated[float | None, typer.Option(help="specialise: how far words move.")] = None,
    synonyms: Annotated[str, typer.Option(help="retrofit: a thesaurus.")] = "norwegian-synonyms",
    iterations: Annotated[int | None, typer.Option(help="retrofit: default 10.")] = None,
    hold_out: Annotated[float | None, typer.Option(help="retrofit: share kept to test.")] = None,
    preset: Annotated[Literal["best", "baseline"] | None, typer.Option(help="cnn")] = None,
    mode: Annotated[
        Literal["static", "dynamic", "two-channel"] | None, typer.Option(help="cnn")
    ] = None,
    second: Annotated[str, typer.Option(help="cnn: the static channel's vectors.")] = "",
    frozen_epochs: Annotated[int | None, typer.Option(help="cnn: gradual unfreezing.")] = None,
    filter_size: Annotated[list[int] | None, typer.Option(help="cnn: once for each.")] = None,
    filters: Annotated[int | None, typer.Option(help="cnn: of each size.")] = None,
    optimiser: Annotated[
        Literal["adadelta", "adam", "rmsprop", "sgd"] | None, typer.Option(help="cnn")
    ] = None,
    learning_rate: _NUMBER = None,
    dropout: _NUMBER = None,
    batch_size: _WHOLE = None,
    max_tokens: _WHOLE = None,
    labels: Annotated[str | None, typer.Option(help="extreme, clear, all, or such as 2:4.")] = None,
    skip_gram: Annotated[bool | None, typer.Option("--skip-gram/--cbow")] = None,
    content_words: Annotated[bool | None, typer.Option("--content-words/--all-words")] = None,
    dimensions: _WHOLE = None,
    window: _WHOLE = None,
    min_count: _WHOLE = None,
    epochs: _WHOLE = None,
    seed: _WHOLE = None,
    as_json: AsJson = False,
) -> None:
    """Make vectors from a corpus's training split, or improve those of a parent."""
    given: dict[str, Any] = dict(locals())
    for other in (
        "method",
        "corpora",
        "name",
        "vectors",
        "lexicon",
        "synonyms",
        "second",
        "as_json",
    ):
        del given[other]
    given["filter_sizes"] = given.pop("filter_size")

    origin = corpora[0] if corpora and method in ("word2vec", "fasttext") else vectors
    with opened() as workspace:
        item = training.train(
            workspace,
            name or free_name(f"{stem(Path(origin))}-{method}", workspace.names(Kind.VECTORS)),
            workspace.progress,
            lambda epoch: say(", ".join(f"{key} {value:.3g}" for key, value in epoch.items())),
            method=method,
            corpora=corpora or (),
            parent=vectors,
            second=second,
            lexicon=lexicon,
            synonyms=synonyms,
            settings={key: value for key, value in given.items() if value is not None},
        )
    made = item.details["origin"]
    score = f", validation accuracy {made['accuracy']:.1%}" if "accuracy" in made else ""
    text = f"Vectors {item.name}: {item.details['size']:,} words{score}"
    show({"kind": item.kind, "name": item.name, **item.details}, text, as_json)


@commands.command("export-vectors")
def export_vectors(
    vectors: VectorsName,
    output: Annotated[Path, typer.Option("--output", "-o")],
    binary: Annotated[
        bool | None, typer.Option("--binary/--text", help="Default: binary for a .bin file.")
    ] = None,
) -> None:
    """Write vectors in word2vec's text or binary format."""

    with opened() as workspace:
        chosen = workspace.vectors(vectors)
    write_vectors(chosen, output, ending(output) == ".bin" if binary is None else binary)
    print(f"{output}: {len(chosen):,} words")


@commands.command()
def compare(
    vectors: Annotated[list[str], typer.Argument(metavar="VECTORS...", help="Names or paths.")],
    corpus: Annotated[str, typer.Option(help="Also score an expansion from each on it.")] = "",
    as_json: AsJson = False,
) -> None:
    """What each model is worth, by the test sets and NorSentLex if the workspace has them."""

    with opened() as workspace:
        start = workspace.evaluate("seeds", corpus) if corpus else None
        models = map(workspace.vectors, vectors)
        rows = {
            m.name: vector_scores.by_expansion(workspace, m, start)
            | vector_scores.intrinsic(workspace, m)
            for m in models
        }
    if not any(rows.values()):
        raise NorLexError(
            "There is nothing to measure with. Give --corpus, or: norlex get synonyms"
        )
    say(*(f"For more figures: norlex get {name}" for name in vector_scores.lacking(workspace)))
    lines = [
        line
        for name, row in rows.items()
        for line in [name, *(f"  {value:6.1%}  {measure}" for measure, value in row.items())]
    ]
    show(rows, "\n".join(lines), as_json)
