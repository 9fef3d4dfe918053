"""Lexicon features in supervised classifiers, after Liu, Marco and Gulla (2019)."""

from norlex_core.classify.results import RESAMPLES, Cell, Feature, Grid
from norlex_core.classify.settings import (
    CLASSIFIERS,
    FEATURE_SETS,
    RANDOM,
    TITLES,
    Settings,
    title_of,
)
