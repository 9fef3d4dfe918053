"""The layouts that well-known lexicons are published in."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from norlex_core.formats import words
from norlex_core.formats.cells import number_in
from norlex_core.formats.columns import column_of
from norlex_core.formats.grids import Grid

MAX_LINE = 10_000  # Characters. More would only slow the patterns down.


class Layout(NamedTuple):
    """It is known by the names in `columns`, or where it has no header, by `sign` in a row.

    `pattern` finds each entry in the term's cell, or without a header, in the whole row with tabs
    between its cells. Its groups are roles, a word's `forms`, or the `rank` of a word's sense.
    """

    name: str
    columns: Mapping[str, str] = {}
    sign: str = ""
    pattern: str = ""
    scale: tuple[float, float] | None = None  # Its middle is neutral.
    note: str = ""


_SIDES = {"positive": "Positive", "negative": "Negative"}
LAYOUTS = [
    Layout(
        "NRC EmoLex",
        sign=r"\t(anger|anticipation|disgust|fear|joy|sadness|surprise|trust)\t[01]\b",
        pattern=r"^(?:(?P<term>[^\t]+)\t(?P<polarity>positive|negative)\t1|.+\t[01])(?:[.,]0+)?$",
        note="Its emotions are not read.",
    ),
    Layout("NRC EmoLex", {"term": "English", **_SIDES}),
    Layout("NRC EmoLex", {"term": "English Word", **_SIDES}),
    Layout(
        "SentiWS",
        sign=r"^[^\t|]+\|(NN|ADJX|VVINF|ADV)\t",
        pattern=r"^(?P<term>[^\t|]+)\|(?P<word_class>\w+)\t(?P<weight>\S+)\s*(?P<forms>.*)",
        note="Each listed form is an entry beside its word.",
    ),
    Layout(
        "SentiWordNet",
        {
            "term": "SynsetTerms",
            "word_class": "POS",
            "positive": "PosScore",
            "negative": "NegScore",
        },
        pattern=r"(?P<term>\S+)#(?P<rank>[1-9]\d{0,2})",
        note="A word gets the mean of its senses, where sense number n counts 1/n.",
    ),
    Layout(
        "MPQA",
        sign=r"\bword1=\S+\s.*priorpolarity=",
        pattern=r"\bword1=(?P<term>\S+)\s.*?pos1=(?:anypos|(?P<word_class>\w+))"
        r".*priorpolarity=(?:weak|strong)?(?P<polarity>\w+)",
    ),
    Layout(
        "General Inquirer",
        {"term": "Entry", "positive": "Positiv", "negative": "Negativ"},
        pattern=r"^(?P<term>[^#]+)",
        note="A word's senses are joined.",
    ),
    Layout("Loughran-McDonald", {"term": "Word", **_SIDES}, sign=r"\bLitigious\b"),
    Layout(
        "Sentida",
        {"term": "stem", "weight": "score"},
        note="Its terms are stems, which match only words that are spelled so.",
    ),
    Layout("ANEW", {"term": "Description", "weight": "Valence Mean"}, scale=(1, 9)),
    Layout("ANEW", {"term": "Word", "weight": "ValMn"}, scale=(1, 9)),
    Layout("Warriner's norms", {"term": "Word", "weight": "V.Mean.Sum"}, scale=(1, 9)),
    Layout("labMT", {"term": "word", "weight": "happiness_average"}, scale=(1, 9)),
    Layout("NRC-VAD", {"term": "Word", "weight": "Valence"}, r"\bDominance\b", scale=(0, 1)),
    Layout(
        "NRC-VAD",
        sign=r"^[^\t]+(\t[01]\.\d{3}){3}$",
        pattern=r"^(?P<term>[^\t]+)\t(?P<weight>[^\t]+)",
        scale=(0, 1),
    ),
]


def layout_of(grid: Grid) -> Layout | None:
    rows = [grid.header] if grid.header else grid.top
    lines = [(joined(row), list(map(words.heading, row))) for row in rows]
    for layout in LAYOUTS:
        wanted = set(map(words.heading, layout.columns.values()))
        for line, names in lines:
            if wanted <= set(names) and re.search(layout.sign, line, re.IGNORECASE):
                if _is_on_scale(grid, layout, names):
                    return layout
                break
    return None


def joined(row: Sequence[str]) -> str:
    return "\t".join(cell.strip() for cell in row if cell.strip())[:MAX_LINE]


def _is_on_scale(grid: Grid, layout: Layout, names: list[str]) -> bool:
    """Others use the same names for other scales."""
    if layout.scale is None:
        return True
    at = names.index(words.heading(layout.columns["weight"])) if layout.columns else 1
    rows = [row for _, row in grid.lines if not words.says_total(row[:1])]
    scores = set(map(number_in, column_of(rows, at)))
    return all(layout.scale[0] <= score <= layout.scale[1] for score in scores if score is not None)
