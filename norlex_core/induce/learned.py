"""A lexicon learned from labelled texts, guided by a lexicon of words that are already known.

1. Every content word gets a weight from one regression, smoothed through the vectors.
2. A word stays if it resembles the guide's sentiment words, and the texts and the vectors put it
   on the same side. That keeps out topic words, which predict a rating and mean nothing.
3. The weights of those that stay are fitted again, each held to its side, and then the baseline.
   Unlabelled training texts join in here, labelled by the first fit.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from norlex_core.corpus import Corpus
from norlex_core.counts import WordCounts
from norlex_core.entries import SIGNS, Entry, Polarity, polarity_of
from norlex_core.errors import NorLexError
from norlex_core.induce.examples import Examples, examples_of
from norlex_core.induce.leanings import Candidates, candidates_of
from norlex_core.induce.regression import Floats, fit_baseline, fit_weights, odds_of
from norlex_core.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.scoring import Scores
from norlex_core.shifting import BASELINE, shifters_of, shifters_source
from norlex_core.sources import Source
from norlex_core.vectors import Vectors

METHOD = "learned"
SMALLEST_WEIGHT = 0.1
NEUTRAL_ROOM = 0.4  # How much a word with no sentiment may weigh in the first fit.
FREEDOM = 0.3  # How far a word's own evidence may take it from the words that it resembles.


class Learning(NamedTuple):
    size: int = 3000  # At most, with the guide's own words.
    labels: str = "all"
    min_sentiment: float = 0.4  # How much a word must resemble the guide's words.
    min_side: float = 0.5  # How clearly its vector must lean to one side.


def learn(
    corpora: Sequence[Corpus],
    guide: Lexicon,
    vectors: Vectors,
    learning: Learning,
    counts: Sequence[WordCounts] = (),
    progress: Progress = silent,
) -> Source:
    """The guide's words keep their sides, and its neutral ones stay out.

    `counts` adds words, with their classes, that the corpora do not hold.
    """
    if learning.size < 1:
        raise NorLexError(f"The size is {learning.size}; it must be at least 1.")
    progress(0, "Reading the training texts")
    examples = examples_of(corpora, learning.labels)
    if len(languages := sorted({guide.language, vectors.language, corpora[0].language})) > 1:
        raise NorLexError(
            f"The corpus, the seeds and the vectors must share one language, not "
            f"{' and '.join(languages)}."
        )
    progress(0.3, "Finding the words that look like sentiment")
    candidates = candidates_of(guide, vectors, [*counts, *map(WordCounts.of, corpora)])
    progress(0.5, "Weighing every word")
    signs = np.array([SIGNS[entry.polarity] for entry in candidates.entries])
    is_open = np.array([entry.polarity == Polarity.UNSURE for entry in candidates.entries])
    sizes = np.array([entry.magnitude for entry in candidates.entries])
    sizes /= np.median(sizes[signs != 0])
    prior = np.where(is_open, candidates.side * candidates.sentiment, signs * sizes)
    room = np.where(
        signs != 0,
        1,
        np.where(is_open, NEUTRAL_ROOM + (1 - NEUTRAL_ROOM) * candidates.sentiment, NEUTRAL_ROOM),
    )
    features = np.column_stack(
        [prior.clip(0), prior.clip(None, 0), room[:, None] * candidates.features / 3]
    )
    hits = _hits(examples, candidates.entries, guide)
    first = fit_weights(examples, hits, features, FREEDOM * room)
    examples = examples.with_guesses(odds_of(examples, hits @ first))

    progress(0.8, "Weighing the words that stay")
    kept = _chosen(candidates, first, signs, is_open, learning)
    signs = np.where(is_open, np.sign(first), signs)[kept]
    entries = [candidates.entries[row] for row in kept]
    hits = _hits(examples, entries, guide)
    second = fit_weights(examples, hits, features[kept], FREEDOM * room[kept]) * signs
    # The median weighs 1, as the entries of an unweighted lexicon do.
    sizes = np.maximum(second / np.median(abs(second)), SMALLEST_WEIGHT).round(2)
    learned = tuple(
        Entry(*entry[:6])._replace(
            polarity=polarity_of(sign), magnitude=size, source=METHOD if new else guide.name
        )
        for entry, sign, size, new in zip(
            entries, signs, sizes.tolist(), is_open[kept], strict=True
        )
    )
    settings = {
        "seeds": guide.name,
        "vectors": vectors.name,
        **learning._asdict(),
        BASELINE: round(fit_baseline(examples, hits @ (signs * sizes)), 5),
        **shifters_source(shifters_of(guide)).settings,
        "learned_from": examples.learned_from,
    }
    return Source(METHOD, METHOD, learned, settings)


def _hits(examples: Examples, entries: list[Entry], guide: Lexicon) -> csc_array:
    """Found by the weighted rule itself, so that what is fitted is what will be scored."""
    listed = tuple(Entry(e.spelling, Polarity.POSITIVE, word_class=e.word_class) for e in entries)
    sources = Source(METHOD, METHOD, listed), shifters_source(shifters_of(guide))
    return Scores.of(examples.index, Lexicon(METHOD, sources, (), guide.language)).hit_counts.signed


def _chosen(
    candidates: Candidates,
    weights: Floats,
    signs: NDArray[np.int64],
    is_open: NDArray[np.bool_],
    learning: Learning,
) -> NDArray[np.intp]:
    """The guide's words, and then the strongest that pass the guards."""
    passes = is_open & (candidates.sentiment >= learning.min_sentiment)
    passes &= candidates.side * np.sign(weights) >= learning.min_side
    strength = np.where(signs != 0, np.inf, passes * abs(weights) * candidates.sentiment)
    ranked = np.argsort(-strength, kind="stable")[: np.count_nonzero(strength)]
    return np.sort(ranked[: learning.size])
