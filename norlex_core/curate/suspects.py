"""Entries that are probably wrong, each with its reason and what to do about it.

A clean list and an accurate one are different aims. "ikke" is no sentiment word, and yet it helps
to tell bad reviews from good. So there are two lists.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from norlex_core.curate.corpus_evidence import FLAT, TOPICAL, leanings_of
from norlex_core.curate.effects import pruning_effects
from norlex_core.evaluation.evaluation import Evaluation
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.polarity_axis import Axis
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import OPPOSITE, SIDES, SIGNS, Entry, Polarity, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import WordClass, has_word_classes, stop_words
from norlex_core.vectors import Vectors

CLEAR = 0.45  # On the sentiment axis, where the seeds lie at ±1.
CERTAIN_Z = 3.0
ALSO_A_WORD = 0.15  # Of its uses. "Super" is in many titles, and still an adjective.
COMMON_ADVERB = (
    1e-4  # The share of all tokens. Rarer adverbs, such as "heldigvis", may be verdicts.
)


class Suspect(NamedTuple):
    entry: Entry
    kind: str
    reason: str
    action: Polarity
    strength: float  # From 0 to 1 for a clean list; the gain in accuracy for the other.

    @property
    def decision(self) -> Decision:
        return Decision(self.entry.spelling, self.action, word_class=self.entry.word_class)


class _Evidence(NamedTuple):
    word_class: WordClass | None
    share: float
    documents: int
    lean: float
    z: float
    concentration: float
    home: str
    axis: float


def for_a_clean_list(
    lexicon: Lexicon, vectors: Vectors, counts: WordCounts | None, anchors: Lexicon | None = None
) -> list[Suspect]:
    """The undecided entries that the evidence speaks against, the surest and commonest first.

    `anchors` are trusted words, which steady the sentiment axis where the lexicon is mostly noise.
    """
    counts = counts if counts and counts.language == lexicon.language else None
    axis = _axis(lexicon, vectors, anchors) if vectors.language == lexicon.language else None
    ranked = []
    for entry in lexicon.on(*SIDES, Polarity.CONFLICT):
        if entry.term not in lexicon.verdicts:
            evidence = _evidence(entry, vectors, axis, counts)
            if suspect := next(_charges(entry, evidence, lexicon.language), None):
                ranked.append((round(suspect.strength, 1), evidence.share, suspect))
    return [suspect for *_, suspect in sorted(ranked, key=lambda row: row[:2], reverse=True)]


def for_accuracy(train: Evaluation) -> Iterator[Suspect]:
    """Greedily, the entry whose pruning gains most once those before it are gone."""
    while True:
        lexicon, effects = train.scores.lexicon, pruning_effects(train)
        open_terms = [term for term in effects if term not in lexicon.verdicts]
        worst = max(open_terms, key=lambda term: effects[term].gain, default=None)
        if worst is None or (effect := effects[worst]).gain <= 0:
            return
        also = f", withdraws {effect.withdraws:,}" * (effect.withdraws > 0)
        reason = f"pruning gains {100 * effect.gain:.2f} on train{also}"
        suspect = Suspect(
            lexicon.entries[worst], "harms accuracy", reason, Polarity.NEUTRAL, effect.gain
        )
        yield suspect
        train = train.after(lexicon.decide(suspect.decision))


def _charges(entry: Entry, seen: _Evidence, language: str) -> Iterator[Suspect]:
    """In order of precedence."""
    prune, sign = Polarity.NEUTRAL, SIGNS[entry.polarity]
    is_unclear = abs(seen.axis) < CLEAR
    if seen.word_class == WordClass.NAME:
        yield Suspect(entry, "name", "it is mostly used as a name", prune, 0.9)
    is_grammar = seen.word_class == WordClass.OTHER and seen.share > COMMON_ADVERB / 10
    is_adverb = seen.word_class == WordClass.ADVERB and seen.share > COMMON_ADVERB
    if is_grammar or is_adverb or entry.term.text in stop_words(language):
        often = f", one in {1 / seen.share:,.0f} tokens" if seen.share else ""
        yield Suspect(entry, "function word", f"grammar{often}", prune, 1.0)

    # The corpus and the vectors each get a say, and one may outweigh the other's silence.
    vote = seen.axis / CLEAR + float(np.clip(seen.z / CERTAIN_Z, -1.2, 1.2))
    said = f"the vectors put it at {seen.axis:+.1f} and the corpus at z = {seen.z:+.1f}"
    # Far more nouns lean one way than pass a verdict, so those need the corpus behind them.
    is_verdict = seen.word_class in (None, WordClass.ADJECTIVE) or seen.z * np.sign(vote) >= 2
    if entry.polarity == Polarity.CONFLICT:
        action = polarity_of(vote) if is_verdict and abs(vote) >= 1 else prune
        yield Suspect(entry, "conflict", f"it is on both sides; {said}", action, 0.8)
    is_opposite = seen.axis * sign <= -CLEAR and seen.z * sign < 2
    if is_opposite or vote * sign <= -1:
        action = OPPOSITE[entry.polarity] if is_verdict else prune
        yield Suspect(entry, "wrong side", said, action, min(0.94, 0.55 + abs(vote) / 8))
    if is_unclear and seen.concentration > TOPICAL and abs(seen.lean) < 2 * FLAT:
        reason = f"it belongs to {seen.home}, and leans only {round(seen.lean, 2) + 0:+.2f} there"
        yield Suspect(entry, "topic word", reason, prune, 0.4 + seen.concentration / 2)
    most = seen.lean * sign + 2 / np.sqrt(max(seen.documents, 1))
    if seen.axis * sign < CLEAR and most < FLAT:
        reason = f"it leans {seen.lean:+.2f} over {seen.documents:,} documents"
        yield Suspect(entry, "flat J-curve", reason, prune, min(0.85, 0.6 + FLAT - most))


def _evidence(
    entry: Entry, vectors: Vectors, axis: Axis | None, counts: WordCounts | None
) -> _Evidence:
    text = entry.term.text.strip('"')
    point = vectors.rows.get(text)
    along = float(axis.of(vectors.unit[point])) if axis and point is not None else 0.0
    row = counts.rows.get(text) if counts else None
    if counts is None or row is None:
        return _Evidence(None, 0, 0, 0, 0, 0, "", along)
    documents, lean, z, concentration, home = (column[row].item() for column in leanings_of(counts))
    usual = counts.class_of(text) if has_word_classes(counts.language) else None
    if usual == WordClass.NAME and counts.content_shares[row] > ALSO_A_WORD:
        usual = WordClass(counts.content_classes[row])
    return _Evidence(
        usual if entry.word_class is None else entry.word_class,
        float(counts.shares[row]),
        documents,
        lean,
        z,
        concentration,
        home,
        along,
    )


def _axis(lexicon: Lexicon, vectors: Vectors, anchors: Lexicon | None) -> Axis | None:
    own = [e for e in lexicon.on(*SIDES) if not e.path or e.term in lexicon.verdicts]
    if anchors is not None and anchors.language == lexicon.language:
        own = anchors.on(*SIDES) + [e for e in own if e.term in lexicon.verdicts]
    known = {vectors.rows[e.term.text]: e for e in own if e.term.text in vectors.rows}
    return Axis.through(vectors, list(known), [SIGNS[entry.polarity] for entry in known.values()])
