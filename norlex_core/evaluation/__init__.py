"""How well scores agree with a corpus's labels."""

from norlex_core.evaluation.comparison import Difference, differing_entries, flips, p_value
from norlex_core.evaluation.evaluation import (
    CLASSES,
    GOLD,
    PREDICTED,
    SAMPLE,
    Evaluation,
    HitsOfEntry,
    evaluate,
)
from norlex_core.evaluation.measures import Roc, roc_of
from norlex_core.evaluation.slices import WAYS, Slice, slices_of
