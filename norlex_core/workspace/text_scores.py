"""The shortest way to score texts: with a lexicon's name, and no `Workspace`."""

import os
from functools import lru_cache

from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.explanation import ScoredText, score_texts
from norlex_core.scoring.scores import Rule
from norlex_core.workspace.builtin import NORLEX_NO
from norlex_core.workspace.workspace import Named, Workspace


def score(
    text: str, lexicon: Named | Lexicon = NORLEX_NO, rule: Rule = Rule.WEIGHTED
) -> ScoredText:
    """One text's `label`, `score` and `hits`. For many texts, `score_texts` is far quicker."""
    if not isinstance(lexicon, Lexicon):
        lexicon = _workspace(os.environ.get("NORLEX_HOME")).lexicon(lexicon)
    return next(score_texts([text], lexicon, rule))


@lru_cache(maxsize=1)
def _workspace(home: str | None) -> Workspace:
    return Workspace(home)
