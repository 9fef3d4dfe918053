"""Looks many words up in a vocabulary at once."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.entry import SIGNS, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.vectors import Vectors

MISSING = -1
Synonyms = Mapping[str, Sequence[str]]


def rows_of(vectors: Vectors, words: Sequence[str]) -> NDArray[np.intp]:
    """Each word's row as spelt, or else in any other case, or else MISSING."""
    wanted, known = pa.array(words, pa.large_string()), pa.array(vectors.words, pa.large_string())
    lower = pc.utf8_lower(known)
    rows = pc.index_in(pc.utf8_lower(wanted), lower)
    if not lower.equals(known):
        rows = pc.coalesce(pc.index_in(wanted, known), rows)
    return rows.fill_null(MISSING).to_numpy().astype(np.intp)


def shared_rows(vectors: Vectors, corpus: Corpus, lemmas: Sequence[str]) -> NDArray[np.intp]:
    """The rows of some lemmas of a corpus that the vectors are to learn from."""
    check_same_language(corpus, vectors)
    rows = rows_of(vectors, lemmas)
    if (rows == MISSING).all():
        raise NorLexError(f"The vectors {vectors.name!r} share no words with {corpus.name!r}.")
    return rows


def synonym_rows(
    vectors: Vectors, synonyms: Synonyms
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """The pairs of two different known words: the headword's number, its row, and the other's."""
    rows = rows_of(vectors, [*synonyms, *chain.from_iterable(synonyms.values())])
    numbers = np.repeat(np.arange(len(synonyms)), list(map(len, synonyms.values())))
    heads, others = rows[numbers], rows[len(synonyms) :]
    known = (heads != MISSING) & (others != MISSING) & (heads != others)
    return numbers[known], heads[known], others[known]


def sides_by_row(vectors: Vectors, lexicon: Lexicon) -> dict[int, int]:
    """+1, −1, or 0 for neutral. A row that the lexicon is in two minds about is left out."""
    verdicts: dict[int, set[Polarity]] = {}
    for entry, row in zip(lexicon, vectors.find_all([e.spelling for e in lexicon]), strict=True):
        if row is not None:
            verdicts.setdefault(row, set()).add(entry.polarity)
    agreed = {row: said.pop() for row, said in verdicts.items() if len(said) == 1}
    open_questions = (Polarity.CONFLICT, Polarity.UNSURE)
    return {row: SIGNS[said] for row, said in agreed.items() if said not in open_questions}
