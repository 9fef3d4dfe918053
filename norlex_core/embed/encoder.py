"""Word vectors from a multilingual sentence encoder, alone or joined with another model's.

The encoder meets each word in a frame such as "It is …", which tells it the word's language. It
sees no text and no label, so the words may come from every split.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.provenance import inherited, records_as_json
from norlex_core.progress import Progress
from norlex_core.settings import About
from norlex_core.vectors import Vectors

Matrix = NDArray[np.float32]
MostWords = Annotated[int, About("Most words", "The most frequent are encoded.", 1, 1_000_000)]


class Encoder(Protocol):
    name: str

    def frame(self, language: str) -> str:
        """Such as "It is {}", or else `BARE`."""

    def encode(self, texts: Sequence[str], progress: Progress) -> Matrix: ...


BARE = "{}"


class Encoding(NamedTuple):
    dimensions: Annotated[int, About("Dimensions", "", 2, 1000)] = 100
    max_words: MostWords = 50_000


def encode_corpus(
    corpus: Corpus,
    model: Encoder,
    join: Vectors | None,
    name: str,
    settings: Encoding,
    progress: Progress,
) -> Vectors:
    language, words = corpus.language, vocabulary_of(corpus)[: settings.max_words]
    if join:
        check_same_language(corpus, join)
    matrix = word_matrix(words, model.frame(language), model, join, settings.dimensions, progress)
    origin = {
        "method": "encoder",
        "model": model.name,
        "corpus": corpus.name,
        "settings": settings._asdict(),
        "learned_from": records_as_json(inherited(join)),
        "remarks": list(remarks_on(model, language)),
    }
    return Vectors.of(name, words, matrix, language, origin | ({"join": join.name} if join else {}))


def word_matrix(
    words: list[str],
    frame: str,
    model: Encoder,
    join: Vectors | None,
    dimensions: int,
    progress: Progress,
) -> Matrix:
    """The two models count alike. A word that `join` lacks has only the encoder's half."""
    matrix = to_unit(model.encode([frame.format(word) for word in words], progress))
    is_enough = len(words) > dimensions  # A few words would be centred into opposites.
    if is_enough:
        matrix = to_unit(matrix - matrix.mean(axis=0))
    if join:
        rows = np.array([join.rows.get(word, -1) for word in words])
        matrix = np.hstack([np.where(rows[:, None] >= 0, join.unit[rows], 0), matrix])
    if is_enough:
        matrix -= matrix.mean(axis=0)
        _, components = np.linalg.eigh(matrix.T @ matrix)  # The largest come last.
        matrix = matrix @ components[:, ::-1][:, :dimensions]
    return matrix


def vocabulary_of(corpus: Corpus) -> list[str]:
    """The lemmas that start with a letter, the most frequent first."""
    counts: Counter[str] = Counter()
    totals = corpus.index.totals.tolist()
    for lemma, total in zip(corpus.index.tokens.readings.lemmas, totals, strict=True):
        if lemma[:1].isalpha():
            counts[lemma] += total
    if not counts:
        raise NorLexError(f"The corpus {corpus.name!r} has no words.")
    return [lemma for lemma, _ in counts.most_common()]


def remarks_on(model: Encoder, *languages: str) -> tuple[str, ...]:
    return tuple(
        f"NorLex's usual encoder was not trained on the language {language!r}, so check the words "
        "with care, or choose a model that was."
        for language in dict.fromkeys(languages)
        if model.frame(language) == BARE
    )


def to_unit(matrix: Matrix) -> Matrix:
    return matrix / (np.linalg.norm(matrix, axis=1, keepdims=True) + 1e-9)
