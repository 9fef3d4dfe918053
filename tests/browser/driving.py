"""A real server, and Chromium to use it with."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import requests
from playwright.sync_api import expect, sync_playwright

from pages.components.shell.navigation import MENU

expect.set_options(timeout=60_000)

INSTALLED = os.environ.get("NORLEX_COMMAND")  # For trying a wheel instead of the checkout.
NORLEX = (INSTALLED,) if INSTALLED else (sys.executable, "-m", "norlex_cli")
VERDICTS = {"p": "positive", "n": "negative", "x": "neutral", "u": "unsure"}

# Notes the word in sight at each key, before the page's own handler has run.
WATCH = """() => {
  window.seen = []
  const inSight = () => norlexReview.querySelector(".headword")?.textContent
  addEventListener("keydown", event => seen.push([event.key, inSight()]), true)
}"""


class Server:
    def __init__(self, home, command=NORLEX, **environment):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.command = [*command, "--port", str(self.port), "--no-browser"]
        self.environment = {**os.environ, "NORLEX_HOME": str(home), **environment}

    def start(self):
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdout=subprocess.DEVNULL
        )
        while self.process.poll() is None:
            try:
                requests.get(f"{self.url}/_stcore/health", timeout=5)
                return self
            except requests.ConnectionError:
                time.sleep(0.1)
        raise RuntimeError("The server stopped.")

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


def streamlit_server(script, home, *options, **environment):
    server = Server(home, **environment)
    options = f"--server.port={server.port}", "--server.headless=true", *options
    server.command = [sys.executable, "-m", "streamlit", "run", str(script), *options]
    return server


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        # Without a graphics card, emulating one takes a quarter of the browser's time.
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


def settle(page):
    """Waits until the app has stopped running, and checks that nothing crashed."""
    app = page.get_by_test_id("stApp")
    for _ in range(2):  # One run may start another.
        page.wait_for_timeout(250)
        expect(app).to_have_attribute("data-test-script-state", "notRunning")
    crashes = page.get_by_test_id("stException")
    assert not crashes.count(), crashes.first.inner_text()


def visit(page, url):
    page.goto(url)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    settle(page)


def menu_link(page, title):
    """Opens the page's group in the menu."""
    group = next(group for group, titles in MENU.items() if title in titles)
    if group:
        page.get_by_test_id("stTopNavSection").filter(has_text=group).last.click()
    kind = "stTopNavDropdownLink" if group else "stTopNavLink"
    return page.get_by_test_id(kind).filter(has_text=title).last


def go_to(page, title):
    menu_link(page, title).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(
        "NorLex" if title == "Start" else title
    )
    settle(page)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=role == "tab").first.click()
    settle(page)


def choose(page, label, option):
    box = page.get_by_test_id("stMain").get_by_role("combobox", name=label).last
    box.scroll_into_view_if_needed()
    settle(page)  # A list that opens while the page scrolls is closed again.
    box.click()
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def sign(page, name):
    page.locator(".st-key-settings button").first.click()
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    settle(page)
    page.locator(".st-key-settings button").first.click()
    settle(page)
