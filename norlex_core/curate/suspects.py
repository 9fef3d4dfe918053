"""Entries that are probably wrong, each with its reason and what to do about it.

A clean list and an accurate one are different aims. "ikke" is no sentiment word, and yet it helps
to tell bad reviews from good. So there are two lists.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from norlex_core.curate.effects import pruning_effects
from norlex_core.curate.side_evidence import SideEvidence, chances_of_error, side_evidence
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.induce.corpus_evidence import FLAT, TOPICAL, leanings_of
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import OPPOSITE, SIDES, SIGNS, Entry, Polarity, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import WordClass, has_word_classes, stop_words
from norlex_core.vectors import Vectors

CLEAR = 0.45  # On the sentiment axis, where the seeds lie at ±1.
SURE = 0.95  # The chance of being right that it takes to propose a side.
ALSO_A_WORD = 0.15  # Of its uses. "Super" is in many titles, and still an adjective.
COMMON_ADVERB = 1e-4  # Of all tokens. Rarer adverbs, such as "heldigvis", may be verdicts.


class Suspect(NamedTuple):
    entry: Entry
    kind: str
    reason: str
    action: Polarity
    strength: float  # From 0 to 1 for a clean list; the gain in accuracy for the other.

    @property
    def decision(self) -> Decision:
        return Decision(self.entry.spelling, self.action, word_class=self.entry.word_class)


class Usage(NamedTuple):
    """How a corpus uses a word."""

    word_class: WordClass | None = None
    share: float = 0  # Of all tokens.
    concentration: float = 0  # As in `corpus_evidence`.
    home: str = ""
    is_usual: bool = True  # False for an entry that is limited to one of the word's rarer classes.


def for_a_clean_list(
    lexicon: Lexicon, vectors: Vectors, counts: WordCounts | None, seeds: Lexicon | None = None
) -> list[Suspect]:
    """The undecided entries that the evidence speaks against, the surest and commonest first."""
    counts = counts if counts and counts.language == lexicon.language else None
    entries = [e for e in lexicon.on(*SIDES, Polarity.CONFLICT) if e.term not in lexicon.verdicts]
    sides = side_evidence(entries, lexicon, vectors, counts, seeds)
    against = [-SIGNS[e.polarity] * side.log_odds for e, side in zip(entries, sides, strict=True)]
    ranked = []
    for entry, side, chance in zip(
        entries, sides, chances_of_error(np.array(against)), strict=True
    ):
        usage = _usage(entry, counts)
        if suspect := next(_charges(entry, usage, side, chance, lexicon.language), None):
            ranked.append((round(suspect.strength, 1), usage.share, suspect))
    return [suspect for *_, suspect in sorted(ranked, key=lambda row: row[:2], reverse=True)]


def for_accuracy(train: Evaluation) -> Iterator[Suspect]:
    """Greedily, the entry whose pruning gains most once those before it are gone."""
    while True:
        lexicon, effects = train.scores.lexicon, pruning_effects(train)
        open_terms = [term for term in effects if term not in lexicon.verdicts]
        worst = max(open_terms, key=lambda term: effects[term].gain, default=None)
        if worst is None or (effect := effects[worst]).gain <= 0:
            return
        also = f", with {effect.brought_in:,} more that it brought in" if effect.brought_in else ""
        reason = f"pruning it gains {100 * effect.gain:.2f} points on the training documents{also}"
        suspect = Suspect(
            lexicon.entries[worst], "harms accuracy", reason, Polarity.NEUTRAL, effect.gain
        )
        yield suspect
        train = train.after(lexicon.decide(suspect.decision))


def _charges(
    entry: Entry, usage: Usage, side: SideEvidence, chance_of_error: float, language: str
) -> Iterator[Suspect]:
    """In order of precedence."""
    prune, sign = Polarity.NEUTRAL, SIGNS[entry.polarity]
    if usage.word_class == WordClass.NAME:
        yield Suspect(entry, "name", "it is mostly used as a name", prune, 0.9)
    is_grammar = usage.word_class == WordClass.OTHER and usage.share > COMMON_ADVERB / 10
    is_adverb = usage.word_class == WordClass.ADVERB and usage.share > COMMON_ADVERB
    if is_grammar or is_adverb or entry.term.text in stop_words(language):
        often = f", one in {1 / usage.share:,.0f} tokens" if usage.share else ""
        yield Suspect(entry, "function word", f"grammar{often}", prune, 1.0)

    # Far more nouns lean one way than pass a verdict, so those need the corpus behind them.
    is_verdict = usage.word_class in (None, WordClass.ADJECTIVE) or bool(side.seed)
    is_verdict |= side.z * np.sign(side.log_odds) >= 2
    is_verdict &= usage.is_usual  # The evidence on the adjective says nothing of the noun.
    if entry.polarity == Polarity.CONFLICT:
        is_sure = abs(side.log_odds) >= np.log(SURE / (1 - SURE))
        action = polarity_of(side.log_odds) if is_sure and is_verdict else prune
        yield Suspect(entry, "conflict", f"it is on both sides; {side}", action, 0.8)
    if chance_of_error >= SURE and is_verdict:
        yield Suspect(entry, "wrong side", str(side), OPPOSITE[entry.polarity], 0.9)
    # A word that an expansion brought in has nothing but the vectors to speak for it.
    if chance_of_error >= 0.5 or (entry.path and side.axis * sign <= -CLEAR and side.z * sign < 2):
        yield Suspect(entry, "doubtful side", str(side), prune, 0.7)

    if side.documents:
        yield from _charges_of_no_sentiment(entry, usage, side)


def _charges_of_no_sentiment(entry: Entry, usage: Usage, side: SideEvidence) -> Iterator[Suspect]:
    prune, sign = Polarity.NEUTRAL, SIGNS[entry.polarity]
    leans = f"leans {side.lean:+z.2f} over {side.documents:,} documents"
    if abs(side.axis) < CLEAR and usage.concentration > TOPICAL and abs(side.lean) < 2 * FLAT:
        reason = f"it belongs to {usage.home}, and {leans}"
        yield Suspect(entry, "topic word", reason, prune, 0.4 + usage.concentration / 2)
    at_most = side.lean * sign + 2 / np.sqrt(side.documents)
    if side.axis * sign < CLEAR and at_most < FLAT:
        yield Suspect(entry, "flat J-curve", f"it {leans}", prune, min(0.85, 0.6 + FLAT - at_most))


def _usage(entry: Entry, counts: WordCounts | None) -> Usage:
    word = entry.term.text.strip('"')
    if counts is None or (row := counts.rows.get(word)) is None:
        return Usage(entry.word_class)
    usual = counts.class_of(word) if has_word_classes(counts.language) else None
    if usual == WordClass.NAME and counts.content_shares[row] > ALSO_A_WORD:
        usual = WordClass(counts.content_classes[row])
    corpus = leanings_of(counts)
    word_class = usual if entry.word_class is None else entry.word_class
    is_usual = usual in (None, word_class)
    return Usage(
        word_class, counts.shares[row], corpus.concentration[row], corpus.home[row], is_usual
    )
