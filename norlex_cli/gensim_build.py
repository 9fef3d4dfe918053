"""`norlex install-gensim`: gensim, built from its source archive.

gensim 4.4.0 has no wheel for Python 3.14 or 3.15, and the C files in its archive are from a Cython
that is too old for them. So they are deleted, and the build generates them anew.
"""

import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from norlex_core.errors import NorLexError

VERSION = "4.4.0"
SHA256 = "a3f5b626da5518e79a479140361c663089fe7998df8ba52d56e1ded71ac5bdf5"
REST_WORKS = "Only word2vec and fastText need it; the rest of NorLex works."


commands = typer.Typer()


@commands.command()
def install_gensim() -> None:
    """Build and install gensim, for word2vec and fastText. It needs a C and a C++ compiler."""
    if find_spec("gensim"):
        print("gensim is installed already.")
        return
    if missing := _missing_compilers():
        raise NorLexError(f"gensim cannot be built without {' and '.join(missing)}. {REST_WORKS}")
    print("Building gensim, which takes about a minute…", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        source = _download(Path(scratch))
        _prepare(source)
        _pip("install", str(source))
    print(f"Installed gensim {VERSION}.")


def _missing_compilers() -> list[str]:
    """Python on Windows names none. There, the build itself says what is missing."""
    commands = [sysconfig.get_config_var(name) for name in ("CC", "CXX")]
    compilers = [command.split()[0] for command in commands if command]
    return [f"the compiler {name}" for name in compilers if not shutil.which(name)]


def _download(folder: Path) -> Path:
    """pip uses the user's package index, and checks the hash before it runs any of the archive."""
    wanted = folder / "requirements.txt"
    wanted.write_text(f"gensim=={VERSION} --hash=sha256:{SHA256}\n")
    _pip("download", "--no-deps", "--no-binary=gensim", f"--dest={folder}", "-r", str(wanted))
    shutil.unpack_archive(folder / f"gensim-{VERSION}.tar.gz", folder, filter="data")
    return folder / f"gensim-{VERSION}"


def _prepare(source: Path) -> None:
    for generated in [*source.rglob("*.c"), *source.rglob("*.cpp")]:
        generated.unlink()
    # The archive lacks the Cython source of one extension, which NorLex does not use.
    _drop_lines(source / "setup.py", "fastss")
    _drop_lines(source / "gensim" / "similarities" / "__init__.py", "levenshtein")


def _drop_lines(file: Path, naming: str) -> None:
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    file.write_text("".join(line for line in lines if naming not in line), encoding="utf-8")


def _pip(*arguments: str) -> None:
    command = [sys.executable, "-m", "pip", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if run.returncode:
        ending = "\n".join(run.stderr.strip().splitlines()[-15:])
        raise NorLexError(f"gensim could not be built. {REST_WORKS} pip said:\n{ending}")
