"""Commands that act on a lexicon's log: undo, versions, and colleagues' decisions."""

from pathlib import Path
from typing import Annotated

import typer

from norlex_cli.console import opened, show
from norlex_cli.options import AsJson, Who
from norlex_core.curate import agreements, disagreements
from norlex_core.workspace import bundles, versions

commands = typer.Typer()


@commands.command()
def undo(lexicon: str, who: Who = "") -> None:
    """Take back your last edit of a workspace lexicon."""
    with opened() as workspace:
        event = workspace.lexicons.undo(lexicon, who or workspace.who)
    print(f"Undid: {event.summary}" if event else "Nothing to undo.")


@commands.command()
def redo(lexicon: str, who: Who = "") -> None:
    """Bring back the edit that you last undid."""
    with opened() as workspace:
        event = workspace.lexicons.redo(lexicon, who or workspace.who)
    print(f"Redid: {event.summary}" if event else "Nothing to redo.")


@commands.command()
def version(
    lexicon: str,
    name: Annotated[str, typer.Argument(help="Without it, list the versions.")] = "",
    restore: Annotated[bool, typer.Option("--restore", help="Go back to that version.")] = False,
    who: Who = "",
) -> None:
    """Name the lexicon as it is now. LEXICON@NAME then works wherever a lexicon does."""

    with opened() as workspace:
        workspace.who = who or workspace.who
        if restore:
            print(f"{lexicon}: {len(versions.restore_version(workspace, lexicon, name)):,} entries")
        elif name:
            print(versions.save_version(workspace, lexicon, name))
        else:
            for event in workspace.lexicons.history(lexicon).versions.values():
                print(f"{lexicon}@{event.summary}\t{event.at[:19]}\t{event.who}")


@commands.command()
def merge(
    lexicon: str,
    bundle: Annotated[Path, typer.Argument(help="From `norlex export --format bundle`.")],
    as_json: AsJson = False,
) -> None:
    """Add a colleague's decisions. Where they differ from standing ones, those stay in force."""

    with opened() as workspace:
        added = bundles.merge_bundle(workspace, lexicon, bundles.read_bundle(bundle))
        merged = workspace.lexicon(lexicon)
    disputed = [term.text for term in disagreements(merged)]
    pairs, blind = list(agreements(merged)), list(agreements(merged, only_blind=True))
    lines = [f"{lexicon}: {added:,} new decisions, {len(disputed):,} disagreements to review"]
    for kind, listed in ("words judged blind", blind), ("words in all", pairs):
        for first, second, words, share, kappa in listed:
            figure = "" if kappa is None else f", kappa {kappa:.2f}"
            lines.append(f"{first} and {second} agree on {share:.0%} of {words:,} {kind}{figure}")
    result = {
        "added": added,
        "disagreements": disputed,
        "agreement": [pair._asdict() for pair in pairs],
        "blind_agreement": [pair._asdict() for pair in blind],
    }
    show(result, "\n".join(lines), as_json)
