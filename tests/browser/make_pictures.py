"""python -m tests.browser.make_pictures DATA: docs/loop.gif and docs/screenshot.png.

DATA is a folder with norec.tar.gz. With PICTURES_HOME, a copy of that workspace is used instead.
"""

import io
import os
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

from norlex_core import Workspace, import_file
from tests.browser.driving import Server, chromium, press, settle, visit

DOCS = Path(__file__).parents[2] / "docs"
WINDOW = {"width": 1280, "height": 800}
PRUNED = 3
MOST_BYTES = 1_500_000


def main_loop(page, url):
    """Goes through the loop. At each frame, it yields how many seconds to show it for."""
    visit(page, f"{url}/seeds?lexicon=seeds")
    page.get_by_role("textbox", name="Add words to").fill("mesterlig")
    yield 1.5
    press(page, "Add as positive")
    yield 2
    follow(page, "2 Expand")
    for step in ("Seeds", "1", "2"):
        page.get_by_role("radio", name=step, exact=True).click()
        yield 2 if step == "2" else 1
    press(page, "Next: Curate")
    rows = page.get_by_role("grid").get_by_role("checkbox")
    rows.first.wait_for()
    yield 1.5
    for row in range(1, PRUNED + 1):  # The most harmful words come first.
        rows.nth(row).click()
    yield 1.5
    press(page, "Prune")
    yield 2
    follow(page, "4 Evaluate")
    yield 3


def follow(page, link):
    press(page, link, "link")
    page.get_by_role("heading", level=1, name=link.split()[-1]).wait_for()


def still(page):
    settle(page)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # For the charts, and for the toasts to slide in.
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save_animation(frames, path):
    seconds, images = zip(*frames, strict=True)
    first, *rest = (image.quantize(128, dither=Image.Dither.NONE) for image in images)
    durations = [1000 * shown for shown in seconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    assert path.stat().st_size <= MOST_BYTES


def main(data):
    with tempfile.TemporaryDirectory() as home:
        if ready := os.environ.get("PICTURES_HOME"):
            shutil.copytree(ready, home, dirs_exist_ok=True)
        else:
            import_file(Workspace(home), "corpus", Path(data, "norec.tar.gz"), "norec")
        server = Server(home, LOGNAME="kari").start()
        try:
            with chromium() as browser:
                page = browser.new_page(viewport=WINDOW)
                page.set_default_timeout(120_000)
                frames = [(seconds, still(page)) for seconds in main_loop(page, server.url)]
        finally:
            server.kill()
    save_animation(frames, DOCS / "loop.gif")
    frames[-1][1].save(DOCS / "screenshot.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
