"""What the tagger sees of a token. Tokens that look the same to it are one kind."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.lookup import Source
from norlex_core.text.norwegian.wordbook import COLUMNS, LEVELS, Found, Wordbook
from norlex_core.text.stream import Stream, numbers_in, places_in, renumber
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
_GROUP_OF = {word: number for number, words in enumerate(_GROUPS, 1) for word in words.split()}


class Shape(IntEnum):
    """What a token's capitals suggest."""

    PLAIN = 0
    CAPITAL = 1
    OPENING = 2  # A capital where any word could have one.
    ECHO = 3  # The same, but the text also has this spelling where only a name could.
    UPPER = 4
    PREFIXED = 5  # As in "NRK-serien", where only the first part is a name.


_WORD_COLUMNS = [column for column in range(COLUMNS) if column != WordClass.NAME]
# A feature has weights for each combination of its traits, which `describe` works out.
_FEATURES = (
    *("word", "tail", "group", "shape", "shape source name", "shape likeliest is_sure"),
    *("shape is_cue name", "is_capital source name ends_in_s", "standard likeliest"),
    *(feature for c in _WORD_COLUMNS for feature in (f"level{c} is_sure", f"ending{c}")),
)


class Kinds(NamedTuple):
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
    votes = book.nynorsk_votes[rows]
    votes[(sources != Source.LISTED) | (shapes == Shape.UPPER)] = 0
    frees_capital = sources == Source.PUNCTUATION
    for mark in frees_capital.nonzero()[0].tolist():
        frees_capital[mark] = stream.spellings[mark] not in ",&/)»"

    keys = np.empty_like(stream.ids)

    def fill(bounds: NDArray[np.int64]) -> None:
        block, lengths = slice(bounds[0], bounds[-1]), bounds[1:] - bounds[:-1]
        ids = stream.ids[block].astype(np.intp)
        texts = np.arange(len(lengths)).repeat(lengths)
        shape, counted = shapes[ids], votes[ids]
        capitals = (shape == Shape.CAPITAL).nonzero()[0]
        is_opening = stream.opens_sentence[block][capitals] | frees_capital[ids[capitals - 1]]
        opening, names = capitals[is_opening], capitals[~is_opening]
        shape[opening] = Shape.OPENING
        if len(names):
            in_text = texts[capitals] * len(shapes) + ids[capitals]
            is_echo = places_in(np.sort(in_text[~is_opening]), in_text[is_opening]) >= 0
            shape[opening[is_echo]] = Shape.ECHO
            counted[names] = 0  # Names belong to neither standard.
        is_nynorsk = np.bincount(texts, counted, len(lengths)) > _BOKMAAL_HEAD_START
        keys[block] = (form_ids[ids] * len(Shape) + shape) * 2 + is_nynorsk.repeat(lengths)

    in_threads(fill, stream.blocks())
    used = renumber(keys, len(forms) * len(Shape) * 2)
    form_ids_used, shapes_used, standards = np.unravel_index(used, (len(forms) + 1, len(Shape), 2))
    return Kinds(forms, found, form_ids_used, shapes_used, standards, keys)


def _shapes(
    spellings: list[str], book: Wordbook, rows: NDArray[np.intp], sources: NDArray[np.intp]
) -> NDArray[np.uint8]:
    shapes = np.array([spelling[:1].isupper() for spelling in spellings], np.uint8)
    for at in shapes.nonzero()[0].tolist():
        spelling = spellings[at]
        if "-" in spelling and spelling.rpartition("-")[2][:1].islower():
            shapes[at] = Shape.PREFIXED
        elif spelling.isupper() and len(spelling) > 1:
            # An ordinary word in capitals is shouted, not abbreviated.
            is_name = book.levels[book.patterns[rows[at], 0], WordClass.NAME] > 0
            is_shouted = len(spelling) > 2 and sources[at] <= Source.COMPOUND and not is_name
            shapes[at] = Shape.PLAIN if is_shouted else Shape.UPPER
    return shapes


def describe(kinds: Kinds, part: slice, book: Wordbook, cues: dict[str, int]) -> NDArray[np.intp]:
    """One row per feature, with some kinds' values as a row number of the tagger's weights."""
    found, forms, shapes = kinds.found, kinds.form_ids[part], kinds.shapes[part]
    standards, sources = kinds.standards[part], found.sources[forms]
    spelled = [kinds.forms[form] for form in forms.tolist()]
    patterns = book.patterns[found.rows[forms], standards]
    is_sure = ((sources == Source.LISTED) | (sources == Source.COMPOUND)) & book.is_word[patterns]
    words, tails = numbers_in(cues, spelled), numbers_in(cues, map(tail_cue, spelled))
    levels = book.levels.take(patterns, axis=0)
    endings = book.levels_of(found.ending_rows[forms], standards)
    # The spelling of a known word would only blur what the dictionary says of it.
    endings[is_sure], tails[is_sure] = 0, 0
    traits = {
        "word": words,
        "tail": tails,
        "group": numbers_in(_GROUP_OF, spelled),
        "shape": shapes,
        "source": sources,
        "name": levels[:, WordClass.NAME],
        "likeliest": book.likeliest[patterns],
        "is_sure": is_sure,
        "is_cue": words > 0,
        "is_capital": shapes > 0,
        "ends_in_s": np.array([form.endswith("s") for form in spelled], np.bool_),
        "standard": standards,
    }
    steps, firsts = _layout(tuple(traits), len(cues))
    digits = np.concatenate([[*traits.values()], levels.T, endings.T], dtype=np.float32)
    # Floats are exact here, and quicker than integers. With `@`, BLAS's threads would fight ours.
    return (np.einsum("ft,tk->fk", steps, digits) + firsts).astype(np.intp)


@cache
def _layout(traits: tuple[str, ...], cues: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """How many rows of weights one step in a trait moves each feature, and its first row."""
    by_column = [f"{name}{column}" for name in ("level", "ending") for column in range(COLUMNS)]
    sizes = dict.fromkeys(traits, 2) | dict.fromkeys(by_column, len(LEVELS) + 1)
    sizes |= {"word": cues + 1, "tail": cues + 1, "group": len(_GROUPS) + 1, "name": 3}
    sizes |= {"shape": len(Shape), "source": len(Source), "likeliest": COLUMNS}
    steps = np.zeros((len(_FEATURES), len(sizes)), np.float32)
    firsts = [1]  # Row 0 stands for the edge of the sentence.
    for row, feature in zip(steps, _FEATURES, strict=True):
        step = 1
        for trait in reversed(feature.split()):
            row[list(sizes).index(trait)] = step
            step *= sizes[trait]
        firsts.append(firsts[-1] + step)
    return steps, np.array(firsts[:-1], np.float32)[:, None]


def tail_cue(form: str) -> str:
    """The cue that stands for the form's last letters."""
    return "-" + form[-2:]


def neighbours(ids: NDArray[np.int32], opens: NDArray[np.bool_]) -> list[NDArray[np.intp]]:
    """The kind at each of the offsets from each token, or -1 outside its sentence."""
    gap = OFFSETS[-1]  # Laid out with this many edges before each sentence.
    places = np.arange(len(ids)) + gap * (opens.cumsum() - 1)
    spaced = np.full(len(ids) + gap * (np.count_nonzero(opens) + 1), -1)
    spaced[gap:][places] = ids
    return [spaced[gap + offset :][places] for offset in OFFSETS]
