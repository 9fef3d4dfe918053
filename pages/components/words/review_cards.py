"""What Review shows of a word."""

from contextlib import suppress

from norlex_cli.plurals import counted
from norlex_core.curate import awaits_opinion, contexts_of, curve_of, scale_of
from norlex_core.errors import NorLexError
from norlex_core.lexicon import SIDES, Decision, Entry, Lexicon, Polarity
from pages.components.curate.queues import Asked
from pages.components.shell import session
from pages.components.shell.sidebar import points
from pages.components.shell.view import Node, node, small
from pages.components.words import chips


def card_of(asked: Asked, lexicon: Lexicon) -> dict[str, object]:
    """In whichever queue, a word that only colleagues have judged comes with the corpus alone."""
    entry, corpus = asked.entry, session.corpus()
    is_blind = not asked.settles and awaits_opinion(lexicon, entry.term, session.workspace().who)
    lines = _blind_lines(entry) if is_blind else _lines(asked, lexicon)
    uses = contexts_of(corpus, entry.spelling, entry.word_class, 3)
    contexts = list(map(chips.in_context, uses)) or [small(f"No example in {corpus.name}.")]
    tree = node("", node("head", node("", *lines), _curve(entry.spelling)), *contexts)
    return {"word": entry.spelling, "proposed": None if is_blind else asked.proposed, "tree": tree}


def _blind_lines(entry: Entry) -> list[Node]:
    """The word is no link here, since its card would tell the verdict."""
    return [
        node("", node("headword", entry.spelling, tag="span"), small(f"  {_class_of(entry)}")),
        node("faint", "A colleague has judged this word. Their answer is hidden."),
    ]


def heading_of(entry: Entry, lexicon: Lexicon) -> Node:
    listed = lexicon.entries.get(entry.term)
    title = node("headword", entry.spelling, click=["open", entry.spelling, entry.word_class])
    state = f"now {listed.polarity}" if listed else "not listed"
    facts = " · ".join(filter(None, [_class_of(entry), chips.gloss_of(entry), state]))
    return node("", title, small(f"  {facts}"))


def _lines(asked: Asked, lexicon: Lexicon) -> list[Node]:
    entry = asked.entry
    proposal = f"Proposed: {asked.proposed}. " if asked.proposed else ""
    return [
        heading_of(entry, lexicon),
        node("", node("", proposal, tag="b"), asked.reason),
        node("faint", " → ".join([*entry.path, entry.spelling]) if entry.path else ""),
        node("faint", _effects(entry, lexicon)),
    ]


def _class_of(entry: Entry) -> str:
    return "" if entry.word_class is None else entry.word_class.name.lower()


def _effects(entry: Entry, lexicon: Lexicon) -> str:
    if (train := session.evaluation_if_any("train", lexicon)) is None:
        return ""
    listed, effects = lexicon.entries.get(entry.term), []
    for verdict in (*SIDES, Polarity.NEUTRAL):
        if verdict != (listed.polarity if listed else Polarity.NEUTRAL):
            edited = lexicon.decide(Decision(entry.spelling, verdict, word_class=entry.word_class))
            change = train.after(edited).balanced_accuracy - train.balanced_accuracy
            effects.append(f"{points(change)} as {verdict}")
    return f"Points of accuracy on the training documents: {', '.join(effects)}"


def _curve(spelling: str) -> Node:
    with suppress(NorLexError):
        counts = session.counts()
        if curve := curve_of(counts, spelling, scale_of(counts, pool=True)):
            steps = node("steps", *map(small, curve.scale.names))
            return node(
                "curve", chips.spark(curve), steps, small(counted(curve.counts.sum(), "uses"))
            )
    return node("curve faint", "No J-curve")
