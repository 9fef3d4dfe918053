"""Suggestions and suspects for a lexicon, from what the workspace holds."""

from itertools import islice

from norlex_core.curate import suggestions
from norlex_core.curate.suggestions import Suggestion
from norlex_core.curate.suspects import Suspect, for_a_clean_list, for_accuracy
from norlex_core.errors import check_same_language
from norlex_core.induce.counts import WordCounts
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Rule
from norlex_core.workspace import builtin
from norlex_core.workspace.workspace import Named, Workspace


def suggest(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    limit: int = 20,
    vectors: Named = builtin.DEFAULT_VECTORS,
    corpus: Named = builtin.COUNTS,
) -> list[Suggestion]:
    own = workspace.lexicon(lexicon, workspace.language_of(vectors))
    counts = _counts(workspace, corpus, own)
    return suggestions.suggest(own, workspace.vectors(vectors, own.language), counts, limit)


def suspects(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    limit: int = 100,
    vectors: Named = builtin.DEFAULT_VECTORS,
    corpus: Named = builtin.COUNTS,
) -> list[Suspect]:
    """For a clean list."""
    own = workspace.lexicon(lexicon, workspace.language_of(vectors))
    model, anchors = workspace.vectors(vectors, own.language), builtin.lexicon(builtin.SEEDS)
    return for_a_clean_list(own, model, _counts(workspace, corpus, own), anchors)[:limit]


def harmful(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    corpus: Named,
    limit: int = 100,
    labels: str = DEFAULT_SCHEME,
    rule: Rule = Rule.WEIGHTED,
) -> list[Suspect]:
    """For accuracy, judged on the corpus's training split."""
    return list(
        islice(for_accuracy(workspace.evaluate(lexicon, corpus, "train", labels, rule)), limit)
    )


def neutrals_to_carry(source: Lexicon, target: Lexicon) -> list[Decision]:
    """Verdicts that keep one lexicon's neutral words out of another, unless it has decided."""
    return [
        Decision(entry.spelling, Polarity.NEUTRAL, word_class=entry.word_class)
        for entry in source.on(Polarity.NEUTRAL)
        if entry.term not in target.verdicts and entry.term not in source.overrides
    ]


def _counts(workspace: Workspace, corpus: Named, lexicon: Lexicon) -> WordCounts:
    counts = workspace.counts(corpus, lexicon.language)
    if corpus != builtin.COUNTS:  # The default, which another language does without.
        check_same_language(lexicon, counts)
    return counts
