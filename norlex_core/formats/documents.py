"""From the columns of a table to documents."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from norlex_core.corpus import DETAILS, SPLITS, Documents
from norlex_core.errors import NorLexError
from norlex_core.formats import cells, files, words
from norlex_core.formats.cells import SIGN_NUMBERS, is_missing, number_in, rating_in, side_in
from norlex_core.formats.columns import Found, Role, Rows, Schema, contents
from norlex_core.formats.dates import AmbiguousDates, iso_dates
from norlex_core.formats.lines import TextColumn
from norlex_core.formats.tables import FILE, PLACE, Cells, Choices
from norlex_core.lexicon.entry import SIGNS


def _guess(top: Rows) -> Found:
    """The longest column is the text, unless stray separators have broken the texts up."""
    if len({len(row) for row in top}) > 1:
        return {}
    texts, numbers, sides = contents(top)
    columns = list(zip(*top, strict=True))
    counters = [at for at in numbers if _counts_up(columns[at])]
    by_length = sorted(texts, key=lambda at: -sum(map(len, columns[at])))
    has_ids = 0 in by_length[1:] and len(set(columns[0])) == len(top)
    candidates = {
        "text": by_length[:1],
        "label": sides or [at for at in numbers if at not in counters],
        "id": counters or ([0] if has_ids else []),
    }
    found = {role: places[0] for role, places in candidates.items() if len(places) == 1}
    if "label" in found and not set(map(number_in, columns[found["label"]])) <= {
        *SIGN_NUMBERS,
        None,
    }:
        found["rating"] = found.pop("label")
    return found


def _split_in(cell: str) -> str | None:
    return words.SPLITS.get(words.key(cell))


CORPUS = Schema(
    {
        "text": Role(
            "text tekst review_text review_body",
            "review anmeldelse melding sentence setning content innhold body comment kommentar "
            "document tweet omtale feedback fritekst tilbakemelding",
            cells.are_texts,
            vague="answer response svar",
        ),
        "rating": Role(
            "rating terningkast stars stjerner star_rating",
            "karakter score overall vurdering poeng",
            cells.are_ratings,
        ),
        "label": Role(
            "label sentiment polarity polaritet etikett labels", "class klasse", cells.are_sides
        ),
        "id": Role("id sent_id doc_id review_id key"),
        "split": Role(
            "split splitt", "set subset partition", lambda own: cells.mostly(_split_in, own)
        ),
        "category": Role("category kategori domain genre sjanger"),
        "date": Role("date dato"),
    },
    content="text",
    side="label",
    score="rating",
    guess=_guess,
    is_prose=True,
)


def texts_alone(choices: Choices) -> Choices:
    """For scoring. No rating or label is read, and so none is refused."""
    unread = dict.fromkeys(("rating", "label", "split"), "")
    return choices._replace(columns=unread | dict(choices.columns or {}))


def joined(parts: Sequence[Cells]) -> Cells:
    """With a column for every role."""
    parts = [part for part in parts if part[PLACE]]

    def column(role: str) -> Sequence[str]:
        own = [part.get(role) or [""] * len(part[PLACE]) for part in parts]
        return own[0] if len(own) == 1 else list(chain.from_iterable(own))

    return {role: column(role) for role in (FILE, PLACE, *CORPUS.roles)}


def by_role(rows: Iterable[Mapping[str, str]]) -> Cells:
    """For documents that come from somewhere else than a table."""
    rows = list(rows)
    return {role: [row.get(role, "") for row in rows] for role in (FILE, PLACE, *CORPUS.roles)}


def documents_of(name: str, columns: Cells) -> Documents:
    """One for each row."""
    own, places, ids = columns["text"], columns[PLACE], columns["id"]
    texts = own.array if isinstance(own, TextColumn) else pa.array(own, pa.large_string())
    lengths = np.asarray(pc.utf8_length(texts))
    if lengths.max() > files.MAX_CHARACTERS:
        raise files.too_long(_place(columns, int(lengths.argmax())))
    empty = np.flatnonzero(lengths == 0).tolist()
    remarks = words.listed("Without a text", [places[n] for n in empty])
    ratings, sides = _judgements(columns, remarks)
    splits = columns["split"]
    if any(splits):
        splits = _read(columns, splits, _split_in, f"the split is {{}}, not {', '.join(SPLITS)}")
    # A column of whole numbers with a gap in it comes out of pandas as 1.0, 2.0.
    if any(ids) and all(re.fullmatch(r"(\d+\.0)?", one) for one in ids):
        ids = [one.removesuffix(".0") for one in ids]
    dates = _dates(columns["date"], remarks)
    details = pa.table([ids, ratings, sides, splits, columns["category"], dates], schema=DETAILS)
    neutral_rows = np.array(_neutral_rows(columns["label"]), np.intp)
    return Documents(name, texts, details, remarks=tuple(remarks), neutral_rows=neutral_rows)


def _neutral_rows(column: Sequence[str]) -> list[int]:
    """Those that are labelled neutral in words, or with a 0 between −1 and 1."""
    labels = cells.labels_in(column)
    is_signed = {-1} <= set(map(rating_in, set(labels))) <= {*SIGN_NUMBERS, None}
    neutral = {
        c for c in set(labels) if side_in(c) == "neutral" or (is_signed and rating_in(c) == 0)
    }
    return [row for row, label in enumerate(labels) if label in neutral]


def _dates(column: Sequence[str], remarks: list[str]) -> list[str]:
    try:
        days = iso_dates(set(column), are_dates=True)
    except AmbiguousDates as error:
        remarks.append(
            f"The dates are not clear: {error} Write them as 2024-01-31, or give their order when "
            "you group by them."
        )
        return [""] * len(column)
    unread = sorted(cell[:40] for cell, day in days.items() if not day and not is_missing(cell))
    remarks += words.listed("Not read as dates", unread)
    return [days[cell] for cell in column]


def _judgements(columns: Cells, remarks: list[str]) -> tuple[list[float | None], list[int]]:
    """Each row's rating and side. A label counts first, also where it says neutral."""
    stated = _mapped(columns["rating"], lambda c: "" if is_missing(c) or c in cells.DASHES else c)
    labels = cells.labels_in(columns["label"])
    numbers = set(map(rating_in, set(labels))) - {None}
    zero = 0 if -1 in numbers else -1  # Beside 1 alone, 0 is the other side.
    if not numbers <= SIGN_NUMBERS:
        if any(stated):
            remarks.append("The labels are numbers on a scale, so the ratings are used instead.")
        scaled = _mapped(labels, lambda label: "" if rating_in(label) is None else label)
        stated = [own or label for own, label in zip(stated, scaled, strict=True)]
        labels = ["" if number else label for number, label in zip(scaled, labels, strict=True)]
    elif 0 in numbers:
        remarks.append(f"The label 0 is read as {'negative' if zero else 'neutral'}.")
    if len(tops := sorted(set(map(cells.top_of_scale_in, set(stated))) - {""})) > 1:
        scales = " and ".join(tops)
        raise NorLexError(f"{columns[FILE][0]} has ratings out of {scales}. Use one scale.")

    def side_of(label: str) -> int | None:
        if (number := rating_in(label)) is not None:
            return int(number) or zero
        return SIGNS[side] if (side := side_in(label)) else None if label else 0

    _read(columns, stated, lambda c: rating_in(c) if c else 0, "the rating {} is not a number")
    sides = _read(
        columns, labels, side_of, "the label {} is not positive, negative, neutral or a number"
    )
    ratings, places = _mapped(stated, rating_in), columns[PLACE]
    neutral = [n for n, label in enumerate(labels) if label and not sides[n] and stated[n]]
    for n in neutral:
        ratings[n] = None
    remarks += words.listed(
        "Labelled as on neither side, so the rating is left out", [places[n] for n in neutral]
    )
    unjudged = [places[n] for n, rating in enumerate(stated) if not rating and not labels[n]]
    if len(unjudged) < len(places):
        remarks += words.listed("Without a rating or a label", unjudged)
    return ratings, sides


def _mapped[T](column: Sequence[str], read: Callable[[str], T]) -> list[T]:
    """These columns have few distinct values, and each is read once."""
    meanings = {cell: read(cell) for cell in set(column)}
    return [meanings[cell] for cell in column]


def _read[T](
    columns: Cells, own: Sequence[str], read: Callable[[str], T | None], problem: str
) -> list[T]:
    values = _mapped(own, read)
    if None in values:
        at = values.index(None)
        raise NorLexError(f"{_place(columns, at)}: {problem.format(repr(own[at][:40]))}.")
    return [value for value in values if value is not None]


def _place(columns: Cells, at: int) -> str:
    return f"{columns[FILE][at]}, {columns[PLACE][at]}"


def _counts_up(column: Sequence[str]) -> bool:
    """Like ids. A few rows of ratings can do so by chance."""
    values = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 20]
    return len(values) == len(column) > 10 and values == sorted(set(values))
