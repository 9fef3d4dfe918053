"""python -m tests.benchmarks.vector_models DATA: how far fine-tuning parts opposites.

DATA is a folder with norsentlex.tar.gz. `norec-cnn` was tuned on the even half of its words.
"""

import sys
from dataclasses import replace
from pathlib import Path

from norlex_core.embed.intrinsic import opposite_share
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.workspace import builtin

HALVES = {"even": 0, "odd": 1}


def main(data):
    gold, seeds = lexicon_in(data / "norsentlex.tar.gz"), builtin.lexicon(builtin.SEEDS)
    models = list(map(builtin.vectors, (builtin.NOREC, builtin.CNN)))
    counts = builtin.counts()
    for commonest in 1000, 2000, 5000, len(models[0]):
        common = set(models[0].words[:commonest])
        # Only the words that are asked about are limited. Their neighbours may be any.
        rare = tuple(entry for entry in gold if entry.spelling not in common)
        unasked = lexicon_of(replace(seeds.sources[0], entries=(*seeds, *rare)))
        for name, half in HALVES.items():
            found = (opposite_share(model, gold, counts, unasked, half) for model in models)
            shares = " to ".join(f"{one.share:.1%} of {one.neighbours}" for one in found)
            print(f"The {commonest:,} commonest words, {name} half: {shares}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
