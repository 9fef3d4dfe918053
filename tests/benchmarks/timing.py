import statistics
import time

from norlex_core import Workspace, import_file


def timed(work, repeats=1, prepare=lambda: None):
    """The median seconds, and the last result."""
    seconds = []
    for _ in range(repeats):
        prepare()
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), result


def stored(kind, path, name):
    """From the benchmark's workspace, where it is imported on first use."""
    workspace = Workspace()
    if name not in workspace.names(kind):
        import_file(workspace, kind, path, name)
    return getattr(workspace, kind)(name)
