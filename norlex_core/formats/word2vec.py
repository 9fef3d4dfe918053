"""Vectors in word2vec's text and binary formats, and GloVe's text without a header."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.progress import Progress, silent
from norlex_core.text import check_language
from norlex_core.vectors import Vectors

MAX_CELLS = 2**31  # 8 GB as 32-bit floats, or 7 million words of 300 dimensions.
MAX_DIMENSIONS = 10_000
BATCH = 10_000
_LINE_LIMIT = 2**20
_TAG = re.compile(
    r"(?<=.)_(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|SCONJ|SYM|VERB|X)$"
)
_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")

Batch = tuple[list[bytes], NDArray[np.float32]]


def read_vectors(
    path: Path, name: str = "", language: str = "no", progress: Progress = silent
) -> Vectors:
    language = check_language(language)
    with files.reading(path), files.open_bytes(path) as file:
        count, dimensions, batches = _open(file, path.name)
        raw: list[bytes] = []
        matrix = np.empty((count or 0, dimensions), np.float32)
        for words, rows in batches:
            if len(raw) + len(words) > len(matrix):
                if count is not None:
                    raise NorLexError(f"{path.name} has more words than its header's {count:,}.")
                _check_size(len(raw) + len(words), dimensions, path.name)
                matrix.resize((2 * len(matrix) + len(words), dimensions), refcheck=False)
            matrix[len(raw) : len(raw) + len(words)] = rows
            raw += words
            progress(len(raw) / len(matrix), f"Reading {path.name}")
    if count is not None and len(raw) < count:
        raise NorLexError(
            f"{path.name} is cut short: it ends after {len(raw):,} of {count:,} words."
        )
    kept, matrix, remarks = _tidy(raw, matrix[: len(raw)])
    if len(kept) < 2:
        raise NorLexError(f"{path.name} holds fewer than two usable vectors.")
    origin = {"method": "import", "file": path.name, "remarks": remarks}
    return Vectors.of(name or files.stem(path), kept, matrix, language, origin)


def write_vectors(vectors: Vectors, path: Path, binary: bool) -> None:
    with files.replacing(path) as draft, draft.open("wb") as file:
        file.write(b"%d %d\n" % vectors.unit.shape)
        layout = b" ".join([b"%.7g"] * vectors.unit.shape[1])
        for word, unit, length in zip(vectors.words, vectors.unit, vectors.lengths, strict=True):
            row = (unit * length).astype("<f4")
            numbers = row.tobytes() if binary else layout % tuple(row.tolist())
            file.write(b"%s %s\n" % (word.replace(" ", "_").encode(), numbers))


def _open(file: Any, name: str) -> tuple[int | None, int, Iterator[Batch]]:
    first = file.readline(_LINE_LIMIT).removeprefix(b"\xef\xbb\xbf")
    if not first:
        raise NorLexError(f"{name} is empty.")
    if first.startswith(b"\x80"):
        raise NorLexError(
            f"{name} is a pickle, which can run any code, so NorLex does not open it. If you trust "
            "it, convert it: m = gensim.utils.SaveLoad.load(path); "
            "getattr(m, 'wv', m).save_word2vec_format('vectors.bin', binary=True)"
        )
    if first.startswith(_FASTTEXT_MAGIC):
        raise NorLexError(f"{name} is a fastText model. Import the .vec file that comes with it.")
    cells = first.split()
    if len(cells) == 2 and all(cell.isdigit() for cell in cells):
        count, dimensions = map(int, cells)
        _check_size(count, dimensions, name)
        start = file.tell()
        is_text = _is_text_row(file.readline(_LINE_LIMIT), dimensions)
        file.seek(start)
        rows = _text(file, name, dimensions, 2) if is_text else _binary(file, name, dimensions)
        return count, dimensions, rows
    if len(cells) < 3 or not _is_text_row(first, len(cells) - 1):
        raise NorLexError(
            f"{name} is not in the word2vec format: its first line is neither "
            "'<words> <dimensions>' nor a word with its numbers."
        )
    file.seek(file.tell() - len(first))
    return None, len(cells) - 1, _text(file, name, len(cells) - 1, 1)


def _is_text_row(line: bytes, dimensions: int) -> bool:
    numbers = line.split()[1:][-dimensions:]
    is_number = re.compile(rb"[-+]?(\d*\.?\d+(e[-+]?\d+)?|nan|inf)", re.IGNORECASE).fullmatch
    return len(numbers) >= min(2, dimensions) and all(map(is_number, numbers))


def _text(file: Any, name: str, dimensions: int, first_line: int) -> Iterator[Batch]:
    numbered = ((n, line) for n, line in enumerate(file, first_line) if not line.isspace())
    while lines := list(islice(numbered, BATCH)):
        try:
            parts = [line.split(None, 1) for _, line in lines]
            rows = np.loadtxt([numbers for _, numbers in parts], np.float32, None, ndmin=2)
            yield [word for word, _ in parts], rows.reshape(len(lines), dimensions)
        except ValueError:  # A word with a space in it, or a broken line: find out which.
            words, vectors = zip(*(_line(*line, name, dimensions) for line in lines), strict=True)
            yield list(words), np.array(vectors, np.float32)


def _line(number: int, line: bytes, name: str, dimensions: int) -> tuple[bytes, list[float]]:
    word, *numbers = line.rsplit(None, dimensions)
    try:
        if len(numbers) == dimensions:
            return word.strip(), [float(cell) for cell in numbers]
    except ValueError:
        pass
    problem = "is damaged" if line.endswith(b"\n") else "is cut short"
    raise NorLexError(f"{name} {problem}: line {number} is not a word and {dimensions} numbers.")


def _binary(file: Any, name: str, dimensions: int) -> Iterator[Batch]:
    size, rest = 4 * dimensions, b""
    while chunk := file.read(2**23):
        data, start = rest + chunk, 0
        words, rows = [], []
        while 0 <= (space := data.find(b" ", start)) < len(data) - size:
            words.append(data[start:space].lstrip(b"\r\n"))
            start = space + 1 + size
            rows.append(data[space + 1 : start])
        rest = data[start:]
        if len(rest) > _LINE_LIMIT or any(len(word) > 10_000 for word in words):
            raise NorLexError(f"{name} is damaged: its rows do not have {dimensions} numbers.")
        if words:
            yield words, np.frombuffer(b"".join(rows), "<f4").reshape(-1, dimensions)


def _tidy(
    raw: list[bytes], matrix: NDArray[np.float32]
) -> tuple[list[str], NDArray[np.float32], list[str]]:
    """Drops the rows that cannot be used, and counts them."""
    words = [word.decode(errors="replace") for word in raw]
    sample = words[:1000]
    if 2 * sum(_TAG.search(word) is not None for word in sample) > len(sample):
        words = [_TAG.sub("", word) for word in words]
    with np.errstate(over="ignore", invalid="ignore"):
        squares = np.einsum("ij,ij->i", matrix, matrix)
    usable = (np.isfinite(squares) & (squares > 0)).tolist()
    rows: dict[str, int] = {}
    problems: Counter[str] = Counter()
    for row, word in enumerate(words):
        if not usable[row]:
            problems["Left out for being zero or not a number"] += 1
        elif not word.strip() or "\n" in word or rows.setdefault(word, row) != row:
            problems["Left out for a repeated or blank word"] += 1
        elif "\ufffd" in word or "\xa0" in word:
            problems["Kept with broken UTF-8 or a non-breaking space in the word"] += 1
    kept = np.fromiter(rows.values(), np.intp)
    if len(kept) < len(matrix):
        for start in range(0, len(kept), BATCH):  # In place, as rows only move up.
            moved = kept[start : start + BATCH]
            matrix[start : start + len(moved)] = matrix[moved]
    remarks = [f"{what}: {count:,} of {len(words):,} rows." for what, count in problems.items()]
    return list(rows), matrix[: len(kept)], remarks


def _check_size(count: int, dimensions: int, name: str) -> None:
    if not 0 < dimensions <= MAX_DIMENSIONS or count * dimensions > MAX_CELLS:
        raise NorLexError(
            f"{name} has {count:,} words of {dimensions:,} dimensions. The limits are "
            f"1 to {MAX_DIMENSIONS:,} dimensions and {MAX_CELLS:,} numbers in all."
        )
