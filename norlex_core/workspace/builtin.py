"""The data that ships with NorLex, so that every page works with no network."""

import csv
import json
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.formats.table_writers import unguard
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.provenance import LearnedFrom, records_as_json, records_from_json
from norlex_core.lexicon.term import term_of
from norlex_core.paths import ASSETS
from norlex_core.text import stop_words
from norlex_core.vectors import Vectors
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.serialising import load_counts, unpack

SEEDS = "seeds"
SEEDS_BY_LANGUAGE = {"no": SEEDS, "en": "seeds-en"}
NORLEX_NO = "norlex-no"
NORLEX_REVIEWS = "norlex-reviews"
SAMPLE = "sample"
NOREC = "norec"  # The parent of new models, and what the papers' reproductions use.
DEFAULT_VECTORS = "norec-plus"  # For finding words.
TUNED = "norec-tuned"
CNN = "norec-cnn"
COUNTS = "norec-counts"
SYNONYMS, ANALOGIES = "norwegian-synonyms", "norwegian-analogies"  # These are downloaded.
ILLUSTRATION = "The sample is model-written, so its scores are an illustration only."


@cache
def items(kind: Kind) -> dict[str, Item]:
    listed = {} if kind == Kind.TEST_SET else json.loads((ASSETS / f"{kind}.json").read_bytes())
    return {name: Item(kind, name, details) for name, details in listed.items()}


@cache
def lexicon(name: str) -> Lexicon:
    read = lexicon_in(ASSETS / f"{name}.tsv")
    source = replace(read.sources[0], name=name, method="built-in", learned_from=learned_from(name))
    return lexicon_of(source, read.language)


@cache
def glosses() -> dict[str, str]:
    """English for the Norwegian words that any built-in lexicon explains."""
    found: dict[str, str] = {}
    for name in items(Kind.LEXICON):  # Loading them as lexicons would hold up the first page.
        with (ASSETS / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            rows = (row for row in csv.DictReader(file, delimiter="\t") if row.get("gloss"))
            found |= {term_of(unguard(row["term"])).text: unguard(row["gloss"]) for row in rows}
    return found


@cache
def corpus(name: str) -> Corpus:
    return replace(read_corpus(ASSETS / f"{name}.jsonl"), is_illustration=True)


@cache
def vectors(name: str) -> Vectors:
    """A specialised or fine-tuned model is stored as its difference from the parent."""
    origin = items(Kind.VECTORS)[name].details["origin"] | {
        "learned_from": records_as_json(learned_from(name))
    }
    with np.load(ASSETS / f"{name}.npz") as stored:
        if origin["method"] == "cnn":
            parent, matrix = vectors(origin["parent"]), stored["shift"] * stored["scale"]
            matrix = (parent.unit + matrix) * parent.lengths[:, None]
            model = Vectors.of(name, parent.words, matrix, origin=origin)
            return replace(model, snapshots=stored["steps"].cumsum(axis=0, dtype=np.int8))
        if "parent" in origin:
            from norlex_core.embed.specialisation import Shift, shifted

            arrays = {field: stored[field].astype(np.float32) for field in stored}
            return shifted(vectors(origin["parent"]), name, Shift(**arrays, origin=origin))
        words, matrix = unpack(stored["words"]), stored["vectors"].astype(np.float32)
        matrix *= stored.get("scale", 1)
    return Vectors.of(name, words, matrix, origin=origin)


@cache
def neutral_words() -> frozenset[str]:
    """Norwegian words that were judged to carry no sentiment, and function words."""
    return stop_words().union((ASSETS / "neutral-words.txt").read_text("utf-8").splitlines())


@cache
def counts() -> WordCounts:
    return load_counts(ASSETS / f"{COUNTS}.npz", COUNTS, "no")


def learned_from(name: str) -> tuple[LearnedFrom, ...]:
    """The records are large and shared, so they have a file of their own."""
    return records_from_json([record for record in records() if name in record["by"]])


@cache
def records() -> list[Any]:
    return json.loads((ASSETS / "learned-from.json").read_bytes())
