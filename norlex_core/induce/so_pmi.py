"""SO-PMI (Turney and Littman 2003): PMI with the positive seeds minus PMI with the negative.

Two words occur together when they share a sentence, and each side's seeds count as one word:
SO(w) = log₂ (n(w, +) / n(+)) − log₂ (n(w, −) / n(−)). The word's own count cancels out.
"""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.induce.ranking import Size, strongest
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Source
from norlex_core.scoring.selection import parts_of, texts_among
from norlex_core.settings import About
from norlex_core.text import CONTENT_CLASSES, has_word_classes
from norlex_core.text.stream import numbering

METHOD = "so-pmi"
SMOOTHING = 2  # Sentences added to each word, and shared between the sides by their sizes.


class Association(NamedTuple):
    min_count: Annotated[int, About("Sentences shared with a seed", low=1)] = 5
    size: Size = 1000


def so_pmi(seeds: Lexicon, corpus: Corpus, settings: Association) -> Source:
    """From the training split, which needs no labels. The surest scores come first."""
    check_same_language(seeds, corpus)
    words, together, sizes = co_occurrences(seeds, corpus)
    smoothed = together + SMOOTHING * sizes / sizes.sum()
    scores = np.log2(smoothed / sizes) @ [1, -1]
    error = np.sqrt((1 / smoothed).sum(axis=1)) / np.log(2)
    merits = np.where(together.sum(axis=1) >= settings.min_count, abs(scores) / error, 0)

    def evidence(row: int) -> str:
        return "so-pmi {:+.2f} from {} and {} sentences".format(scores[row], *together[row])

    return Source(
        name=METHOD,
        method=METHOD,
        entries=strongest(seeds, words, scores, merits, settings.size, evidence),
        settings=settings._asdict(),
        seeds=seeds.name,
        learned_from=inherited(corpus.record_of(corpus.rows_in("train")), seeds),
    )


def co_occurrences(
    seeds: Lexicon, corpus: Corpus
) -> tuple[list[str], NDArray[np.int64], NDArray[np.int64]]:
    """The content lemmas, their sentences with each side's seeds, and all such sentences."""
    tokens, numbers = corpus.index.tokens, numbering()
    lemma_of = np.fromiter(map(numbers.__getitem__, corpus.index.headwords), np.int32)
    is_counted = np.isin(tokens.readings.classes, CONTENT_CLASSES)
    is_counted |= not has_word_classes(corpus.language)
    are_seeds = [_is_seed(seeds, side, corpus) for side in SIDES]
    together, sizes = np.zeros((len(numbers), 2), np.int64), np.zeros(2, np.int64)
    for rows in parts_of(tokens, corpus.rows_in("train")):
        part = texts_among(tokens, rows)
        sentences = np.cumsum(part.opens_sentence, dtype=np.int32)
        has_seed = np.zeros((sentences.max(initial=0) + 1, 2), np.int64)
        for column, is_seed in enumerate(are_seeds):
            has_seed[sentences[is_seed[part.ids]], column] = 1
        counted = has_seed.any(axis=1)[sentences] & is_counted[part.ids]
        cells = lemma_of[part.ids[counted]], sentences[counted]
        holds = csr_array((np.ones(len(cells[0]), np.int64), cells), (len(numbers), len(has_seed)))
        together += holds.sign() @ has_seed
        sizes += has_seed.sum(axis=0)
    for side, size in zip(SIDES, sizes, strict=True):
        if not size:
            raise NorLexError(
                f"No {side} word of {seeds.name!r} is in the training split of {corpus.name!r}."
            )
    return list(numbers), together, sizes


def _is_seed(seeds: Lexicon, side: Polarity, corpus: Corpus) -> NDArray[np.bool_]:
    """By reading. Phrases take no part."""
    classes = corpus.index.tokens.readings.classes
    marked = np.zeros(len(classes), np.bool_)
    for entry in seeds.on(side):
        first, *more = seeds.matcher.words[entry.term]
        rows = [] if more else corpus.index.readings_of(first)
        marked[[row for row in rows if entry.word_class in (None, classes[row])]] = True
    return marked
