"""What a new user does on the first day."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import go_to, press, settle, visit
from tests.making import norec_files, tar_of


@pytest.fixture(params=["a small NoReC", "the real NoReC"])
def archive(request, sample, write):
    if request.param == "the real NoReC":
        return request.getfixturevalue("shared_data") / "norec.tar.gz"
    return write("norec.tar.gz", tar_of(norec_files(d for d in sample if d.rating)))


def matrix(page):
    return [cell.get_attribute("aria-label") for cell in page.locator(".matrix button").all()]


def test_from_an_empty_workspace_to_an_exported_lexicon(server, page, archive, tmp_path):
    hosts = set()
    page.on("request", lambda request: hosts.update(re.findall(r"^https?://([^/:]+)", request.url)))
    visit(page, server.url)
    expect(page.get_by_role("button", name="Download NoReC")).to_be_visible()

    go_to(page, "Data")
    page.get_by_label("path of a file or folder").fill(str(archive))
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text(re.compile("Import norec:|norec is ready"))).to_be_visible()
    page.reload()
    expect(page.get_by_text("norec is ready")).to_be_visible(timeout=180_000)

    go_to(page, "Seeds")
    page.get_by_role("textbox", name="Add words to").fill("mesterlig, kjedleig")
    press(page, "Add as positive")
    expect(page.get_by_text(re.compile("lack 'kjedleig'.*kjedelig"))).to_be_visible()
    press(page, "Remove kjedleig")

    go_to(page, "Expand")
    press(page, "Save lexicon")
    go_to(page, "Potts")
    expect(page.locator(".legendtext").filter(has_text="kjedelig")).to_be_visible()

    go_to(page, "Evaluate")
    expect(page.get_by_text("on the practice documents of norec").first).to_be_visible()
    press(page, "false negatives")
    expect(page.get_by_role("heading", name=re.compile(r"\d+ false negatives"))).to_be_visible()
    before = matrix(page)
    page.get_by_role("button", name="Prune god", exact=True).click()
    expect(page.locator(".matrix")).to_contain_text("▼")
    after = matrix(page)
    assert after != before

    server.kill()
    visit(page, server.start().url + "/evaluate")  # A deep link into a cold server.
    expect(page.get_by_text("Tuned on").first).to_be_visible()
    assert matrix(page) == after

    go_to(page, "Data")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export expanded.tsv").click()
    with download.value.path().open(encoding="utf-8") as file:
        terms = {row["term"]: row["polarity"] for row in csv.DictReader(file, delimiter="\t")}
    assert len(terms) > 300
    assert terms["mesterlig"] == "positive"
    assert terms.get("god", "neutral") == "neutral"
    assert hosts == {"127.0.0.1"}
