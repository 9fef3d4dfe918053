import os

import pytest
from playwright.sync_api import Error

from tests.browser.driving import Server, chromium


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except Error:
        if os.environ.get("NORLEX_REQUIRE_BROWSER"):
            raise
        pytest.skip("no Chromium on PATH; `playwright install chromium` provides one")


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 1000})
    context.set_default_timeout(60_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def server(browser):
    """On the test's own workspace, which starts empty."""
    started = Server(os.environ["NORLEX_HOME"]).start()
    yield started
    started.kill()
