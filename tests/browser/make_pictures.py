"""python -m tests.browser.make_pictures: makes docs/loop.gif.

It shows the built-in sample, since NoReC's texts are not ours to print.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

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
    rows = page.get_by_role("rowgroup").get_by_role("row").filter(has_not_text="seed")
    rows.first.wait_for()
    yield 1.5
    for row in range(PRUNED):  # The most harmful words come first.
        rows.nth(row).get_by_role("checkbox").click()
    yield 1.5
    press(page, "Prune")
    yield 2
    follow(page, "4 Evaluate")
    page.locator(".bars").first.wait_for()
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
    first, *rest = (image.quantize(dither=Image.Dither.NONE) for image in images)
    durations = [1000 * shown for shown in seconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    assert path.stat().st_size <= MOST_BYTES


def main():
    with tempfile.TemporaryDirectory() as home:
        server = Server(home, LOGNAME="curator").start()
        try:
            with chromium() as browser:
                page = browser.new_page(viewport=WINDOW)
                page.set_default_timeout(120_000)
                frames = [(seconds, still(page)) for seconds in main_loop(page, server.url)]
        finally:
            server.kill()
    save_animation(frames, DOCS / "loop.gif")


if __name__ == "__main__":
    main()
