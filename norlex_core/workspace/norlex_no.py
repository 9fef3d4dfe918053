"""The built-in lexicon `norlex-no`, and the shortest way to score a text with it."""

import os
from functools import lru_cache

from norlex_core.explanation import ScoredText, score_texts
from norlex_core.lexicon import Lexicon
from norlex_core.scoring import Rule
from norlex_core.workspace.workspace import Named, Workspace

NAME = "norlex-no"


def score(text: str, lexicon: Named | Lexicon = NAME, rule: Rule = Rule.WEIGHTED) -> ScoredText:
    """One text's `label`, `score` and `hits`. For many texts, `score_texts` is far quicker."""
    if not isinstance(lexicon, Lexicon):
        lexicon = _workspace(os.environ.get("NORLEX_HOME")).lexicon(lexicon)
    return next(score_texts([text], lexicon, rule))


@lru_cache(maxsize=1)
def _workspace(home: str | None) -> Workspace:
    return Workspace(home)
