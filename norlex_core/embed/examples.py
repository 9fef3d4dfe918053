"""Until the reproduction imports `training_texts`."""

from norlex_core.embed.training_texts import both_sides, validation_split  # noqa: F401
