"""The shortest way to score texts: with a lexicon's name, and no `Workspace`."""

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from norlex_core.apply.results import result_names
from norlex_core.errors import NorLexError
from norlex_core.formats.cells import as_text
from norlex_core.formats.documents import CORPUS, texts_alone
from norlex_core.formats.grids import TOP, Grid
from norlex_core.formats.lines import Line
from norlex_core.formats.tables import NO_CHOICES, table_in
from norlex_core.formats.whole_tables import TextRow
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring import explanation
from norlex_core.scoring.explanation import ScoredText
from norlex_core.scoring.rules import Rule
from norlex_core.workspace.builtin import NORLEX_NO
from norlex_core.workspace.scored_tables import scored_rows
from norlex_core.workspace.workspace import Named, Workspace

if TYPE_CHECKING:
    import pandas as pd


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
    return explanation.score_texts(map(_text, texts), _lexicon(lexicon), Rule.of(rule))


def score_table(
    table: pd.DataFrame,
    lexicon: Named | Lexicon = NORLEX_NO,
    rule: Rule = Rule.WEIGHTED,
    text: Hashable = None,
) -> pd.DataFrame:
    """A copy with the columns `score`, `label`, `hits` and `score_per_100_words` added.

    `text` names the column to score. By default it is found as in a file.
    """
    import pandas as pd

    if not isinstance(table, pd.DataFrame):
        raise NorLexError(f"Give a DataFrame, not a {type(table).__name__}.")
    cells = table.iloc[:, _text_column(table, text)]
    rows = (TextRow(0, (), "" if pd.isna(cell) is True else as_text(cell)) for cell in cells)
    names = result_names(list(table.columns))
    results = pd.DataFrame(scored_rows(rows, _lexicon(lexicon), rule), columns=names)
    results = results.astype(dict(zip(names, [float, str, int, float], strict=True)))
    return table.assign(**{name: results[name].array for name in names})


def _text_column(table: pd.DataFrame, name: Hashable) -> int:
    names = list(table.columns)
    if name in names or (name is None and len(names) == 1):
        return names.index(name) if name in names else 0
    top = table.head(TOP).to_numpy(object, na_value=None)
    lines: list[Line] = [(number, list(map(as_text, row))) for number, row in enumerate(top)]
    schema = CORPUS.choosing(texts_alone(NO_CHOICES).columns)
    found = table_in(Grid("", "row", lines, list(map(str, names))), schema)
    if name is not None or found.question or "text" not in found.found:
        listing = ", ".join(map(repr, names[:30]))
        raise NorLexError(f"Name the column to score with text=. The table has {listing}.")
    return found.found["text"]


def _lexicon(lexicon: Named | Lexicon) -> Lexicon:
    if isinstance(lexicon, str | os.PathLike):
        return _workspace(os.environ.get("NORLEX_HOME")).lexicon(lexicon)
    if not isinstance(lexicon, Lexicon):
        raise NorLexError(f"Give a lexicon, its name or its file, not a {type(lexicon).__name__}.")
    return lexicon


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
