"""How long work reports to whoever waits for it."""

from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Takes the share that is done, from 0 to 1, and what is going on."""


def silent(done: float, step: str) -> None:
    """Report to nobody."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Let one stage report from 0 to 1 while the whole moves from `start` to `end`."""
    return lambda done, step: progress(start + done * (end - start), step)
