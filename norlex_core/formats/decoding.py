"""From bytes to text."""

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
_START = 2**20  # The bytes that tell a stream's encoding.
_SAMPLE_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\s,;\"]{0,20}")


class Decoder:
    """In the given encoding, or else the one that fits. A guess is remarked on, with a sample."""

    def __init__(self, encoding: str = "") -> None:
        self.encoding = encoding.strip()
        self._guesses: list[str] = []

    @property
    def remarks(self) -> list[str]:
        more = f", and {len(self._guesses) - 1:,} more likewise" if self._guesses[1:] else ""
        advice = "If that looks wrong, name the encoding (--encoding)."
        return [f"{guess}{more}. {advice}" for guess in self._guesses[:1]]

    def text(self, data: bytes, name: str) -> str:
        """With `\\n` as the only line end."""
        text = self._decoded(data, name)[0].removeprefix("\ufeff")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if (at := text.find("\0")) >= 0:
            raise _not_text(name, text.count("\n", 0, at) + 1)
        return text

    def filled_text(self, data: bytes, name: str) -> str:
        text = self.text(data, name)
        if not text or text.isspace():
            raise NorLexError(f"{name} is empty.")
        return text

    def lines(self, path: Path | None) -> Iterator[str]:
        """A file's lines, or those of standard input, as they are needed. Empty lines count."""
        name, number = path.name if path else "The input", 0
        with ExitStack() as stack:
            source: Any = sys.stdin.buffer
            if path:
                stack.enter_context(files.reading(path))
                source = stack.enter_context(files.open_bytes(path))
            stream = io.BufferedReader(source, _START)
            if not (start := stream.peek()) and path:
                raise NorLexError(f"{name} is empty.")
            if len(start) == _START:  # It may end in the middle of a letter.
                start = start.rstrip(bytes(range(128, 256)))
            text = io.TextIOWrapper(stream, self._decoded(start, name)[1])
            next_line = partial(text.readline, files.MAX_CHARACTERS + 1)
            try:
                for number, ended in enumerate(iter(next_line, ""), 1):
                    line = ended.removesuffix("\n")
                    if len(line) > files.MAX_CHARACTERS:
                        raise files.too_long(f"{name}, line {number}")
                    if "\0" in line:
                        raise _not_text(name, number)
                    yield line.removeprefix("\ufeff")
            except UnicodeDecodeError as error:
                raise _undecodable(name, error, number) from error

    def _decoded(self, data: bytes, name: str) -> tuple[str, str]:
        """The text and its encoding."""
        try:
            encoding = self.encoding or _likeliest(data)
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            raise _undecodable(name, error) from error
        except (LookupError, ValueError) as error:
            raise NorLexError(
                f"Unknown encoding {self.encoding!r}. Try utf-8 or cp1252."
            ) from error
        if not self.encoding and encoding in GUESSED and (word := _SAMPLE_WORD.search(text)):
            line = text.count("\n", 0, word.start()) + 1
            self._guesses.append(
                f"{name} is not UTF-8, and was read as {GUESSED[encoding]}, "
                f"which gives {word[0]!r} on line {line}"
            )
        return text, encoding


def decode(data: bytes, name: str) -> str:
    return Decoder().text(data, name)


def read_text(path: Path) -> str:
    return Decoder().filled_text(files.read_bytes(path), path.name)


def _likeliest(data: bytes) -> str:
    """UTF-8 where nothing fits, so that decoding names the line that is not."""
    from charset_normalizer import from_bytes

    # A word list is too unlike prose to be judged, so what is valid Unicode is taken as that.
    found = from_bytes(
        data, cp_isolation=list(ENCODINGS), threshold=100, preemptive_behaviour=False
    )
    best = min(found, key=lambda match: match.encoding in GUESSED, default=None)
    return (
        best.encoding
        if best and (best.encoding not in GUESSED or best.chaos < MAX_CHAOS)
        else "utf_8"
    )


def _undecodable(name: str, error: UnicodeDecodeError, lines_before: int = 0) -> NorLexError:
    line = lines_before + error.object.count(b"\n", 0, error.start) + 1
    return NorLexError(
        f"{name}, line {line}: the byte {error.object[error.start]:02X} is not text in "
        f"{error.encoding}. Mend that line, save the file as UTF-8, or name its encoding when you "
        f"import it (--encoding), such as {', '.join(GUESSED)}."
    )


def _not_text(name: str, line: int) -> NorLexError:
    return NorLexError(f"{name} is not text: line {line} holds a NUL character.")
