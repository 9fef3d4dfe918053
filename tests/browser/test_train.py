import re

from playwright.sync_api import expect

from norlex_core.workspace import sweeps
from tests.browser.driving import press, settle, visit


def test_an_uploaded_thesaurus_is_used_and_a_sweep_runs_as_a_job(server, page, workspace, write):
    visit(page, server.url + "/train?recipe=Retrofit&parent=norec-tuned")
    page.locator("input[type=file]").set_input_files(write("pairs.txt", "god bra fin\n"))
    page.get_by_text("How this works").click()
    expect(page.get_by_text("The thesaurus gives god")).to_be_visible()
    press(page, "Start training")
    expect(page.get_by_text("norec-tuned-retrofit is ready")).to_be_visible()
    expect(page).to_have_url(re.compile("model=norec-tuned-retrofit"))
    assert workspace.vectors("norec-tuned-retrofit").origin["synonyms"] == "pairs.txt"

    press(page, "Sweeps", "tab")
    expect(page.get_by_text("Best lexicon")).to_be_visible()
    assert sweeps.kept_sweeps(workspace) == []
    page.get_by_role("button", name="Start the sweep").click()
    expect(page.get_by_text("all 8 runs are finished")).to_be_visible()
    (kept,) = sweeps.kept_sweeps(workspace)
    expect(page).to_have_url(re.compile(kept.id))
    settle(page)
    expect(page.get_by_test_id("stPlotlyChart")).to_have_count(2)
    press(page, "Vectors", "tab")
    expect(page.get_by_text("pairs.txt")).to_be_visible()
