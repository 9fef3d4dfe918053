import statistics
import time

from norlex_core import Workspace, import_file


def timed(work, repeats=1, prepare=lambda: None, clock=time.perf_counter):
    """The median seconds, and the last result."""
    seconds = []
    for _ in range(repeats):
        prepare()
        start = clock()
        result = work()
        seconds.append(clock() - start)
    return statistics.median(seconds), result


def cpu_timed(work, repeats=1, prepare=lambda: None):
    """By this process's time on all cores, which other programs disturb far less."""
    return timed(work, repeats, prepare, time.process_time)


def stored(kind, path, name):
    """From the benchmark's workspace, where it is imported on first use."""
    workspace = Workspace()
    if name not in workspace.names(kind):
        import_file(workspace, kind, path, name)
    return getattr(workspace, kind)(name)
