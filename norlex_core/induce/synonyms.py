"""Synonym expansion (Amundsen 2019, section 4.4.2).

Each side grows on its own: an iteration adds all synonyms of the words that were new in the last.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import MAX_ITERATIONS
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import Link, Source
from norlex_core.lexicon.term import MAX_TERM_LENGTH, literal, patterns_of, term_of
from norlex_core.settings import About
from norlex_core.text import lemmas_of

METHOD = "synonyms"


class SynonymGrowth(NamedTuple):
    iterations: Annotated[int, About("Iterations", low=0, high=MAX_ITERATIONS)] = 1


def expand_by_synonyms(
    seeds: Lexicon, thesaurus: Mapping[str, Sequence[str]], settings: SynonymGrowth
) -> Source:
    """Words that `seeds` has as neutral neither enter nor spread."""
    listed: dict[str, list[str]] = defaultdict(list)
    for head, words in thesaurus.items():
        listed[term_of(head).text] += words
    entries = seeds.on(*SIDES)
    lemmas = lemmas_of([entry.term.text for entry in entries], seeds.language)
    for entry, lemma in zip(entries, lemmas, strict=True):
        listed.setdefault(entry.term.text, listed.get(lemma, []))
    missing = [entry.spelling for entry in entries if not listed[entry.term.text]]
    if len(missing) == len(entries):
        raise NorLexError(f"No word of {seeds.name!r} has synonyms in the thesaurus.")

    rejected = {entry.term.text for entry in seeds.on(Polarity.NEUTRAL)}
    reached = {(entry.polarity, entry.term.text): entry.spelling for entry in entries}
    links, newest = [], dict(reached)
    for _ in range(settings.iterations):
        new: dict[tuple[Polarity, str], str] = {}
        for (side, head), parent in newest.items():
            for word in map(literal, listed.get(head, ())):
                text = term_of(word).text
                if text not in rejected and len(text) <= MAX_TERM_LENGTH and patterns_of(text):
                    known = reached.get((side, text)) or new.setdefault((side, text), word)
                    links.append(Link(side, parent, known, 1.0))
        reached, newest = reached | new, new

    lacking = f"The thesaurus lacks {len(missing):,} seeds: {', '.join(missing[:20])}."
    return Source(
        name=METHOD,
        method=METHOD,
        entries=tuple(entry.taken_over("seed") for entry in entries),
        settings=settings._asdict(),
        links=tuple(links),
        iterations=settings.iterations,
        remarks=(lacking,) if missing else (),
        seeds=seeds.name,
        learned_from=seeds.learned_from,
    )
