"""Where the lexicon that a command makes goes."""

from functools import partial
from pathlib import Path

from norlex_cli.console import RemarkingWorkspace, say, show
from norlex_cli.plurals import counted
from norlex_core.errors import NorLexError
from norlex_core.formats import export_of, format_of
from norlex_core.lexicon import SIDES, Lexicon, Polarity
from norlex_core.workspace import bundles


def deliver(
    workspace: RemarkingWorkspace,
    lexicon: Lexicon,
    output: Path | None,
    save: str,
    as_json: bool,
    file_format: str = "",
    all_forms: bool = False,
) -> None:
    """A lexicon to a file, to the workspace, or else to standard output."""
    to = format_of(output or "", file_format)
    if (as_json or not to.is_text) and not (output or save):
        reason = "With --json" if as_json else f"As {to.title}"
        raise NorLexError(f"{reason}, give the lexicon a place to go: -o FILE or --save NAME.")
    remarks = [remark for source in lexicon.sources for remark in source.remarks]
    if save:
        lexicon = workspace.save(lexicon, save, update=True)
    sizes = {side.value: lexicon.sizes[side] for side in (*SIDES, Polarity.CONFLICT)}
    summary = ", ".join(f"{size:,} {side}" for side, size in sizes.items())
    result = {"size": len(lexicon), **sizes, "remarks": remarks}
    if output or not save:
        export = export_of(lexicon, to, all_forms)
        if output:
            is_stored = lexicon.name in workspace.lexicons.names() and (
                workspace.lexicons.get(lexicon.name).sources == lexicon.sources
            )
            replaced = export.save(
                output,
                partial(bundles.export_bundle, workspace, lexicon.name) if is_stored else None,
            )
            say(*replaced)
        else:
            print(export.data().decode(), end="")
        summary += f"; {counted(len(export.entries), 'entries')} written as {to.title}"
        result |= {"format": to.name, "written": len(export.entries), "losses": export.losses}
        remarks = remarks + export.losses
    workspace.remark(*remarks)
    if output or save:
        places = " and ".join(str(place) for place in (output, save) if place)
        show(result, f"{places}: {summary}", as_json)
    else:
        say(summary)
