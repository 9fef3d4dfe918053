"""From the rows of a table to documents."""

import re
from collections.abc import Sequence

from norlex_core.corpus import SPLITS, Document
from norlex_core.formats import files, words
from norlex_core.formats.cells import is_missing, iso_dates, number_in
from norlex_core.formats.columns import Columns, Top, contents
from norlex_core.formats.tables import Row
from norlex_core.lexicon.entry import SIGNS


def _guess(top: Top) -> dict[str, int]:
    """The longest column is the text, unless stray separators have broken the texts up."""
    if len({len(row) for row in top}) > 1:
        return {}
    texts, numbers, sides = contents(top)
    cells = list(zip(*top, strict=True))
    counters = [at for at in numbers if _counts_up(cells[at])]
    by_length = sorted(texts, key=lambda at: -sum(map(len, cells[at])))
    candidates = {
        "text": by_length[:1],
        "label": sides or [at for at in numbers if at not in counters],
        "id": counters or [at for at in by_length[1:] if at == 0 and len({*cells[0]}) == len(top)],
    }
    found = {role: places[0] for role, places in candidates.items() if len(places) == 1}
    if "label" in found and not {number_in(c) for c in cells[found["label"]]} <= {-1, 0, 1, None}:
        found["rating"] = found.pop("label")
    return found


COLUMNS = Columns(
    {
        "text": "text tekst review anmeldelse melding review_text review_body sentence setning "
        "content innhold body comment kommentar document tweet omtale",
        "rating": "rating terningkast karakter stars stjerner star_rating score overall vurdering "
        "poeng",
        "label": "label sentiment polarity polaritet class klasse etikett labels",
        "id": "id sent_id doc_id review_id key",
        "split": "split set subset partition splitt",
        "category": "category kategori domain genre sjanger",
        "date": "date dato",
    },
    side_role="label",
    guess=_guess,
    is_prose=True,
)


def row_of(file: str, at: str, **cells: str) -> Row:
    """A document that comes from somewhere else than a table."""
    return Row(file, at, dict.fromkeys(COLUMNS.names, "") | cells)


def documents_of(rows: Sequence[Row]) -> tuple[list[Document], list[str]]:
    """One document for each row, and what the user should know about them."""
    distinct = {role: {row.cells[role] for row in rows} for role in ("label", "split", "date")}
    numbers = set(map(number_in, distinct["label"])) - {None}
    # Numbers under "label" are sides if they can be, with 0 negative unless there is a −1.
    are_ratings, zero = not numbers <= {-1, 0, 1}, 0 if -1 in numbers else -1
    has_splits, dates = any(distinct["split"]), iso_dates(distinct["date"])
    # A column of whole numbers with a gap in it comes out of pandas as 1.0, 2.0.
    cut = -2 if all(re.fullmatch(r"(\d+\.0)?", row.cells["id"]) for row in rows) else None
    documents, unjudged = [], []
    for row in rows:
        cells = row.cells
        rating, label = ("" if is_missing(c) else c for c in (cells["rating"], cells["label"]))
        if are_ratings and number_in(label) is not None:
            rating, label = rating or label, ""
        split = words.SPLITS.get(words.key(cells["split"]), "")
        if has_splits and not split:
            raise row.error(f"the split is {cells['split'][:40]!r}, not {', '.join(SPLITS)}.")
        if rating and number_in(rating) is None:
            raise row.error(f"the rating {rating[:40]!r} is not a number.")
        if len(cells["text"]) > files.MAX_CHARACTERS:
            raise files.too_long(f"{row.file}, {row.at}")
        if not rating and not label:
            unjudged.append(row.at)
        documents.append(
            Document(
                cells["text"],
                cells["id"][:cut],
                number_in(rating),
                _side(row, label, zero) if label else 0,
                split,
                cells["category"],
                dates[cells["date"]] if dates else "",
            )
        )
    remarks = words.listed("Without a text", [row.at for row in rows if not row.cells["text"]])
    if len(unjudged) < len(rows):
        remarks += words.listed("Without a rating or a label", unjudged)
    if are_ratings and any(row.cells["rating"] for row in rows):
        remarks.append("The labels are numbers on a scale, so the ratings are used instead.")
    elif not are_ratings and 0 in numbers:
        remarks.append(f"The label 0 is read as {'negative' if zero else 'neutral'}.")
    if dates is None:
        remarks.append(
            f"The dates, such as {max(distinct['date'])[:40]!r}, are left out, since their day "
            "and month are not clear. Write them as 2024-01-31."
        )
    return documents, remarks


def _side(row: Row, label: str, zero: int) -> int:
    if (value := number_in(label)) is not None:
        return int(value) or zero
    if words.key(label) not in words.POLARITIES:
        raise row.error(f"the label {label[:40]!r} is not positive, negative, neutral or a number.")
    return SIGNS[words.POLARITIES[words.key(label)]]


def _counts_up(cells: Sequence[str]) -> bool:
    """Like ids. A few rows of ratings can do so by chance."""
    values = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
    return len(values) == len(cells) > 10 and values == sorted(set(values))
