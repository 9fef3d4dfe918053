"""The side of `executors` that uses this machine's cores."""

import os
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from typing import Any

import psutil

from norlex_core.errors import NorLexError
from norlex_core.workspace.jobs.parcel import ONE_THREAD, Parcel

_parcel: Parcel  # In a worker.


def run_locally[Setting](
    parcel: Parcel, settings: Sequence[Setting], workers: int | None
) -> Generator[tuple[Setting, Any]]:
    # Unlike multiprocessing, loky neither forks nor runs the user's script again, on any system.
    from joblib.externals.loky import ProcessPoolExecutor, cpu_count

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
