"""What the tagger sees of a token. Tokens that look the same to it are one kind."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.hashing import Index, Letters
from norlex_core.text.norwegian.lookup import Source
from norlex_core.text.norwegian.wordbook import COLUMNS, LEVELS, Found, Wordbook
from norlex_core.text.stream import Stream, distinct, replace
from norlex_core.text.threads import in_threads
from norlex_core.text.tokens import WordClass

OFFSETS = (-2, -1, 0, 1, 2)
_BOKMAAL_HEAD_START = 4  # In votes. Most text is Bokmål, so one `boka` must not decide.

# Words that foretell the same classes share weights, as most are too rare to learn from alone.
_GROUPS = (
    "veldig svært ganske nokså altfor helt heilt utrolig utruleg særdeles temmelig temmeleg litt "
    "ekstremt rimelig relativt særlig særleg skikkelig skikkeleg fryktelig meget usedvanlig",
    "er var blir ble blitt bli være vært vere vera vore vert vart verte virker virket verkar føles",
    "har hadde ha hatt",
    "en ei et ein eit",
    "den det de dei denne dette disse desse",
)
_GROUPED = Index(" ".join(_GROUPS).split())
_GROUP_OF = np.repeat(np.arange(len(_GROUPS) + 1), [1, *(len(g.split()) for g in _GROUPS)])


class Shape(IntEnum):
    """What a token's capitals suggest."""

    PLAIN = 0
    CAPITAL = 1
    OPENING = 2  # A capital where any word could have one.
    ECHO = 3  # The same, but the text also has this spelling where only a name could.
    UPPER = 4
    PREFIXED = 5  # As in "NRK-serien", where only the first part is a name.


@dataclass(frozen=True)
class Kinds:
    """The distinct (form, shape, written standard) triples of a stream."""

    forms: list[str]
    found: Found  # By form.
    form_ids: NDArray[np.intp]
    shapes: NDArray[np.intp]
    standards: NDArray[np.intp]
    ids: NDArray[np.int32]  # Each token's kind.


