"""Where curators agree, and where they do not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.term import Term


class Agreement(NamedTuple):
    first: str
    second: str
    words: int  # That both have judged.
    share: float
    kappa: float | None  # None where both gave one and the same verdict throughout.


def verdicts_by_curator(decisions: Iterable[Decision]) -> dict[Term, dict[str, Polarity]]:
    """Each curator's own last word. Settling a disagreement is not a verdict of one's own."""
    verdicts: dict[Term, dict[str, Polarity]] = defaultdict(dict)
    for decision in sorted(decisions, key=lambda decision: decision.at):
        if decision.settles or decision.polarity is None:
            continue
        if decision.polarity == Polarity.UNSURE:
            verdicts[decision.term].pop(decision.who, None)
        else:
            verdicts[decision.term][decision.who] = decision.polarity
    return verdicts


def agreements(lexicon: Lexicon) -> Iterator[Agreement]:
    """Cohen's kappa for each pair of curators who have judged the same words."""
    pairs: dict[tuple[str, str], list[tuple[Polarity, Polarity]]] = defaultdict(list)
    for verdicts in verdicts_by_curator(lexicon.decisions).values():
        for first, second in combinations(sorted(verdicts), 2):
            pairs[first, second].append((verdicts[first], verdicts[second]))
    for (first, second), both in pairs.items():
        share = sum(one == other for one, other in both) / len(both)
        ones, others = map(Counter, zip(*both, strict=True))
        chance = sum(ones[verdict] * others[verdict] for verdict in ones) / len(both) ** 2
        kappa = (share - chance) / (1 - chance) if chance < 1 else None
        yield Agreement(first, second, len(both), share, kappa)


def disagreements(lexicon: Lexicon) -> dict[Term, dict[str, Polarity]]:
    """Those that nobody has settled since."""
    in_order = sorted(lexicon.decisions, key=lambda decision: decision.at)
    is_settled = {
        d.term: d.settles and d.polarity != Polarity.UNSURE for d in in_order if d.polarity
    }
    return {
        term: verdicts
        for term, verdicts in verdicts_by_curator(lexicon.decisions).items()
        if len(set(verdicts.values())) > 1 and not is_settled[term]
    }
