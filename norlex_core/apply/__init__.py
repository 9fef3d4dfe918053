"""A lexicon used on texts that have no labels: their tone, and how far to trust it."""