def sort_into_kinds(stream: Stream, book: Wordbook) -> Kinds:
    """Look the forms up, and decide each text's standard and each token's shape."""
    forms, form_ids = stream.forms, stream.form_ids
    found = book.look_up(forms)
    rows, sources = found.rows[form_ids], found.sources[form_ids]
    shapes = _shapes(stream.spellings, book, rows, sources)
    votes = np.where(
        (sources == Source.LISTED) & (shapes != Shape.UPPER), book.nynorsk_votes[rows], 0
    )
    frees_capital = sources == Source.PUNCTUATION
    marks = np.flatnonzero(frees_capital)
    frees_capital[marks] = [stream.spellings[mark] not in ",&/)»" for mark in marks.tolist()]

    keys = np.empty_like(stream.ids)

    def fill(bounds: NDArray[np.int64]) -> None:
        block, lengths = slice(bounds[0], bounds[-1]), np.diff(bounds)
        ids = stream.ids[block]
        texts = np.repeat(np.arange(len(lengths)), lengths)
        shape = shapes[ids]
        capitals = np.flatnonzero(shape == Shape.CAPITAL)
        opening = stream.opens_sentence[block][capitals] | frees_capital[ids[capitals - 1]]
        in_text = texts[capitals] * len(shapes) + ids[capitals]
        echoes = np.isin(in_text[opening], in_text[~opening], kind="sort")
        shape[capitals[opening]] = np.where(echoes, Shape.ECHO, Shape.OPENING)
        # Names belong to neither standard.
        counted = np.where(shape == Shape.CAPITAL, 0, votes[ids])
        is_nynorsk = np.bincount(texts, counted, len(lengths)) > _BOKMAAL_HEAD_START
        keys[block] = (form_ids[ids] * len(Shape) + shape) * 2 + np.repeat(is_nynorsk, lengths)

    in_threads(fill, stream.blocks())
    used = distinct(keys, len(forms) * len(Shape) * 2)
    replace(keys, used, np.arange(len(used)))
    return Kinds(forms, found, used // (2 * len(Shape)), used // 2 % len(Shape), used % 2, keys)


def _shapes(
    spellings: list[str], book: Wordbook, rows: NDArray[np.int32], sources: NDArray[np.int32]
) -> NDArray[np.uint8]:
    shapes = np.array([spelling[:1].isupper() for spelling in spellings], np.uint8)
    capitals = np.flatnonzero(shapes)
    lengths = [len(s) if s.isupper() else 0 for s in map(spellings.__getitem__, capitals.tolist())]
    upper_lengths = np.array(lengths, np.intp)
    shapes[capitals[upper_lengths > 1]] = Shape.UPPER
    prefixed = [c for c in capitals.tolist() if spellings[c].rpartition("-")[2][:1].islower()]
    shapes[prefixed] = Shape.PREFIXED
    # An ordinary word in capitals is shouted, not abbreviated.
    long = capitals[upper_lengths > 2]
    is_name = book.levels[book.patterns[rows[long], 0], WordClass.NAME] > 0
    shapes[long[(sources[long] <= Source.COMPOUND) & ~is_name]] = Shape.PLAIN
    return shapes


def describe(kinds: Kinds, part: slice, book: Wordbook, cues: Index) -> NDArray[np.int32]:
    """One row per feature, with some kinds' values as a row number of the tagger's weights."""
    found, forms, shapes = kinds.found, kinds.form_ids[part], kinds.shapes[part]
    standards = kinds.standards[part]
    spelled = [kinds.forms[form] for form in forms.tolist()]
    letters = Letters(spelled)
    sources = found.sources[forms]
    own = book.levels_of(found.rows[forms], standards)
    ending = book.levels_of(found.ending_rows[forms], standards)
    words = cues.find(letters.wholes())
    tails = cues.find(Letters([tail_cue(form) for form in spelled]).wholes())
    groups = _GROUP_OF[_GROUPED.find(letters.wholes())]
    name = own[:, WordClass.NAME].copy()
    own[:, WordClass.NAME] = 0
    likeliest = np.where(own.any(axis=1), own.argmax(axis=1), WordClass.NAME)
    is_sure = np.isin(sources, (Source.LISTED, Source.COMPOUND)) & own.any(axis=1)
    # The spelling of a known word would only blur what the dictionary says of it.
    ending[is_sure], tails[is_sure] = 0, 0
    ends_in_s = letters.end_with("s")

    shape, source, level = (shapes, len(Shape)), (sources, len(Source)), len(LEVELS) + 1
    features: list[list[tuple[NDArray[Any], int]]] = [
        [(words, len(cues) + 1)],
        [(tails, len(cues) + 1)],
        [(groups, len(_GROUPS) + 1)],
        [shape],
        [shape, source, (name, 3)],
        [shape, (likeliest, COLUMNS), (is_sure, 2)],
        [shape, (words > 0, 2), (name, 3)],
        [(shapes > 0, 2), source, (name, 3), (ends_in_s, 2)],
        [(standards, 2), (likeliest, COLUMNS)],
    ]
    for column in range(COLUMNS):
        if column != WordClass.NAME:
            features.append([(own[:, column], level), (is_sure, 2)])
            features.append([(ending[:, column], level)])

    values = np.zeros((len(features), len(forms)), np.int32)
    first = 1  # Row 0 stands for the edge of the sentence.
    for row, digits in zip(values, features, strict=True):
        size = 1
        for digit, base in digits:
            row[:] = row * base + digit
            size *= base
        row += first
        first += size
    return values


def tail_cue(form: str) -> str:
    """The cue that stands for the form's last letters."""
    return "-" + form[-2:]


def neighbours(ids: NDArray[np.int32], opens: NDArray[np.bool_]) -> list[NDArray[np.int32]]:
    """The kind at each of the offsets from each token, or -1 outside its sentence."""
    closes = np.roll(opens, -1)
    before = np.where(opens, -1, np.roll(ids, 1))
    after = np.where(closes, -1, np.roll(ids, -1))
    two_before = np.where(opens, -1, np.roll(before, 1))
    two_after = np.where(closes, -1, np.roll(after, -1))
    return [two_before, before, ids, after, two_after]
