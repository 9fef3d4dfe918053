"""The Dask side of `executors`. Only this module imports Dask."""

import logging
import os
import sys
import uuid
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from distributed import Client, KilledWorker, SchedulerPlugin, WorkerPlugin, get_worker
from threadpoolctl import threadpool_limits

from norlex_core.errors import NorLexError
from norlex_core.workspace.jobs.parcel import ONE_THREAD, Parcel

CONNECT_SECONDS = 3
DESERTED_SECONDS = 60  # How long a cluster that has lost every worker gets to bring one back.


class Delivery(WorkerPlugin):
    """Dask gives a plugin to each worker once, also to one that joins later. Scattered data
    would be lost with the worker that holds it, and be sent again after each tidying."""

    def __init__(self, parcel: Parcel) -> None:
        self.parcel = parcel

    def setup(self, worker: Any) -> None:
        os.environ.update(ONE_THREAD)  # For the libraries that are not loaded yet.
        if torch := sys.modules.get("torch"):
            torch.set_num_threads(1)

    def teardown(self, worker: Any) -> None:
        self.parcel.is_abandoned = True


class Tidying(SchedulerPlugin):
    """Frees the cluster's memory when the client goes, even if it was killed."""

    def __init__(self, owner: str, name: str) -> None:
        self.owner, self.name = owner, name

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self.owner:
            scheduler.remove_plugin(self.name)
            if self.name in scheduler.worker_plugins:
                scheduler.loop.add_callback(scheduler.unregister_worker_plugin, None, self.name)


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """A client of a cluster that has workers."""
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NorLexError(
            f"No Dask scheduler answers at {address!r}. Start one with `dask scheduler`, and give "
            "the address that it prints, such as tcp://127.0.0.1:8786."
        ) from error
    with _without_tracebacks(), client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise NorLexError(
                f"The cluster at {address} has no workers. Start some with: dask worker {address}"
            ) from None
        yield client


def run_on_cluster[Setting](
    parcel: Parcel, settings: Sequence[Setting], address: str
) -> Generator[tuple[Setting, Any]]:
    name = f"norlex-{uuid.uuid4().hex}"
    with connected(address) as client:
        try:
            client.register_plugin(Tidying(client.id, name), name=name)
            client.register_plugin(Delivery(parcel), name=name)
            # Given as arguments, settings would be searched for keys, and tuples be rebuilt.
            pending = {
                client.submit(
                    partial(_run, name, setting), key=f"{name}-{at}", priority=-at
                ): setting
                for at, setting in enumerate(settings)
            }
            yield from _as_finished(client, pending)
        except ImportError as error:
            raise NorLexError(
                f"The cluster at {address} cannot run this: {error}. Install the same NorLex and "
                "extras for the scheduler and for every worker."
            ) from error
        except KilledWorker as error:
            raise NorLexError(
                f"Several workers at {address} died on the same run, perhaps for lack of memory."
            ) from error
        except (OSError, CancelledError) as error:
            raise NorLexError(f"The scheduler at {address} stopped answering.") from error


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """Dask logs one when the scheduler goes, which our own message then explains."""

    def is_plain(record: logging.LogRecord) -> bool:
        return not record.exc_info

    logger = logging.getLogger("distributed.client")
    logger.addFilter(is_plain)
    try:
        yield
    finally:
        logger.removeFilter(is_plain)


def _as_finished[Setting](
    client: Any, pending: dict[Any, Setting]
) -> Iterator[tuple[Setting, Any]]:
    finished: SimpleQueue[Any] = SimpleQueue()
    for future in pending:
        future.add_done_callback(finished.put)
    deserted = 0
    while pending:
        try:
            future = finished.get(timeout=1)
            # A result can be lost with its worker before it is fetched, and is then made anew.
            result = future.result(timeout=DESERTED_SECONDS)
        except TimeoutError:
            finished.put(future)
            deserted = 0 if client.nthreads() else DESERTED_SECONDS
        except Empty:
            deserted = 0 if client.nthreads() else deserted + 1
        else:
            yield pending.pop(future), result
            future.release()
        if deserted >= DESERTED_SECONDS:
            raise NorLexError(f"The cluster at {client.scheduler.address} has lost all workers.")


def _run(name: str, setting: Any) -> Any:
    threadpool_limits(1)  # OpenMP counts for each thread, so it cannot be set once for the worker.
    delivery: Any = get_worker().plugins[name]
    return delivery.parcel.run(setting)
