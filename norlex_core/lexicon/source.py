"""A recorded method run, and what is left of it once some of its words are rejected."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from norlex_core.lexicon.entry import OPPOSITE, SIDES, Entry, Polarity
from norlex_core.lexicon.provenance import LearnedFrom
from norlex_core.lexicon.shifters import Shifters
from norlex_core.lexicon.term import Term, term_of
from norlex_core.settings import Settings, with_changes
from norlex_core.text import WordClass

Node = tuple[Polarity, str]  # A word as reached from one side.


class Link(NamedTuple):
    """`word` is a neighbour of `parent`, which is on `side`, and may join it there."""

    side: Polarity
    parent: str
    word: str
    similarity: float


class SeedsVersion(NamedTuple):
    """Tells whether a workspace's lexicon is still the one that an expansion grew from."""

    identity: int | None  # Differs for a later lexicon of the same name.
    digest: str  # Of its entries.


class Pruning(NamedTuple):
    """The part of a curator's verdicts that changes which words a source brings in."""

    rejected: frozenset[Node] = frozenset()
    accepted: frozenset[Node] = frozenset()


@dataclass(frozen=True, eq=False)
class Source:
    """Entries that a method proposes. An expansion has its seeds, and links from them outwards.

    Every link is kept, not only the first to reach a word, so a rejection can withdraw exactly
    the words that have no other way in, with no need for the vectors.
    """

    name: str
    method: str
    entries: tuple[Entry, ...]
    settings: Mapping[str, Any] = field(default_factory=dict)  # The method's, by `_asdict`.
    links: tuple[Link, ...] = ()
    iterations: int = 0  # Links are followed only this far from the entries.
    remarks: tuple[str, ...] = ()  # What the user should know about the run.
    word_classes: Mapping[str, WordClass] = field(default_factory=dict)  # Of some linked words.
    magnitudes: Mapping[str, float] = field(default_factory=dict)  # Or else they have a parent's.
    seeds: str = ""  # The names of the lexicon and the vectors that it was made from.
    vectors: str = ""
    follows: SeedsVersion | None = None  # Set if it is to be run again when its seeds change.
    learned_from: tuple[LearnedFrom, ...] = ()
    baseline: float | None = None  # What it brings to the weighted rule besides its entries.
    shifters: Shifters | None = None

    def settings_as[S: Settings](self, defaults: S) -> S:
        """The settings as the method's own type. One that is newer than the run has its default."""
        names = self.settings.keys() & defaults._asdict().keys()
        return with_changes(defaults, {name: self.settings[name] for name in names})

    def pruning(self, verdicts: Mapping[Term, Polarity | None]) -> Pruning:
        """Words that bring in no others are left out, so deciding on them costs no new walk."""
        rejected, accepted = set(), set()
        for term in verdicts.keys() & self.parents.keys():
            for side, word in self.parents[term]:
                if verdicts[term] in (Polarity.NEUTRAL, OPPOSITE[side]):
                    rejected.add((side, word))
                elif verdicts[term] == side:
                    accepted.add((side, word))
        return Pruning(frozenset(rejected), frozenset(accepted)) if rejected else Pruning()

    def proposals(self, pruning: Pruning) -> list[Entry]:
        """The entries, then the words within reach of them, each by its shortest, closest link."""
        if not self.links:
            return self._own
        walked = self._walk(pruning, self._whole) if pruning.rejected else self._whole
        return self._own + [entry for entry in walked.values() if entry.path]

    def dependencies(self, pruning: Pruning) -> dict[Node, frozenset[Node]]:
        """For each word within reach, the words that every way to it passes, itself included."""
        starts = self._starts(pruning)
        passes = {node: frozenset([node]) for node in starts[0]}
        for iteration in range(1, self.iterations + 1):
            further = dict(passes)
            for parent, above in passes.items():
                if parent not in pruning.rejected:
                    for node, _ in self._children.get(parent, ()):
                        way = above | {node}
                        further[node] = further.get(node, way) & way
            passes = further | {node: frozenset([node]) for node in starts[iteration]}
        return passes

    def _walk(self, pruning: Pruning, known: dict[Node, Entry]) -> dict[Node, Entry]:
        """An entry that is `known` stays the same object, which tells scoring it is unchanged."""
        starts = self._starts(pruning)
        reached, newest = dict(starts[0]), starts[0]
        for iteration in range(1, self.iterations + 1):
            best: dict[Node, tuple[float, Entry]] = {}
            for parent, above in newest.items():
                if parent not in pruning.rejected:
                    for node, similarity in self._children.get(parent, ()):
                        if node not in reached and (node not in best or similarity > best[node][0]):
                            best[node] = similarity, above
            newest = {}
            for (side, word), (similarity, above) in best.items():
                path, entry = (*above.path, above.spelling), known.get((side, word))
                if entry is None or entry.path != path:
                    word_class, source = self.word_classes.get(word), self.name
                    size = self.magnitudes.get(word, above.magnitude)
                    entry = Entry(word, side, size, word_class, "", "", source, path, similarity)
                newest[side, word] = entry
            newest |= starts[iteration]
            reached |= newest
        return reached

    def _starts(self, pruning: Pruning) -> list[dict[Node, Entry]]:
        """The words that need no parent, by iteration: seeds, and words that a person accepted."""
        starts: list[dict[Node, Entry]] = [{} for _ in range(self.iterations + 1)]
        starts[0] = {(e.polarity, e.spelling): e for e in self._own if e.polarity in SIDES}
        for node in sorted(pruning.accepted):
            if entry := self._whole.get(node):
                starts[len(entry.path)][node] = entry
        return starts

    @cached_property
    def _own(self) -> list[Entry]:
        return [entry._replace(source=entry.source or self.name) for entry in self.entries]

    @cached_property
    def _whole(self) -> dict[Node, Entry]:
        return self._walk(Pruning(), known={})

    @cached_property
    def _children(self) -> dict[Node, list[tuple[Node, float]]]:
        children = defaultdict(list)
        for side, parent, word, similarity in self.links:
            children[side, parent].append(((side, word), similarity))
        return dict(children)

    @cached_property
    def parents(self) -> dict[Term, list[Node]]:
        """The words that bring in others."""
        parents = defaultdict(list)
        terms = {entry.spelling: entry.term for entry in self.entries}
        for side, word in self._children:
            term = terms.get(word) or term_of(word, self.word_classes.get(word))
            parents[term].append((side, word))
        return dict(parents)
