"""A lexicon learned from labelled texts, guided by a lexicon of words that are already known.

1. Every content word gets a weight from one regression, smoothed through the vectors.
2. A word stays if it resembles the seeds, and the texts and the vectors put it
   on the same side. That keeps out topic words, which predict a rating and mean nothing.
3. The weights of those that stay are fitted again, each held to its side, and then the baseline.
   Unlabelled training texts join in here, labelled by the first fit.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.errors import check_same_language
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.learned.candidates import Candidates, candidates_of
from norlex_core.induce.learned.regression import Floats, fit_baseline, fit_weights, odds_of
from norlex_core.induce.learned.texts import Examples, examples_of, hits_in
from norlex_core.induce.ranking import Size
from norlex_core.labels import Labels
from norlex_core.lexicon.entry import SIGNS, Entry, Polarity, polarity_of
from norlex_core.lexicon.lexicon import Lexicon, shifters_source
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent
from norlex_core.settings import About
from norlex_core.vectors import Vectors

METHOD = "learned"
SMALLEST_WEIGHT = 0.1
NEUTRAL_ROOM = 0.4  # How much a word with no sentiment may weigh in the first fit.
FREEDOM = 0.3  # How far a word's own evidence may take it from the words that it resembles.


class Learning(NamedTuple):
    size: Size = 3000  # With the seeds.
    labels: Labels = "all"
    min_sentiment: Annotated[
        float, About("Filter out topic words", "How much a word must resemble the seeds.", 0, 1)
    ] = 0.4
    min_side: Annotated[
        float,
        About("Filter out wrong sides", "How clearly its vector must point one way.", 0, 1),
    ] = 0.5


def learn(
    corpora: Sequence[Corpus],
    seeds: Lexicon,
    vectors: Vectors,
    settings: Learning,
    counts: WordCounts | None = None,
    progress: Progress = silent,
    counter: Callable[[Corpus], WordCounts] = WordCounts.of,
) -> Source:
    """The seeds keep their sides, and their neutral words stay out.

    `counts` adds words, with their classes, that the corpora do not hold. `counter` gives the
    corpora's own, which a workspace has stored.
    """
    check_same_language(*corpora, seeds, vectors)
    progress(0, "Reading the training texts")
    labelled = examples_of(corpora, settings.labels, unlabelled=False)
    examples = examples_of(corpora, settings.labels)
    progress(0.3, "Finding the words that look like sentiment")
    more = [counts] if counts and counts.language == seeds.language else []
    candidates = candidates_of(seeds, vectors, [*more, *map(counter, corpora)])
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
    listed = _unweighted(candidates.entries, seeds)
    first, sums = _first_fit(labelled, listed, features, FREEDOM * room)
    unlabelled = (hits_in(part, listed) @ first for part in examples.parts[len(labelled.parts) :])
    examples = examples.with_guesses(odds_of(examples, np.concat([sums, *unlabelled])))

    progress(0.8, "Weighing the words that stay")
    kept = _chosen(candidates, first, signs, is_open, settings)
    signs = np.where(is_open, np.sign(first), signs)[kept]
    entries = [candidates.entries[row] for row in kept]
    hits = examples.hits(_unweighted(entries, seeds))
    second = fit_weights(examples, hits, features[kept], FREEDOM * room[kept]) * signs
    # The median weighs 1, as the entries of an unweighted lexicon do.
    sizes = np.maximum(second / np.median(abs(second)), SMALLEST_WEIGHT).round(2)
    learned = tuple(
        entry.taken_over(METHOD if new else seeds.name)._replace(
            polarity=polarity_of(sign), magnitude=size
        )
        for entry, sign, size, new in zip(
            entries, signs, sizes.tolist(), is_open[kept], strict=True
        )
    )
    return Source(
        name=METHOD,
        method=METHOD,
        entries=learned,
        settings=settings._asdict(),
        seeds=seeds.name,
        vectors=vectors.name,
        learned_from=inherited(*examples.learned_from, seeds, vectors),
        baseline=fit_baseline(labelled, _lexicon(learned, seeds)),
        shifters=seeds.shifters,
    )


def _first_fit(
    labelled: Examples, lexicon: Lexicon, features: Floats, freedom: Floats
) -> tuple[Floats, Floats]:
    """The entries' weights, and each text's sum of them."""
    hits = labelled.hits(lexicon)
    weights = fit_weights(labelled, hits, features, freedom)
    return weights, hits @ weights


def _unweighted(entries: list[Entry], seeds: Lexicon) -> Lexicon:
    """Its hits are found by the weighted rule itself, so what is fitted is what will be scored."""
    listed = tuple(Entry(e.spelling, Polarity.POSITIVE, word_class=e.word_class) for e in entries)
    return _lexicon(listed, seeds)


def _lexicon(entries: tuple[Entry, ...], seeds: Lexicon) -> Lexicon:
    sources = Source(METHOD, METHOD, entries), shifters_source(seeds.shifters)
    return Lexicon(METHOD, sources, (), seeds.language)


def _chosen(
    candidates: Candidates,
    weights: Floats,
    signs: NDArray[np.int64],
    is_open: NDArray[np.bool_],
    settings: Learning,
) -> NDArray[np.intp]:
    """The seeds, and then the strongest that pass the guards."""
    passes = is_open & (candidates.sentiment >= settings.min_sentiment)
    passes &= candidates.side * np.sign(weights) >= settings.min_side
    strength = np.where(
        signs != 0, np.inf, np.where(passes, abs(weights) * candidates.sentiment, 0)
    )
    ranked = np.argsort(-strength, kind="stable")[: np.count_nonzero(strength)]
    return np.sort(ranked[: settings.size])
