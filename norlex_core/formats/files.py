"""Files, folders and archives as bytes and text. Archives are read in memory, never unpacked."""

import gzip
import io
import os
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, silent

MAX_BYTES = 2 * 2**30  # Of text, unpacked. All of NoReC is 0.1 GB.
MAX_MEMBERS = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_ARCHIVES = (".tar.gz", ".tgz", ".tar", ".zip")
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile)

Members = Iterator[tuple[PurePosixPath, bytes]]


def is_collection(path: Path) -> bool:
    return path.is_dir() or path.name.lower().endswith(_ARCHIVES)


def stem(path: Path) -> str:
    """The name without its endings: `norec` for `norec.tar.gz`."""
    name = path.resolve().name
    return name if path.is_dir() else Path(name.removesuffix(".gz")).stem


def ending(path: Path) -> str:
    """The ending that tells the format: `.csv` for `reviews.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong with a file into a message that names it."""
    if not path.exists():
        raise NorLexError(f"There is no file or folder {str(path)!r}.")
    try:
        yield
    except _DAMAGE as error:
        raise NorLexError(f"{path.name} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise NorLexError(f"Cannot read {path.name}: {error.strerror or error}.") from error


def open_bytes(path: Path) -> IO[bytes] | gzip.GzipFile:
    return gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")


def read_text(path: Path) -> str:
    with reading(path), open_bytes(path) as file:
        _check_size(path.stat().st_size, path)
        data = file.read(MAX_BYTES + 1)
    _check_size(len(data), path)
    text = decode(data, path.name)
    if not text or text.isspace():
        raise NorLexError(f"{path.name} is empty.")
    return text


def read_lines(path: Path | None) -> list[str]:
    """A file's lines, or with None, those of standard input. Empty lines count."""
    text = decode(sys.stdin.buffer.read(), "The input") if path is None else read_text(path)
    return [line.removesuffix("\n") for line in io.StringIO(text, None)]


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Word lists are too unlike prose for its own ranking, so the first encoding that fits wins.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    best = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if best is None or "\0" in str(best):
        raise NorLexError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(best)


def members(
    path: Path, wanted: Callable[[PurePosixPath], bool], progress: Progress = silent
) -> Members:
    """The wanted regular files of a folder or an archive, but for hidden ones."""
    walk = _in_folder if path.is_dir() else _in_zip if ending(path) == ".zip" else _in_tar
    total = 0
    with reading(path):
        for number, (name, size, done, read) in enumerate(walk(path)):
            member = PurePosixPath(name)
            is_wanted = not member.name.startswith(".") and wanted(member)
            total += size if is_wanted or walk is _in_tar else 0  # A tar is unpacked as it passes.
            _check_size(total, path)
            if number >= MAX_MEMBERS:
                raise NorLexError(f"{path.name} holds over {MAX_MEMBERS:,} files, the limit.")
            if number % 500 == 0:
                progress(done, f"Reading {path.name}")
            if is_wanted:
                yield member, read()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            yield path
        else:
            yield draft
            draft.replace(path)
    except OSError as error:
        raise NorLexError(f"Cannot write {str(path)!r}: {error.strerror or error}.") from error
    finally:
        if draft.exists():
            draft.unlink()


_Walk = Iterator[tuple[str, int, float, Callable[[], bytes]]]


def _in_folder(folder: Path) -> _Walk:
    root = folder.resolve()
    files = sorted(Path(parent, name) for parent, _, names in os.walk(root) for name in names)
    for number, file in enumerate(files):
        if file.is_file():
            name = file.relative_to(root.parent).as_posix()
            yield name, file.stat().st_size, number / len(files), file.read_bytes


def _in_zip(path: Path) -> _Walk:
    with zipfile.ZipFile(path) as archive:
        files = [member for member in archive.infolist() if not member.is_dir()]
        for number, file in enumerate(files):
            yield file.filename, file.file_size, number / len(files), archive.open(file).read


def _in_tar(path: Path) -> _Walk:
    size = path.stat().st_size
    with path.open("rb") as raw, tarfile.open(fileobj=raw) as archive:
        for member in archive:
            if member.isreg() and (file := archive.extractfile(member)):
                yield member.name, member.size, raw.tell() / size, file.read
        # Only gzip's checksum, at the very end, tells a damaged archive from a whole one.
        archive.fileobj.read(2**20)


def _check_size(size: int, path: Path) -> None:
    if size > MAX_BYTES:
        raise NorLexError(f"{path.name} holds over {MAX_BYTES / 2**30:g} GB of text, the limit.")
