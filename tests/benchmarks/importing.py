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
    command = [sys.executable, "-m", "norlex_cli", "import", "corpus", str(archive)]
    with tempfile.TemporaryDirectory() as home:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, env={**os.environ, "NORLEX_HOME": home}, **quiet)
        ours, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
    assert status == 0
    texts = [document.text for document in read_documents(archive)]
    baseline, _ = timed(lambda: sum(len(simplemma.text_lemmatizer(text, "nb")) for text in texts))
    yield f"Import NoReC (peak {usage.ru_maxrss / 2**20:.1f} GB)", baseline, ours
