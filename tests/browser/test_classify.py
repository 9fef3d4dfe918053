from playwright.sync_api import expect

from norlex_core import import_file
from norlex_core.paths import ASSETS
from norlex_core.workspace.classifying import classify
from tests.browser.driving import settle, visit


def test_the_sample_stands_in_until_a_job_has_run_a_big_corpus(server, page, workspace, write):
    lines = (ASSETS / "sample.jsonl").read_text(encoding="utf-8")
    padded = lines.replace('"text": "', '"text": "' + "Og så videre. " * 30)
    import_file(workspace, "corpus", write("big.jsonl", padded))
    grid = classify(workspace, "seeds", "sample")

    visit(page, server.url + "/classify?corpus=big&lexicon=seeds")
    expect(page.get_by_text("Until big is run, this is the sample.")).to_be_visible()
    expect(page.get_by_test_id("stMetricValue").filter(has_text="+")).to_have_text(
        f"{grid.gain.auc:+.3f}"
    )
    tile = page.locator(".textpoint").nth(4)
    tile.hover(force=True)
    expect(page.locator(".hovertext")).to_have_text("Naive Bayes on SV")
    tile.click(force=True)
    expect(page.get_by_text("Naive Bayes on SV: balanced accuracy")).to_be_visible()

    page.get_by_role("button", name="Run the classifiers").click()
    expect(page.get_by_text("seeds on big: fitted on")).to_be_visible()
    visit(page, server.url + "/classify?corpus=sample&scored=Test")
    expect(page.get_by_text("A run on the test split is recorded.")).to_be_visible()
    settle(page)
    assert workspace.test_runs() == []
