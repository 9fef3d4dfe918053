"""The whole `norlex import` command against lemmatising texts that are already in memory."""

import os
import subprocess
import sys
import tempfile

import simplemma

from norlex_core.formats.corpora import read_documents
from tests.benchmarks.timing import timed


def run(data):
    archive = data / "norec.tar.gz"
    with tempfile.TemporaryDirectory() as home:
        ours, peak = measured(home, "import", "corpus", archive)
    texts = [document.text for document in read_documents(archive)]
    baseline, _ = timed(lambda: sum(len(simplemma.text_lemmatizer(text, "nb")) for text in texts))
    yield f"Import NoReC (peak {peak:.1f} GB)", baseline, ours


def measured(home, *arguments):
    """A command's seconds, and its peak of memory in GB."""
    command = [sys.executable, "-m", "norlex_cli", *arguments]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env={**os.environ, "NORLEX_HOME": home}, **quiet)
    seconds, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
    assert status == 0
    return seconds, usage.ru_maxrss / 2**20
