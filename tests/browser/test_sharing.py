"""A shared app, tried on loopback."""

import subprocess

import pytest
import requests
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.driving import NORLEX, Server, go_to, press, settle, visit

TOKEN = "a-token-for-the-class"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    home = tmp_path_factory.mktemp("shared")
    server = Server(home, (*NORLEX, "--share", "127.0.0.1"), NORLEX_TOKEN=TOKEN).start()
    yield server
    server.kill()


@pytest.mark.parametrize("path", ["/", "/curate", "/_stcore/health", "/media/x", "/?token=wrong"])
def test_nothing_is_served_without_the_token(shared, path):
    assert requests.get(shared.url + path, timeout=5).status_code == 401


def test_the_socket_needs_the_token_too(shared):
    address = f"ws://127.0.0.1:{shared.port}/_stcore/stream"
    with pytest.raises(InvalidStatus), connect(address, proxy=None):
        pass
    cookie = {"Cookie": f"norlex_token_{shared.port}={TOKEN}"}
    with connect(address, additional_headers=cookie, proxy=None) as socket:
        assert socket.ping().wait(30)


def test_a_visitor_gets_in_with_the_token_and_reads_no_server_file(shared, page, write):
    private = write("private.tsv", "term\tpolarity\nhemmelig\tpositive\n")
    page.goto(f"{shared.url}/seeds?lexicon={private}")
    page.get_by_label("Access token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Seeds")
    expect(page.get_by_role("combobox", name="Lexicon")).to_have_value("seeds")
    expect(page.get_by_role("button", name="guest-").first).to_be_visible()
    settle(page)
    assert TOKEN not in page.url
    assert not page.get_by_text("hemmelig").count()

    go_to(page, "Data")
    assert shared.environment["NORLEX_HOME"] not in page.inner_text("body")
    assert not page.get_by_label("path").count()
    visit(page, shared.url + "/train")
    press(page, "Retrofit", "radio")
    assert not page.get_by_label("path").count()


def test_a_short_token_is_refused(monkeypatch):
    monkeypatch.setenv("NORLEX_TOKEN", "1234")
    run = subprocess.run([*NORLEX, "--share", "127.0.0.1"], capture_output=True, timeout=60)
    assert run.returncode == 1
    assert b"at least 12" in run.stderr
