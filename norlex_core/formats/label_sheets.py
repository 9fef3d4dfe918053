"""Labels that were given in a spreadsheet, or exported from another workspace."""

from pathlib import Path

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import CLASSES
from norlex_core.formats import files
from norlex_core.formats.cells import number_in, side_in
from norlex_core.formats.columns import Role, Schema
from norlex_core.formats.tables import NO_CHOICES, PLACE, read_grid, table_in

_ROLES = {name: Role(name) for name in ("row", "text", "label", "who")}
_SHEET = Schema(_ROLES, content="text", side="label", score="", guess=lambda _: {}, is_prose=True)
_KEYS = {"1": "positive", "-1": "negative", "0": "neutral", "x": "neutral"}
_COMPARED = 1000  # Letters. A spreadsheet may cut a long text, or change its spacing.


def read_labels(path: Path, corpus: Corpus) -> dict[str, dict[int, str]]:
    """Each signer's labels by corpus row. The text must match, so that none lands on another."""
    grid = read_grid(files.read_bytes(path), path.name, _SHEET, NO_CHOICES)
    cells = table_in(grid, _SHEET).cells()
    if "row" not in cells:
        raise NorLexError(f"{path.name} needs the columns row, text and label of a drawn sample.")
    blank, labels = [""] * len(cells[PLACE]), dict[str, dict[int, str]]()
    columns = [cells.get(role, blank) for role in (PLACE, *_ROLES)]
    for place, number, text, said, who in zip(*columns, strict=True):
        if not said:
            continue
        row, where = int(number_in(number) or 0) - 1, f"{path.name}, {place}"
        if not (0 <= row < len(corpus) and _letters(text) == _letters(corpus[row].text)):
            raise NorLexError(f"{where}: that is not the text of row {number} in {corpus.name!r}.")
        if (label := _KEYS.get(said.lower()) or side_in(said)) not in CLASSES:
            raise NorLexError(f"{where}: {said[:40]!r} is not positive, negative or neutral.")
        labels.setdefault(who, {})[row] = str(label)
    if not labels:
        raise NorLexError(f"{path.name} has no labels. Write positive, negative or neutral.")
    return labels


def _letters(text: str) -> list[str]:
    return list(filter(str.isalnum, text))[:_COMPARED]
