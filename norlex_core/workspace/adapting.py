"""What is left to check by hand before a lexicon suits a corpus, and what has been."""

from contextlib import suppress
from itertools import islice
from math import log1p
from typing import NamedTuple

from norlex_core.apply.adaptation import Adaptation, unlisted_words
from norlex_core.corpus import Corpus
from norlex_core.curate.suggestions import suggest
from norlex_core.errors import NorLexError
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.text.languages import NORWEGIAN
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.workspace import Named, Workspace

# The chance that a word carries sentiment, where the vectors cannot tell.
CHANCE_OF_ADJECTIVE, CHANCE_OF_OTHER = 0.4, 0.1
# Everyday words such as "gi" lie near everything, and some are known to be neutral in most texts.
EVERYDAY_WORDS, DISCOUNT = 300, 0.3


class Missing(NamedTuple):
    term: str
    polarity: Polarity | None  # A proposal, where the vectors have one.
    uses: int
    reasons: list[str]


def adapt(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    corpus: Named | Corpus,
    rule: Rule = Rule.WEIGHTED,
    scores: Scores | None = None,
) -> Adaptation:
    """`scores` are the whole corpus's, if they are at hand."""
    lexicon, corpus = workspace.pair(lexicon, corpus)
    # A verdict from before the corpus was imported was given with other texts in mind.
    sql = "SELECT coalesce(max(created), '') FROM items WHERE kind = ? AND name = ?"
    [(imported,)] = workspace.database.rows(sql, Kind.CORPUS, corpus.name)
    checked = {term for term in lexicon.verdicts if lexicon.decided[term].at >= imported}
    return Adaptation(scores or Scores.of(corpus.index, lexicon, rule), checked)


def missing(scores: Scores, vectors: Vectors, limit: int = 50) -> list[Missing]:
    """Unlisted words, by the chance that they carry sentiment, times the log of their uses."""
    lexicon, (uses, adjectives) = scores.lexicon, unlisted_words(scores)
    neutral = builtin.neutral_words() if lexicon.language == NORWEGIAN else frozenset()
    doubted = neutral | (set(vectors.words[:EVERYDAY_WORDS]) - adjectives)
    worth = {word: log1p(n) * (DISCOUNT if word in doubted else 1) for word, n in uses.items()}
    chances = {
        word: CHANCE_OF_ADJECTIVE if word in adjectives else CHANCE_OF_OTHER for word in uses
    }
    proposals = {}
    with suppress(
        NorLexError
    ):  # The vectors are for another language, or lack the lexicon's words.
        found = suggest(lexicon, vectors, builtin.counts(), limit, worth)
        proposals = {suggestion.term: suggestion for suggestion in found}
        chances = {word: chance for word, chance in chances.items() if word not in vectors.rows}
    chances |= {word: proposal.confidence for word, proposal in proposals.items()}
    ranked = sorted(chances, key=lambda word: -chances[word] * worth[word])
    return [
        Missing(word, own.polarity, uses[word], own.reasons)
        if (own := proposals.get(word))
        else Missing(word, None, uses[word], [])
        for word in islice((word for word in ranked if not lexicon.listed_as(word)), limit)
    ]
