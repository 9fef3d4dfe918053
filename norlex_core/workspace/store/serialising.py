"""Corpora, vectors, counts and sources as files and JSON. Nothing is pickled."""

import json
from collections.abc import Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from norlex_core.corpus import Corpus, Documents, FileTable
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.decision import ANY_CLASS, Decision
from norlex_core.lexicon.entry import Entry, Polarity
from norlex_core.lexicon.provenance import records_as_json, records_from_json
from norlex_core.lexicon.shifters import Shifters
from norlex_core.lexicon.source import Link, SeedsVersion, Source
from norlex_core.scoring.counting import counts_of
from norlex_core.scoring.index import Index, SortedWords
from norlex_core.text import Readings, Tokens, WordClass
from norlex_core.text.threads import in_threads
from norlex_core.vectors import Vectors

_SPARSE = ("data", "indices", "indptr")
_COUNT_TABLES = ("tokens", "content_tokens", "documents")
_COUNT_ARRAYS = (
    "classes",
    "content_classes",
    "categories",
    "ratings",
    "labels",
    "sizes",
    "fingerprints",
    "groups",
)


def save_documents(documents: Documents, folder: Path) -> None:
    import pyarrow.parquet as pq

    pq.write_table(documents.details, folder / "documents.parquet")
    _save_table(pa.record_batch({"text": documents.texts}), folder / "texts.arrow")
    if documents.file_table:
        _save_table(documents.file_table.cells, folder / "table.arrow")
        _save(folder, {"table_rows": documents.file_table.rows})
    fingerprints = documents.fingerprints(np.arange(len(documents)))
    _save(folder, {"neutral_rows": documents.neutral_rows, "fingerprints": fingerprints})


def save_tokens(tokens: Tokens, folder: Path) -> None:
    arrays = {
        "ids": tokens.ids,
        "opens_sentence": tokens.opens_sentence,
        "bounds": tokens.bounds,
        "classes": tokens.readings.classes,
        "forms": pack(tokens.readings.forms),
        "lemmas": pack(tokens.readings.lemmas),
    }
    words = SortedWords(tokens.readings.forms), SortedWords(tokens.readings.lemmas)
    form_order, lemma_order = in_threads(attrgetter("order"), words)
    _save(folder, arrays | {"form_order": form_order, "lemma_order": lemma_order})


def count_saved_tokens(folder: Path) -> None:
    stored = _load(folder)
    counts = counts_of(stored["ids"], stored["bounds"], len(stored["classes"]))
    _save(folder, {part: getattr(counts, part) for part in _SPARSE})


def load_corpus(folder: Path, name: str, language: str) -> Corpus:
    import pyarrow.parquet as pq

    stored = _load(folder)
    readings = Readings(unpack(stored["forms"]), unpack(stored["lemmas"]), stored["classes"])
    tokens = Tokens(readings, stored["ids"], stored["opens_sentence"], stored["bounds"])
    shape = len(tokens.bounds) - 1, len(readings)
    index = Index(
        language,
        tokens,
        csc_array(tuple(stored[part] for part in _SPARSE), shape),
        SortedWords(readings.forms, stored["form_order"]),
        SortedWords(readings.lemmas, stored["lemma_order"]),
    )
    table = None
    if "table_rows" in stored:
        table = FileTable(_mapped(folder / "table.arrow").read_all(), stored["table_rows"])
    with pq.ParquetFile(folder / "documents.parquet") as file:
        details = file.read()
    return Corpus(
        name,
        load_texts(folder),
        details,
        index=index,
        file_table=table,
        neutral_rows=stored.get("neutral_rows", np.zeros(0, np.intp)),
        known_fingerprints=stored.get("fingerprints"),
    )


def load_texts(folder: Path) -> pa.LargeStringArray:
    return _mapped(folder / "texts.arrow").get_batch(0)["text"]


def save_vectors(vectors: Vectors, folder: Path) -> None:
    _save(folder, {"words": pack(vectors.words), "unit": vectors.unit, "lengths": vectors.lengths})
    if vectors.snapshots is not None:
        _save(folder, {"snapshots": vectors.snapshots})


def load_vectors(folder: Path, name: str, language: str, origin: Mapping[str, Any]) -> Vectors:
    stored = _load(folder)
    words, snapshots = unpack(stored["words"]), stored.get("snapshots")
    return Vectors(name, words, stored["unit"], stored["lengths"], language, origin, snapshots)


