"""Where curators agree, and where they do not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.term import Term

Verdicts = dict[str, Polarity]  # On one term or text, by person.


class Agreement(NamedTuple):
    first: str
    second: str
    words: int  # Or texts, that both have judged.
    share: float
    kappa: float | None  # None where both gave one and the same verdict throughout.


def agreements(lexicon: Lexicon, only_blind: bool = False) -> Iterator[Agreement]:
    """Cohen's kappa for each pair of curators who have judged the same words."""
    by_term = _verdicts_by_term(lexicon).values()
    return agreements_on(_last_of_each(_blind(own) if only_blind else own) for own in by_term)


def agreements_on(judged: Iterable[Verdicts]) -> Iterator[Agreement]:
    pairs: dict[tuple[str, str], list[tuple[Polarity, Polarity]]] = defaultdict(list)
    for verdicts in judged:
        for first, second in combinations(sorted(verdicts), 2):
            pairs[first, second].append((verdicts[first], verdicts[second]))
    for (first, second), both in pairs.items():
        from sklearn.metrics import cohen_kappa_score

        ones, others = zip(*both, strict=True)
        share = sum(one == other for one, other in both) / len(both)
        kappa = float(cohen_kappa_score(ones, others)) if len({*ones, *others}) > 1 else None
        yield Agreement(first, second, len(both), share, kappa)


def disagreements(lexicon: Lexicon) -> dict[Term, Verdicts]:
    """Those that nobody has settled since."""
    disputed = {}
    for term, decisions in _verdicts_by_term(lexicon).items():
        verdicts, last = _last_of_each(decisions), max(reversed(decisions), key=lambda d: d.at)
        is_settled = last.settles and last.polarity != Polarity.UNSURE
        if len(set(verdicts.values())) > 1 and not is_settled:
            disputed[term] = verdicts
    return disputed


def awaits_opinion(lexicon: Lexicon, term: Term, who: str) -> bool:
    """Whether a colleague has judged the term, and this curator has not."""
    decisions = _verdicts_by_term(lexicon).get(term, [])
    return all(d.who != who for d in decisions) and bool(_last_of_each(decisions))


@lru_cache(maxsize=4)
def _verdicts_by_term(lexicon: Lexicon) -> dict[Term, list[Decision]]:
    """In the log's order, under the word class that each entry has now."""
    by_term: dict[Term, list[Decision]] = {}
    for decision in lexicon.decisions:
        if decision.polarity:
            by_term.setdefault(decision.term, []).append(decision)
        if decision.new_class is not None:
            by_term[decision.term_after] = by_term.pop(decision.term, [])
    return {term: decisions for term, decisions in by_term.items() if decisions}


def _last_of_each(decisions: list[Decision]) -> Verdicts:
    """Settling a disagreement is no verdict of one's own, and being unsure takes one back."""
    last = {d.who: d.polarity for d in sorted(decisions, key=lambda d: d.at) if not d.settles}
    return {who: said for who, said in last.items() if said and said != Polarity.UNSURE}


def _blind(decisions: list[Decision]) -> list[Decision]:
    """Those made before any colleague's, and then a curator's first, if that was made unseen."""
    blind, curators = [], set[str]()
    for decision in decisions:
        is_first = decision.who not in curators or decision.is_merged
        if curators <= {decision.who} or (decision.is_blind and is_first):
            blind.append(decision)
        curators.add(decision.who)
    return blind
