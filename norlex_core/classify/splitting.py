"""Which documents the classifiers are fitted on, and which they are scored on."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.classify.settings import RANDOM, Settings
from norlex_core.corpus import WHOLE, Corpus
from norlex_core.errors import NorLexError
from norlex_core.lexicon.lexicon import Lexicon

Rows = NDArray[np.intp]

SCORED_SHARE = 0.2


class Parts(NamedTuple):
    split: str
    sides: NDArray[np.int8]  # Of every document in the corpus.
    train: Rows
    scored: Rows
    dev: Rows  # To choose a model on, where the test split is scored. Otherwise empty.
    remarks: tuple[str, ...]


def divide(corpus: Corpus, settings: Settings, lexicon: Lexicon) -> Parts:
    """No document that the lexicon has learned from is scored."""
    _, rows, gold = corpus.labelled(WHOLE, settings.labels)
    sides = np.zeros(len(corpus), np.int8)
    sides[rows] = gold
    is_seen, random = np.zeros(len(corpus), np.bool_), np.random.default_rng(settings.seed)
    is_seen[rows] = corpus.were_learned_from(rows, lexicon)
    split, remarks = settings.split, []
    if not corpus.has_splits:
        remarks += ["The corpus has no splits, so a random fifth is scored."] * (split != RANDOM)
        split = RANDOM
    rows = rows[corpus.splits[rows] != "test"]
    if split == RANDOM and is_seen[rows].any() and (corpus.splits[rows] == "dev").any():
        split = "dev"
        remarks.append(
            "The lexicon learned from documents that a random split would score, so the corpus's "
            "own splits are used."
        )

    if split == RANDOM:
        drawn = [random.permutation(rows[sides[rows] == side]) for side in (-1, 1)]
        scored = np.sort(np.concatenate([d[: max(1, round(SCORED_SHARE * len(d)))] for d in drawn]))
        train = np.setdiff1d(rows, scored)
    else:
        train, scored = (corpus.labelled(part, settings.labels).rows for part in ("train", split))
    if is_seen[scored].all() and len(scored):
        raise NorLexError(
            f"The lexicon learned from all the {split} documents of {corpus.name!r} that would be "
            "scored. Make it from a training split alone, or choose another corpus."
        )
    if seen := is_seen[scored].sum():
        remarks.append(f"{seen:,} documents that the lexicon learned from are not scored.")
        scored = scored[~is_seen[scored]]
    _check_sides(corpus, settings, sides[train], 2, "to fit on")
    _check_sides(corpus, settings, sides[scored], 1, "to score")

    if settings.down_sample:
        classes = [train[sides[train] == side] for side in (-1, 1)]
        size = min(map(len, classes))
        train = np.sort(np.concatenate([random.choice(c, size, replace=False) for c in classes]))
    if seen := is_seen[train].sum():
        remarks.append(f"The lexicon learned from {seen:,} of the training documents.")
    if repeats := pc.is_in(corpus.texts.take(scored), corpus.texts.take(train)).true_count:
        remarks.append(f"{repeats:,} of the scored texts are also among the training texts.")
    dev = rows[(corpus.splits[rows] == "dev") & ~is_seen[rows] & (split == "test")]
    dev = dev if len(set(sides[dev].tolist())) == 2 else dev[:0]
    return Parts(split, sides, train, scored, dev, tuple(remarks))


def _check_sides(
    corpus: Corpus, settings: Settings, sides: NDArray[np.int8], least: int, purpose: str
) -> None:
    positive, negative = (sides > 0).sum(), (sides < 0).sum()
    if min(positive, negative) < least:
        raise NorLexError(
            f"Under the labels {settings.labels!r}, {corpus.name!r} has {positive:,} positive and "
            f"{negative:,} negative documents {purpose}. It takes at least {least} of each."
        )
