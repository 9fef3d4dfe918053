"""Until the reproduction imports `sweep_settings`."""

from norlex_core.embed.sweep_settings import STATIC, optimisers, random_search  # noqa: F401
