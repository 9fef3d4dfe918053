"""Vectors in word2vec's text and binary formats, GloVe's text, NLPL's zip and fastText."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.formats import fasttext, files
from norlex_core.formats.language_check import mismatch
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
_IN_A_ZIP = (".bin", ".vec", ".txt")  # NLPL has the same model as .bin and as .txt.

Batch = tuple[list[bytes], NDArray[np.float32]]


def read_vectors(
    path: Path,
    name: str = "",
    language: str = "no",
    progress: Progress = silent,
    max_words: int | None = None,
) -> Vectors:
    """`max_words` keeps the first rows, which all these tools give to the most frequent words."""
    language = check_language(language)
    if max_words is not None and max_words < 2:
        raise NorLexError(f"Keep at least two words, not {max_words}.")
    with files.reading(path), _opened(path) as file:
        if fasttext.is_fasttext(file.peek(4)):
            progress(0, f"Reading {path.name}")
            raw, matrix = fasttext.read_fasttext(file, path)
            raw, matrix = raw[:max_words], matrix[:max_words]
        else:
            raw, matrix = _read(file, path.name, max_words, progress)
    kept, matrix, remarks = _tidy(raw, matrix)
    if len(kept) < 2:
        raise NorLexError(f"{path.name} holds fewer than two usable vectors.")
    if len(raw) == max_words:
        remarks.append(f"Only the first {max_words:,} rows were read.")
    remarks += mismatch(kept[:100], language)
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


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with files.open_bytes(path) as file:
        if files.ending(path) != ".zip":
            yield file
            return
        with zipfile.ZipFile(file) as archive:
            parts = [part for part in archive.infolist() if "__MACOSX" not in part.filename]
            for ending in _IN_A_ZIP:
                models = [part for part in parts if part.filename.lower().endswith(ending)]
                models = [m for m in models if Path(m.filename).stem.lower() not in files.NOT_DATA]
                if len(models) > 1:
                    names = ", ".join(model.filename for model in models[:10])
                    raise NorLexError(f"{path.name} holds several models: {names}. Unpack one.")
                if models:
                    size, packed = models[0].file_size, path.stat().st_size
                    files.check_size(size, path.name, packed, limit=12 * MAX_CELLS)
                    yield files.open_member(archive, models[0])
                    return
            raise NorLexError(f"{path.name} holds no {', '.join(_IN_A_ZIP)} file with vectors.")


def _read(file: Any, name: str, max_words: int | None, progress: Progress) -> Batch:
    count, dimensions, batches = _open(file, name)
    expected = min(count or 0, max_words or MAX_CELLS)
    _check_size(expected, dimensions, name)
    raw: list[bytes] = []
    matrix = np.empty((expected, dimensions), np.float32)
    for words, rows in batches:
        words = words[: None if max_words is None else max_words - len(raw)]
        if len(raw) + len(words) > len(matrix):
            if count is not None:
                raise NorLexError(f"{name} has more words than its header's {count:,}.")
            _check_size(len(raw) + len(words), dimensions, name)
            matrix.resize((2 * len(matrix) + len(words), dimensions), refcheck=False)
        matrix[len(raw) : len(raw) + len(words)] = rows[: len(words)]
        raw += words
        progress(len(raw) / len(matrix), f"Reading {name}")
        if len(raw) == max_words:
            break
    if len(raw) < expected:
        raise NorLexError(f"{name} is cut short: it ends after {len(raw):,} of {count:,} words.")
    return raw, matrix[: len(raw)]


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
    cells = first.split()
    if len(cells) == 2 and all(cell.isdigit() for cell in cells):
        count, dimensions = map(int, cells)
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
    def numbered_lines() -> Iterator[tuple[int, bytes]]:
        for number, line in enumerate(iter(partial(file.readline, _LINE_LIMIT), b""), first_line):
            if len(line) == _LINE_LIMIT:
                raise NorLexError(f"{name}, line {number}: longer than 1 MB, the limit.")
            if not line.isspace():
                yield number, line

    numbered = numbered_lines()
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
