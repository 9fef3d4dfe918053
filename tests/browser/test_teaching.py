"""The tour, links and downloads."""

import csv
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driving import go_to, press, settle, visit


def bars(page):
    return page.locator(".bartext").all_text_contents()


def test_the_tour_scores_each_step_and_stores_nothing_until_asked(server, page, workspace):
    before = workspace.names("lexicon")
    visit(page, server.url)
    press(page, "Learn the methods", "link")
    for _ in range(4):
        press(page, "Next")
    tuned = workspace.expand(vectors="norec-cnn", plain=True)
    lexicons = "seeds", workspace.expand(vectors="norec", plain=True), tuned, tuned
    expected = [f"{workspace.evaluate(one, 'sample').balanced_accuracy:.1%}" for one in lexicons]
    assert bars(page) == expected

    first, second, third = page.locator(".rows .word").all_text_contents()[:3]
    press(page, f"Make neutral: {first}")
    page.locator(".rows .word").get_by_text(second, exact=True).first.click()
    expect(page.locator(".headword")).to_be_visible()
    settle(page)
    page.reload()  # The card must still decide in the scratch lexicon.
    page.get_by_role("dialog").get_by_role("button", name="Positive").click()
    expect(page.get_by_text("Words decided: 2")).to_be_visible()
    settle(page)
    link = page.url
    press(page, "Reset")
    press(page, "Pruning", "radio")
    expect(page.get_by_text("Words decided: 0")).to_be_visible()
    assert workspace.names("lexicon") == before
    assert workspace.database.rows("SELECT * FROM events") == []

    visit(page, link)
    press(page, "The result", "radio")
    press(page, "Save lexicon")
    decided = {decision[:2] for decision in workspace.lexicon("tour").decisions}
    assert decided == {(first, "neutral"), (second, "positive")}

    press(page, "Pruning", "radio")
    press(page, f"Make neutral: {third}")
    press(page, "The result", "radio")
    workspace.save(workspace.lexicon("seeds"), "tour-2")  # Another visitor is quicker.
    press(page, "Save lexicon")
    expect(page.get_by_label("Save as")).to_have_value("tour-3")
    assert workspace.lexicon("tour-2").decisions == ()
    page.get_by_label("Save as").fill("tour")
    page.keyboard.press("Enter")
    settle(page)
    press(page, "Save lexicon")
    press(page, "Replace tour")
    assert workspace.lexicon("tour").listed_as(third)[0].polarity == "neutral"


def test_back_closes_a_card_and_finds_the_last_pages_choices(server, page):
    visit(page, server.url + "/expand?guards=false&expand=Conflicts")
    go_to(page, "Seeds")
    page.locator(".chip button").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    settle(page)
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_back()
    expect(page.get_by_text("Reached from both sides")).to_be_visible()
    expect(page.get_by_label("Filter out unlikely words").first).not_to_be_checked()


def test_a_link_reopens_its_view_on_a_cold_server(server, page):
    visit(page, server.url + "/expand")
    press(page, "count", "radio")
    page.get_by_text("Filter out unlikely words").first.click()
    settle(page)
    press(page, "1", "radio")
    press(page, "Conflicts", "tab")
    page.locator(".chip button").first.click()
    expect(page.locator(".headword")).to_be_visible()
    settle(page)

    def view():
        return page.locator(".headword").inner_text(), page.get_by_test_id("stApp").inner_text()

    link, seen = page.url, view()
    server.kill()
    server.start()
    page.goto(link)
    expect(page.locator(".headword")).to_be_visible()
    settle(page)
    assert view() == seen


def test_figures_and_tables_download(server, page, workspace):
    workspace.decide("seeds", {"=sum(a1)": "negative"})
    visit(page, server.url + "/potts?lexicon=seeds")

    def picture():
        page.locator(".js-plotly-plot").first.hover()
        with page.expect_download() as download:
            page.locator(".modebar-btn").first.click()
        return download.value.path()

    with Image.open(picture()) as image:
        assert image.format == "PNG"
        assert image.width > 2000
    page.locator(".st-key-settings button").first.click()
    page.get_by_text("SVG", exact=True).click()
    settle(page)
    page.locator(".st-key-settings button").first.click()
    assert "kjedelig" in "".join(ElementTree.parse(picture()).getroot().itertext())

    visit(page, server.url + "/curate?lexicon=seeds")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").last.click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        terms = [row["term"] for row in csv.DictReader(file)]
    assert len(terms) == 97
    assert "'=sum(a1)" in terms
