"""The shortest way to score texts: with a lexicon's name, and no `Workspace`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from norlex_core.errors import NorLexError
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring import explanation
from norlex_core.scoring.explanation import ScoredText
from norlex_core.scoring.rules import Rule
from norlex_core.workspace.builtin import NORLEX_NO
from norlex_core.workspace.workspace import Named, Workspace


def score(
    text: str | None, lexicon: Named | Lexicon = NORLEX_NO, rule: Rule = Rule.WEIGHTED
) -> ScoredText:
    """One text's `label`, `score` and `hits`. For many texts, `score_texts` is far quicker."""
    return next(score_texts([text], lexicon, rule))


def score_texts(
    texts: Iterable[str | None], lexicon: Named | Lexicon = NORLEX_NO, rule: Rule = Rule.WEIGHTED
) -> Iterator[ScoredText]:
    """One result for each text, in order. A missing value is an empty text."""
    if isinstance(texts, str):
        texts = [texts]
    # A table or a dictionary would give the names of its columns or its keys.
    is_table = isinstance(texts, Mapping) or getattr(texts, "ndim", 1) != 1
    if is_table or not isinstance(texts, Iterable):
        raise NorLexError(f"Give a list or one column of texts, not a {type(texts).__name__}.")
    if rule not in Rule:
        raise NorLexError(f"Unknown rule {rule!r}. Choose {' or '.join(Rule)}.")
    if isinstance(lexicon, str | os.PathLike):
        lexicon = _workspace(os.environ.get("NORLEX_HOME")).lexicon(lexicon)
    if not isinstance(lexicon, Lexicon):
        raise NorLexError(f"Give a lexicon, its name or its file, not a {type(lexicon).__name__}.")
    return explanation.score_texts(map(_text, texts), lexicon, rule)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    import pandas as pd

    if pd.isna(value) is not True:
        raise NorLexError(f"Only texts can be scored, and {value!r:.40} is not one.")
    return ""


@lru_cache(maxsize=1)
def _workspace(home: str | None) -> Workspace:
    return Workspace(home)
