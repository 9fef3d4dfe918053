"""python -m tests.benchmarks.namespaces: a sweep on two workers that share no network or folder.

It needs Linux and root. Each worker gets a network namespace, joined to the scheduler's by a
veth pair, and an empty mount of its own in the place of the workspaces. One is killed halfway
through the sweep, whose result must still equal the local one.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from distributed import Client, LocalCluster

from norlex_core import Workspace
from norlex_core.workspace.sweeps import sweep

NETWORK = "10.0.0"
PLAN = {
    "frozen": [0, 1, 2, 3, 4, 5],
    "settings": {"epochs": 7, "filters": 20, "filter_sizes": (2, 3)},
}


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


def add_namespace(stack, name, number):
    """Returns its address. It reaches this namespace's first one, and nothing else."""
    ip(f"netns add {name}")
    stack.callback(ip, f"netns delete {name}")
    ip(f"-n {name} link set lo up")
    ip(f"link add {name} type veth peer name eth0 netns {name}")
    ours, theirs = f"{NETWORK}.1", f"{NETWORK}.{number}"
    ip(f"address add {ours} peer {theirs} dev {name}")
    ip(f"link set {name} up")
    ip(f"-n {name} address add {theirs} peer {ours} dev eth0")
    ip(f"-n {name} link set eth0 up")
    return theirs


def start_worker(stack, name, host, scheduler, folder):
    """`ip netns exec` also gives it mounts of its own, so the empty one is seen by it alone."""
    hide = 'mount -t tmpfs none "$0" && cd "$0" && exec "$@"'
    worker = [sys.executable, "-m", "dask", "worker", scheduler, "--host", host, "--name", name]
    worker += ["--no-nanny", "--no-dashboard", "--nthreads", "1"]
    own = {"PYTHONPATH": str(Path(__file__).parents[2]), "NORLEX_HOME": folder, "TMPDIR": folder}
    process = subprocess.Popen(
        ["ip", "netns", "exec", name, "sh", "-c", hide, folder, *worker],
        env=os.environ | own,
        stderr=subprocess.DEVNULL,
    )
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


def runs_of(home, **how):
    found = sweep(Workspace(home), "unfreezing", **how, **PLAN)
    return [run._replace(seconds=0) for run in found.runs]


def main():
    os.unshare(os.CLONE_NEWNET)  # The scheduler too stays off the machine's own network.
    ip("link set lo up")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        local = runs_of(Path(folder, "local"))
        names = {number: f"norlex{os.getpid()}-{number}" for number in (2, 3)}
        hosts = {name: add_namespace(stack, name, number) for number, name in names.items()}
        own = {"n_workers": 0, "host": f"{NETWORK}.1", "dashboard_address": None}
        address = stack.enter_context(LocalCluster(**own)).scheduler_address
        workers = [start_worker(stack, *one, address, folder) for one in hosts.items()]
        client = stack.enter_context(Client(address))
        client.wait_for_workers(2, timeout=300)
        networks = client.run(os.readlink, "/proc/self/ns/net").values()
        assert len({*networks, str(Path("/proc/self/ns/net").readlink())}) == 3
        assert not any(client.run(os.path.exists, f"{folder}/local").values())

        def stop_one_halfway(done, step):
            print(step, flush=True)
            if done >= 0.5 and workers[0].poll() is None:
                print("Runs in hand, by worker:", *map(len, client.processing().values()))
                workers[0].kill()
                workers[0].wait()

        distant = runs_of(Path(folder, "distant"), scheduler=address, progress=stop_one_halfway)
        assert len(client.nthreads()) == 1
    assert distant == local
    print(f"All {len(local)} runs equal the local ones.")


if __name__ == "__main__":
    main()
