"""A stored expansion follows its seeds: once they are edited, it reads as if it were run anew.

Nothing here writes. The new run is stored when the lexicon is next edited.
"""

import hashlib
from dataclasses import replace
from functools import lru_cache

from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import expand, growth_of
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.source import SeedsVersion, Source
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.store.lexicons import Lexicons


def following(expansion: Source, seeds: Lexicon, identity: int | None) -> Source:
    return replace(expansion, follows=SeedsVersion(identity, _digest(seeds)))


def detached(source: Source) -> Source:
    return replace(source, follows=None)


def is_following(source: Source, owner: str, lexicons: Lexicons) -> bool:
    """Whether its seeds are still there, and do not themselves grow from its lexicon."""
    return (
        source.follows is not None
        and source.seeds in lexicons.names()
        and lexicons.identity(source.seeds) == source.follows.identity
        and not grows_from(source.seeds, owner, lexicons)
    )


def is_stale(expansion: Source, seeds: Lexicon) -> bool:
    return expansion.follows is not None and expansion.follows.digest != _digest(seeds)


def grows_from(name: str, ancestor: str, lexicons: Lexicons) -> bool:
    """Whether `name` is `ancestor`, or follows it through any number of expansions."""
    waiting, seen = {name}, set()
    while waiting:
        seen.add(current := waiting.pop())
        if current in lexicons.names():
            waiting |= {s.seeds for s in lexicons.get(current).sources if s.follows} - seen
    return ancestor in seen


@lru_cache(maxsize=16)
def rerun(expansion: Source, seeds: Lexicon, vectors: Vectors) -> Source:
    assert expansion.follows
    try:
        new = expand(seeds, vectors, growth_of(expansion), builtin.counts())
    except NorLexError:
        return expansion  # With no usable seed left, the stored run stands.
    return following(new, seeds, expansion.follows.identity)


@lru_cache(maxsize=16)
def with_sources(lexicon: Lexicon, sources: tuple[Source, ...]) -> Lexicon:
    """The same object each time, since all that is worked out of a lexicon is kept by identity."""
    return lexicon if sources == lexicon.sources else replace(lexicon, sources=sources)


@lru_cache(maxsize=16)
def _digest(seeds: Lexicon) -> str:
    entries = seeds.on(*SIDES, Polarity.NEUTRAL)
    described = (
        (e.spelling, e.polarity, e.magnitude, e.word_class, e.gloss, e.note) for e in entries
    )
    lines = sorted("\t".join(map(str, cells)) for cells in described)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
