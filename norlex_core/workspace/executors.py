"""One task with many settings, on this machine's cores or on a Dask cluster.

A run has one thread wherever it runs, so workers do not fight over cores, and sums come out the
same whatever the number of cores.
"""

from collections.abc import Callable, Generator, Sequence

from norlex_core.errors import NorLexError, check_installed
from norlex_core.workspace.jobs.parcel import Parcel
from norlex_core.workspace.jobs.pool import run_locally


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
        check_workers(workers)
        yield from run_locally(Parcel(task, data), settings, workers)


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
