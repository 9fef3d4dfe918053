"""Files, folders and archives as bytes and text. Archives are read in memory, never unpacked."""

import gzip
import io
import os
import re
import tarfile
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, silent

MAX_BYTES = 2 * 2**30  # Of text, unpacked. All of NoReC is 0.1 GB.
MAX_EXPANSION = 200  # Times the packed size, once past `FREE_BYTES`. Text packs to about a third.
FREE_BYTES = 100 * 2**20
MAX_MEMBERS = 1_000_000
MAX_CHARACTERS = 10_000_000  # In one cell or document.
NOT_DATA = ("readme", "license", "licence", "requirements")
_ARCHIVES = (".tar.gz", ".tgz", ".tar", ".zip")
_HIDDEN = re.compile(r"(^|/)(\.[^./]|~\$)")  # As .git, macOS's ._a.txt and Excel's ~$a.xlsx.
_GZIP_MAGIC = b"\x1f\x8b"
DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile)

Members = Iterator[tuple[PurePosixPath, bytes]]


def is_collection(path: Path) -> bool:
    return path.is_dir() or path.name.lower().endswith(_ARCHIVES)


def stem(path: Path) -> str:
    """The name without its endings: `norec` for `norec.tar.gz`."""
    name = path.resolve().name
    return name if path.is_dir() else Path(re.sub(r"(?i)\.gz$", "", name)).stem


def ending(path: PurePath | str) -> str:
    """The ending that tells the format: `.csv` for `reviews.CSV.gz`."""
    return os.path.splitext(str(path).lower().removesuffix(".gz"))[1]  # noqa: PTH122 (Far quicker.)


def existing(path: Path | str) -> Path:
    """With `~` for the home folder."""
    full = os.path.expanduser(path)  # noqa: PTH111 (Path's methods raise on odd names.)
    if not os.path.exists(full):  # noqa: PTH110
        raise NorLexError(f"There is no file or folder {str(path)!r}.")
    return Path(full)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong with a file into a message that names it."""
    existing(path)
    try:
        yield
    except DAMAGE as error:
        raise damaged(path.name, error) from error
    except OSError as error:
        raise NorLexError(f"Cannot read {path.name}: {error.strerror or error}.") from error


@contextmanager
def open_bytes(source: Path | bytes) -> Iterator[IO[bytes] | gzip.GzipFile]:
    """Unpacked if it is gzipped, whatever it is called: browsers unpack some downloads unasked."""
    with (
        io.BufferedReader(io.BytesIO(source))
        if isinstance(source, bytes)
        else source.open("rb") as file
    ):
        yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP_MAGIC) else file


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    with reading(path), open_bytes(path) as file:
        check_size(packed := path.stat().st_size, path.name, limit=limit)
        return _read_all(file, path.name, packed if path.is_file() else None, limit)


def unpacked(data: bytes, name: str) -> bytes:
    """A member of a folder or an archive, which may itself be gzipped."""
    if not data.startswith(_GZIP_MAGIC):
        return data
    try:
        return _read_all(gzip.open(io.BytesIO(data)), name, len(data))
    except DAMAGE as error:
        raise damaged(name, error) from error


def members(
    path: Path, wanted: Callable[[PurePosixPath], bool], progress: Progress = silent
) -> Members:
    """The wanted regular files of a folder or an archive, but for hidden ones."""
    walk = _in_folder if path.is_dir() else _in_zip if ending(path) == ".zip" else _in_tar
    total = 0
    with reading(path):
        packed = None if path.is_dir() else path.stat().st_size
        for number, (name, size, done, read) in enumerate(walk(path)):
            member = PurePosixPath(name)
            is_wanted = not _HIDDEN.search(name.partition("/")[2] or name) and wanted(member)
            total += size if is_wanted or walk is _in_tar else 0  # A tar is unpacked as it passes.
            check_size(total, path.name, packed)
            if number >= MAX_MEMBERS:
                raise NorLexError(f"{path.name} holds over {MAX_MEMBERS:,} files, the limit.")
            if number % 500 == 0:
                progress(done, f"Reading {path.name}")
            if is_wanted:
                yield member, read()


def zipped(contents: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", compression) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return out.getvalue()


def as_one(parts: Sequence[tuple[str, bytes]]) -> bytes:
    """Several files as an archive, to be read like a folder."""
    if len(dict(parts)) < len(parts):
        raise NorLexError("Two of the files have the same name. Rename one.")
    return zipped(dict(parts), zipfile.ZIP_STORED)


def check_size(size: int, name: str, packed: int | None = None, limit: int | None = None) -> None:
    if size > (limit := limit or MAX_BYTES):
        raise NorLexError(f"{name} holds over {limit // 2**20:,} MB, the limit.")
    if packed is not None and size > max(FREE_BYTES, MAX_EXPANSION * packed):
        raise NorLexError(f"{name} unpacks to over {MAX_EXPANSION} times its size, the limit.")


def damaged(name: str, error: Exception) -> NorLexError:
    return NorLexError(f"{name} is damaged or cut short: {str(error).rstrip('.')}.")


def too_long(place: str) -> NorLexError:
    return NorLexError(f"{place}: a text has over {MAX_CHARACTERS:,} characters, the limit.")


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except RuntimeError as error:  # A password, or a compression that Python lacks.
        raise NorLexError(
            f"{member.filename} is locked, or packed in an unusual way. Unpack the archive first."
        ) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole."""
    target = path.resolve()  # A link stays one.
    draft = target.with_name(f".{target.name}.{threading.get_native_id()}.part")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            yield path
        else:
            yield draft
            draft.replace(target)
    except OSError as error:
        raise NorLexError(f"Cannot write {str(path)!r}: {error.strerror or error}.") from error
    finally:
        if draft.exists():
            draft.unlink()


_Walk = Iterator[tuple[str, int, float, Callable[[], bytes]]]


def _in_folder(folder: Path) -> _Walk:
    root = folder.resolve()
    found = (Path(parent, name) for parent, _, names in os.walk(root) for name in names)
    files = sorted(islice(found, MAX_MEMBERS + 1))
    for number, file in enumerate(files):
        if file.is_file():
            name = file.relative_to(root.parent).as_posix()
            yield name, file.stat().st_size, number / len(files), file.read_bytes


def _in_zip(path: Path) -> _Walk:
    with zipfile.ZipFile(path) as archive:
        files = [member for member in archive.infolist() if not member.is_dir()]
        for number, file in enumerate(files):
            read = partial(_read_member, archive, file)
            yield file.filename.replace("\\", "/"), file.file_size, number / len(files), read


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    return open_member(archive, member).read()


def _in_tar(path: Path) -> _Walk:
    size = path.stat().st_size
    with path.open("rb") as raw, tarfile.open(fileobj=raw) as archive:
        for member in archive:
            if member.isreg() and (file := archive.extractfile(member)):
                yield member.name, member.size, raw.tell() / size, file.read
        # Only gzip's checksum, at the very end, tells a damaged archive from a whole one.
        archive.fileobj.read(2**20)


def _read_all(
    file: IO[bytes] | gzip.GzipFile, name: str, packed: int | None, limit: int | None = None
) -> bytes:
    out = io.BytesIO(file.read(packed or 0))  # All of a plain file, which is then not copied.
    out.seek(0, io.SEEK_END)
    while chunk := file.read(2**24):
        out.write(chunk)
        check_size(out.tell(), name, packed, limit)
    return out.getvalue()
