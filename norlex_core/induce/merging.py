"""Lexicons merged on one scale. Where they disagree, the term is a conflict for a person."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.entry import MAX_WEIGHT, SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import Term

METHOD = "merge"


def merge(lexicons: Sequence[Lexicon]) -> Lexicon:
    """Each becomes a source whose median weight is 1. Decisions that nobody disputes go along."""
    if len(lexicons) < 2:
        raise NorLexError("Merging takes at least two lexicons.")
    check_same_language(*lexicons)
    classes: dict[str, dict[Term, None]] = defaultdict(dict)
    verdicts: dict[Term, set[Polarity]] = defaultdict(set)
    for lexicon in lexicons:
        for term in lexicon.entries:
            if term.word_class is not None:
                classes[term.text][term] = None
        for term in lexicon.verdicts:
            verdicts[term].add(lexicon.entries[term].polarity)

    sources: dict[str, Source] = {}
    for number, lexicon in enumerate(lexicons, 1):
        name = f"{lexicon.name} ({number})" if lexicon.name in sources else lexicon.name
        unit = median([entry.magnitude for entry in lexicon.on(*SIDES)] or [1])
        entries = []
        for entry in lexicon:
            size = min(entry.magnitude / unit, MAX_WEIGHT)
            scaled = entry._replace(magnitude=size, source=name)
            entries.append(scaled)
            if entry.word_class is None:  # It has a say where another lists the word by class.
                others = (term for term in classes[entry.term.text] if term not in lexicon.entries)
                entries += [scaled._replace(word_class=term.word_class) for term in others]
        settings = {"lexicon": lexicon.name, "median": unit}
        sources[name] = Source(
            name, METHOD, tuple(entries), settings, learned_from=lexicon.learned_from
        )
    # They keep their curators' names. Their weights are in the scaled entries.
    decisions = dict.fromkeys(
        decision._replace(magnitude=None)
        for lexicon in lexicons
        for decision in lexicon.decisions
        if verdicts.get(decision.term) == {decision.polarity}
    )
    return Lexicon("merged", tuple(sources.values()), tuple(decisions), lexicons[0].language)


def conflicts(lexicon: Lexicon) -> dict[Term, list[Entry]]:
    """What each source says of the terms that are still conflicts."""
    found: dict[Term, list[Entry]] = {entry.term: [] for entry in lexicon.on(Polarity.CONFLICT)}
    for entry in lexicon.proposals():
        if entry.term in found:
            found[entry.term].append(entry)
    return found
