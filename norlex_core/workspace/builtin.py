"""The data that ships with NorLex, so that every page works with no network."""

import json
from dataclasses import replace
from functools import cache

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.counts import WordCounts
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.lexicon import Lexicon, lexicon_of
from norlex_core.paths import ASSETS
from norlex_core.vectors import Vectors
from norlex_core.workspace.catalogue import Item, Kind
from norlex_core.workspace.storage import load_counts, unpack

SEEDS = "seeds"
SAMPLE = "sample"
VECTORS = "norec"
TUNED = "norec-tuned"
COUNTS = "norec-counts"
ILLUSTRATION = "The sample is model-written, so its scores are an illustration only."


@cache
def items(kind: Kind) -> dict[str, Item]:
    listed = {} if kind == Kind.TEST_SET else json.loads((ASSETS / f"{kind}.json").read_bytes())
    return {name: Item(kind, name, details) for name, details in listed.items()}


@cache
def lexicon(name: str) -> Lexicon:
    source = read_lexicon(ASSETS / f"{name}.tsv")
    settings = {**source.settings, **items(Kind.LEXICON)[name].details}
    return lexicon_of(
        replace(source, name=name, method="built-in", settings=settings),
        settings.get("language", "no"),
    )


@cache
def glosses() -> dict[str, str]:
    """English for the Norwegian words that any built-in lexicon explains."""
    entries = (entry for name in items(Kind.LEXICON) for entry in lexicon(name) if entry.gloss)
    return {entry.term.text: entry.gloss for entry in entries}


@cache
def corpus(name: str) -> Corpus:
    return replace(read_corpus(ASSETS / f"{name}.jsonl"), is_illustration=True)


@cache
def vectors(name: str) -> Vectors:
    """A specialised model is stored as its difference from the parent."""
    origin = items(Kind.VECTORS)[name].details["origin"]
    with np.load(ASSETS / f"{name}.npz") as stored:
        if "parent" in origin:
            from norlex_core.embed.specialisation import Shift, shifted

            arrays = {field: stored[field].astype(np.float32) for field in stored}
            return shifted(vectors(origin["parent"]), name, Shift(**arrays, origin=origin))
        words, matrix = unpack(stored["words"]), stored["vectors"].astype(np.float32)
    return Vectors.of(name, words, matrix, origin=origin)


@cache
def counts() -> WordCounts:
    return load_counts(ASSETS / f"{COUNTS}.npz", COUNTS, "no")
