"""A stored expansion follows its seeds: it is run again when they have been edited."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from norlex_core.entries import SIDES, Polarity
from norlex_core.lexicon import Lexicon
from norlex_core.sources import Source

DIGEST = "seeds_digest"
IDENTITY = "seeds_identity"


def following(expansion: Source, seeds: Lexicon) -> Source:
    return replace(expansion, settings={**expansion.settings, DIGEST: _digest(seeds)})


def detached(source: Source) -> Source:
    return replace(source, settings={k: v for k, v in source.settings.items() if k != DIGEST})


def seeds_of(source: Source) -> str | None:
    """The name of the lexicon that the source follows."""
    return source.settings["seeds"] if DIGEST in source.settings else None


def is_stale(expansion: Source, seeds: Lexicon) -> bool:
    return expansion.settings[DIGEST] != _digest(seeds)


def grows_from(name: str, ancestor: str, find: Callable[[str], Lexicon | None]) -> bool:
    """Whether `name` is `ancestor`, or follows it through any number of expansions."""
    waiting, seen = {name}, set()
    while waiting:
        seen.add(current := waiting.pop())
        if (lexicon := find(current)) is not None:
            waiting |= {seeds for s in lexicon.sources if (seeds := seeds_of(s))} - seen
    return ancestor in seen


def _digest(seeds: Lexicon) -> str:
    entries = seeds.on(*SIDES, Polarity.NEUTRAL)
    lines = sorted("\t".join(map(str, entry[:6])) for entry in entries)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
