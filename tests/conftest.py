from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from norlex_core.workspace import Workspace, builtin

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside the checkout")
    return folder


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
