"""Commands that make, judge and write vectors."""

from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, say, show
from norlex_cli.options import AsJson, Model, with_options
from norlex_core.embed import METHODS
from norlex_core.errors import NorLexError
from norlex_core.formats import ending, stem, write_vectors
from norlex_core.settings import fields_of
from norlex_core.workspace import Kind, free_name, training, vector_scores

commands = typer.Typer()
VectorsName = Annotated[str, typer.Argument(metavar="VECTORS", help="A name or a path.")]
PRESETS = [preset for method in METHODS.values() for preset in method.presets.values()]


def _settings_by_method() -> str:
    lines = []
    for name, method in METHODS.items():
        fields = fields_of(type(training.defaults_of(name)))
        options = (
            f.about.option or f"--{f.name.replace('_', '-')}"
            for f in fields
            if f.name != "algorithm"
        )
        lines.append(f"{name}: {method.summary} Settings: {' '.join(options)}.")
    return "\n\n".join(lines)


@commands.command(epilog=_settings_by_method())
@with_options(*PRESETS, without=["algorithm"])
def train(
    method: Annotated[str, typer.Argument(help=f"{', '.join(METHODS)}.")] = "specialise",
    corpora: Annotated[list[str] | None, typer.Argument(metavar="CORPUS")] = None,
    name: Annotated[str, typer.Option(help="Default: after the parent and the method.")] = "",
    vectors: Annotated[str, typer.Option(help="The parent, for all but new vectors.")] = "norec",
    lexicon: Annotated[str, typer.Option(help="specialise: the words to learn from.")] = "seeds",
    synonyms: Annotated[str, typer.Option(help="retrofit: a thesaurus.")] = "norwegian-synonyms",
    second: Annotated[str, typer.Option(help="cnn: the static channel's vectors.")] = "",
    model: Model = "",
    join: Annotated[str, typer.Option(help="encoder: vectors to join its own with.")] = "",
    language: Annotated[str, typer.Option(help="The files' language. Default: the parent's.")] = "",
    preset: Annotated[str, typer.Option(help="cnn: best, the default, or baseline.")] = "",
    as_json: AsJson = False,
    **settings: object,
) -> None:
    """Make vectors from a corpus's training split, or improve those of a parent."""
    method = method.lower()
    has_parent = method in METHODS and "vectors" in METHODS[method].inputs
    source = corpora[0] if corpora and not has_parent else vectors
    with opened() as workspace:
        item = training.train(
            workspace,
            name or free_name(f"{stem(Path(source))}-{method}", workspace.names(Kind.VECTORS)),
            method=method,
            corpora=corpora or (),
            parent=vectors,
            second=second,
            lexicon=lexicon,
            synonyms=synonyms,
            model=model,
            join=join,
            language=language,
            settings={"preset": preset, **settings},
            progress=workspace.progress,
            on_epoch=lambda epoch: say(", ".join(f"{k} {v:.3g}" for k, v in epoch.items())),
        )
    made = item.details["origin"]
    score = f", validation accuracy {made['accuracy']:.1%}" if "accuracy" in made else ""
    text = f"Vectors {item.name}: {item.details['size']:,} words{score}"
    # The fingerprints of the documents would fill the screen.
    origin = made | {"learned_from": [{"corpus": one["corpus"]} for one in made["learned_from"]]}
    show({"kind": item.kind, "name": item.name, **item.details, "origin": origin}, text, as_json)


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
    """Score each model on the test sets and NorSentLex, if the workspace has them."""
    with opened() as workspace:
        start = workspace.evaluate("seeds", corpus) if corpus else None
        models = list(map(workspace.vectors, vectors))
        taught = vector_scores.taught_lexicons(workspace, models)
        rows = {
            m.name: vector_scores.by_expansion(workspace, m, start)
            | vector_scores.intrinsic(workspace, m, taught)
            for m in models
        }
    if not any(rows.values()):
        raise NorLexError(
            "There is nothing to measure with. Give --corpus, or: norlex get synonyms"
        )
    if start:
        say(*vector_scores.remarks_on(models, start))
    say(
        *(
            f"For more figures: norlex get {name}"
            for name in vector_scores.missing_data_sets(workspace)
        )
    )
    lines = [
        line
        for name, row in rows.items()
        for line in [name, *(f"  {value:6.1%}  {measure}" for measure, value in row.items())]
    ]
    show(rows, "\n".join(lines), as_json)
