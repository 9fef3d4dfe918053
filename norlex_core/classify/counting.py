"""What the features are made from: each text's stems, and its hits in a lexicon."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

from norlex_core.errors import NorLexError
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.matcher import strongest
from norlex_core.lexicon.shifters import usual_shifters
from norlex_core.scoring.index import Index
from norlex_core.scoring.scores import Scores
from norlex_core.text import WordClass, has_word_classes, stop_words
from norlex_core.text.languages import NORWEGIAN, stemmer_of
from norlex_core.text.stated_ratings import stated_ratings
from norlex_core.text.stream import numbering

NEGATIONS = ("ikke", "ikkje", "ei", "nei", "aldri", "neppe", "ingen", "inga", "intet", "inkje")

# The paper's Table 1. The analysis already counts auxiliaries as verbs. It has no class for
# pronouns, so those that are not stop words are listed.
_LEXICON_CLASSES = {
    WordClass.ADJECTIVE: WordClass.ADJECTIVE,
    WordClass.VERB: WordClass.VERB,
    WordClass.NOUN: WordClass.NOUN,
    WordClass.NAME: WordClass.NOUN,
}
_PRONOUNS = ("alt", "hverandre", "ingen", "ingenting", "inkje", "intet", "kvarandre")


class Stems(NamedTuple):
    stems: list[str]
    of_reading: NDArray[np.int32]  # −1 for a stop word or punctuation.
    counts: csr_array  # Texts by stems.


class Hits(NamedTuple):
    """Texts by words. The two matrices have the same columns."""

    counts: csr_array
    sums: csr_array  # Of the hits' scores.


def check_lexicon(lexicon: object) -> None:
    if not isinstance(lexicon, Lexicon):
        raise NorLexError(
            f"The lexicon is a {type(lexicon).__name__}. Open it with Workspace().lexicon(name)."
        )
    if not len(lexicon):
        raise NorLexError(f"The lexicon {lexicon.name!r} has no positive or negative entries.")


@lru_cache(maxsize=3)
def stems_of(index: Index) -> Stems:
    """Snowball's stems. A language that Snowball lacks gets lemmas."""
    tokens, readings, language = index.tokens, index.tokens.readings, index.language
    kept = NEGATIONS if language == NORWEGIAN else usual_shifters(language).negators
    dropped = stop_words(language).difference(kept)
    stemmer = stemmer_of(language)
    stems = stemmer.stemWords(readings.forms) if stemmer else readings.lemmas
    numbers, is_word = numbering(), (readings.classes != WordClass.PUNCTUATION).tolist()
    of_reading = np.array(
        [
            numbers[stem] if word and form not in dropped else -1
            for stem, form, word in zip(stems, readings.forms, is_word, strict=True)
        ],
        np.int32,
    )
    columns = of_reading[tokens.ids]
    columns[stated_ratings(tokens)] = -1
    places = np.flatnonzero(columns >= 0)
    rows = np.ones(len(places), np.float32), columns[places], places.searchsorted(tokens.bounds)
    counts = csr_array(rows, shape=(len(index), len(numbers)))
    counts.sum_duplicates()
    return Stems(list(numbers), of_reading, counts)


def commonest_lemmas(index: Index) -> dict[str, str]:
    """By stem. A stem is often no word, and cannot be looked up."""
    (stems, of_reading, _), lemmas = stems_of(index), index.tokens.readings.lemmas
    rising = np.argsort(index.totals, kind="stable")
    return {stems[of_reading[row]]: lemmas[row] for row in rising[of_reading[rising] >= 0].tolist()}


@lru_cache(maxsize=3)
def plain_hits(index: Index, lexicon: Lexicon) -> Hits:
    """By reading: each word's score for its word class, with no phrases and no negation."""
    readings, is_kept = index.tokens.readings, stems_of(index).of_reading >= 0
    has_classes, scores = has_word_classes(index.language), np.zeros(len(readings))
    for row in index.possible_readings(lexicon.matcher.patterns):
        form, own = readings.forms[row], WordClass(readings.classes[row])
        mapped = WordClass.NOUN if form in _PRONOUNS else _LEXICON_CLASSES.get(own)
        if is_kept[row] and (mapped or not has_classes):
            terms = lexicon.matcher.match(form, readings.lemmas[row], mapped or own)
            _, scores[row] = strongest(terms, lambda term: lexicon.entries[term].weight)
    counts = csr_array(index.counts @ diags_array((scores != 0).astype(np.float64)))
    return Hits(counts, counts @ diags_array(scores))


def weighted_hits(index: Index, lexicon: Lexicon) -> Hits:
    """By entry, as the weighted rule finds, turns and scales them."""
    plain, signed = weighted_scores(index, lexicon).hit_counts
    weights = np.array([entry.weight for entry in lexicon], np.float64)
    return Hits(csr_array(plain, dtype=np.float64), csr_array(signed @ diags_array(weights)))


@lru_cache(maxsize=3)
def weighted_scores(index: Index, lexicon: Lexicon) -> Scores:
    return Scores.of(index, lexicon)


def forget() -> None:
    """Lets go of the texts that were counted last."""
    for cached in (stems_of, plain_hits, weighted_scores):
        cached.cache_clear()


def means_of(hits: Hits) -> csr_array:
    """The score of a word in a text: the mean over its hits."""
    shares = hits.counts.copy()
    shares.eliminate_zeros()
    shares.data = 1 / shares.data
    return csr_array(hits.sums.multiply(shares))


def regrouped(matrix: csr_array, columns: NDArray[np.integer], width: int) -> csr_array:
    """Adds each column to its place in `columns`. One whose place is −1 is left out."""
    kept = np.flatnonzero(columns >= 0)
    ones = np.ones(len(kept), matrix.dtype)
    return matrix @ csr_array((ones, (kept, columns[kept])), shape=(len(columns), width))
