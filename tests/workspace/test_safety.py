import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from norlex_core import NorLexError, Workspace, import_file
from norlex_core.paths import ASSETS
from norlex_core.workspace.backups import back_up

READ_ONLY = """
import os, sys
from norlex_core import NorLexError, Workspace
Workspace(sys.argv[1]).decide("seeds", {"vel": "positive"})  # Loads all while that is allowed.
if os.geteuid() == 0:
    os.setuid(65534)  # Root may write anywhere.
try:
    Workspace(sys.argv[2]).decide("seeds", {"mesterlig": "positive"})
except NorLexError as error:
    print(error)
"""


def test_an_unpacked_backup_is_the_workspace_as_it_was(workspace, sample, tmp_path):
    import_file(workspace, "corpus", ASSETS / "sample.jsonl", "mine")
    workspace.decide("seeds", {"mesterlig": "positive"})
    file = back_up(workspace, tmp_path / "backup.zip")
    workspace.decide("seeds", {"senere": "negative"})
    shutil.rmtree(workspace.home / "data")

    with zipfile.ZipFile(file) as archive:
        archive.extractall(tmp_path / "restored")
    restored = Workspace(tmp_path / "restored", "tester")
    assert [d.spelling for d in restored.lexicon("seeds").decisions] == ["mesterlig"]
    assert restored.corpus("mine").texts == sample.texts
    assert restored.undo("seeds").decisions == ()
    assert restored.database.rows("PRAGMA journal_mode") == [("wal",)]

    with pytest.raises(NorLexError, match="never replaces"):
        back_up(workspace, file)
    with pytest.raises(NorLexError, match="was removed"):
        back_up(workspace, tmp_path / "second.zip")
    assert list(tmp_path.glob("*second*")) == []


def test_a_full_disk_is_named_and_costs_nothing_that_was_saved(workspace, monkeypatch):
    workspace.decide("seeds", {"mesterlig": "positive"})
    workspace.database.rows("PRAGMA max_page_count = 1")  # SQLite takes it as: no more than now.
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    with pytest.raises(NorLexError, match="the disk is full"):
        workspace.decide("seeds", {f"ord{number}": "negative" for number in range(1000)})
    for opened in (workspace, Workspace()):
        assert [d.spelling for d in opened.lexicon("seeds").decisions] == ["mesterlig"]


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
def test_a_read_only_workspace_is_named(tmp_path):
    with TemporaryDirectory() as home:  # Unlike pytest's own folder, other users can reach it.
        Workspace(home).decide("seeds", {"vel": "positive"})
        for file in Path(home).iterdir():
            file.chmod(0o444)
        Path(home).chmod(0o555)
        command = [sys.executable, "-c", READ_ONLY, tmp_path / "writable", home]
        assert "it is read-only" in subprocess.check_output(command, text=True)


def test_lexicons_outlive_their_corpus_and_their_own_removal(workspace):
    import_file(workspace, "corpus", ASSETS / "sample.jsonl", "mine")
    entries = workspace.save(workspace.potts("mine", min_count=3), "potts").entries
    workspace.remove("corpus", "mine")
    workspace.remove("lexicon", "potts")
    assert "potts" not in workspace.names("lexicon")
    workspace.lexicons.restore(*workspace.lexicons.removed())
    assert Workspace().lexicon("potts").entries == entries != {}


def test_a_visitors_string_is_never_a_path(workspace, write):
    file = write("private.tsv", "term\tpolarity\nhemmelig\tpositive\n")
    assert len(workspace.lexicon(str(file))) == 1
    with pytest.raises(NorLexError, match="There is no lexicon"):
        Workspace(names_only=True).lexicon(str(file))
