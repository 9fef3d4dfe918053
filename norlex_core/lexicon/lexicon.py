"""A lexicon is its sources plus a person's decisions, and decisions outrank sources."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse

from norlex_core.lexicon.amendments import amended, joined, unamended
from norlex_core.lexicon.decision import Decision, combined
from norlex_core.lexicon.entry import SIDES, Entry, Polarity
from norlex_core.lexicon.inflections import Inflections
from norlex_core.lexicon.matcher import Matcher
from norlex_core.lexicon.proposals import Proposed, proposed_by, settle
from norlex_core.lexicon.provenance import LearnedFrom, inherited
from norlex_core.lexicon.shifters import Shifters, usual_shifters
from norlex_core.lexicon.source import Node, Pruning, Source
from norlex_core.lexicon.term import Term, term_of
from norlex_core.text import WordClass

DECIDED = "decision"  # The source of an entry that only a person proposed.
SHIFTERS, BASELINE = "shifters", "baseline"  # The sources that hold only that setting.


@dataclass(frozen=True, eq=False)
class Lexicon:
    name: str
    sources: tuple[Source, ...] = ()
    decisions: tuple[Decision, ...] = ()  # Oldest first.
    language: str = "no"
    _similar_matcher: Matcher | None = field(default=None, init=False)  # To build its own from.

    def __len__(self) -> int:
        """The number of entries that take a side."""
        return sum(self.sizes[side] for side in SIDES)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries.values())

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {len(self):,} entries>"

    @cached_property
    def entries(self) -> dict[Term, Entry]:
        """Every term that is proposed or decided. Neutral ones stay, to shadow broader entries."""
        return joined(self._entries)

    @cached_property
    def decided(self) -> dict[Term, Decision]:
        """All the decisions on each term, as one. They follow an entry to another word class."""
        return joined(self._decided)

    @cached_property
    def overrides(self) -> dict[Term, Term]:
        """The forms that a person gave another lemma. A later verdict on the form ends that."""
        return {term: term_of(d.lemma) for term, d in self.decided.items() if d.lemma}

    @cached_property
    def verdicts(self) -> dict[Term, Polarity]:
        return {term: d.polarity for term, d in self.decided.items() if d.polarity}

    @cached_property
    def sizes(self) -> Counter[Polarity]:
        return Counter(entry.polarity for entry in self)

    @cached_property
    def matcher(self) -> Matcher:
        known = self._similar_matcher or Matcher(self.language)
        added = list(filterfalse(known.words.__contains__, self.entries))
        is_any_gone = len(known.words) + len(added) > len(self.entries)
        return known.changed(added, known.words.keys() - self.entries if is_any_gone else ())

    @cached_property
    def learned_from(self) -> tuple[LearnedFrom, ...]:
        return inherited(*self.sources)

    @cached_property
    def shifters(self) -> Shifters:
        """Its own negators and intensifiers, or else those of its language."""
        own = [source.shifters for source in self._by_rank if source.shifters is not None]
        return own[-1] if own else usual_shifters(self.language)

    @cached_property
    def baseline(self) -> float:
        """It offsets reviewers' habit of praise in mixed texts: see `scoring/rules.py`."""
        own = [source.baseline for source in self._by_rank if source.baseline is not None]
        return own[-1] if own else 0.0

    def on(self, *polarities: Polarity) -> list[Entry]:
        return [entry for entry in self if entry.polarity in polarities]

    def decide(self, *decisions: Decision) -> Lexicon:
        """A copy with more decisions. Nothing is stored: use it to preview an edit."""
        edited = replace(self, decisions=self.decisions + decisions)
        edited._inherit(self, decisions)
        return edited

    def updated(self, new: Lexicon) -> Lexicon:
        """With the other's sources in the place of those from the same methods. Decisions stay."""
        methods, known = {source.method for source in new.sources}, set(self.decisions)
        kept = tuple(source for source in self.sources if source.method not in methods)
        more = tuple(decision for decision in new.decisions if decision not in known)
        return replace(self, sources=kept + new.sources, decisions=self.decisions + more)

    def listed_as(self, spelling: str, word_class: WordClass | None = None) -> list[Entry]:
        """The entries that a user means by a word: its own, or else those of its lemma."""
        term = term_of(spelling, word_class)
        terms = [term] if term in self._entries else self._inflections.of(term, self._entries)
        return [self._entries[term] for term in terms]

    def resolve(self, decisions: Iterable[Decision]) -> list[Decision]:
        """The decisions, checked, and each pointed at the entry that its word is listed under."""
        resolved, on_inflections = [], []
        for decision in map(Decision.checked, decisions):
            if decision.is_empty:
                continue
            if decision.lemma and (models := self.listed_as(decision.lemma)):
                decision = decision._replace(lemma=models[0].spelling)
            listed = self.listed_as(decision.spelling, decision.word_class)
            if not listed or listed[0].term == decision.term:
                resolved.append(decision)
            else:
                on_inflections.append((decision, listed))
        # An inflection with a verdict of its own beside its lemma's is an exception, and stays one.
        weights = {d.term: (d.polarity, d.magnitude) for d in resolved}
        for decision, listed in on_inflections:
            weight = decision.polarity, decision.magnitude
            if all(weights.setdefault(entry.term, weight) == weight for entry in listed):
                resolved += [
                    decision._replace(spelling=entry.spelling, word_class=entry.word_class)
                    for entry in listed
                ]
            else:
                resolved.append(decision)
        return resolved

    def proposals(self) -> Iterator[Entry]:
        """What the sources propose, before conflicts and decisions are settled."""
        for source, pruning in zip(self.sources, self._prunings, strict=True):
            yield from source.proposals(pruning)

    @cached_property
    def dependents(self) -> dict[Term, dict[Term, float]]:
        """The undecided entries that rejecting each term would change, with their new weights."""
        support: dict[Term, list[tuple[Entry, set[Term]]]] = defaultdict(list)
        for source, pruning in zip(self.sources, self._prunings, strict=True):
            depends_on = source.dependencies(pruning) if source.links else {}
            proposals = source.proposals(pruning)
            terms: dict[Node, Term] = {
                (e.polarity, e.spelling): self._moved.get(e.term, e.term) for e in proposals
            }
            for entry in proposals:
                through = depends_on.get((entry.polarity, entry.spelling), ())
                support[self._moved.get(entry.term, entry.term)].append(
                    (entry, {terms[node] for node in through})
                )
        dependents: dict[Term, dict[Term, float]] = defaultdict(dict)
        for term in support.keys() - self.verdicts.keys():
            for rejected in {above for _, through in support[term] for above in through} - {term}:
                left = [entry for entry, through in support[term] if rejected not in through]
                weight = settle(left).weight if left else 0.0
                if not left or weight != self.entries[term].weight:
                    dependents[rejected][term] = weight
        for term, lemma in self.overrides.items():
            dependents[lemma][term] = 0.0
        return dict(dependents)

    def _inherit(self, earlier: Lexicon, decisions: tuple[Decision, ...]) -> None:
        """Fills in cached properties from before the decisions, so they cost only their terms."""
        cached, known = vars(self), vars(earlier)
        cached["_similar_matcher"] = known.get("matcher", earlier._similar_matcher)
        if "_entries" not in known or any(d.new_class is not None for d in decisions):
            return
        old, terms = earlier._entries, {decision.term for decision in decisions}
        standing = {term: earlier._decided[term] for term in terms if term in earlier._decided}
        decided = combined(standing, decisions)
        cached.update(_decided=amended(earlier._decided, decided), _moved=earlier._moved)
        has_overrides = earlier.overrides or any(d.lemma for d in decisions)
        if has_overrides or self._prunings != earlier._prunings:
            return
        new = {term: self._decided_entry(decision) for term, decision in decided.items()}
        sizes = earlier.sizes + Counter(entry.polarity for entry in new.values())
        sizes -= Counter(old[term].polarity for term in new if term in old)
        cached.update(_entries=amended(old, new), sizes=sizes, overrides={})
        if "_inflections" in known:
            earlier._inflections.add([term for term in new if term not in old])
            cached["_inflections"] = earlier._inflections

    @cached_property
    def _entries(self) -> ChainMap[Term, Entry]:
        entries = dict(self._proposed.entries)
        for term in self._moved:
            entries.pop(term, None)
        entries |= {term: self._decided_entry(one) for term, one in self.decided.items()}
        for term, lemma in self.overrides.items():
            listed = (entries.get(Term(lemma.text, one)) for one in (None, *WordClass))
            model = next(filter(None, listed), entries[term]._replace(polarity=Polarity.NEUTRAL))
            entries[term] = entries[term]._replace(
                polarity=model.polarity, magnitude=model.magnitude, source=f"form of {lemma.text}"
            )
        return unamended(entries)

    @cached_property
    def _decided(self) -> ChainMap[Term, Decision]:
        return unamended(combined({}, self.decisions))

    @cached_property
    def _inflections(self) -> Inflections:
        return Inflections(self.language, self.matcher.words)

    @property
    def _by_rank(self) -> list[Source]:
        """A source that is there for a setting alone outranks one that brings it with its words."""
        return sorted(self.sources, key=lambda source: source.method in (SHIFTERS, BASELINE))

    @cached_property
    def _moved(self) -> dict[Term, Term]:
        """From the term that the sources know, to the one with the word class that it was given."""
        return {d.term: term for term, d in self.decided.items() if d.new_class is not None}

    @cached_property
    def _prunings(self) -> tuple[Pruning, ...]:
        prunings = []
        for source in self.sources:
            parents = (source.parents.keys() & part.keys() for part in self._decided.maps)
            judged = set(self._moved).union(*parents)
            prunings.append(source.pruning({t: self._verdict_on_proposal(t) for t in judged}))
        return tuple(prunings)

    @cached_property
    def _proposed(self) -> Proposed:
        return proposed_by(self.sources, self._prunings)

    def _verdict_on_proposal(self, term: Term) -> Polarity | None:
        verdict = self._verdict_on(self._moved.get(term, term))
        if verdict == Polarity.NEUTRAL and term.word_class is None:
            # A word that is kept in one word class has been narrowed, not rejected.
            by_class = (self._verdict_on(Term(term.text, one)) for one in WordClass)
            return next((one for one in by_class if one and one != verdict), verdict)
        return verdict

    def _verdict_on(self, term: Term) -> Polarity | None:
        return self._decided[term].polarity if term in self._decided else None

    def _decided_entry(self, decision: Decision) -> Entry:
        usual = self._proposed.usual_magnitude
        entry = self._proposed.entries.get(decision.term)
        entry = entry or Entry(decision.spelling, Polarity.UNSURE, usual, source=DECIDED)
        return decision.applied_to(entry if entry.magnitude else entry._replace(magnitude=usual))


def lexicon_of(source: Source, language: str = "no") -> Lexicon:
    """The lexicon that one source makes on its own."""
    return Lexicon(source.name, (source,), language=language)


def shifters_source(shifters: Shifters) -> Source:
    """Settings travel as sources, so that they are stored, copied and undone as words are."""
    return Source(SHIFTERS, SHIFTERS, (), shifters=shifters)
