"""The file that holds the Norwegian tagger: plain NumPy arrays in a zip archive."""

import zipfile
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.hashing import Index
from norlex_core.text.norwegian.tagger import Tagger
from norlex_core.text.norwegian.wordbook import Wordbook, shared_start


def save_tagger(tagger: Tagger, path: Path) -> None:
    """Write the tagger; the same tagger always gives the same bytes."""
    book, forms = tagger.book, tagger.book.forms.strings
    # The forms are sorted, so each is stored as what it adds to the start of the one before.
    shared = [shared_start(*pair) for pair in pairwise(["", *forms])]
    bokmaal, nynorsk = book.patterns.T
    arrays = {
        "shared": np.array(shared, np.uint8),
        "rests": _pack(form[length:] for form, length in zip(forms, shared, strict=True)),
        "endings": _pack(book.endings.strings),
        "bokmaal_patterns": _narrow(bokmaal),
        "nynorsk_patterns": _narrow(nynorsk ^ bokmaal),  # Mostly the same, so mostly zero.
        "nynorsk_votes": book.nynorsk_votes,
        "is_head": book.is_head,
        "levels": book.levels,
        "edit_ids": _narrow(book.edit_ids),
        "cuts": np.array([cut for cut, _ in book.edits], np.uint8),
        "additions": _pack(addition for _, addition in book.edits),
        "cues": _pack(tagger.cues.strings),
        "weights": tagger.weights,
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")  # Undated, unlike those of `np.savez`.
            member.compress_type = zipfile.ZIP_LZMA
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)


def load_tagger(path: Path) -> Tagger:
    """Read what `save_tagger` wrote."""
    with np.load(path, allow_pickle=False) as archive:
        arrays = dict(archive)
    form = ""
    parts = zip(arrays["shared"].tolist(), _unpack(arrays["rests"]), strict=True)
    forms = [form := form[:length] + rest for length, rest in parts]
    bokmaal = arrays["bokmaal_patterns"].astype(np.int32)
    book = Wordbook(
        forms=Index(forms),
        endings=Index(_unpack(arrays["endings"])),
        patterns=np.column_stack([bokmaal, bokmaal ^ arrays["nynorsk_patterns"].astype(np.int32)]),
        nynorsk_votes=arrays["nynorsk_votes"],
        is_head=arrays["is_head"],
        levels=arrays["levels"],
        edit_ids=arrays["edit_ids"].astype(np.int32),
        edits=list(zip(arrays["cuts"].tolist(), _unpack(arrays["additions"]), strict=True)),
    )
    return Tagger(book, Index(_unpack(arrays["cues"])), arrays["weights"])


def _narrow(numbers: NDArray[np.int32]) -> NDArray[Any]:
    return numbers.astype(np.min_scalar_type(numbers.max()))


def _pack(strings: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def _unpack(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
