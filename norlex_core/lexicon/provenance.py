"""Which documents a lexicon or a vector model has learned from.

A document is known by a fingerprint of its text, so it is found again under any corpus name, id
or split. Whatever is made from a lexicon or from vectors takes their records along.
"""

import string
import unicodedata
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Fingerprints = NDArray[np.uint64]

_SPACING = (string.whitespace + string.punctuation).encode()


class LearnedFrom(NamedTuple):
    """Some documents of one corpus."""

    corpus: str
    packed: str  # Their fingerprints, in base64.
    ids: tuple[str, ...] = ()  # Version 0.1.0 stored these instead.

    @classmethod
    def of(cls, corpus: str, fingerprints: Fingerprints) -> LearnedFrom:
        return cls(corpus, b64encode(np.unique(fingerprints).astype("<u8").tobytes()).decode())

    @property
    def fingerprints(self) -> Fingerprints:
        return np.frombuffer(b64decode(self.packed), "<u8")


class HasLearned(Protocol):
    @property
    def learned_from(self) -> tuple[LearnedFrom, ...]: ...


def fingerprint(text: str) -> int:
    """The same for copies that differ in spacing, punctuation or case, as exports often do."""
    letters = unicodedata.normalize("NFC", text).lower().encode(errors="replace")
    kept = letters.translate(None, _SPACING) or letters
    return int.from_bytes(blake2b(kept, digest_size=8).digest())


def inherited(*inputs: HasLearned | LearnedFrom | None) -> tuple[LearnedFrom, ...]:
    """The records for a result: its own, and those of the lexicons and vectors that went in."""
    by_corpus: dict[str, dict[LearnedFrom, None]] = defaultdict(dict)
    for one in inputs:
        if one is not None:
            for record in [one] if isinstance(one, LearnedFrom) else one.learned_from:
                by_corpus[record.corpus][record] = None
    return tuple(_joined(*records) for records in by_corpus.values())


def records_as_json(records: Iterable[LearnedFrom]) -> list[dict[str, Any]]:
    return [
        {"corpus": record.corpus, "fingerprints": record.packed, "documents": list(record.ids)}
        for record in records
    ]


def records_from_json(stored: list[Any] | Mapping[str, Any]) -> tuple[LearnedFrom, ...]:
    """Version 0.1.0 stored a CNN's one record without a list around it."""
    listed = stored if isinstance(stored, list) else [stored]
    return tuple(
        LearnedFrom(one["corpus"], one.get("fingerprints", ""), tuple(one["documents"]))
        for one in listed
    )


def _joined(first: LearnedFrom, *others: LearnedFrom) -> LearnedFrom:
    if not others:
        return first
    fingerprints = np.concatenate([record.fingerprints for record in (first, *others)])
    ids = dict.fromkeys(name for record in (first, *others) for name in record.ids)
    return LearnedFrom.of(first.corpus, fingerprints)._replace(ids=tuple(ids))
