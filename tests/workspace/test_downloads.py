import socket
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from norlex_core import Document, NorLexError, download
from norlex_core.workspace.catalogue import Kind
from norlex_core.workspace.downloads import DATA_SETS
from tests.making import norec_files, tar_of

NOREC = tar_of(norec_files([Document("God.", "1", 6, split="train")]))


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Serves the folder `mirror` on loopback."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("NORLEX_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield
        server.shutdown()


@pytest.mark.usefixtures("mirror")
def test_a_download_reports_progress_and_keeps_only_the_result(workspace, write):
    write("mirror/norec.tar.gz", NOREC)
    steps = []
    download(workspace, "NoReC", lambda done, step: steps.append(step))
    assert "Downloading norec" in steps
    assert workspace.corpus("norec")[0].rating == 6
    assert not list(workspace.home.rglob("*.tar.gz"))


@pytest.mark.usefixtures("mirror")
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("norec", None, "404"),
        ("norec", b"<html>Log in to the Wi-Fi</html>", "damaged"),
        ("norec", tar_of({"x/README": "moved"}), "not a corpus"),
        ("norwegian-analogies", tar_of({"x/README": "moved"}), "no norwegian-analogies.txt"),
    ],
)
def test_a_wrong_answer_is_named_and_leaves_nothing(workspace, write, name, content, cause):
    if content:
        write(f"mirror/{name}.tar.gz", content)
    with pytest.raises(NorLexError, match=cause):
        download(workspace, name)
    assert not list(workspace.home.glob("*/*"))


def test_without_a_network_it_says_how_to_import_by_hand(workspace, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NORLEX_MIRROR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(NorLexError, match=r"no connection.*norlex import corpus FILE"):
            download(workspace, "norec")


def test_a_folder_can_be_the_mirror(workspace, monkeypatch, shared_data):
    monkeypatch.setenv("NORLEX_MIRROR", str(shared_data))
    assert download(workspace, "synonyms").details["size"] == 24_649
    assert download(workspace, "analogies").details["size"] == 17_807
    download(workspace, "norec-sentence")
    assert workspace.evaluate("seeds", "norec_sentence").n == 701
    assert len(workspace.names(Kind.TEST_SET)) == 2


@pytest.mark.parametrize("data_set", DATA_SETS.values(), ids=DATA_SETS)
def test_the_commits_are_those_of_the_public_archives(shared_data, data_set):
    with tarfile.open(shared_data / f"{data_set.repository}.tar.gz") as archive:
        assert archive.next().name.startswith(f"{data_set.repository}-{data_set.commit}")
