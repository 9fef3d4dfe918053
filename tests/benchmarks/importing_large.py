"""Ten times NoReC, with a growing vocabulary, against ten times the time of NoReC alone."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.importing import imported
from tests.benchmarks.scaled import write_reviews


def run(data):
    results = []
    for copies in 1, 10:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "reviews.jsonl")
            with ProcessPoolExecutor(1) as pool:  # A child starts with its parent's peak.
                pool.submit(write_reviews, data / "norec.tar.gz", copies, path).result()
            results.append(imported(path))
    (once, _), (ours, peak) = results
    yield f"Import ten times NoReC (peak {peak:.1f} GB)", 10 * once, ours
