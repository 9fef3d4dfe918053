"""A newcomer's way from a file of unlabelled answers to the report."""

import csv
import re

from playwright.sync_api import expect

from tests.apply.surveys import HEADER, answers, write_survey
from tests.browser.driving import choose, press, visit


def download(page, label, path):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    started.value.save_as(path)
    return path


def test_from_a_semicolon_file_to_the_report(server, page, workspace, tmp_path):
    visit(page, server.url)
    page.get_by_role("link", name="Use your own texts").click()
    points = page.locator(".scatterlayer .point")
    expect(points).to_have_count(5)  # The sample's categories.

    page.locator("input[type=file]").set_input_files(write_survey(tmp_path / "svar.csv", 5000))
    page.get_by_role("button", name="Score these texts").click()
    filled = [row for row in answers(5000) if row[-1]]
    expect(page.get_by_text(f"svar has {len(filled):,} texts")).to_be_visible()
    press(page, "Dismiss")
    expect(page.get_by_text("Føde minus <b>Akutt</b> is +")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)

    points.nth(3).click(force=True)
    first = next(int(row[0]) + 1 for row in filled if row[2] == "Kreft")
    expect(page.locator(".document").first).to_contain_text(f"#{first} ·")
    page.locator(".bars .chip button", has_text="elendig").click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("var elendig")
    expect(card.get_by_role("alert")).to_have_count(0)
    card.get_by_role("button", name="Neutral").click()
    expect(page.locator(".bars .chip", has_text="elendig")).to_have_count(0)
    page.keyboard.press("Escape")

    choose(page, "Group by", "Besvart")
    expect(points).to_have_count(12)
    choose(page, "One point for each", "quarter")
    choose(page, "First group", "2024-Q2")
    choose(page, "Second group", "2024-Q3")
    page.reload()
    expect(page.get_by_text("2024-Q2 minus 2024-Q3 is")).to_be_visible()

    press(page, "Report", "tab")
    press(page, "CSV", "radio")
    with download(page, "Download the table", tmp_path / "out.csv").open(
        encoding="utf-8-sig"
    ) as file:
        assert [row[:6] for row in csv.reader(file, delimiter=";")] == [HEADER, *answers(5000)]
    report = download(page, "Download the report", tmp_path / "report.html")

    asked_for = []
    page.goto("about:blank")
    page.on("request", lambda request: asked_for.append(request.url))
    page.goto(report.as_uri())
    expect(points).to_have_count(4)
    expect(page.get_by_text("Words that part 2024-Q2 from 2024-Q3")).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("elendig negative .* neutral"))).to_be_visible()
    expect(page.get_by_text("The lexicon, norlex-no, has")).to_be_visible()
    assert asked_for == [report.as_uri()]
