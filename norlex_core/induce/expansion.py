"""Neighbour expansion (Amundsen 2019, section 4.4.1).

Each side grows on its own: an iteration adds the k nearest neighbours of the words that were new
in the last one. Unless it runs as published, guards keep some out, and the rest get weights.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.corpus_evidence import leanings_of
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.guards import Guards
from norlex_core.lexicon.entry import SIDES, SIGNS, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Link, Source
from norlex_core.lexicon.term import literal, term_of
from norlex_core.settings import About, checked
from norlex_core.text import WordClass, lemmas_of
from norlex_core.vectors import Vectors

METHOD = "expansion"
MAX_NEIGHBOURS = 100
MAX_ITERATIONS = 20
NAMED_MISSING = 10
SAME_WORD = 0.6  # Two forms of one word are at least this similar.
# A new word weighs its seed's weight × (FADING ^ steps + PER_LEAN × its lean towards its side).
FADING, PER_LEAN = 0.7, 6
LEAST_SHARE, MOST_SHARE = 0.1, 2.0


class Growth(NamedTuple):
    k: Annotated[int, About("Neighbours", "Of each word.", 1, MAX_NEIGHBOURS, "-k")] = 6
    iterations: Annotated[int, About("Iterations", low=0, high=MAX_ITERATIONS)] = 2
    plain: Annotated[bool, About("As published", "Without guards and weights.")] = False
    max_words: Annotated[int, About("Most words", "Stop before passing this size.", 1)] = 100_000
    strictness: Annotated[
        float, About("Strictness", "How much like its side's seeds a word must be.", 0, 1)
    ] = 0.4
    weighed: Annotated[
        bool, About("Weigh new words", "By their steps from a seed, and by NoReC's ratings.")
    ] = True


def growth_of(expansion: Source) -> Growth:
    """The settings that it ran with. Version 0.1.0 had no `strictness` and no `weighed`."""
    return expansion.settings_as(Growth(strictness=0, weighed=False))


def expand(
    seeds: Lexicon, vectors: Vectors, growth: Growth, counts: WordCounts | None = None
) -> Source:
    """Grow both sides of `seeds`. Words that it has as neutral neither enter nor spread.

    `counts` gives the word classes by which names, function words and homographs are told, and
    the ratings that weigh the new words.
    """
    _check(seeds, vectors, growth)
    entries = seeds.on(*SIDES)
    starts: dict[tuple[Polarity, int], list[str]] = {}
    missing = []
    for entry, row in zip(entries, vectors.find_all([e.spelling for e in entries]), strict=True):
        if row is None:
            missing.append(entry.spelling)
        else:
            starts.setdefault((entry.polarity, row), []).append(entry.spelling)
    if not starts:
        raise NorLexError(f"No word of {seeds.name!r} is in the vectors {vectors.name!r}.")

    counts = counts if counts and counts.language == vectors.language else None
    guards = None if growth.plain else Guards(vectors, list(starts), counts, growth.strictness)
    rejected = {entry.term.text for entry in seeds.on(Polarity.NEUTRAL)}
    remarks = list(_name_missing(missing, vectors))
    links: list[Link] = []
    reached, newest, done = dict(starts), starts, 0
    while done < growth.iterations:
        new_links, new = [], {}
        neighbours = vectors.neighbours([row for _, row in newest], growth.k)
        for ((side, parent), spellings), near in zip(newest.items(), neighbours, strict=True):
            for row, similarity in zip(*near, strict=True):
                if (side, row) in starts:
                    word = starts[side, row][0]
                else:
                    word = literal(vectors.words[row])
                    if rejected and term_of(word).text in rejected:
                        continue
                    if guards and not guards.admit(side, parent, row):
                        continue
                for spelling in spellings:
                    new_links.append(Link(side, spelling, word, similarity))
                if (side, row) not in reached:
                    new[side, row] = [word]
        if len(reached) + len(new) > growth.max_words:
            remarks.append(
                f"Growth stopped after iteration {done}: the next would pass "
                f"{growth.max_words:,} words."
            )
            break
        links += new_links
        reached |= new
        newest, done = new, done + 1

    added = {row for _, row in reached} - {row for _, row in starts}
    is_weighed = growth.weighed and not growth.plain
    ratings = counts.record_of(counts.sizes > 0) if is_weighed and counts else None
    return Source(
        name=METHOD,
        method=METHOD,
        entries=tuple(entry.taken_over("seed") for entry in entries),
        settings=growth._asdict(),
        links=tuple(links),
        iterations=done,
        remarks=tuple(remarks),
        word_classes=_homographs(list(added), vectors, counts) if counts else {},
        magnitudes=_magnitudes(entries, links, counts) if is_weighed else {},
        seeds=seeds.name,
        vectors=vectors.name,
        learned_from=inherited(seeds, vectors, ratings),
    )


def until(expansion: Source, iteration: int) -> Source:
    """The expansion as it stood after an iteration."""
    if iteration >= expansion.iterations:
        return expansion
    settings = {**expansion.settings, "iterations": iteration}
    return replace(expansion, iterations=iteration, settings=settings)


def _magnitudes(
    seeds: list[Entry], links: list[Link], counts: WordCounts | None
) -> dict[str, float]:
    """Links come in order of iteration, so a word's first link is on a shortest way to it."""
    ways = {seed.spelling: (seed.magnitude, 0) for seed in seeds}
    magnitudes = {}
    for side, parent, word, _ in links:
        if word not in ways:
            of_seed, steps = ways[parent]
            ways[word] = of_seed, steps + 1
            share = FADING ** (steps + 1)
            if counts and word in counts.rows:
                share += PER_LEAN * SIGNS[side] * float(leanings_of(counts).lean[counts.rows[word]])
            magnitudes[word] = of_seed * round(min(max(share, LEAST_SHARE), MOST_SHARE), 2)
    return magnitudes


def _homographs(rows: list[int], vectors: Vectors, counts: WordCounts) -> dict[str, WordClass]:
    """Word classes for words that look like a form of an unrelated one, as "helt" does of "hel"."""
    words, classes = [vectors.words[row] for row in rows], {}
    for row, word, lemma in zip(rows, words, lemmas_of(words, vectors.language), strict=True):
        if lemma != word and (word_class := counts.class_of(word)):
            other = vectors.find(lemma)
            if other is None or vectors.unit[row] @ vectors.unit[other] < SAME_WORD:
                classes[word] = word_class
    return classes


def _check(seeds: Lexicon, vectors: Vectors, growth: Growth) -> None:
    checked(growth)
    check_same_language(seeds, vectors)
    if not len(seeds):
        raise NorLexError(f"The lexicon {seeds.name!r} has no positive or negative words.")


def _name_missing(missing: list[str], vectors: Vectors) -> Iterator[str]:
    yield from map(vectors.missing_word_message, missing[:NAMED_MISSING])
    if rest := missing[NAMED_MISSING:]:
        yield f"They also lack {len(rest):,} more seeds: {', '.join(rest[:50])}."
