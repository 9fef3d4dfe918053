"""Against a real `dask scheduler` and two `dask worker` processes on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from norlex_core import NorLexError, Workspace
from norlex_core.workspace import sweeps
from norlex_core.workspace.classifying import classify
from norlex_core.workspace.executors import check_scheduler, run_all

distributed = pytest.importorskip("distributed")

LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
SMALL = {"epochs": 3, "filters": 8}


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes, self.client = folder, [], None

    def start(self):
        file = self.folder / "scheduler.json"
        self._spawn("scheduler", "--port", "0", "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def fill(self):
        """One has two threads, so that runs also share a process."""
        for threads in {1, 2} - set(self.client.nthreads().values()):
            self._spawn("worker", self.address, "--no-nanny", "--nthreads", str(threads))
        until(lambda: len(self.client.nthreads()) == 2)

    def doom_a_worker(self):
        """It is killed as it ends its first run, so that work is certain to be lost."""

        def doom(dask_worker):
            class Doom(distributed.WorkerPlugin):
                def transition(self, key, start, finish, **others):
                    if start == "executing":
                        os.kill(os.getpid(), signal.SIGKILL)

            dask_worker.plugins["doom"] = Doom()

        threads = self.client.nthreads()
        self.client.run(doom, workers=[min(threads, key=threads.get)])

    def stop(self):
        if self.client:
            self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def _spawn(self, *arguments):
        # No shared disk: what a worker would look for in a workspace is not there.
        own = {"NORLEX_HOME": str(self.folder / "none"), "DASK_TEMPORARY_DIRECTORY": "."}
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=os.environ | own))


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.stop()


@pytest.fixture
def cluster(started):
    started.fill()
    return started


def test_a_cluster_without_workers_says_so():
    own = {"n_workers": 0, "processes": False, "protocol": "tcp", "dashboard_address": None}
    with distributed.LocalCluster(**own) as empty, pytest.raises(NorLexError, match="no workers"):
        check_scheduler(empty.scheduler_address)


def test_an_address_without_a_scheduler_says_so(monkeypatch):
    monkeypatch.setattr("norlex_core.workspace.jobs.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(NorLexError, match="No Dask scheduler answers"):
            check_scheduler(f"tcp://127.0.0.1:{ours.getsockname()[1]}")


def of_a_sweep(workspace, scheduler):
    found = sweeps.sweep(workspace, "unfreezing", scheduler, frozen=[0, 1, 2], settings=SMALL)
    return [run._replace(seconds=0) for run in found.runs]


def of_a_grid(workspace, scheduler):
    grid = classify(workspace, "seeds", "sample", scheduler, feature_sets="ss,tfidf+sv+ss")
    return [(cell.title, cell.scores.tolist()) for cell in grid.cells]


@pytest.mark.parametrize("results", [of_a_sweep, of_a_grid])
def test_results_are_the_local_ones_also_when_a_worker_is_killed(cluster, tmp_path, results):
    local = results(Workspace(tmp_path / "local"), "")
    assert len(local) >= 4
    assert results(Workspace(tmp_path / "whole"), cluster.address) == local
    cluster.doom_a_worker()
    assert results(Workspace(tmp_path / "hurt"), cluster.address) == local
    assert len(cluster.client.nthreads()) == 1
    assert not (cluster.folder / "none").exists()


def test_data_reaches_each_worker_once_and_is_then_dropped(cluster):
    def count_bytes(dask_worker):
        from distributed.comm import tcp

        read, dask_worker.received = tcp.from_frames, 0

        def counting(frames, **options):
            dask_worker.received += sum(map(len, frames))
            return read(frames, **options)

        tcp.from_frames = counting

    def task(data, at):
        time.sleep(0.02)
        return data[at], os.getpid()

    cluster.client.run(count_bytes)
    data = os.urandom(5_000_000)
    found = dict(run_all(task, data, range(30), cluster.address))
    assert bytes(found[at][0] for at in range(30)) == data[:30]
    assert len({pid for _, pid in found.values()}) == 2
    received = cluster.client.run(lambda dask_worker: dask_worker.received).values()
    assert [size / len(data) for size in received] == pytest.approx([1, 1], abs=0.05)
    until(
        lambda: "norlex" not in str(cluster.client.run(lambda dask_worker: [*dask_worker.plugins]))
    )


@pytest.mark.parametrize("is_local", [True, False])
def test_a_run_has_one_thread_also_in_libraries_that_it_loads_itself(cluster, is_local):
    def task(data, setting):
        import scipy.linalg  # noqa: F401
        from threadpoolctl import threadpool_info

        return {library["num_threads"] for library in threadpool_info()}

    found = run_all(task, None, range(3), "" if is_local else cluster.address, workers=1)
    assert [threads for _, threads in found] == [{1}] * 3


@pytest.mark.parametrize("is_local", [True, False])
def test_a_mistake_in_a_run_reaches_the_caller(cluster, is_local):
    def task(data, setting):
        raise NorLexError(f"{data} {setting}")

    with pytest.raises(NorLexError, match=r"^no good$"):
        list(run_all(task, "no", ["good"], "" if is_local else cluster.address))


def test_a_cluster_that_loses_every_worker_says_so(cluster, monkeypatch):
    monkeypatch.setattr("norlex_core.workspace.jobs.cluster.DESERTED_SECONDS", 1)
    with pytest.raises(NorLexError, match="lost all workers"):
        list(run_all(lambda data, code: os._exit(code), None, [1], cluster.address))
