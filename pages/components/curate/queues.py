"""What there is to review. Each queue gives its words in order, with a proposal and a reason."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from norlex_core.curate import (
    Suspect,
    awaits_opinion,
    disagreements,
    for_a_clean_list,
    for_accuracy,
    suggest,
)
from norlex_core.induce import WordCounts
from norlex_core.lexicon import Entry, Lexicon, Polarity, check_spelling
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from pages.components.shell import session


class Asked(NamedTuple):
    entry: Entry
    proposed: Polarity | None
    reason: str
    settles: bool = False  # Whether the answer ends a disagreement.


class Queue(NamedTuple):
    words: Callable[[Lexicon, list[str], int], Iterable[Asked]]  # Of pasted words, and a limit.
    empty: str


@lru_cache(maxsize=4)
def clean_list(lexicon: Lexicon, vectors: Vectors, counts: WordCounts) -> list[Suspect]:
    return for_a_clean_list(lexicon, vectors, counts, builtin.lexicon(builtin.SEEDS))


def _suggestions(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    for term, side, _, reasons in suggest(lexicon, session.vectors(), session.counts(), limit):
        yield Asked(Entry(term, Polarity.NEUTRAL), side, _sentence("; ".join(reasons)))


def _suspects(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    return map(_accused, clean_list(lexicon, session.vectors(), session.counts()))


def _harmful(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    return map(_accused, for_accuracy(session.evaluation("train", lexicon)))


def _accused(suspect: Suspect) -> Asked:
    return Asked(suspect.entry, suspect.action, _sentence(f"{suspect.kind}: {suspect.reason}"))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _unsure(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    return (Asked(entry, None, "Marked unsure") for entry in lexicon.on(Polarity.UNSURE))


def _for_second_opinion(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    """Shuffled, since a colleague's words tend to come side by side, all of one kind."""
    who = session.workspace().who
    terms = [term for term in lexicon.verdicts if awaits_opinion(lexicon, term, who)]
    terms.sort(key=lambda term: blake2s(term.text.encode()).digest())
    return (Asked(lexicon.entries[term], None, "") for term in terms)


def _disputed(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    for term, verdicts in disagreements(lexicon).items():
        said = ", ".join(f"{who} says {verdict}" for who, verdict in verdicts.items())
        yield Asked(lexicon.entries[term], None, said, settles=True)


def _pasted(lexicon: Lexicon, pasted: list[str], limit: int) -> Iterator[Asked]:
    for word in map(check_spelling, pasted):
        for entry in lexicon.listed_as(word) or [Entry(word, Polarity.NEUTRAL)]:
            yield Asked(entry, None, "From your list")


SECOND_OPINION, DISPUTED, PASTED = "Second opinion", "Disagreements", "A word list"
QUEUES = {
    "Suggestions": Queue(_suggestions, "The vectors have no more words to suggest."),
    "Suspects": Queue(_suspects, "The evidence speaks against no more entries."),
    "Harms accuracy": Queue(_harmful, "Pruning no further entry helps on the training documents."),
    "Unsure": Queue(_unsure, "No more words are marked unsure."),
    SECOND_OPINION: Queue(_for_second_opinion, "You have judged every word that a colleague has."),
    DISPUTED: Queue(_disputed, "There are no more disagreements between curators."),
    PASTED: Queue(_pasted, "Paste words above. They come up here one by one."),
}
