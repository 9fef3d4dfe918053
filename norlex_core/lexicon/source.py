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
    """`word` is a neighbour of `parent`, and may join `side` through it."""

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
    iterations: int = 0
    remarks: tuple[str, ...] = ()  # What the user should know about the run.
    word_classes: Mapping[str, WordClass] = field(default_factory=dict)  # Of some linked words.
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

    def pruning(self, verdicts: Mapping[Term, Polarity]) -> Pruning:
        """Words that bring in no others are left out, so deciding on them costs no new walk."""
        rejected, accepted = set(), set()
        for term in verdicts.keys() & self._parents.keys():
            for node in self._parents[term]:
                if verdicts[term] in (Polarity.NEUTRAL, OPPOSITE[node[0]]):
                    rejected.add(node)
                elif verdicts[term] == node[0]:
                    accepted.add(node)
        return Pruning(frozenset(rejected), frozenset(accepted)) if rejected else Pruning()

    def proposals(self, pruning: Pruning) -> list[Entry]:
        """The entries, then the words within reach of them, each by its shortest, closest link."""
        if not self.links:
            return self._own
        walked = self._walk(pruning) if pruning.rejected else self._whole
        return self._own + [entry for entry in walked.values() if entry.path]

    def lifelines(self, pruning: Pruning) -> dict[Node, frozenset[Node]]:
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

    def _walk(self, pruning: Pruning, known: dict[Node, Entry] | None = None) -> dict[Node, Entry]:
        known = self._whole if known is None else known
        starts = self._starts(pruning)
        reached, newest = dict(starts[0]), starts[0]
        for iteration in range(1, self.iterations + 1):
            best: dict[Node, tuple[float, Entry]] = {}
            for parent, entry in newest.items():
                if parent not in pruning.rejected:
                    for node, similarity in self._children.get(parent, ()):
                        if node not in reached and (node not in best or similarity > best[node][0]):
                            best[node] = similarity, entry
            newest = {}
            for node, (similarity, above) in best.items():
                path = (*above.path, above.spelling)
                before = known.get(node)
                newest[node] = (
                    before
                    if before and before.path == path
                    else Entry(
                        node[1],
                        node[0],
                        above.magnitude,
                        self.word_classes.get(node[1]),
                        "",
                        "",
                        self.name,
                        path,
                        similarity,
                    )
                )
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
    def _parents(self) -> dict[Term, list[Node]]:
        parents = defaultdict(list)
        terms = {entry.spelling: entry.term for entry in self.entries}
        for node in self._children:
            parents[terms.get(node[1]) or term_of(node[1], self.word_classes.get(node[1]))].append(
                node
            )
        return dict(parents)
