"""From bytes to text."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import files

GUESSED = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS (cp850)"}
ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", **GUESSED}
MAX_CHAOS = 0.03  # charset-normalizer's measure. UTF-8 that is read as one of those is above it.
_START = 2**20  # The bytes that tell a large file's encoding.
_SAMPLE_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\s,;\"]{0,20}")


class Decoder:
    """In the given encoding, or else the one that fits. A guess is remarked on, with a sample."""

    def __init__(self, encoding: str = "", guessed: str = "") -> None:
        self.encoding = encoding.strip()
        try:
            "a".encode(self.encoding or "utf_8")
        except (LookupError, ValueError) as error:
            raise NorLexError(f"Unknown encoding {encoding!r}. Try utf-8 or cp1252.") from error
        self._guessed = guessed  # Once there is one, it holds for the folder's other files.
        self.remarks: list[str] = []
        self.used = ""  # For the last file.

    def utf8(self, data: bytes, name: str) -> bytes:
        """As bytes, a large file takes half the memory."""
        self.used = encoding = self._encoding_of(data, name)
        decoder, pieces = codecs.getincrementaldecoder(encoding)(), []
        for start in range(0, len(data), _START):  # As one string, it would take far more memory.
            try:
                piece = decoder.decode(data[start : start + _START], start + _START >= len(data))
            except UnicodeDecodeError as error:
                raise _undecodable(name, error, data.count(b"\n", 0, start)) from error
            if encoding != "utf_8":
                pieces.append(piece.encode())
        data = (b"".join(pieces) if pieces else data).removeprefix(codecs.BOM_UTF8)
        if (at := data.find(0)) >= 0:
            raise _not_text(name, len(data[: at + 1].splitlines()))
        return data

    def text(self, data: bytes, name: str) -> str:
        return with_plain_line_ends(self.utf8(data, name)).decode()

    def lines(self, source: Path | bytes | None) -> Iterator[str]:
        """A file's lines, or those of standard input, with their ends, as they are needed."""
        name, number = "The input", 0
        with ExitStack() as stack:
            file: Any = sys.stdin.buffer
            if isinstance(source, Path):
                name = source.name
                stack.enter_context(files.reading(source))
            if source:
                file = stack.enter_context(files.open_bytes(source))
            stream = io.BufferedReader(file, _START)
            if not (start := stream.peek()) and source:
                raise NorLexError(f"{name} is empty.")
            self.used = self._encoding_of(start, name)
            text = io.TextIOWrapper(stream, self.used, newline="")
            next_line = partial(text.readline, files.MAX_CHARACTERS + len("\r\n"))
            try:
                for number, line in enumerate(iter(next_line, ""), 1):
                    if len(line.rstrip("\r\n")) > files.MAX_CHARACTERS:
                        raise files.too_long(f"{name}, line {number}")
                    if "\0" in line:
                        raise _not_text(name, number)
                    yield line.removeprefix("\ufeff")
            except UnicodeDecodeError as error:
                raise _undecodable(name, error, number) from error

    def _encoding_of(self, data: bytes, name: str) -> str:
        if self.encoding:
            return self.encoding
        if len(data) >= _START and not data[:_START].isascii():
            data = data[:_START].rstrip(bytes(range(128, 256)))  # Not in the middle of a letter.
        from charset_normalizer import from_bytes

        allowed = ["utf_8", "utf_16", self._guessed] if self._guessed else list(ENCODINGS)
        found = from_bytes(
            data, steps=20, cp_isolation=allowed, threshold=100, preemptive_behaviour=False
        )
        # A word list is too unlike prose to be judged, so what is valid Unicode is taken as that.
        best = min(found, key=lambda match: match.encoding in GUESSED, default=None)
        if best and best.encoding in GUESSED and not self._guessed:
            if best.chaos >= MAX_CHAOS or not (word := _SAMPLE_WORD.search(str(best))):
                return "utf_8"  # Which fails, and names the line.
            self._guessed, line = best.encoding, len(word.string[: word.end()].splitlines())
            self.remarks.append(
                f"{name} is not UTF-8, and was read as {GUESSED[best.encoding]}, which gives "
                f"{word[0]!r} on line {line}. If that is wrong, name its encoding (--encoding)."
            )
        return best.encoding if best else "utf_8"


def with_plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def decode(data: bytes, name: str) -> str:
    """For what other programs publish, and no spreadsheet saves: Unicode, or else Windows-1252."""
    return Decoder(guessed="cp1252").text(data, name)


def read_text(path: Path) -> str:
    return decode(files.read_bytes(path), path.name)


def _undecodable(name: str, error: UnicodeDecodeError, lines_before: int = 0) -> NorLexError:
    line = lines_before + error.object.count(b"\n", 0, error.start) + 1
    return NorLexError(
        f"{name}, line {line}: the byte {error.object[error.start]:02X} is not text in "
        f"{error.encoding}. Mend that line, save the file as UTF-8, or name its encoding when you "
        f"import it (--encoding), such as {', '.join(GUESSED)}."
    )


def _not_text(name: str, line: int) -> NorLexError:
    return NorLexError(f"{name} is not text: line {line} holds a NUL character.")
