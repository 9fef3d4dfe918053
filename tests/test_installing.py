"""The Makefile's choice of Python, and gensim's build, with stand-ins for the slow parts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from norlex_cli import gensim_build
from norlex_core import NorLexError

MAKEFILE = Path(__file__).parents[1] / "Makefile"
TOO_OLD = '#!/bin/sh\ncase "$2" in *executable*) echo "$0";; *) exit 1;; esac\n'
needs_make = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="no make")


@pytest.fixture
def plan(tmp_path, write):
    """What `make run` would do, with only the given Pythons on PATH."""

    def plan(pythons):
        for name in "requirements.txt", "pyproject.toml":
            write(name, "")
        for path, is_new in pythons.items():
            new = '#!/bin/sh\ncase "$2" in *executable*) echo "$0";; esac\n'
            write(path, new if is_new else TOO_OLD).chmod(0o755)
        command = [shutil.which("make"), "--dry-run", "--file", MAKEFILE, "run"]
        path = {"PATH": str(tmp_path / "bin")}
        return subprocess.run(command, cwd=tmp_path, env=path, capture_output=True, text=True)

    return plan


@needs_make
@pytest.mark.parametrize(
    ("pythons", "chosen"),
    [
        ({"bin/python3.14": True, "bin/python3": True}, "python3.14"),
        ({"bin/python3": True}, "python3"),
        ({"bin/python3": True, ".venv/bin/python": False}, "python3"),
    ],
)
def test_make_builds_the_venv_with_the_right_python(plan, pythons, chosen):
    assert f'/bin/{chosen}" -m venv --clear' in plan(pythons).stdout


@needs_make
def test_make_keeps_a_venv_that_is_new_enough(plan, write):
    write(".venv/pyvenv.cfg", "")
    planned = plan({"bin/python3": False, ".venv/bin/python": True}).stdout
    assert "pip install" in planned
    assert "-m venv" not in planned


@needs_make
def test_an_older_python_gets_one_line(plan):
    refused = plan({"bin/python3": False})
    (line,) = (refused.stdout + refused.stderr).splitlines()
    assert refused.returncode
    assert "needs Python 3.14 or newer" in line


@pytest.mark.skipif(os.name != "posix", reason="Python names no compiler on Windows")
def test_without_a_compiler_gensim_is_said_to_be_optional(norlex, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(NorLexError, match=r"without the compiler.*Only word2vec and fastText"):
        norlex("install-gensim")


def test_an_archive_with_another_hash_is_not_built(write, monkeypatch):
    archive = write(f"index/gensim-{gensim_build.VERSION}.tar.gz", "something else")
    monkeypatch.setitem(sys.modules, "gensim", None)
    monkeypatch.setattr(shutil, "which", lambda compiler: compiler)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(archive.parent))
    with pytest.raises(NorLexError, match="DO NOT MATCH THE HASHES"):
        gensim_build.install_gensim()


def test_a_missing_gensim_names_the_command(norlex, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    with pytest.raises(NorLexError, match="norlex install-gensim"):
        norlex("train word2vec sample")
