"""Corpora in folders and archives: NoReC, texts sorted by label, and a table for each split."""

import json
import tempfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import conllu, files, tables, words
from norlex_core.formats.cells import as_text
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.tables import FILE, PLACE
from norlex_core.progress import Progress

Files = dict[PurePosixPath, bytes]
METADATA = "metadata.json"
_TEXTS = (".txt", conllu.ENDING)
_NESTED = "conllu.tar.gz"  # NoReC 1.0 keeps its reviews in an archive inside the archive.
_RATINGS = [str(rating) for rating in range(11)]


class Folder:
    """The files that make the corpus: either `texts` or `tables` is empty."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self.name, self.skipped = path.name, list[str]()
        found = dict(sorted(self._members(path, progress), key=lambda m: m[0].parts[::-1]))
        described = [file for file in found if file.name == METADATA]
        self.metadata = _metadata(found.pop(described[0])) if described else None
        self.texts = {file: found[file] for file in found if files.ending(file) in _TEXTS}
        self.tables = {file: found[file] for file in found if file not in self.texts}
        if any(files.ending(file) == conllu.ENDING for file in self.texts):
            self.texts = {f: data for f, data in self.texts.items() if files.ending(f) != ".txt"}
        labelled = [file for file in self.texts if _place(file)[1]]
        if sorted_in := labelled or [file for file in self.texts if _place(file)[0]]:
            depth = min(len(file.parts) for file in sorted_in)  # Files above are about the corpus.
            self.texts = {f: data for f, data in self.texts.items() if len(f.parts) >= depth}
        if sorted_in or len(self.texts) > len(self.tables):
            self.tables = {}
        else:
            self.texts, self.tables = {}, self._one_set(self.tables)
        if self.metadata is None and not any(file.parent.name == "binary" for file in self.tables):
            self.skipped += [f.name for f in found if f not in self.texts and f not in self.tables]
        else:
            self.skipped = []  # The rest of NoReC's repositories is no news.
        if not self.texts and not self.tables:
            raise NorLexError(
                f"{self.name} is not a corpus: it has no .txt, .conllu or table files."
            )

    def text_rows(self, tagging: conllu.Tagging, decoder: Decoder) -> Iterator[dict[str, str]]:
        is_norec = all(f.parent.name in words.SPLITS and f.stem.isdecimal() for f in self.texts)
        if is_norec and self.texts and self.metadata is None:
            raise NorLexError(f"{self.name} has reviews, but no {METADATA} with their ratings.")
        # NoReC is UTF-8, and asking 43,000 times would take longer than all the rest.
        if is_norec and not decoder.encoding:
            decoder = Decoder("utf_8")
        is_by_line = all(words.side_in_name(f.name) and not _place(f)[1] for f in self.texts)
        is_by_line &= len(self.texts) <= 6  # A file for each side, and perhaps for each split.
        for file, data in self.texts.items():
            details, text = self._details(file), decoder.text(data, file.name)
            if files.ending(file) == conllu.ENDING:
                is_review = bool(details["rating"] or details["label"]) or is_norec
                known = details if is_review else {"split": split_of(file)}
                for row in tagging.rows(text, file.name, is_review):
                    yield row | {role: cell for role, cell in known.items() if cell}
            elif is_by_line:
                known = {"label": words.side_in_name(file.name) or "", "split": split_of(file)}
                for number, line in enumerate(map(str.strip, text.split("\n")), 1):
                    if line:
                        yield known | {FILE: file.name, PLACE: f"line {number}", "text": line}
            else:
                yield details | {FILE: self.name, PLACE: file.name, "text": text.strip()}

    def _details(self, file: PurePosixPath) -> dict[str, str]:
        split, label = _place(file)
        listed = (self.metadata or {}).get(file.stem, {})
        parts = [listed[part] for part in ("year", "month", "day") if listed.get(part)]
        is_category = self.metadata is None and len(file.parts) > 2 and not split and not label
        return {
            "id": file.stem,
            "rating": as_text(listed.get("rating")),
            "label": label,
            "split": split,
            "category": file.parent.name if is_category else as_text(listed.get("category")),
            "date": "-".join(f"{as_text(part):0>2}" for part in parts),
        }

    def _members(self, path: Path, progress: Progress) -> files.Members:
        def wanted(file: PurePosixPath) -> bool:
            is_data = file.name == _NESTED or files.ending(file) in (*_TEXTS, *tables.ENDINGS)
            is_about = file.stem.lower() in files.NOT_DATA
            if not is_data and not is_about:
                self.skipped.append(file.name)
            return is_data and not is_about

        total = 0
        for file, data in files.members(path, wanted, progress):
            if file.name == _NESTED:
                with tempfile.TemporaryDirectory() as scratch:
                    (inner := Path(scratch, _NESTED)).write_bytes(data)
                    found = list(
                        files.members(inner, lambda f: f.suffix == conllu.ENDING, progress)
                    )
            else:
                found = [(file, files.unpacked(data, file.name))]
            total += sum(len(data) for _, data in found)
            files.check_size(total, self.name)
            yield from found

    def _one_set(self, found: Files) -> Files:
        """One table, or one for each split or side. NoReC_sentence has several such sets."""
        found = {f: data for f, data in found.items() if f.parent.name == "binary"} or found
        parts = [f for f in found if split_of(f) or words.side_in_name(f.name)] or list(found)
        kinds = {(split_of(file), words.side_in_name(file.name)) for file in parts}
        if len(kinds) < len(parts):
            raise NorLexError(
                f"{self.name} has several tables that are not one corpus: "
                f"{', '.join(map(str, parts[:10]))}. Import one, or name them train, dev and test."
            )
        order = ["", *dict.fromkeys(words.SPLITS.values())]
        return {f: found[f] for f in sorted(parts, key=lambda f: order.index(split_of(f)))}


def split_of(file: PurePosixPath) -> str:
    return words.split_in_name(file.name) or _place(file)[0]


def _place(file: PurePosixPath) -> tuple[str, str]:
    """The split and the label that the two nearest folders stand for."""
    return _meaning(file.parts[-2:-4:-1])


@lru_cache(maxsize=1024)
def _meaning(folders: tuple[str, ...]) -> tuple[str, str]:
    names = list(map(words.key, folders))
    splits = [words.SPLITS[name] for name in names if name in words.SPLITS]
    labels = [words.side_of_heading(name) or name for name in names]
    labels = [label for label in labels if label in words.POLARITIES or label in _RATINGS]
    return splits[0] if splits else "", labels[0] if labels else ""


def _metadata(data: bytes) -> dict[str, dict[str, Any]]:
    try:
        listed = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise NorLexError(f"{METADATA} is not as in NoReC: {error}.") from error
    if not isinstance(listed, dict) or not all(isinstance(v, dict) for v in listed.values()):
        raise NorLexError(f"{METADATA} is not as in NoReC, which has an object for each id.")
    return listed
