import json
import os
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from norlex_core import NorLexError
from norlex_core.workspace import Workspace, builtin
from tests.making import command

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

DATA = Path(os.environ.get("NORLEX_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Without a compiler there is no gensim, and the tests that come to need it skip."""
    try:
        return (yield)
    except (NorLexError, ImportError) as error:
        if "gensim" in str(error) and not find_spec("gensim"):
            pytest.skip("needs gensim; `norlex install-gensim` builds it")
        raise


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    """With the data at hand, CI has all that any test needs, so a skip there hides a fault."""
    if report.skipped and os.environ.get("CI") and DATA.is_dir():
        report.outcome, report.longrepr = "failed", f"No test may skip in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def shared_data():
    if not DATA.is_dir():
        pytest.skip("needs the public data sets; NORLEX_TEST_DATA names their folder")
    return DATA


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test may touch the user's workspace, or download from the real host."""
    monkeypatch.setenv("NORLEX_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("NORLEX_MIRROR", str(tmp_path / "mirror"))


@pytest.fixture
def workspace():
    return Workspace(who="tester")


@pytest.fixture(scope="session")
def sample():
    return builtin.corpus("sample")


@pytest.fixture(scope="session")
def seeds():
    return builtin.lexicon("seeds")


@pytest.fixture(scope="session")
def norec_vectors():
    return builtin.vectors("norec")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def norlex(capsys, tmp_path, monkeypatch):
    """Runs a command in this process. It returns what was printed, and keeps the `remarks`."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        assert not command(shlex.split(line))
        printed, run.remarks = capsys.readouterr()
        if "--json" not in line:
            return printed
        objects = [json.loads(one) for one in printed.splitlines()]
        return objects if line.startswith("score") else objects[0]

    return run
