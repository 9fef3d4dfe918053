"""A lexicon used on texts that have no labels: their tone, and how far to trust it."""

from norlex_core.apply.correction import Estimate
from norlex_core.apply.sample import Sample
from norlex_core.apply.validation import Share, Validation
