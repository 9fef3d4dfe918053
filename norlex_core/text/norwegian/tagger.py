"""Chooses each Norwegian token's reading with a linear model of it and its four neighbours.

The weights are integers, so no rounding can make a text's result depend on its batch.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.features import (
    OFFSETS,
    Kinds,
    Shape,
    describe,
    neighbours,
    sort_into_kinds,
)
from norlex_core.text.norwegian.lookup import Source
from norlex_core.text.norwegian.wordbook import PARTICIPLE, Wordbook, apply_edit
from norlex_core.text.stream import Stream, distinct, numbered, replace, unique
from norlex_core.text.threads import in_slices, in_threads
from norlex_core.text.tokens import Readings, Tokens, WordClass

# The labels are the classes of words, and two that differ from a class only in their lemma.
PASSIVE = PARTICIPLE
GENITIVE_NAME = 7
LABELS = 8
_CLASS_OF_LABEL = np.array([*range(PASSIVE), WordClass.ADJECTIVE, WordClass.NAME], np.uint8)
_COLUMN_OF_LABEL = np.array([*range(GENITIVE_NAME), WordClass.NAME])
WEIGHT_SCALE = 64  # A weight of this size multiplies the odds by e.
_ADJECTIVE_BONUS = 48
_KINDS_PER_BLOCK = 1 << 12
_FORBIDDEN = -10_000


@dataclass(frozen=True)
class Tagger:
    """All that is learned about Norwegian."""

    book: Wordbook
    cues: dict[str, int]  # The words and tails that are common enough to have weights of their own.
    weights: NDArray[np.int16]  # By feature value, offset and label.

    def tag(self, stream: Stream) -> Tokens:
        """Give every token its lemma and class."""
        kinds = sort_into_kinds(stream, self.book)
        # What each kind adds to each label from each offset. The last kind is a sentence's edge.
        scores = np.empty((len(OFFSETS), len(kinds.form_ids) + 1, LABELS), np.int16)
        scores[:, -1] = self.weights[0]

        def score(part: slice) -> None:
            scores[:, :-1][:, part] = self._scores(kinds, part).swapaxes(0, 1)

        def label(bounds: NDArray[np.int64]) -> None:
            block = slice(bounds[0], bounds[-1])
            around = neighbours(kinds.ids[block], stream.opens_sentence[block])
            total = np.zeros((len(around[0]), LABELS), np.int16)
            for by_kind, ids in zip(scores, around, strict=True):
                total += by_kind.take(ids, axis=0)
            keys[block] = keys[block] * LABELS + total.argmax(axis=1)

        in_slices(score, len(kinds.form_ids), _KINDS_PER_BLOCK)
        keys = kinds.ids  # Reused, as it is the largest array.
        in_threads(label, stream.blocks())
        used = distinct(keys, len(kinds.form_ids) * LABELS)
        readings, merged = self._readings(kinds, *np.divmod(used, LABELS))
        replace(keys, used, merged)
        return Tokens(readings, keys, stream.opens_sentence, stream.bounds)

    def _scores(self, kinds: Kinds, part: slice) -> NDArray[np.int16]:
        values = describe(kinds, part, self.book, self.cues)
        scores = np.add.reduce(self.weights.take(values, axis=0), dtype=np.int16)
        own, forms = scores[:, OFFSETS.index(0)], kinds.form_ids[part]
        # Reviews use `dyr`, `lys` and `slapp` as adjectives more often than the treebanks' news.
        patterns = self.book.patterns[kinds.found.rows[forms], kinds.standards[part]]
        own[:, WordClass.ADJECTIVE][self.book.is_homograph[patterns]] += _ADJECTIVE_BONUS
        # The treebanks have a few names in lower case, but reviews have far more English words.
        is_plain = kinds.shapes[part] == Shape.PLAIN
        own[:, WordClass.NAME][is_plain] = own[:, GENITIVE_NAME][is_plain] = _FORBIDDEN
        own[kinds.found.sources[forms] >= Source.FACE, 1:] = _FORBIDDEN
        return scores

    def _readings(
        self, kinds: Kinds, which: NDArray[np.intp], labels: NDArray[np.intp]
    ) -> tuple[Readings, NDArray[np.intp]]:
        """The distinct readings of some labelled kinds, and each one's place among them."""
        forms = kinds.form_ids[which]
        sources, columns = kinds.found.sources[forms], _COLUMN_OF_LABEL[labels]
        edits, drops_s = self.book.choose_edits(kinds.found, forms, kinds.standards[which], columns)
        for owner in (labels == GENITIVE_NAME).nonzero()[0].tolist():
            drops_s[owner] = _may_be_genitive(kinds.forms[forms[owner]])
        classes = _CLASS_OF_LABEL[labels]
        classes[sources == Source.PUNCTUATION] = WordClass.PUNCTUATION
        edits[sources >= Source.NUMBER] = 0

        sizes = len(kinds.forms) + 1, len(self.book.cuts), 2, LABELS
        keys = np.ravel_multi_index((forms, edits, drops_s, classes), sizes)
        used = unique(keys)
        form_ids, edit_ids, extra_cuts, class_ids = np.unravel_index(used, sizes)
        spelled, additions = [kinds.forms[form] for form in form_ids.tolist()], self.book.additions
        cuts = self.book.cuts[edit_ids] + extra_cuts
        lemmas = [
            apply_edit(form, cut, additions[edit]) if cut or edit else form
            for form, cut, edit in zip(spelled, cuts.tolist(), edit_ids.tolist(), strict=True)
        ]
        return Readings(spelled, lemmas, class_ids.astype(np.uint8)), used.searchsorted(keys)


def load_tagger(path: Path) -> Tagger:
    """The forms are sorted, and each is stored as what it adds to the start of the one before."""
    with np.load(path, allow_pickle=False) as archive:
        arrays = dict(archive)
    form = ""
    parts = zip(arrays["shared"].tolist(), _unpack(arrays["rests"]), strict=True)
    forms = [form := form[:length] + rest for length, rest in parts]
    bokmaal = arrays["bokmaal_patterns"].astype(np.int32)
    book = Wordbook(
        forms=numbered(forms),
        endings=numbered(_unpack(arrays["endings"]), len(forms) + 1),
        patterns=np.column_stack([bokmaal, bokmaal ^ arrays["nynorsk_patterns"].astype(np.int32)]),
        nynorsk_votes=arrays["nynorsk_votes"],
        is_head=arrays["is_head"].tobytes(),
        levels=arrays["levels"],
        edit_ids=arrays["edit_ids"].astype(np.int32),
        cuts=arrays["cuts"],
        additions=_unpack(arrays["additions"]),
    )
    return Tagger(book, numbered(_unpack(arrays["cues"])), arrays["weights"])


def _unpack(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")


def _may_be_genitive(form: str) -> bool:
    return len(form) > 2 and form[-1] == "s" and form[-2].isalnum() and form[-2] != "s"
