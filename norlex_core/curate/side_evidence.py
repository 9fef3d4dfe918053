"""What the vectors, the corpus and the seeds say of a word's side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.induce.corpus_evidence import leanings_of
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.polarity_axis import Axis
from norlex_core.lexicon.entry import SIDES, SIGNS, Entry, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors

# What each adds to the log odds that a word is positive.
PER_AXIS, PER_LEAN, PER_SEED = 3, 5, 12


class SideEvidence(NamedTuple):
    """Each is 0 where there is nothing to go by."""

    axis: float  # Where its vector lies between the seeds, which are at ±1.
    lean: float  # In the corpus, as in `corpus_evidence`.
    z: float
    documents: int  # The rated or labelled ones that hold it.
    seed: int  # Its sign among the built-in seeds.

    @property
    def log_odds(self) -> float:
        return PER_AXIS * self.axis + PER_LEAN * self.lean + PER_SEED * self.seed

    def __str__(self) -> str:
        said = []
        if self.seed:
            said.append(f"it is a {polarity_of(self.seed)} seed")
        if self.axis:
            said.append(f"the vectors put it at {self.axis:+z.1f}")
        if self.documents:
            said.append(f"{self.documents:,} documents put it at z = {self.z:+z.1f}")
        return ", and ".join(said) or "nothing speaks for either"


def side_evidence(
    entries: Sequence[Entry],
    lexicon: Lexicon,
    vectors: Vectors,
    counts: WordCounts | None,
    seeds: Lexicon | None,
) -> list[SideEvidence]:
    """`seeds` are trusted words, which steady the axis where the lexicon is mostly noise."""
    trusted = seeds.on(*SIDES) if seeds is not None and seeds.language == lexicon.language else []
    axis = _axis(lexicon, vectors, trusted) if vectors.language == lexicon.language else None
    signs = {entry.term.text: SIGNS[entry.polarity] for entry in trusted}
    found = []
    for word in (entry.term.text.strip('"') for entry in entries):
        point = vectors.rows.get(word)
        along = float(axis.of(vectors.unit[point])) if axis and point is not None else 0.0
        lean, z, documents = 0.0, 0.0, 0
        if counts and (row := counts.rows.get(word)) is not None:
            corpus = leanings_of(counts)
            lean, z, documents = corpus.lean[row], corpus.z[row], int(corpus.documents[row])
        found.append(SideEvidence(along, lean, z, documents, signs.get(word, 0)))
    return found


def chances_of_error(against: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each entry's chance of being on the wrong side, from the log odds against its side.

    The same evidence counts for less in a list that is seldom wrong. So the list's share of errors
    is estimated along with the chances, starting from one error in ten entries.
    """
    share, chances, is_known = 0.1, against, against != 0
    for _ in range(50):
        chances = 1 / (1 + np.exp(-against) * (1 - share) / share)
        share = (chances[is_known].sum() + 1) / (is_known.sum() + 10)
    return chances


def _axis(lexicon: Lexicon, vectors: Vectors, trusted: list[Entry]) -> Axis | None:
    sided = lexicon.on(*SIDES)
    start = trusted or [entry for entry in sided if not entry.path]
    anchors = start + [entry for entry in sided if entry.term in lexicon.verdicts]
    known = {vectors.rows[e.term.text]: e for e in anchors if e.term.text in vectors.rows}
    return Axis.through(vectors, list(known), [SIGNS[entry.polarity] for entry in known.values()])
