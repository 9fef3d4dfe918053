import os
import socket
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from norlex_core import Document, NorLexError, download
from norlex_core.workspace.downloads import DATA_SETS
from norlex_core.workspace.store.catalogue import Kind
from tests.making import norec_files, tar_of

NOREC = tar_of(norec_files([Document("God.", "1", 6, split="train")]))


class Host(SimpleHTTPRequestHandler):
    """Serves files, with the habits of real hosts. The address's first part picks one."""

    def do_GET(self):
        habit, _, name = self.path.strip("/").rpartition("/")
        if not habit:
            return super().do_GET()
        self.send_response({"redirect": 302, "busy": 429}.get(habit, 200))
        if habit == "redirect":
            self.send_header("Location", f"/no-length/{name}")
        if habit == "break-off":
            self.send_header("Content-Length", str(len(NOREC)))
        self.end_headers()
        half = NOREC[: len(NOREC) // 2]
        bodies = {"no-length": NOREC, "break-off": half, "no-length-break-off": half}
        return self.wfile.write(bodies.get(habit, b""))


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Serves the folder `mirror` on loopback."""
    handler = partial(Host, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("NORLEX_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield os.environ["NORLEX_MIRROR"]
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


@pytest.mark.parametrize("habit", ["redirect", "no-length"])
def test_a_host_may_redirect_and_omit_the_length(workspace, mirror, monkeypatch, habit):
    monkeypatch.setenv("NORLEX_MIRROR", mirror + habit)
    shares = []
    download(workspace, "norec", lambda done, step: shares.append(done))
    assert workspace.corpus("norec")[0].text == "God."
    assert all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("break-off", "broke off"),
        ("no-length-break-off", "cut short"),
        ("busy", "too many requests.*Try again"),
    ],
)
def test_a_host_that_fails_is_named_and_a_new_try_works(
    workspace, mirror, monkeypatch, habit, cause
):
    monkeypatch.setenv("NORLEX_MIRROR", mirror + habit)
    with pytest.raises(NorLexError, match=cause):
        download(workspace, "norec")
    assert not list(workspace.home.glob("*/*"))
    monkeypatch.setenv("NORLEX_MIRROR", mirror + "no-length")
    assert download(workspace, "norec").details["size"] == 1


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
    with tarfile.open(shared_data / f"{data_set.name}.tar.gz") as archive:
        assert archive.next().name.startswith(f"{data_set.name}-{data_set.commit}")
