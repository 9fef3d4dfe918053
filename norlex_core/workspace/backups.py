"""A whole workspace in one zip file. Unpacked, it is a workspace again."""

import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from norlex_core.errors import NorLexError
from norlex_core.formats.files import replacing
from norlex_core.workspace.store.database import FILE
from norlex_core.workspace.workspace import Workspace

RESULTS = ("classify", "sweeps", "reproduce")  # Folders of finished runs, which took long to make.


def back_up(workspace: Workspace, path: Path | str) -> Path:
    """The workspace as it stood at one moment, also while others work on it."""
    path, home = Path(path).expanduser(), workspace.home
    if path.exists():
        raise NorLexError(f"{str(path)!r} exists, and a backup never replaces a file.")
    with TemporaryDirectory() as scratch, replacing(path) as part:
        folders = _snapshot(workspace, snapshot := Path(scratch, FILE))
        files = [file for folder in folders for file in _files_of(home / "data" / folder)]
        files += [file for name in RESULTS for file in (home / name).rglob("[!.]*")]
        with part.open("wb") as output:
            with zipfile.ZipFile(
                output, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.write(snapshot, FILE)
                for number, file in enumerate(files):
                    workspace.progress(number / len(files), "Packing")
                    # Arrays hardly shrink, and packing them would take most of the time.
                    method = zipfile.ZIP_STORED if file.suffix == ".npy" else None
                    archive.write(file, file.relative_to(home), method)
            output.flush()
            os.fsync(output.fileno())
    return path


def _snapshot(workspace: Workspace, path: Path) -> list[str]:
    """Copies the database, and returns the data folders that the copy names."""
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        with workspace.database.transaction(writing=False) as connection:
            connection.backup(copy)
        copy.execute("DELETE FROM jobs")  # They work for the original.
        return [folder for (folder,) in copy.execute("SELECT folder FROM items")]


def _files_of(folder: Path) -> list[Path]:
    if files := sorted(folder.glob("*")):
        return files
    raise NorLexError("Something was removed from the workspace during the backup. Try again.")
