"""What a worker process is sent, on this machine or on a cluster."""

import pickle
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextvars import ContextVar
from typing import Any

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


def stop_if_abandoned(done: float, step: str) -> None:
    """The `progress` for a long task. It ends a run whose caller has gone, as Dask cannot."""
    if (parcel := _running.get(None)) and parcel.is_abandoned:
        raise CancelledError
