"""Reading a table of reviews into checked documents, against pandas reading it into a frame."""

import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import pandas as pd

from tests.benchmarks.scaled import pieces_of
from tests.benchmarks.timing import cpu_timed

SIZES = (50_000, 500_000)
FORMATS = {
    "csv": (lambda frame, path: frame.to_csv(path, index=False), pd.read_csv),
    "jsonl": (
        lambda frame, path: frame.to_json(path, orient="records", lines=True, force_ascii=False),
        lambda path: pd.read_json(path, lines=True),
    ),
    "parquet": (pd.DataFrame.to_parquet, pd.read_parquet),
}
# In a process of its own, which reports its own peak: a forked one starts from its parent's.
READ = """
import pathlib, re, sys, time
import pandas  # Arrow would load it, and the baseline has it loaded too.
from norlex_core.formats.corpora import CorpusFile
start = time.process_time()
count = len(CorpusFile(pathlib.Path(sys.argv[1])).read("no"))
peak = re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]
print(count, time.process_time() - start, peak)
"""


def run(data):
    pieces = pieces_of(data / "norec.tar.gz")
    for size in SIZES:
        texts = list(islice(cycle(pieces), size))
        frame = pd.DataFrame({"id": range(size), "text": texts})
        frame["rating"] = frame["id"] % 6 + 1
        for ending, (save, load) in FORMATS.items():
            with tempfile.TemporaryDirectory() as folder:
                save(frame, path := Path(folder, f"reviews.{ending}"))
                baseline, _ = cpu_timed(lambda load=load, path=path: len(load(path)))
                printed = subprocess.check_output([sys.executable, "-c", READ, path])
                count, seconds, peak = map(float, printed.split())
                assert count == size
                sizes = f"{path.stat().st_size / 1e6:.0f} MB, peak {peak / 2**20:.2f} GB"
            yield f"Read {size:,} reviews from {ending} ({sizes})", baseline, seconds
