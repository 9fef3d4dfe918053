"""From a score for every word to the entries of a lexicon."""

from collections.abc import Callable, Sequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from norlex_core.lexicon.entry import SIDES, Entry, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.settings import About
from norlex_core.text import stop_words

Size = Annotated[int, About("Most entries", low=2, high=500_000)]


def strongest(
    seeds: Lexicon,
    words: Sequence[str],
    weights: NDArray[np.float64],
    merits: NDArray[np.float64],
    size: int,
    evidence: Callable[[int], str],
) -> tuple[Entry, ...]:
    """The seeds, then up to half of `size` other words on each side, by merit above 0."""
    barred = stop_words(seeds.language) | {term.text for term in seeds.entries}
    is_word = [word.replace("-", "").isalpha() and word not in barred for word in words]
    ranked = np.argsort(-merits, kind="stable")
    ranked = ranked[(np.array(is_word, np.bool_) & (merits > 0))[ranked]]
    rows = [row for sign in (1, -1) for row in ranked[weights[ranked] * sign > 0][: size // 2]]
    # The median weighs 1, as the seeds do.
    unit = np.median(abs(weights[rows])) if rows else 1.0
    sizes = np.maximum(abs(weights) / unit, 0.01).round(2)
    return (
        *(entry.taken_over("seed") for entry in seeds.on(*SIDES)),
        *(
            Entry(words[row], polarity_of(weights[row]), float(sizes[row]), source=evidence(row))
            for row in rows
        ),
    )
