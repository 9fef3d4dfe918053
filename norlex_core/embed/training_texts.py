"""The labelled training texts that vectors learn sentiment from."""

from typing import Annotated, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.corpus import Corpus, Labelled
from norlex_core.errors import NorLexError
from norlex_core.settings import MAX_SEED, About
from norlex_core.text import WordClass
from norlex_core.text.stated_ratings import stated_ratings

Labels = Annotated[str, About("Labels", "extreme, clear, all, or cut points such as 2:4.")]
Seed = Annotated[int, About("Seed", "Of the random numbers.", 0, MAX_SEED)]


class LemmaTexts(NamedTuple):
    """Texts end to end, without punctuation and without the ratings that they state."""

    lemmas: list[str]  # Distinct.
    ids: NDArray[np.int32]  # Each token's lemma.
    bounds: NDArray[np.intp]  # Text i owns the tokens from bounds[i] up to bounds[i + 1].


def both_sides(corpus: Corpus, labels: str) -> Labelled:
    """The training documents that have a side, of which each side needs two."""
    labelled = corpus.labelled("train", labels)
    positive, negative = (int((labelled.gold == side).sum()) for side in (1, -1))
    if min(positive, negative) < 2:
        raise NorLexError(
            f"Learning needs both classes, with at least two documents each. The training split "
            f"of {corpus.name!r} has {positive:,} positive and {negative:,} negative."
        )
    return labelled


def tokens_in(corpus: Corpus, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
    """For each token of the corpus, whether it is in one of these documents."""
    return np.repeat(np.isin(np.arange(len(corpus)), rows), np.diff(corpus.index.tokens.bounds))


def lemma_texts(corpus: Corpus, rows: NDArray[np.intp]) -> LemmaTexts:
    """`rows` must ascend."""
    tokens, readings = corpus.index.tokens, corpus.index.tokens.readings
    is_kept = tokens_in(corpus, rows)
    is_kept[stated_ratings(tokens)] = False
    places = np.flatnonzero(is_kept)
    places = places[(readings.classes != WordClass.PUNCTUATION)[tokens.ids[places]]]
    ids = tokens.ids[places]

    is_used = np.bincount(ids, minlength=len(readings)) > 0
    lemmas = pa.array(readings.lemmas, pa.large_string()).filter(is_used).dictionary_encode()
    ids = lemmas.indices.to_numpy()[(np.cumsum(is_used) - 1)[ids]]
    bounds = np.append(np.searchsorted(places, tokens.bounds[rows]), len(places))
    return LemmaTexts(lemmas.dictionary.to_pylist(), ids, bounds)


def validation_split(
    corpus: Corpus, labelled: Labelled, share: float, seed: int
) -> NDArray[np.bool_]:
    """The newest share of each category and class, or a seeded one where dates are missing."""
    details = corpus.details.take(labelled.rows)
    dates, categories = (np.array(details[c].to_pylist(), np.str_) for c in ("date", "category"))
    shuffled = np.random.default_rng(seed).permutation(len(dates))
    is_held = np.zeros(len(dates), np.bool_)

    def hold(group: NDArray[np.intp], at_least: int) -> None:
        if (dates[group] != "").all():
            group = group[np.argsort(dates[group], kind="stable")]
        is_held[group[len(group) - max(at_least, round(share * len(group))) :]] = True

    for side in (1, -1):
        of_side = shuffled[labelled.gold[shuffled] == side]
        for category in np.unique(categories[of_side]):
            hold(of_side[categories[of_side] == category], at_least=0)
        if not is_held[of_side].any():  # Every category was too small to spare a document.
            hold(of_side, at_least=1)
    return is_held
