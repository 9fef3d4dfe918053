"""What assets/experiments.yaml says: the papers' data, and the experiment behind each row."""

from typing import NamedTuple

import yaml

from norlex_core.classify.settings import ALL_FEATURES
from norlex_core.embed.finetuning import PRESETS
from norlex_core.embed.sweep_settings import optimisers
from norlex_core.paths import ASSETS
from norlex_core.settings import with_changes

PAPERS = yaml.safe_load((ASSETS / "experiments.yaml").read_bytes())

_DYNAMIC = PRESETS["best"]._replace(frozen_epochs=0)
TUNINGS = optimisers(_DYNAMIC) | {
    "baseline": PRESETS["baseline"]._replace(mode="static"),
    "unfreezing": PRESETS["best"],
    "dynamic": _DYNAMIC,
    "two-channel": _DYNAMIC._replace(mode="two-channel"),
}


class Experiment(NamedTuple):
    """One row of a table. Corpora go by their originals' names."""

    # The vectors: trained, and then perhaps fine-tuned by a CNN, or retrofitted.
    vectors: str = ""  # One of the file's `trainings`.
    tuning: str = ""  # One of `TUNINGS`.
    tuned_on: str = ""
    second: str = ""  # The vectors of the CNN's static channel.
    rank: int | None = None  # In a random search around the tuning, counted from 0.
    tested_on_dev: bool = False  # On the corpus's dev split, in the place of CNN dev.
    learns_cnn_dev: bool = False
    retrofitted: bool = False
    # The lexicon: by Potts's method, or else the seeds, expanded through any vectors.
    potts_of: tuple[str, ...] = ()
    six_ratings: bool = False
    wordnet_seeds: bool = False
    add_synonyms: bool = False
    guarded: bool = False
    drop_stop_words: bool = False
    # For the lists of words.
    word: str = ""
    neighbours: int = 0
    hits_in: str = ""
    side: str = ""
    # For the classifiers.
    classifier: str = ""
    features: str = ALL_FEATURES
    labels: str = ""


def experiments_of(key: str) -> dict[str, Experiment]:
    """By the labels of the table's rows."""
    return {
        label: with_changes(Experiment(), row["experiment"])
        for label, row in PAPERS["tables"][key]["rows"].items()
    }
