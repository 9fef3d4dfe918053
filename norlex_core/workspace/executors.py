"""One task with many settings, on this machine's cores or on a Dask cluster.

A run has one thread wherever it runs, so workers do not fight over cores, and sums come out the
same whatever the number of cores.
"""

import os
import pickle
import threading
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, as_completed
from contextvars import ContextVar
from typing import Any

import psutil

from norlex_core.errors import NorLexError, check_installed

_LIBRARIES = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA")
ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in _LIBRARIES} | {"VECLIB_MAXIMUM_THREADS": "1"}


class Parcel:
    """A task with its data, which a worker gets once. It is opened by the first run, so that a
    failure to open it is reported as that run's."""

    def __init__(self, task: Callable[[Any, Any], Any], data: Any) -> None:
        import cloudpickle  # Unlike pickle, it can carry a function from a script or a notebook.

        self._content: Any = cloudpickle.dumps((task, data))
        self.is_abandoned = False

    def run(self, setting: Any) -> Any:
        with _opening:
            if isinstance(self._content, bytes):
                self._content = pickle.loads(self._content)
        task, data = self._content
        _running.set(self)
        return task(data, setting)


_opening = threading.Lock()
_running: ContextVar[Parcel] = ContextVar("parcel")
_parcel: Parcel  # In a local worker.


def run_all[Data, Setting, Result](
    task: Callable[[Data, Setting], Result],
    data: Data,
    settings: Sequence[Setting],
    scheduler: str = "",
    workers: int | None = None,
) -> Generator[tuple[Setting, Result]]:
    """Each setting with `task(data, setting)`, as it finishes. Runs start in the order given.

    `workers` limits the local processes, of which there is otherwise one for each core. A task's
    exception is raised here, and ends the other runs. On a cluster, runs may share a process, so
    a task must not change `data` or use a global random generator.
    """
    if not settings:
        return
    if scheduler:
        check_installed("distributed", "A Dask cluster")
        from norlex_core.workspace.jobs.cluster import run_on_cluster

        yield from run_on_cluster(Parcel(task, data), settings, scheduler)
    else:
        yield from _run_locally(Parcel(task, data), settings, workers)


def check_scheduler(scheduler: str) -> None:
    """Says what is wrong with a cluster, before long work is spent on the data for it."""
    if scheduler:
        check_installed("distributed", "A Dask cluster")
        from norlex_core.workspace.jobs.cluster import connected

        with connected(scheduler):
            pass


def check_workers(workers: int | None) -> None:
    if workers is not None and workers < 1:
        raise NorLexError(f"The number of workers is {workers}; it must be at least 1.")


def stop_if_abandoned(done: float, step: str) -> None:
    """The `progress` for a long task. It ends a run whose caller has gone, as Dask cannot."""
    if (parcel := _running.get(None)) and parcel.is_abandoned:
        raise CancelledError


def _run_locally[Setting](
    parcel: Parcel, settings: Sequence[Setting], workers: int | None
) -> Generator[tuple[Setting, Any]]:
    # Unlike multiprocessing, loky neither forks nor runs the user's script again, on any system.
    from joblib.externals.loky import ProcessPoolExecutor, cpu_count

    check_workers(workers)
    size = min(len(settings), workers or cpu_count())
    pool = ProcessPoolExecutor(
        size, initializer=_start_worker, initargs=(parcel, os.getpid()), env=ONE_THREAD
    )
    try:
        futures = {pool.submit(_run, setting): setting for setting in settings}
        for future in as_completed(futures):
            yield futures.pop(future), future.result()
    except BrokenExecutor as error:
        raise NorLexError(
            f"One of the {size} worker processes stopped, perhaps for lack of memory. "
            "Try again with fewer workers."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker(parcel: Parcel, parent: int) -> None:
    global _parcel
    _parcel = parcel
    threading.Thread(target=_die_with, args=(psutil.Process(parent),), daemon=True).start()


def _run(setting: Any) -> Any:
    return _parcel.run(setting)


def _die_with(parent: psutil.Process) -> None:
    """A parent that is killed has no chance to stop its workers."""
    try:
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    finally:
        os._exit(1)
