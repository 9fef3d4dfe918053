"""Tokenises a corpus with Arrow. The stream is that of `stream_of_texts`, many times sooner.

Texts are cut into pieces after spaces, and each distinct piece is handled once. Most are a plain
word in a frame of marks, as in `«flott!» `, which leaves few frames to run the tokeniser on.

Arrays pass between Arrow and NumPy as buffers, because `pa.array` and `to_numpy` import pandas.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.text.stream import Stream, bounds_of, ranges, replace, runs
from norlex_core.text.threads import THREADS, in_threads
from norlex_core.text.tokeniser import ABBREVIATIONS, LINE_BREAK, Break, fold, split_text
from norlex_core.text.tokens import Readings, Tokens

_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿ]"
_FRAMED_WORD = (
    rf'^(?P<before>[«("“]*)(?P<word>{_LETTER}{{2,}}(?:-{_LETTER}+)*)'
    r'(?P<after>[.,:!?»)"”]*[ \r\n]*)$'
)
_STAND_IN = "xx"
_BYTES_PER_RUN = 1 << 19


@dataclass(frozen=True)
class _Share:
    """One thread's texts as numbered pieces, and each distinct piece as a word and a frame."""

    runs: list[tuple[NDArray[np.int32], NDArray[np.intp]]]  # Piece numbers, and the texts' bounds.
    words: pa.Array
    frames: pa.Array


@dataclass(frozen=True)
class _Pieces:
    """The tokens of the distinct pieces, end to end, line breaks included."""

    spellings: pa.Array
    forms: pa.DictionaryArray  # By spelling.
    ids: NDArray[np.int32]
    breaks: NDArray[np.uint8]
    bounds: NDArray[np.int64]


def stream_of_corpus(texts: pa.Array) -> Stream:
    """Split one or more texts into sentences and tokens."""
    size = (_bounds(texts)[-1] - _bounds(texts)[0] + len(texts)) // THREADS + 1
    shares = in_threads(_share, _divide(texts, max(size, _BYTES_PER_RUN)))
    pieces = _split(
        pa.concat_arrays([share.words for share in shares]),
        pa.concat_arrays([share.frames for share in shares]),
    )
    spellings = pieces.spellings.to_pylist()
    is_capital = np.array([spelling[:1].isupper() for spelling in spellings], np.uint8)
    line_break = spellings.index(LINE_BREAK)

    def expand(run: tuple[int, NDArray[np.int32], NDArray[np.intp]]) -> tuple[NDArray[Any], ...]:
        first_piece, piece_ids, text_bounds = run
        places, bounds = _gather(pieces.bounds[first_piece:], piece_ids)
        ids = pieces.ids[places]
        tokens = np.flatnonzero(ids != line_break)
        ids = ids[tokens]
        # Every text starts with a line break, so every token has something before it.
        opens = pieces.breaks[places[tokens - 1]] + is_capital.take(ids) >= Break.YES.value
        return ids, opens, np.diff(np.searchsorted(tokens, bounds[text_bounds]))

    firsts = bounds_of([len(share.words) for share in shares]).tolist()
    work = [(firsts[n], *run) for n, share in enumerate(shares) for run in share.runs]
    ids, opens, lengths = map(np.concatenate, zip(*in_threads(expand, work), strict=True))
    forms = pieces.forms.dictionary.to_pylist()
    return Stream(spellings, forms, _numbers(pieces.forms), ids, opens, bounds_of(lengths))


def joined(batches: Iterable[Tokens]) -> Tokens:
    """Batches end to end, with each reading once."""
    id_bytes, opens = bytearray(), bytearray()  # They grow with no second copy.
    lengths, readings = [], []
    for batch in batches:
        own = batch.readings
        rows = zip(own.forms, own.lemmas, map(str, own.classes.tolist()), strict=True)
        readings.append(strings_of(list(map(LINE_BREAK.join, rows))))
        id_bytes += batch.ids.data
        opens += batch.opens_sentence.data
        lengths.append(np.diff(batch.bounds))
        del batch, own, rows  # Or they would be held while the next batch is analysed.
    ids = np.frombuffer(id_bytes, np.int32)
    distinct = pa.concat_arrays(readings).dictionary_encode()
    numbers = np.split(_numbers(distinct), np.cumsum([len(own) for own in readings[:-1]]))
    by_batch = np.split(ids, np.cumsum([own.sum() for own in lengths[:-1]]))
    for own_ids, new in zip(by_batch, numbers, strict=True):
        replace(own_ids, np.arange(len(new)), new)
    cells = pc.split_pattern(distinct.dictionary, LINE_BREAK).flatten().to_pylist()
    whole = Readings(cells[::3], cells[1::3], np.fromiter(map(int, cells[2::3]), np.uint8))
    return Tokens(whole, ids, np.frombuffer(opens, np.bool_), bounds_of(np.concat(lengths)))


