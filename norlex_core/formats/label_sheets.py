"""Labels that were given in a spreadsheet, or exported from another workspace."""

from pathlib import Path

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.cells import number_in, side_in
from norlex_core.formats.columns import Role, Schema
from norlex_core.formats.tables import NO_CHOICES, PLACE, read_grid, table_in
from norlex_core.lexicon.entry import Polarity, polarity_of

_ROLES = {name: Role(name) for name in ("row", "text", "label", "who")}
_SHEET = Schema(_ROLES, content="text", side="label", score="", guess=lambda _: {}, is_prose=True)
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
        if said:
            row = int(number_in(number) or 0) - 1
            if not (0 <= row < len(corpus) and _letters(text) == _letters(corpus[row].text)):
                raise NorLexError(f"{path.name}, {place}: not row {number} of {corpus.name!r}.")
            labels.setdefault(who, {})[row] = _label_in(said)
    if not labels:
        raise NorLexError(f"{path.name} has no labels. Write positive, negative or neutral.")
    return labels


def _letters(text: str) -> list[str]:
    return list(filter(str.isalnum, text))[:_COMPARED]


def _label_in(cell: str) -> str:
    if cell.lower() == "x":  # The key for it.
        return Polarity.NEUTRAL
    return (
        polarity_of(number) if (number := number_in(cell)) in (-1, 0, 1) else side_in(cell) or cell
    )
