"""Which documents the classifiers are fitted on, and which they are scored on."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.classify.counting import check_lexicon
from norlex_core.classify.settings import RANDOM, GridSettings
from norlex_core.corpus import WHOLE, Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.lexicon.lexicon import Lexicon

Rows = NDArray[np.intp]

SCORED_SHARE = 0.2


class Parts(NamedTuple):
    split: str
    sides: NDArray[np.int8]  # Of every document in the corpus.
    train: Rows  # In an order that follows from the texts and the seed alone.
    scored: Rows
    dev: Rows  # To choose a model on, where the test split is scored. Otherwise empty.
    remarks: tuple[str, ...]


def divide(corpus: Corpus, settings: GridSettings, lexicon: Lexicon) -> Parts:
    """No document that the lexicon has learned from is scored. Mistakes show here, quickly."""
    check_same_language(lexicon, corpus)
    check_lexicon(lexicon)
    _, rows, gold = corpus.labelled(WHOLE, settings.labels)
    sides, is_seen = np.zeros(len(corpus), np.int8), np.zeros(len(corpus), np.bool_)
    sides[rows], is_seen[rows] = gold, corpus.were_learned_from(rows, lexicon)
    rows = rows[corpus.splits[rows] != "test"]
    dev = rows[corpus.splits[rows] == "dev"]
    split, remarks = settings.split, []
    if split != RANDOM and not corpus.has_splits:
        split = "random"
        remarks.append("The corpus has no splits, so a random fifth is scored.")
    elif split == RANDOM and is_seen[rows].any() and len(dev):
        split = "dev"
        remarks.append(
            "The lexicon learned from documents that a random split would score, so the corpus's "
            "own splits are used."
        )

    if split == RANDOM:
        classes = _shuffled_classes(corpus, rows, sides, settings.seed)
        fifths = [one[: max(1, round(SCORED_SHARE * len(one)))] for one in classes]
        scored = np.sort(np.concatenate(fifths))
        classes = [one[len(fifth) :] for one, fifth in zip(classes, fifths, strict=True)]
    else:
        train, scored = (corpus.labelled(part, settings.labels).rows for part in ("train", split))
        classes = _shuffled_classes(corpus, train, sides, settings.seed)
    if is_seen[scored].all() and len(scored):
        raise NorLexError(
            f"The lexicon learned from all the {split} documents of {corpus.name!r} that would be "
            "scored. Make it from a training split alone, or choose another corpus."
        )
    if seen := is_seen[scored].sum():
        remarks.append(f"{seen:,} documents that the lexicon learned from are not scored.")
        scored = scored[~is_seen[scored]]
    for purpose, part, least in ("fit on", np.concatenate(classes), 2), ("score", scored, 1):
        positive, negative = (sides[part] > 0).sum(), (sides[part] < 0).sum()
        if min(positive, negative) < least:
            raise NorLexError(
                f"Under the labels {settings.labels!r}, {corpus.name!r} has {positive:,} positive "
                f"and {negative:,} negative documents to {purpose}. It takes {least} of each."
            )

    most = min(map(len, classes)) if settings.down_sample else None
    train = np.concatenate([one[:most] for one in classes])
    if seen := is_seen[train].sum():
        remarks.append(f"The lexicon learned from {seen:,} of the training documents.")
    if repeats := pc.is_in(corpus.texts.take(scored), corpus.texts.take(train)).true_count:
        remarks.append(f"{repeats:,} of the scored texts are also among the training texts.")
    dev = dev[~is_seen[dev]]
    if split != "test" or len(np.unique(sides[dev])) < 2:
        dev = np.array([], np.intp)
    return Parts(split, sides, train, scored, dev, tuple(remarks))


def _shuffled_classes(corpus: Corpus, rows: Rows, sides: NDArray[np.int8], seed: int) -> list[Rows]:
    """Sorted by text first, so that the order of the rows plays no part."""
    rows = rows[pc.sort_indices(corpus.texts.take(rows)).to_numpy()]
    random = np.random.default_rng(seed)
    return [random.permutation(rows[sides[rows] == side]) for side in (-1, 1)]
