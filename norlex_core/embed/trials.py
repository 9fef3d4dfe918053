"""Until the reproduction imports `sweep_runs`."""

from norlex_core.embed.sweep_runs import Run  # noqa: F401
