"""Synonym expansion (Amundsen 2019, section 4.4.2).

Each side grows on its own: an iteration adds all synonyms of the words that were new in the last.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from norlex_core.entries import SIDES, Entry, Polarity
from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import MAX_ITERATIONS
from norlex_core.lexicon import Lexicon
from norlex_core.sources import Link, Source
from norlex_core.terms import MAX_TERM_LENGTH, literal, patterns_of, term_of
from norlex_core.text import lemmas_of

METHOD = "synonyms"


def expand_by_synonyms(
    seeds: Lexicon, synonyms: Mapping[str, Sequence[str]], iterations: int = 1, thesaurus: str = ""
) -> Source:
    """Words that `seeds` has as neutral neither enter nor spread."""
    if not 0 <= iterations <= MAX_ITERATIONS:
        raise NorLexError(
            f"The iterations are {iterations}; they must be from 0 to {MAX_ITERATIONS}."
        )
    listed: dict[str, list[str]] = defaultdict(list)
    for head, words in synonyms.items():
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
    for _ in range(iterations):
        new: dict[tuple[Polarity, str], str] = {}
        for (side, head), parent in newest.items():
            for word in map(literal, listed.get(head, ())):
                text = term_of(word).text
                if text not in rejected and len(text) <= MAX_TERM_LENGTH and patterns_of(text):
                    known = reached.get((side, text)) or new.setdefault((side, text), word)
                    links.append(Link(side, parent, known, 1.0))
        reached, newest = reached | new, new

    settings = {"seeds": seeds.name, "thesaurus": thesaurus, "iterations": iterations}
    own = tuple(Entry(*entry[:6], source="seed") for entry in entries)
    lack = f"The thesaurus lacks {len(missing):,} seeds: {', '.join(missing[:20])}."
    return Source(METHOD, METHOD, own, settings, tuple(links), iterations, (lack,) * bool(missing))
