"""Evaluate's figures belong to what the screen says they do."""

import csv
import re

from playwright.sync_api import expect

from norlex_core import Decision, Polarity
from norlex_core.evaluation import evaluate, p_value
from norlex_core.workspace.versions import save_version
from tests.browser.driving import press, settle, visit


def saved_rows(page, within):
    with page.expect_download() as download:
        within.get_by_role("button", name="CSV").first.click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        return download.value.suggested_filename, list(csv.DictReader(file))


def check_the_saved_matrix(page, expected, named):
    press(page, "Save the matrix")
    popover = page.get_by_test_id("stPopoverBody")
    expect(popover.locator(".gtitle")).to_contain_text(named[0])
    name, rows = saved_rows(page, popover)
    with page.expect_download() as image:
        popover.locator(".js-plotly-plot").hover()
        popover.locator(".modebar-btn").click()
    for file in (name, image.value.suggested_filename):
        assert " - ".join(named) in file
    for row in rows:
        assert row.pop("made from").startswith(" · ".join(named))
    assert {row.pop("is"): {k: int(n) for k, n in row.items()} for row in rows} == expected
    page.keyboard.press("Escape")
    settle(page)


def test_versions_differ_and_test_is_read_once(server, page, workspace, sample):
    save_version(workspace, "seeds", "first")
    details = [Decision("god", None, note="too common"), Decision("dårlig", None, gloss="lousy")]
    seeds = workspace.decide("seeds", [*details, Decision("kanskje", Polarity.UNSURE)])
    visit(page, f"{server.url}/evaluate?lexicon=seeds&corpus=sample&evaluate=Compare")
    main = page.get_by_test_id("stMain")
    expect(main.get_by_text("Entries that differ: 3")).to_be_visible()
    name, rows = saved_rows(page, main)
    assert "seeds - against seeds@first" in name
    assert {row["term"]: (row["what differs"], row["in seeds"]) for row in rows} == {
        "god": ("note", "note: too common"),
        "dårlig": ("gloss", "gloss: lousy"),
        "kanskje": ("added", "unsure"),
    }
    expect(main.get_by_text(re.compile("model-written"))).to_be_visible()

    press(page, "Test split", "tab")
    assert workspace.test_runs() == []
    dev, test = (evaluate(seeds, sample, split) for split in ("dev", "test"))
    assert dev.confusion != test.confusion
    check_the_saved_matrix(page, dev.confusion, ["seeds", "sample dev", "weighted rule"])
    page.get_by_role("combobox", name="Against").click()
    press(page, "norlex-no", "option")
    page.get_by_role("button", name="Score seeds on the test documents of sample").dblclick()
    expect(main.get_by_text(f"{test.balanced_accuracy:.1%} on the test documents")).to_be_visible()
    settle(page)
    p = p_value(evaluate(workspace.lexicon("norlex-no"), sample, "test"), test)
    expect(main.get_by_text(f"p = {p:.2g},")).to_be_visible()
    counts = [str(count) for row in test.confusion.values() for count in row.values()]
    assert [text.split()[0] for text in page.locator(".cell").all_inner_texts()] == counts
    assert not page.locator(".matrix button, .document, .chip").count()
    check_the_saved_matrix(page, test.confusion, ["seeds", "sample test", "weighted rule"])

    workspace.decide("seeds", {"god": "negative"})  # It is not scored on test unasked.
    press(page, "Shares", "radio")
    expect(main.get_by_text("The test figures are from before that")).to_be_visible()
    assert [run["lexicon"] for run in workspace.test_runs()] == ["seeds", "norlex-no"]
    press(page, "Slices", "tab")
    expect(main.get_by_text("% on the practice documents of sample")).to_be_visible()
    expect(main.locator(".gtitle")).to_contain_text(["seeds · sample (practice) · weighted"] * 6)
