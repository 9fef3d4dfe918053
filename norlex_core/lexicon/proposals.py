"""What several sources propose together."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, median
from typing import NamedTuple

from norlex_core.lexicon.entry import SIGNS, Entry, Polarity
from norlex_core.lexicon.source import Pruning, Source
from norlex_core.lexicon.term import Term, term_of


class Proposed(NamedTuple):
    entries: dict[Term, Entry]
    usual_magnitude: float  # The median.


@lru_cache(maxsize=32)
def proposed_by(sources: tuple[Source, ...], prunings: tuple[Pruning, ...]) -> Proposed:
    entries: dict[Term, Entry] = {}
    repeated: dict[Term, list[Entry]] = {}
    for source, pruning in zip(sources, prunings, strict=True):
        for entry in source.proposals(pruning):
            term = term_of(entry.spelling, entry.word_class)
            if term in entries:
                repeated.setdefault(term, [entries[term]]).append(entry)
            entries[term] = entry
    entries |= {term: settle(proposals) for term, proposals in repeated.items()}
    magnitudes = [entry.magnitude for entry in entries.values() if SIGNS[entry.polarity]]
    return Proposed(entries, median(magnitudes) if magnitudes else 1.0)


def settle(proposals: Sequence[Entry]) -> Entry:
    """Proposals on one side share their mean magnitude; on both sides they are a conflict."""
    sided = [e for e in proposals if e.polarity not in (Polarity.NEUTRAL, Polarity.UNSURE)]
    counted = sided or proposals
    first = min(counted, key=lambda entry: len(entry.path))
    agree = all(entry.polarity == first.polarity for entry in counted)
    return first._replace(
        polarity=first.polarity if agree else Polarity.CONFLICT if sided else Polarity.UNSURE,
        magnitude=fmean([entry.magnitude for entry in counted]),
        gloss=max(entry.gloss for entry in proposals),
    )
