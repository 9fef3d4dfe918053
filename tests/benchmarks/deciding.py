"""One more decision, and taking it back, after 50,000 decisions against after 500."""

import tempfile
from itertools import count

from norlex_core import Workspace
from tests.benchmarks.scaled import made_up_word
from tests.benchmarks.timing import cpu_timed


def run(data):
    few, many = seconds_after(500), seconds_after(50_000)
    for what in few:
        yield f"{what} after 50,000 decisions, against after 500", few[what], many[what]


def seconds_after(decisions):
    with tempfile.TemporaryDirectory() as home:
        workspace, words = Workspace(home), map(made_up_word, count())
        workspace.save(workspace.expand(), "mine")

        def decide(size=1):
            return workspace.decide("mine", {next(words): "positive" for _ in range(size)})

        decide(decisions)
        return {
            "`decide`": cpu_timed(lambda: len(decide()), 21)[0],
            "`undo`": cpu_timed(lambda: len(workspace.undo("mine")), 5)[0],
            "`redo`": cpu_timed(lambda: len(workspace.redo("mine")), 5)[0],
        }
