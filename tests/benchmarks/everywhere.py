"""python -m tests.benchmarks.everywhere DATA [SIZE...]: every command, call and page, by size.

The sizes are `built-in`, `norec` and `ten-times`. The last needs 12 GB of memory and 20 GB of disk.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from norlex_core.paths import ASSETS
from tests.benchmarks import clicking, scaled
from tests.benchmarks.timing import measured, timed
from tests.browser.driving import NORLEX

SIZES = {"built-in": (0, 0), "norec": (1, 150_000), "ten-times": (10, 1_500_000)}
COMMANDS = """
get norwegian-synonyms
import corpus {reviews} --name reviews
import vectors {vector_file} --name wide
list
expand seeds --vectors {vectors} --save mine
potts reviews --save potts
evaluate mine reviews
evaluate norlex-reviews reviews
score {lines} --json
suggest mine --vectors {vectors} --corpus reviews
suspects mine --vectors {vectors} --corpus reviews
suspects mine --for accuracy --corpus reviews
decide mine {verdicts}
undo mine
redo mine
version mine first
export mine -o {folder}/mine.norlex
merge potts {folder}/mine.norlex
induce synonyms --save synonyms
induce so-pmi reviews --save so-pmi
induce sentprop --vectors {vectors} --save sentprop
induce learned reviews --vectors {vectors} --save learned
induce merge mine learned --save merged
train specialise reviews --vectors {vectors} --name tuned
train retrofit --vectors {vectors} --name retrofitted
train cnn reviews --vectors {vectors} --epochs 1 --frozen-epochs 0 --name cnn
train word2vec reviews --cbow --epochs 1 --name trained
compare {vectors} tuned --corpus reviews
classify norlex-reviews reviews
sweep expansion reviews --vectors {vectors}
export-vectors {vectors} -o {folder}/out.bin
remove vectors cnn
remove vectors retrofitted
remove vectors trained
backup {folder}/backup.zip
"""
CALLS = """
import json, sys, time
from norlex_core import Decision, Workspace, score
from norlex_core.workspace import advice
w, vectors = Workspace(), sys.argv[1]
for call in [
    "w.corpus('reviews')",
    "w.vectors(vectors)",
    "w.expand('seeds', vectors)",
    "w.potts('reviews')",
    "before = w.evaluate('mine', 'reviews')",
    "before.after(before.scores.lexicon.decide(Decision('god', 'neutral')))",
    "w.decide('mine', {'lekker': 'positive'})",
    "advice.suggest(w, 'mine', 20, vectors, 'reviews')",
    "score('Filmen er aldri kjedelig')",
]:
    start = time.perf_counter()
    exec(call)
    print(json.dumps([call.removeprefix("before = "), time.perf_counter() - start]))
"""


def files_for(size, data, folder):
    copies, words = SIZES[size]
    names = {"reviews": "reviews.jsonl", "vector_file": "wide.bin", "lines": "lines.txt"}
    files = {role: folder / name for role, name in names.items()}
    if copies:
        scaled.write_reviews(data / "norec.tar.gz", copies, files["reviews"])
        scaled.write_vectors(words, files["vector_file"])
    else:
        files["reviews"] = ASSETS / "sample.jsonl"
    with files["reviews"].open("rb") as reviews, files["lines"].open("w", encoding="utf-8") as out:
        out.writelines(" ".join(json.loads(line)["text"].split()) + "\n" for line in reviews)
    (verdicts := folder / "verdicts.csv").write_text("term,polarity\nmesterlig,positive\n")
    return files | {"verdicts": verdicts, "folder": folder, "vectors": "wide" if words else "norec"}


def run(size, data, folder):
    """Yields the work, its seconds, and its gigabytes if they were measured."""
    os.environ.update(NORLEX_HOME=str(folder / "home"), NORLEX_MIRROR=str(data))
    with ProcessPoolExecutor(1) as pool:  # A command's peak memory starts at this process's.
        files = pool.submit(files_for, size, data, folder).result()
    for line in COMMANDS.strip().splitlines():
        if SIZES[size][1] or "vector_file" not in line:
            yield line, *measured([*NORLEX, *(word.format(**files) for word in line.split())])
    calls = subprocess.check_output([sys.executable, "-c", CALLS, files["vectors"]])
    for line in calls.splitlines():
        yield *json.loads(line), None
    yield from clicking.every_page(
        folder, f"lexicon=mine&corpus=reviews&vectors={files['vectors']}"
    )


def main(data, *sizes):
    (bare := Path(tempfile.mkdtemp(), "bare.py")).write_text(
        "import typer\napp = typer.Typer(rich_markup_mode=None)\napp.command()(lambda: 0)\napp()"
    )
    for what, command in ("a bare Typer", [sys.executable, bare]), ("norlex", NORLEX):
        seconds, _ = timed(lambda command=command: measured([*command, "--help"]), 15)
        print(f"| | {what} --help | {seconds:.3g} s | |")
    for size in sizes or SIZES:
        with tempfile.TemporaryDirectory() as folder:
            for what, seconds, memory in run(size, Path(data), Path(folder)):
                peak = f"{memory:.2f} GB" if memory else ""
                print(f"| {size} | {what} | {seconds:.3g} s | {peak} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
