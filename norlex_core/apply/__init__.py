"""A lexicon used on texts that have no labels: their tone, and how far to trust it."""

from norlex_core.apply.adaptation import Adaptation
from norlex_core.apply.correction import Estimate
from norlex_core.apply.groups import (
    FEW,
    PERIODS,
    Grouping,
    Per,
    columns_to_group_by,
    group_by,
    ways_to_group,
)
from norlex_core.apply.results import RESULTS, TextScores
from norlex_core.apply.sample import Sample
from norlex_core.apply.tone import Difference, Group, Tone
from norlex_core.apply.validation import Share, Validation
