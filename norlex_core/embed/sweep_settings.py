"""The settings, by label, that the thesis's sweeps try (Amundsen 2019, 4.4.1, 5.1 and 5.2.2)."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from norlex_core.embed.cnn.inputs import FineTuning, OptimiserName
from norlex_core.embed.finetuning import PRESETS
from norlex_core.errors import NorLexError
from norlex_core.induce.expansion import Growth
from norlex_core.settings import with_changes

# Table 5.3.
FILTER_SIZES = (*range(1, 13), 15, 20, 30, 50)
FILTERS = (10, 25, 50, 75, 100, 200)
DROPOUTS = tuple(tenths / 10 for tenths in range(10))

FROZEN_EPOCHS = (0, 2, 4, 6, 8, 10, 12)
ADAPTIVE: tuple[OptimiserName, ...] = ("adadelta", "adam", "rmsprop")
SGD_RATES = (0.01, 0.03, 0.05, 0.08, 0.1, 0.3)
SGD_EPOCHS = 60
STATIC = "static"  # The label of the run that the fine-tuned ones are set against.

MOST_NEIGHBOURS, MOST_ITERATIONS = 8, 7
FEW = 3  # Figure 4.7 has so many neighbours at most, and Figure 4.8 so many iterations.

RUNS = {"search": 250, "variance": 10}  # These take a number of runs, and grow no lexicons.
BASES = {
    "search": PRESETS["baseline"]._replace(mode="static"),
    "variance": PRESETS["baseline"]._replace(mode="static"),
    "unfreezing": PRESETS["best"]._replace(frozen_epochs=0),
    "optimisers": PRESETS["best"]._replace(frozen_epochs=0),
}
VARIED = {
    "search": ("filter_sizes", "filters", "dropout"),
    "variance": (),
    "unfreezing": ("mode", "frozen_epochs"),
    "optimisers": ("mode", "optimiser", "learning_rate"),
}


def tunings_of(
    kind: str, settings: Mapping[str, Any], runs: int | None, frozen: Sequence[int]
) -> dict[str, FineTuning]:
    """`settings` hold for every run."""
    for name in settings.keys() & VARIED[kind]:
        raise NorLexError(f"The sweep {kind} varies {name}, so it cannot be set.")
    base = with_changes(BASES[kind], settings)
    if kind == "search":
        return random_search(base, runs or RUNS[kind])
    if kind == "optimisers":
        return optimisers(base, settings.get("epochs", SGD_EPOCHS))
    if kind == "variance":
        seeds = range(base.seed, base.seed + (runs or RUNS[kind]))
        return {f"seed {seed}": base._replace(seed=seed) for seed in seeds}
    epochs = sorted(frozen) or [number for number in FROZEN_EPOCHS if number < base.epochs]
    return _static(base) | {f"frozen for {n}": base._replace(frozen_epochs=n) for n in epochs}


def random_search(base: FineTuning, runs: int) -> dict[str, FineTuning]:
    """Distinct draws. A longer search with the same seed begins with the shorter one."""
    random = np.random.default_rng(base.seed)
    drawn: dict[str, FineTuning] = {}
    while len(drawn) < runs:
        sizes = tuple(sorted(random.choice(FILTER_SIZES, 3, replace=False).tolist()))
        filters, dropout = int(random.choice(FILTERS)), float(random.choice(DROPOUTS))
        label = f"{', '.join(map(str, sizes))} × {filters}, dropout {dropout}"
        drawn[label] = base._replace(filter_sizes=sizes, filters=filters, dropout=dropout)
    return drawn


def optimisers(base: FineTuning, sgd_epochs: int = SGD_EPOCHS) -> dict[str, FineTuning]:
    adaptive = {str(name): base._replace(optimiser=name) for name in ADAPTIVE}
    sgd = base._replace(optimiser="sgd", epochs=sgd_epochs)
    by_rate = {f"sgd {rate}": sgd._replace(learning_rate=rate) for rate in SGD_RATES}
    return _static(base) | adaptive | by_rate


def expansions(plain: bool) -> list[Growth]:
    """Each is scored after every iteration, so one for each k covers both figures."""
    return [
        Growth(k, MOST_ITERATIONS if k <= FEW else FEW, plain)
        for k in range(1, MOST_NEIGHBOURS + 1)
    ]


def _static(base: FineTuning) -> dict[str, FineTuning]:
    return {STATIC: base._replace(mode="static", frozen_epochs=0)}
