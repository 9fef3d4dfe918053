"""Corpora from tables, and from NoReC's and NoReC_sentence's folders and archives."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from norlex_core.corpus import SPLITS, Corpus, Document
from norlex_core.entries import SIGNS
from norlex_core.errors import NorLexError
from norlex_core.formats import files, tables, words
from norlex_core.formats.tables import Columns, Row
from norlex_core.progress import Progress, silent, stage

COLUMNS = Columns(
    {
        "text": "text tekst review anmeldelse melding review_text sentence setning content "
        "innhold body comment kommentar document",
        "rating": "rating terningkast karakter stars stjerner score vurdering poeng",
        "label": "label sentiment polarity polaritet class klasse etikett",
        "id": "id sent_id doc_id review_id",
        "split": "split set subset partition splitt",
        "category": "category kategori domain genre sjanger",
        "date": "date dato",
    }
)


def read_corpus(
    path: Path, name: str = "", language: str = "no", progress: Progress = silent
) -> Corpus:
    documents = read_documents(path, stage(progress, 0, 0.2))
    return Corpus.of(name or files.stem(path), documents, language, stage(progress, 0.2, 1))


def read_documents(path: Path, progress: Progress = silent) -> list[Document]:
    progress(0, f"Reading {path.name}")
    if files.is_collection(path):
        documents = _from_collection(path, progress)
    else:
        documents = _from_rows(_table_rows(files.read_text(path), path.name))
    if not any(document.text for document in documents):
        raise NorLexError(f"{path.name} holds no documents.")
    return documents


def _table_rows(text: str, file: str) -> Iterable[Row]:
    if tables.is_json(text):
        return tables.json_rows(text, file, COLUMNS)
    rows = tables.delimited_rows(text, file, COLUMNS)
    if rows is None:
        raise COLUMNS.lacking(file, tables.first_cells(text))
    return rows


def _from_rows(table: Iterable[Row]) -> list[Document]:
    rows = list(table)
    numbers = {tables.number(label) for label in {row.cells["label"] for row in rows}} - {None}
    has_splits = any(row.cells["split"] for row in rows)
    # Numbers under "label" are sides if they can be, with 0 negative unless there is a −1.
    are_ratings, zero = not numbers <= {-1, 0, 1}, 0 if -1 in numbers else -1
    documents = []
    for row in rows:
        cells = row.cells
        rating, label = cells["rating"], cells["label"]
        if are_ratings and tables.number(label) is not None:
            rating, label = label, ""
        split = words.SPLITS.get(cells["split"].lower(), "")
        if has_splits and not split:
            raise row.error(f"the split is {cells['split']!r}, not one of {', '.join(SPLITS)}.")
        if rating and tables.number(rating) is None:
            raise row.error(f"the rating {rating[:40]!r} is not a number.")
        documents.append(
            Document(
                cells["text"],
                cells["id"],
                tables.number(rating),
                _side(row, label, zero),
                split,
                cells["category"],
                cells["date"],
            )
        )
    return documents


def _side(row: Row, label: str, zero: int) -> int:
    if not label:
        return 0
    if (value := tables.number(label)) is not None:
        return int(value) or zero
    if label.lower() not in words.POLARITIES:
        raise row.error(f"the label {label[:40]!r} is not positive, negative, neutral or a number.")
    return SIGNS[words.POLARITIES[label.lower()]]


def _from_collection(path: Path, progress: Progress) -> list[Document]:
    def wanted(file: PurePosixPath) -> bool:
        is_review = file.suffix == ".txt" and file.parent.name in SPLITS
        return is_review or (file.suffix == ".json" and file.stem in (*SPLITS, "metadata"))

    reviews: dict[PurePosixPath, bytes] = {}
    sentence_sets: dict[str, dict[str, bytes]] = defaultdict(dict)
    metadata = None
    for file, data in files.members(path, wanted, progress):
        if file.suffix == ".txt":
            reviews[file] = data
        elif file.stem == "metadata":
            metadata = data
        else:
            sentence_sets[file.parent.name][file.stem] = data

    if reviews and metadata is not None:
        return _norec(reviews, metadata)
    if "binary" in sentence_sets or len(sentence_sets) == 1:
        return _sentences(sentence_sets.get("binary") or sentence_sets.popitem()[1])
    lacking = "It has reviews, but no metadata.json with their ratings. " if reviews else ""
    raise NorLexError(
        f"{path.name} is not a corpus. {lacking}NoReC has train, dev and test folders of .txt "
        "files beside metadata.json, and NoReC_sentence has binary/train.json."
    )


def _norec(reviews: dict[PurePosixPath, bytes], metadata: bytes) -> list[Document]:
    name = "metadata.json"
    try:
        details = json.loads(metadata)
        documents = []
        for file in sorted(reviews, key=lambda file: file.name):
            name = file.name
            documents.append(_review(file, reviews[file], details.get(file.stem, {})))
    except (ValueError, TypeError, AttributeError) as error:
        raise NorLexError(f"{name} or its metadata is not as in NoReC: {error}.") from error
    return documents


def _review(file: PurePosixPath, data: bytes, details: dict[str, Any]) -> Document:
    rating = details.get("rating")
    date = "-".join(
        f"{details[part]:0>2}" for part in ("year", "month", "day") if details.get(part)
    )
    return Document(
        data.decode().strip(),  # NoReC is UTF-8.
        file.stem,
        None if rating is None else float(rating),
        split=file.parent.name,
        category=str(details.get("category", "")),
        date=date,
    )


def _sentences(splits: dict[str, bytes]) -> list[Document]:
    documents = []
    for split in filter(splits.__contains__, SPLITS):
        name = f"{split}.json"
        rows = tables.json_rows(files.decode(splits[split], name), name, COLUMNS)
        documents += [document._replace(split=split) for document in _from_rows(rows)]
    return documents