def slices_of(texts: pa.Array, size: int) -> list[slice]:
    """Runs of whole texts, of about so many bytes."""
    bounds = _bounds(texts) - _bounds(texts)[0] + np.arange(len(texts) + 1)
    return [slice(first, last) for first, last in runs(bounds, size)]


def _divide(texts: pa.Array, size: int) -> list[pa.Array]:
    return [texts[run] for run in slices_of(texts, size)]


def _share(texts: pa.Array) -> _Share:
    cuts, text_bounds = zip(*map(_cut, _divide(texts, _BYTES_PER_RUN)), strict=True)
    numbered = pa.chunked_array(cuts).dictionary_encode().chunks
    pieces = numbered[0].dictionary
    parts = pc.extract_regex(pieces, _FRAMED_WORD)
    before, word, after = parts.flatten()
    abbreviations = strings_of([abbreviation[:-1] for abbreviation in ABBREVIATIONS])
    is_plain = pc.and_not(parts.is_valid(), pc.is_in(pc.ascii_lower(word), abbreviations))
    stand_in = strings_of([_STAND_IN])[0]
    return _Share(
        list(zip(map(_numbers, numbered), text_bounds, strict=True)),
        pc.if_else(is_plain, word, stand_in),
        pc.if_else(is_plain, pc.binary_join_element_wise(before, after, stand_in), pieces),
    )


def _cut(texts: pa.Array) -> tuple[pa.Array, NDArray[np.intp]]:
    """The pieces of some texts, and the bounds of the texts among them."""
    nothing, line_break = strings_of(["", LINE_BREAK])
    lines = pc.binary_join_element_wise(nothing, texts, line_break)
    content, text_bounds = lines.buffers()[2], _bounds(lines)
    octets = np.frombuffer(content, np.uint8, text_bounds[-1])
    is_space = (octets == ord(" ")) | (octets == ord("\n"))
    is_edge = np.zeros(len(octets) + 1, np.bool_)
    is_edge[1:-1] = is_space[:-1] & ~is_space[1:]
    is_edge[text_bounds] = True
    edges = np.flatnonzero(is_edge)
    return _strings_in(content, edges), np.searchsorted(edges, text_bounds)


def _split(words: pa.Array, frames: pa.Array) -> _Pieces:
    words, frames = words.dictionary_encode(), frames.dictionary_encode()
    tokens: list[str] = []
    breaks: list[int] = []
    sizes = []
    for own_tokens, own_breaks in map(split_text, frames.dictionary.to_pylist()):
        tokens += own_tokens
        breaks += own_breaks
        sizes.append(len(own_tokens))
    places, bounds = _gather(bounds_of(sizes), _numbers(frames))

    # The words come first, and so keep their numbers. Lower case is all the folding they need.
    plain = words.dictionary
    spellings = pa.concat_arrays([plain, strings_of(tokens)]).dictionary_encode()
    others = strings_of([*map(fold, spellings.dictionary[len(plain) :].to_pylist())])
    forms = pa.concat_arrays([pc.utf8_lower(plain), others]).dictionary_encode()
    ids = _numbers(spellings)[len(plain) :][places]
    is_slot = np.array([token == _STAND_IN for token in tokens], np.bool_)[places]
    ids[is_slot] = np.repeat(_numbers(words), np.diff(bounds))[is_slot]
    return _Pieces(spellings.dictionary, forms, ids, np.array(breaks, np.uint8)[places], bounds)


def _gather(
    bounds: NDArray[np.int64], chosen: NDArray[np.int32]
) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """The places of the chosen ranges, laid end to end, and their new bounds."""
    starts = bounds.take(chosen)
    sizes = bounds[1:].take(chosen) - starts
    return ranges(starts, sizes), bounds_of(sizes)


def strings_of(strings: Sequence[str]) -> pa.Array:
    encoded = [string.encode(errors="ignore") for string in strings]
    return _strings_in(b"".join(encoded), bounds_of(np.fromiter(map(len, encoded), np.int64)))


def _strings_in(content: bytes | pa.Buffer, bounds: NDArray[np.int64]) -> pa.Array:
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(content)]
    return pa.Array.from_buffers(pa.large_string(), len(bounds) - 1, buffers)


def _bounds(texts: pa.Array) -> NDArray[np.int64]:
    return np.frombuffer(texts.buffers()[1], np.int64, len(texts) + 1, 8 * texts.offset)


def _numbers(encoded: pa.DictionaryArray) -> NDArray[np.int32]:
    return np.frombuffer(encoded.indices.buffers()[1], np.int32, len(encoded), 4 * encoded.offset)
