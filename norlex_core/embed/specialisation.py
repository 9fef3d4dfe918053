"""Sentiment specialisation: one dimension of the vectors is given over to each word's lean.

    new = unit(unit((old − centre) · evening) + 3 · strength · tanh(lean / 4) · direction)

`direction` is the one in which the vectors vary least, and `evening` clears it. `evening` also
evens out the other directions a little, which finds more synonyms and so makes up for the ones
that the lean parts.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.embed.checks import check_number
from norlex_core.embed.examples import both_sides
from norlex_core.embed.lean import leans_of
from norlex_core.embed.vocabulary import MISSING, rows_of, sides_by_row
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited, records_as_json
from norlex_core.progress import Progress, silent, stage
from norlex_core.vectors import Vectors

METHOD = "specialisation"
REACH = 3.0  # The new coordinate's limit at strength 1, where the others together measure 1.
LEAN_SCALE = 4.0
EVENING = 0.2  # The power of the variance that is divided out; 0.5 would whiten.
SPREAD_WORDS = 100_000  # The most frequent words, whose spread stands for all.


class Specialisation(NamedTuple):
    strength: float = 1.0
    labels: str = "all"


DEFAULTS = Specialisation()


class Shift(NamedTuple):
    """The whole change from the parent: one number for each word, and one small linear map."""

    amounts: NDArray[np.float32]
    direction: NDArray[np.float32]
    centre: NDArray[np.float32]
    evening: NDArray[np.float32]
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
    check_specialisation(vectors, lexicon, corpora, settings)
    texts = [(corpus, both_sides(corpus, settings.labels)) for corpus in corpora]
    lean = leans_of(vectors, sides_by_row(vectors, lexicon), texts, stage(progress, 0.1, 0.95))
    amounts = settings.strength * REACH * np.tanh(lean / LEAN_SCALE)

    common = vectors.unit[:SPREAD_WORDS]
    variances, directions = np.linalg.eigh(np.cov(common.T))
    # With fewer words than dimensions, some directions have no variance to divide by.
    scales = np.maximum(variances, variances[-1] / 1000 + 1e-12) ** -EVENING
    scales[0] = 0
    evening = (directions * scales) @ directions.T
    own = [corpus.record_of(labelled.rows) for corpus, labelled in texts]
    origin = {
        "method": METHOD,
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
        evening.astype(np.float32),
        origin,
    )


def shifted(parent: Vectors, name: str, shift: Shift) -> Vectors:
    unit = parent.unit @ shift.evening
    unit -= shift.centre @ shift.evening
    _normalise(unit)
    for start in range(0, len(unit), SPREAD_WORDS):  # In parts, so a large matrix is held once.
        part = slice(start, start + SPREAD_WORDS)
        unit[part] += np.outer(shift.amounts[part], shift.direction)
    _normalise(unit)
    return Vectors(name, parent.words, unit, parent.lengths, parent.language, shift.origin)


def check_specialisation(
    vectors: Vectors, lexicon: Lexicon, corpora: Sequence[Corpus], settings: Specialisation
) -> None:
    check_number("The strength", settings.strength, 0.01, 4)
    check_same_language(lexicon, vectors)
    if vectors.unit.shape[1] < 2:
        raise NorLexError(f"The vectors {vectors.name!r} have one dimension, and none to spare.")
    sides = list(sides_by_row(vectors, lexicon).values())
    if not (1 in sides and -1 in sides):
        raise NorLexError(
            f"Specialising needs words of both sides. The vectors {vectors.name!r} have "
            f"{sides.count(1):,} positive and {sides.count(-1):,} negative words of "
            f"{lexicon.name!r}."
        )
    for corpus in corpora:
        check_same_language(corpus, vectors)
        both_sides(corpus, settings.labels)
        if (rows_of(vectors, corpus.index.tokens.readings.lemmas) == MISSING).all():
            raise NorLexError(f"The vectors {vectors.name!r} share no words with {corpus.name!r}.")


def _normalise(matrix: NDArray[np.float32]) -> None:
    matrix /= np.maximum(np.sqrt(np.einsum("ij,ij->i", matrix, matrix)), 1e-12)[:, None]
