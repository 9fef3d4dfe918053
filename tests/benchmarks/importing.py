"""The whole `norlex import` command against lemmatising texts that are already in memory."""

import tempfile

import simplemma

from norlex_core.formats.corpora import read_documents
from tests.benchmarks.timing import measured, timed
from tests.browser.driving import NORLEX


def run(data):
    archive = data / "norec.tar.gz"
    with tempfile.TemporaryDirectory() as home:
        ours, peak = measured([*NORLEX, "import", "corpus", archive], NORLEX_HOME=home)
    texts = [document.text for document in read_documents(archive)]
    baseline, _ = timed(lambda: sum(len(simplemma.text_lemmatizer(text, "nb")) for text in texts))
    yield f"Import NoReC (peak {peak:.1f} GB)", baseline, ours
