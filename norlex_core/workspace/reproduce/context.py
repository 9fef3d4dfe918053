"""What one reproduction works with, what it has made, and which data went into each thing."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Concatenate

from norlex_core.embed.sweep_runs import Run
from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, silent
from norlex_core.workspace.reproduce.results import Input
from norlex_core.workspace.sweeps_trials import Trial
from norlex_core.workspace.workspace import Workspace


@dataclass
class Context:
    workspace: Workspace
    quick: bool
    use: Mapping[str, str]  # From an original's name to what the user wants in its place.
    scheduler: str
    progress: Progress = silent
    used: list[Input] = field(default_factory=list)  # By the figure that is being worked out.
    runs: dict[Trial, Run] = field(default_factory=dict)  # Of the CNNs that ran side by side.
    made: dict[Hashable, Any] = field(default_factory=dict)

    def titled(self, title: str) -> Progress:
        return lambda done, step: self.progress(done, f"{title}: {step}")


def once[**P, T](
    make: Callable[Concatenate[Context, P], T],
) -> Callable[Concatenate[Context, P], T]:
    """Remembers a result with the data that it used. Also a failure, which can take as long."""

    def remembered(context: Context, /, *arguments: P.args, **named: P.kwargs) -> T:
        key, start = (make, arguments, *named.items()), len(context.used)
        if key not in context.made:
            try:
                context.made[key] = make(context, *arguments, **named), context.used[start:]
            except NorLexError as error:
                context.made[key] = error, context.used[start:]
        result, used = context.made[key]
        context.used[start:] = used
        if isinstance(result, NorLexError):
            raise result
        return result

    return remembered
