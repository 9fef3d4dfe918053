"""Everything that a click can do to a lexicon."""

from collections.abc import Iterable

from norlex_cli.plurals import counted
from norlex_core.lexicon import OPPOSITE, Decision, Entry, Polarity
from pages.components.shell import previews, session, undo
from pages.components.shell.notices import callback, tell
from pages.components.tour import scratch


@callback
def decide(name: str, decisions: list[Decision], tuned_on: str = "") -> None:
    if not decisions:
        return
    if name == scratch.NAME:
        scratch.decide(decisions)
        return
    if name in previews.unsaved():
        name = previews.give_a_home(previews.unsaved()[name])
    workspace = session.workspace()
    before = workspace.lexicon(name)
    after = workspace.decide(name, decisions, tuned_on)
    if after.decisions == before.decisions:
        tell("Nothing was changed.", "info")
        return
    undo.note_edit(name)
    withdrawn = len(before.entries.keys() - after.entries.keys() - {d.term for d in decisions})
    also = (
        f", and {counted(withdrawn, 'words')} that came in through it went too" if withdrawn else ""
    )
    tell(f"Saved in {name}: {workspace.lexicons.history(name).events[-1].summary}{also}")


def judge(
    name: str, entries: Iterable[Entry], verdict: Polarity | None, tuned_on: str = ""
) -> None:
    """One verdict for all, or with None, the other side for each that has one."""
    decisions = [
        Decision(entry.spelling, verdict or OPPOSITE[entry.polarity], word_class=entry.word_class)
        for entry in entries
        if verdict or entry.polarity in OPPOSITE
    ]
    decide(name, decisions, tuned_on)
