import os
import statistics
import subprocess
import tempfile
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


def measured(command, **environment):
    """Seconds, and the gigabytes of its largest process."""
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            command, env=os.environ | environment, stdout=subprocess.DEVNULL, stderr=errors
        )
        seconds, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
        errors.seek(0)
        assert status == 0, errors.read().decode()
    return seconds, usage.ru_maxrss / 2**20


def stored(kind, path, name):
    """From the benchmark's workspace, where it is imported on first use."""
    workspace = Workspace()
    if name not in workspace.names(kind):
        import_file(workspace, kind, path, name)
    return getattr(workspace, kind)(name)
