import io
import os
import time

import psutil
import pytest

from norlex_core import Workspace
from norlex_core.workspace.jobs.jobs import Jobs, State
from norlex_core.workspace.store.catalogue import Kind


def wait_for(jobs, condition):
    for _ in range(1200):
        if condition(job := jobs.all()[-1]):
            return job
        time.sleep(0.05)
    raise AssertionError(job)


def ended(jobs):
    return wait_for(jobs, lambda job: job.state != State.RUNNING)


def leftovers(workspace):
    return [
        path
        for folder in ("data", "drafts", "jobs")
        for path in (workspace.home / folder).glob("*")
    ]


def test_an_upload_is_imported_and_found_again_by_another_process(workspace):
    upload = "../../mine.csv", io.BytesIO(b"text,label\nGod,pos\nSvak,neg\n")
    Jobs(workspace).start("Import", "import", {"kind": "corpus"}, upload)
    job = ended(Jobs(Workspace()))
    assert (job.state, job.result["name"], len(workspace.corpus("mine"))) == ("finished", "mine", 2)


def test_a_failure_carries_its_message(workspace):
    jobs = Jobs(workspace)
    number = jobs.start("Import", "import", {"kind": "corpus", "path": "missing.csv"})
    assert "no file or folder 'missing.csv'" in ended(jobs).step
    jobs.dismiss(number)
    assert jobs.all() == []


@pytest.fixture
def stuck(workspace, tmp_path):
    """An import from a pipe that nobody writes to."""
    if not hasattr(os, "mkfifo"):
        pytest.skip("no named pipes here")
    os.mkfifo(tmp_path / "slow.csv")
    jobs = Jobs(workspace)
    jobs.start("Import", "import", {"kind": "corpus", "path": str(tmp_path / "slow.csv")})
    wait_for(jobs, lambda job: job.step == "Reading slow.csv")
    return jobs, psutil.Process(workspace.database.rows("SELECT pid FROM jobs")[0][0])


def test_cancelling_stops_the_process_and_leaves_nothing(workspace, stuck):
    jobs, process = stuck
    jobs.cancel(jobs.all()[-1].id)
    assert (ended(jobs).state, process.is_running()) == (State.CANCELLED, False)
    assert (workspace.names(Kind.CORPUS), leftovers(workspace)) == (["sample"], [])


def test_a_killed_job_is_noticed_and_its_draft_is_swept(workspace, stuck):
    jobs, process = stuck
    (workspace.home / "drafts" / f"{process.pid}-half").mkdir()
    process.kill()
    process.wait()
    assert ended(jobs).state == State.FAILED
    workspace.catalogue.sweep()
    assert (workspace.names(Kind.CORPUS), leftovers(workspace)) == (["sample"], [])


@pytest.mark.skipif(os.name != "posix", reason="sessions are POSIX's")
def test_a_job_is_outside_the_servers_session(workspace):
    jobs = Jobs(workspace)
    number = jobs.start("Download", "download", {"name": "norec"})
    ((pid,),) = workspace.database.rows("SELECT pid FROM jobs WHERE id = ?", number)
    assert os.getsid(pid) != os.getsid(0)
    ended(jobs)


def test_on_windows_a_job_gets_a_console_and_a_process_group_of_its_own(workspace, monkeypatch):
    # The values are those of Microsoft's "Process Creation Flags".
    monkeypatch.setattr("subprocess.CREATE_NO_WINDOW", 0x08000000, raising=False)
    monkeypatch.setattr("subprocess.CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    asked = {}
    monkeypatch.setattr(psutil, "Popen", lambda _, **how: asked.update(how) or psutil.Process())
    monkeypatch.setattr("sys.platform", "win32")
    Jobs(workspace).start("Download", "download", {"name": "norec"})
    assert (asked["creationflags"], asked.get("start_new_session")) == (0x08000200, None)


def test_a_job_signs_with_the_name_of_whoever_started_it(workspace):
    jobs = Jobs(Workspace(who="Åse"))
    jobs.start(
        "Import",
        "import",
        {"kind": "lexicon"},
        ("own.csv", io.BytesIO(b"term,polarity\ngod,positive\n")),
    )
    assert ended(jobs).state == "finished"
    assert [event.who for event in workspace.lexicons.history("own").events] == ["Åse"]


def test_only_the_very_same_job_is_not_started_twice(stuck, tmp_path):
    jobs, _ = stuck
    (running,), same = jobs.all(), {"kind": "corpus", "path": str(tmp_path / "slow.csv")}
    numbers = [jobs.start("Import", "import", one) for one in (same, same | {"name": "other"})]
    for number in numbers:
        jobs.cancel(number)
    assert numbers == [running.id, running.id + 1]
