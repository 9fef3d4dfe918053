"""Sentiment specialisation: one dimension of the vectors is given over to each word's valence.

    new = unit(unit((old − centre) · whitening) + 3 · strength · tanh(valence / 4) · direction)

`direction` is the one in which the vectors vary least, and `whitening` sets it to zero. It also
makes the variances of the other directions more alike. That raises the synonym precision by about
as much as the valence lowers it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.embed.training_texts import Labels, both_sides
from norlex_core.embed.valence import valences_of
from norlex_core.embed.vocabulary import sides_by_row
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited, records_as_json
from norlex_core.progress import Progress, silent, stage
from norlex_core.settings import About, checked
from norlex_core.vectors import Vectors

REACH = 3.0  # The new coordinate's limit at strength 1, where the others together measure 1.
VALENCE_SCALE = 4.0
WHITENING = 0.2  # The power of the variance that is divided out; 0.5 would whiten fully.
SPREAD_WORDS = 100_000  # The most frequent words, whose spread stands for all.


class Specialisation(NamedTuple):
    strength: Annotated[float, About("Strength", "How far words move.", 0.01, 4)] = 1.0
    labels: Labels = "all"


DEFAULTS = Specialisation()


class Shift(NamedTuple):
    """The whole change from the parent: one number for each word, and one small linear map."""

    amounts: NDArray[np.float32]
    direction: NDArray[np.float32]
    centre: NDArray[np.float32]
    whitening: NDArray[np.float32]
    origin: Mapping[str, Any]


def specialise(
    vectors: Vectors,
    name: str,
    lexicon: Lexicon,
    corpora: Sequence[Corpus] = (),
    settings: Specialisation = DEFAULTS,
    progress: Progress = silent,
) -> Vectors:
    return shifted(vectors, name, learn_shift(vectors, lexicon, corpora, settings, progress))


def learn_shift(
    vectors: Vectors,
    lexicon: Lexicon,
    corpora: Sequence[Corpus] = (),
    settings: Specialisation = DEFAULTS,
    progress: Progress = silent,
) -> Shift:
    progress(0, "Looking up the lexicon")
    checked(settings)
    sides = _both_sides_of(lexicon, vectors)
    texts = [(corpus, both_sides(corpus, settings.labels)) for corpus in corpora]
    valence = valences_of(vectors, sides, texts, stage(progress, 0.1, 0.95))
    amounts = settings.strength * REACH * np.tanh(valence / VALENCE_SCALE)

    common = vectors.unit[:SPREAD_WORDS]
    variances, directions = np.linalg.eigh(np.cov(common.T))
    # With fewer words than dimensions, some directions have no variance to divide by.
    scales = np.maximum(variances, variances[-1] / 1000 + 1e-12) ** -WHITENING
    scales[0] = 0
    whitening = (directions * scales) @ directions.T
    own = [corpus.record_of(labelled.rows) for corpus, labelled in texts]
    origin = {
        "method": "specialisation",
        "parent": vectors.name,
        "lexicon": lexicon.name,
        "corpora": [corpus.name for corpus in corpora],
        "settings": settings._asdict(),
        "learned_from": records_as_json(inherited(*own, vectors, lexicon)),
    }
    return Shift(
        amounts.astype(np.float32),
        directions[:, 0].astype(np.float32),
        common.mean(axis=0),
        whitening.astype(np.float32),
        origin,
    )


def shifted(parent: Vectors, name: str, shift: Shift) -> Vectors:
    unit = parent.unit @ shift.whitening
    unit -= shift.centre @ shift.whitening
    _normalise(unit)
    for start in range(0, len(unit), SPREAD_WORDS):  # In parts, so a large matrix is held once.
        part = slice(start, start + SPREAD_WORDS)
        unit[part] += np.outer(shift.amounts[part], shift.direction)
    _normalise(unit)
    return Vectors(name, parent.words, unit, parent.lengths, parent.language, shift.origin)


def _both_sides_of(lexicon: Lexicon, vectors: Vectors) -> dict[int, int]:
    check_same_language(lexicon, vectors)
    if vectors.unit.shape[1] < 2:
        raise NorLexError(f"The vectors {vectors.name!r} have one dimension, and none to spare.")
    sides = sides_by_row(vectors, lexicon)
    counts = Counter(sides.values())
    if not (counts[1] and counts[-1]):
        raise NorLexError(
            f"Specialising needs words of both sides. The vectors {vectors.name!r} have "
            f"{counts[1]:,} positive and {counts[-1]:,} negative words of {lexicon.name!r}."
        )
    return sides


def _normalise(matrix: NDArray[np.float32]) -> None:
    matrix /= np.maximum(np.sqrt(np.einsum("ij,ij->i", matrix, matrix)), 1e-12)[:, None]
