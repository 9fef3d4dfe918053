"""A lexicon is its sources plus a person's decisions, and decisions outrank sources."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from statistics import fmean, median

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import SIDES, SIGNS, Entry, Polarity
from norlex_core.lexicon.matcher import Matcher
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
        proposed, usual = _proposed(self.sources, self._prunings)
        entries = dict(proposed)
        for term in self._moved:
            entries.pop(term, None)
        for term, decision in self.decided.items():
            entry = proposed.get(decision.term if decision.new_class is not None else term)
            entry = entry or Entry(decision.spelling, Polarity.UNSURE, usual, source=DECIDED)
            entries[term] = decision.applied_to(
                entry if entry.magnitude else entry._replace(magnitude=usual)
            )
        for term, lemma in self.overrides.items():
            listed = (entries.get(Term(lemma.text, one)) for one in (None, *WordClass))
            model = next(filter(None, listed), entries[term]._replace(polarity=Polarity.NEUTRAL))
            entries[term] = entries[term]._replace(
                polarity=model.polarity, magnitude=model.magnitude, source=f"form of {lemma.text}"
            )
        return entries

    @cached_property
    def decided(self) -> dict[Term, Decision]:
        """All the decisions on each term, as one. They follow an entry to another word class."""
        decided: dict[Term, Decision] = {}
        for decision in self.decisions:
            term = decision.term
            decided[term] = decided[term].followed_by(decision) if term in decided else decision
            if decision.new_class is not None:
                moved = decided.pop(term)
                decided[moved.term_after] = moved
        return decided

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
        return Matcher(self.language).changed(added=self.entries)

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
        """How much of a long text's score, for each token, is only reviewers' habit of praise."""
        own = [source.baseline for source in self._by_rank if source.baseline is not None]
        return own[-1] if own else 0.0

    def on(self, *polarities: Polarity) -> list[Entry]:
        return [entry for entry in self if entry.polarity in polarities]

    def decide(self, *decisions: Decision) -> Lexicon:
        """A copy with more decisions. Nothing is stored: use it to preview an edit."""
        return replace(self, decisions=self.decisions + decisions)

    def updated(self, new: Lexicon) -> Lexicon:
        """With the other's sources in the place of those from the same methods. Decisions stay."""
        methods, known = {source.method for source in new.sources}, set(self.decisions)
        kept = tuple(source for source in self.sources if source.method not in methods)
        more = tuple(decision for decision in new.decisions if decision not in known)
        return replace(self, sources=kept + new.sources, decisions=self.decisions + more)

    def listed_as(self, spelling: str, word_class: WordClass | None = None) -> list[Entry]:
        """The entries that a user means by a word: its own, or else those of its lemma."""
        term = term_of(spelling, word_class)
        terms = [term] if term in self.entries else self.matcher.same_word(term)
        return [self.entries[term] for term in terms]

    def aim(self, decisions: Iterable[Decision]) -> list[Decision]:
        """The decisions, checked, and each pointed at the entry that its word is listed under."""
        aimed, meant = [], []
        for decision in map(Decision.checked, decisions):
            if decision.is_empty:
                continue
            if decision.lemma and (models := self.listed_as(decision.lemma)):
                decision = decision._replace(lemma=models[0].spelling)
            listed = self.listed_as(decision.spelling, decision.word_class)
            if not listed or listed[0].term == decision.term:
                aimed.append(decision)
            else:
                meant.append((decision, listed))
        # An inflection with a verdict of its own beside its lemma's is an exception, and stays one.
        verdicts = {decision.term: decision[1:3] for decision in aimed}
        for decision, listed in meant:
            if all(verdicts.setdefault(e.term, decision[1:3]) == decision[1:3] for e in listed):
                aimed += [
                    decision._replace(spelling=entry.spelling, word_class=entry.word_class)
                    for entry in listed
                ]
            else:
                aimed.append(decision)
        return aimed

    def proposals(self) -> Iterator[Entry]:
        """What the sources propose, before conflicts and decisions are settled."""
        for source, pruning in zip(self.sources, self._prunings, strict=True):
            yield from source.proposals(pruning)

    @cached_property
    def dependents(self) -> dict[Term, dict[Term, float]]:
        """The undecided entries that rejecting each term would change, with their new weights."""
        support: dict[Term, list[tuple[Entry, set[Term]]]] = defaultdict(list)
        for source, pruning in zip(self.sources, self._prunings, strict=True):
            lifelines = source.lifelines(pruning) if source.links else {}
            proposals = source.proposals(pruning)
            terms: dict[Node, Term] = {
                (e.polarity, e.spelling): self._moved.get(e.term, e.term) for e in proposals
            }
            for entry in proposals:
                through = lifelines.get((entry.polarity, entry.spelling), ())
                support[self._moved.get(entry.term, entry.term)].append(
                    (entry, {terms[node] for node in through})
                )
        dependents: dict[Term, dict[Term, float]] = defaultdict(dict)
        for term in support.keys() - self.verdicts.keys():
            for rejected in {above for _, through in support[term] for above in through} - {term}:
                left = [entry for entry, through in support[term] if rejected not in through]
                weight = _settle(left).weight if left else 0.0
                if not left or weight != self.entries[term].weight:
                    dependents[rejected][term] = weight
        for term, lemma in self.overrides.items():
            dependents[lemma][term] = 0.0
        return dict(dependents)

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
        # A word that is kept in one word class has been narrowed, not rejected.
        narrowed = {
            Term(term.text): verdict
            for term, verdict in self.verdicts.items()
            if term.word_class is not None and verdict != Polarity.NEUTRAL
            if self.verdicts.get(Term(term.text)) == Polarity.NEUTRAL
        }
        moved = {
            old: self.verdicts[new] for old, new in self._moved.items() if new in self.verdicts
        }
        verdicts = self.verdicts | narrowed | moved
        return tuple(source.pruning(verdicts) for source in self.sources)


def lexicon_of(source: Source, language: str = "no") -> Lexicon:
    """The lexicon that one source makes on its own."""
    return Lexicon(source.name, (source,), language=language)


def shifters_source(shifters: Shifters) -> Source:
    """Settings travel as sources, so that they are stored, copied and undone as words are."""
    return Source(SHIFTERS, SHIFTERS, (), shifters=shifters)


@lru_cache(maxsize=32)
def _proposed(
    sources: tuple[Source, ...], prunings: tuple[Pruning, ...]
) -> tuple[dict[Term, Entry], float]:
    """One entry for each proposed term, and their median magnitude."""
    entries: dict[Term, Entry] = {}
    repeated: dict[Term, list[Entry]] = {}
    for source, pruning in zip(sources, prunings, strict=True):
        for entry in source.proposals(pruning):
            term = term_of(entry.spelling, entry.word_class)
            if term in entries:
                repeated.setdefault(term, [entries[term]]).append(entry)
            entries[term] = entry
    entries |= {term: _settle(proposals) for term, proposals in repeated.items()}
    magnitudes = [entry.magnitude for entry in entries.values() if SIGNS[entry.polarity]]
    return entries, median(magnitudes) if magnitudes else 1.0


def _settle(proposals: Sequence[Entry]) -> Entry:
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
