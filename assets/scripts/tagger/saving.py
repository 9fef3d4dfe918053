"""Writes the file that `load_tagger` reads."""

import zipfile
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.scripts.tagger.edits import shared_start
from norlex_core.text.norwegian.tagger import Tagger


def save_tagger(tagger: Tagger, path: Path) -> None:
    """Write the tagger; the same tagger always gives the same bytes."""
    book, forms = tagger.book, list(tagger.book.forms)
    # The forms are sorted, so each is stored as what it adds to the start of the one before.
    shared = [shared_start(*pair) for pair in pairwise(["", *forms])]
    bokmaal, nynorsk = book.patterns.T
    arrays = {
        "shared": np.array(shared, np.uint8),
        "rests": _pack(form[length:] for form, length in zip(forms, shared, strict=True)),
        "endings": _pack(book.endings),
        "bokmaal_patterns": _narrow(bokmaal),
        "nynorsk_patterns": _narrow(nynorsk ^ bokmaal),  # Mostly the same, so mostly zero.
        "nynorsk_votes": book.nynorsk_votes,
        "is_head": np.frombuffer(book.is_head, np.bool_),
        "levels": book.levels,
        "edit_ids": _narrow(book.edit_ids),
        "cuts": book.cuts,
        "additions": _pack(book.additions),
        "cues": _pack(tagger.cues),
        "weights": tagger.weights,
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")  # Undated, unlike those of `np.savez`.
            member.compress_type = zipfile.ZIP_LZMA
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)


def _narrow(numbers: NDArray[np.int32]) -> NDArray[Any]:
    return numbers.astype(np.min_scalar_type(numbers.max()))


def _pack(strings: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(strings).encode(), np.uint8)
