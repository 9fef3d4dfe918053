"""Ten times NoReC, with a growing vocabulary, against ten times the time of NoReC alone."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.scaled import write_reviews
from tests.benchmarks.timing import measured
from tests.browser.driving import NORLEX

COMMANDS = [
    "import corpus {file}",
    "induce learned reviews --save learned",
    "induce so-pmi reviews --save associated",
    "tone norlex-no reviews --by category",
]


def run(data):
    once, ten_times = (results(data, copies) for copies in (1, 10))
    for command, (usual, _), (ours, peak) in zip(COMMANDS, once, ten_times, strict=True):
        yield f"`{command}` on ten times NoReC (peak {peak:.1f} GB)", 10 * usual, ours


def results(data, copies):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "reviews.jsonl")
        with ProcessPoolExecutor(1) as pool:  # A child starts with its parent's peak.
            pool.submit(write_reviews, data / "norec.tar.gz", copies, file).result()
        commands = ([word.format(file=file) for word in one.split()] for one in COMMANDS)
        return [measured([*NORLEX, *words], NORLEX_HOME=folder) for words in commands]
