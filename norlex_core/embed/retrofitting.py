"""Retrofitting (Faruqui et al. 2015): each word moves towards its listed synonyms.

On unit vectors, q = (d·q̂ + Σ neighbours' q) / 2d, where q̂ is the word's own first vector and d
counts its listed synonyms in the vocabulary.
"""

from typing import Annotated, NamedTuple
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from norlex_core.embed.vocabulary import Synonyms, synonym_rows
from norlex_core.errors import NorLexError
from norlex_core.lexicon.provenance import records_as_json
from norlex_core.progress import Progress, silent
from norlex_core.settings import About, checked
from norlex_core.vectors import Vectors


class Retrofitting(NamedTuple):
    iterations: Annotated[int, About("Iterations", "", 1, 100)] = 10
    hold_out: Annotated[
        float,
        About("Share to hold out", "Of the words. For the test set it starts at 0.2.", 0, 0.9),
    ] = 0.0


def retrofit(
    vectors: Vectors,
    synonyms: Synonyms,
    name: str,
    iterations: int = 10,
    hold_out: float = 0.0,
    source: str = "",
    progress: Progress = silent,
) -> Vectors:
    """`hold_out` is the share of words to leave to `held_out`. `source` names the synonyms."""
    settings = checked(Retrofitting(iterations, hold_out))
    _, heads, others = synonym_rows(vectors, synonyms)
    if hold_out:
        # Synonyms are mostly listed both ways, so a held-out word must go from both ends.
        is_held = np.zeros(len(vectors), np.bool_)
        listed = np.union1d(heads, others)
        is_held[listed] = [_is_held_out(vectors.words[row], hold_out) for row in listed.tolist()]
        kept = ~(is_held[heads] | is_held[others])
        heads, others = heads[kept], others[kept]
    if not len(heads):
        raise NorLexError(f"The vectors {vectors.name!r} have no pair of the listed synonyms.")

    rows, head_of = np.unique(heads, return_inverse=True)
    edges = csr_array(
        (np.ones(len(heads), np.float32), (head_of, others)), (len(rows), len(vectors))
    )
    degrees = np.diff(edges.indptr)
    edges.data[:] = np.repeat(1 / (2 * degrees), degrees)
    # Only headwords move, so the rest of the sum is the same in every iteration.
    between_heads, moved = edges[:, rows], vectors.unit[rows]
    fixed = moved / 2 + edges @ vectors.unit - between_heads @ moved
    for iteration in range(iterations):
        progress(iteration / iterations, f"Iteration {iteration + 1} of {iterations}")
        moved = between_heads @ moved
        moved += fixed

    lengths = np.sqrt(np.einsum("ij,ij->i", moved, moved))[:, None]
    unit = np.array(vectors.unit)
    # Exact opposites cancel, and such a word stays where it was.
    unit[rows] = np.divide(moved, lengths, out=unit[rows], where=lengths > 0)
    origin = {
        "method": "retrofitting",
        "parent": vectors.name,
        "synonyms": source,
        "settings": settings._asdict(),
        "words_moved": len(rows),
        "pairs": edges.nnz,
        "learned_from": records_as_json(vectors.learned_from),
    }
    return Vectors(name, vectors.words, unit, vectors.lengths, vectors.language, origin)


def held_out(synonyms: Synonyms, share: float) -> Synonyms:
    """The headwords that `retrofit` never sees with that `hold_out`, to test any vectors on."""
    return {head: listed for head, listed in synonyms.items() if _is_held_out(head, share)}


def _is_held_out(word: str, share: float) -> bool:
    return crc32(word.lower().encode()) < share * 2**32
