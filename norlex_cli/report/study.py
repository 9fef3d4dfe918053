"""What a report on a corpus is made from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from norlex_core.apply import (
    PERIODS,
    Difference,
    Group,
    Tone,
    Validation,
    columns_to_group_by,
    group_by,
    ways_to_group,
)
from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.formats import AmbiguousDates
from norlex_core.lexicon import Lexicon
from norlex_core.workspace import Kind, Workspace, adapting, validating

Reading = tuple[str, Mapping[str, Any]]  # A file's name, and the options of its import.


@dataclass(frozen=True, eq=False)
class Study:
    workspace: Workspace
    corpus: Corpus
    tone: Tone
    between: tuple[str, str] | None = None  # The groups to compare. Default: the extremes.
    file: Reading | None = None  # Where the corpus is not stored.

    @property
    def lexicon(self) -> Lexicon:
        return self.tone.scores.lexicon

    @cached_property
    def reading(self) -> Reading:
        """Version 0.1.0 kept no options."""
        item = self.workspace.items(Kind.CORPUS).get(self.corpus.name)
        details = item.details if item else {}
        return self.file or (details.get("about") or "FILE", details.get("read_with", {}))

    @cached_property
    def whole(self) -> Group:
        return _whole(replace(self.tone, grouping=group_by(self.corpus)))

    @cached_property
    def whole_before(self) -> Group:
        """Without the lexicon's decisions."""
        scores = self.tone.scores.after(replace(self.lexicon, decisions=()))
        return _whole(Tone.of(scores, group_by(self.corpus)))

    @cached_property
    def over_time(self) -> Tone | None:
        """By the first column of clear dates, unless the groups are periods already."""
        for column in [] if self.tone.grouping.starts else columns_to_group_by(self.corpus):
            if ways_to_group(self.corpus, column)[0] in PERIODS:
                try:
                    return replace(self.tone, grouping=group_by(self.corpus, column))
                except AmbiguousDates:
                    continue
        return None

    @cached_property
    def difference(self) -> Difference | None:
        first, second = self.between or self.tone.extremes
        return None if first == second else self.tone.difference(first, second)

    @cached_property
    def validation(self) -> Validation | None:
        scores = self.tone.scores
        return validating.validate(self.workspace, self.lexicon, self.corpus, scores.rule, scores)

    @cached_property
    def on_own_labels(self) -> Evaluation | None:
        """On dev, by the labels or ratings that the corpus came with, if they can judge."""
        try:
            return evaluate(self.lexicon, self.corpus, rule=self.tone.scores.rule)
        except NorLexError:
            return None

    @cached_property
    def checked_share(self) -> float:
        scores = self.tone.scores
        return adapting.adapt(
            self.workspace, self.lexicon, self.corpus, scores=scores
        ).checked_share


def _whole(tone: Tone) -> Group:
    (group,) = tone.groups.values()
    return group