def counts_as_arrays(counts: WordCounts) -> dict[str, Any]:
    return {
        "words": pack(counts.words),
        **{name: getattr(counts, name) for name in _COUNT_ARRAYS},
        **{
            f"{table}_{part}": getattr(getattr(counts, table), part)
            for table in _COUNT_TABLES
            for part in _SPARSE
        },
    }


def load_counts(path: Path, name: str, language: str) -> WordCounts:
    with np.load(path) as stored:
        words = unpack(stored["words"])
        shape = len(words), len(stored["sizes"])
        fields = {field: stored[field] for field in _COUNT_ARRAYS} | {
            table: csr_array(tuple(stored[f"{table}_{part}"] for part in _SPARSE), shape)
            for table in _COUNT_TABLES
        }
    return WordCounts(name, language, words, **fields)


def source_as_json(source: Source) -> str:
    fields = "name", "method", "entries", "links", "iterations", "remarks", "word_classes"
    stored = {field: getattr(source, field) for field in fields}
    if source.magnitudes:  # Version 1 of bundles has no such field.
        stored["magnitudes"] = source.magnitudes
    return json.dumps(stored | {"settings": _settings_as_json(source)}, ensure_ascii=False)


def source_from_json(body: str) -> Source:
    stored = json.loads(body)
    polarities = {polarity.value: polarity for polarity in Polarity}
    stored["entries"] = tuple(
        Entry(
            spelling, polarities[side], size, word_class_of(number), gloss, note, by, (*path,), near
        )
        for spelling, side, size, number, gloss, note, by, path, near in stored["entries"]
    )
    stored["links"] = tuple(Link(polarities[side], *rest) for side, *rest in stored["links"])
    stored["word_classes"] = {word: WordClass(n) for word, n in stored["word_classes"].items()}
    stored["remarks"] = tuple(stored["remarks"])
    return Source(**stored | _fields_in(stored["settings"]))


def _settings_as_json(source: Source) -> dict[str, Any]:
    """What a source was made from, and what it brings, is stored among its method's settings."""
    more = {
        "seeds": source.seeds or None,
        "vectors": source.vectors or None,
        "learned_from": records_as_json(source.learned_from) or None,
        "baseline": source.baseline,
        "shifters": source.shifters.as_json() if source.shifters else None,
        "seeds_identity": source.follows.identity if source.follows else None,
        "seeds_digest": source.follows.digest if source.follows else None,
    }
    return {**source.settings, **{name: value for name, value in more.items() if value is not None}}


def _fields_in(stored: dict[str, Any]) -> dict[str, Any]:
    settings = dict(stored)
    identity, digest = settings.pop("seeds_identity", None), settings.pop("seeds_digest", None)
    shifters, baseline = settings.pop("shifters", None), settings.pop("baseline", None)
    return {
        "seeds": settings.pop("seeds", ""),
        "vectors": settings.pop("vectors", ""),
        "learned_from": records_from_json(settings.pop("learned_from", [])),
        "baseline": None if baseline is None else float(baseline),
        "shifters": Shifters.of(**shifters) if shifters else None,
        "follows": SeedsVersion(identity, digest) if digest else None,
        "settings": settings,
    }


def decision_from_cells(cells: Sequence[Any]) -> Decision:
    stored = Decision(*cells)
    return stored._replace(
        polarity=Polarity(stored.polarity) if stored.polarity else None,
        word_class=word_class_of(stored.word_class),
        settles=bool(stored.settles),
        is_blind=bool(stored.is_blind),
        is_merged=bool(stored.is_merged),
        new_class=ANY_CLASS if stored.new_class == ANY_CLASS else word_class_of(stored.new_class),
    )


def word_class_of(number: int | None) -> WordClass | None:
    return None if number is None else WordClass(number)


def pack(words: list[str]) -> NDArray[np.uint8]:
    """No word holds a line break, and splitting one text is the fastest way to get a list back."""
    return np.frombuffer("\n".join([*words, ""]).encode(), np.uint8)


def unpack(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def _save_table(table: pa.Table | pa.RecordBatch, path: Path) -> None:
    options = pa.ipc.IpcWriteOptions(unify_dictionaries=True)
    with pa.ipc.new_file(str(path), table.schema, options=options) as writer:
        writer.write(table)


def _mapped(path: Path) -> pa.RecordBatchFileReader:
    return pa.ipc.open_file(pa.memory_map(str(path)))


def _save(folder: Path, arrays: dict[str, Any]) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)


def _load(folder: Path) -> dict[str, Any]:
    return {file.stem: np.asarray(np.load(file, "r")) for file in folder.glob("*.npy")}
