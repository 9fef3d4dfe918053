"""python -m tests.benchmarks DATA [MODULE...]: NorLex against a baseline, timed in the same run.

DATA is a folder with norec.tar.gz and the other public archives, as for NORLEX_MIRROR.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

MODULES = ["importing", "expansion", "scoring", "bulk", "embedding", "tables", "pages"]
MODULES += ["classifying", "deciding", "propagating", "growing", "applying"]

if len(sys.argv) < 2:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as home:
    os.environ["NORLEX_HOME"] = os.environ.get("BENCHMARK_HOME", home)
    print("| Work | Baseline | NorLex | Ratio |\n|---|---|---|---|")
    for name in sys.argv[2:] or MODULES:
        module = import_module(f"tests.benchmarks.{name}")
        for what, baseline, ours in module.run(Path(sys.argv[1])):
            print(
                f"| {what} | {baseline:.3g} s | {ours:.3g} s | {baseline / ours:.1f}× |", flush=True
            )
