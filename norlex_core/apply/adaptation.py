"""The words to look at before a lexicon is trusted on new texts. No label is read."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum
from typing import NamedTuple

import numpy as np

from norlex_core.induce.guards import may_carry_sentiment
from norlex_core.lexicon.entry import Entry, Polarity
from norlex_core.lexicon.term import Term
from norlex_core.scoring.scores import Scores
from norlex_core.text import CONTENT_CLASSES, WordClass, has_word_classes

MIN_USES = 2


class Carrier(NamedTuple):
    entry: Entry
    texts: int
    share: float  # Of what all hits add to the scores, whichever their signs.


class Unlisted(NamedTuple):
    uses: Counter[str]
    adjectives: set[str]


@dataclass(frozen=True, eq=False)
class Adaptation:
    scores: Scores  # Of the whole corpus.
    checked: set[Term]  # Those that a person has judged for it.

    @cached_property
    def carriers(self) -> list[Carrier]:
        """The entries that add to the scores, the heaviest first."""
        entries, hits = list(self.scores.lexicon), abs(self.scores.hit_counts.signed)
        sizes = hits.sum(axis=0) * [abs(self.scores.rule.units(e.weight)) for e in entries]
        ranked = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)].tolist()
        texts, total = np.diff(hits.indptr), sizes.sum()
        return [Carrier(entries[at], int(texts[at]), float(sizes[at] / total)) for at in ranked]

    @property
    def unchecked(self) -> list[Carrier]:
        return [one for one in self.carriers if one.entry.term not in self.checked]

    @property
    def checked_share(self) -> float:
        """A word that was checked and made neutral counts with the share that it had."""
        lexicon, whole = self.scores.lexicon, self
        if pruned := {term for term in self.checked if lexicon.verdicts[term] == Polarity.NEUTRAL}:
            others = tuple(one for one in lexicon.decisions if one.term not in pruned)
            whole = replace(self, scores=self.scores.after(replace(lexicon, decisions=others)))
        return min(1.0, fsum(one.share for one in whole.carriers if one.entry.term in self.checked))


def unlisted_words(scores: Scores) -> Unlisted:
    """The recurring words that no entry matches. Names, numbers and function words are left out."""
    index = scores.index
    classes, totals = index.tokens.readings.classes, index.totals
    may_count = np.isin(classes, CONTENT_CLASSES) | (not has_word_classes(index.language))
    uses, as_adjective = Counter[str](), Counter[str]()
    for row in np.flatnonzero(may_count & (scores.matches.in_context == 0)).tolist():
        uses[index.headwords[row]] += int(totals[row])
        if classes[row] == WordClass.ADJECTIVE:
            as_adjective[index.headwords[row]] += int(totals[row])
    kept = {
        word: count
        for word, count in uses.items()
        if count >= MIN_USES and may_carry_sentiment(word, index.language, None)
    }
    return Unlisted(Counter(kept), {word for word in kept if 2 * as_adjective[word] > kept[word]})
