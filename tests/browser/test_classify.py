import pytest
from playwright.sync_api import expect

from norlex_core import import_file
from norlex_core.paths import ASSETS
from norlex_core.workspace.classifying import classify
from tests.browser.driving import choose, press, settle, visit


@pytest.fixture
def big(workspace, write):
    lines = (ASSETS / "sample.jsonl").read_text(encoding="utf-8")
    padded = lines.replace('"text": "', '"text": "' + "Og så videre. " * 30)
    import_file(workspace, "corpus", write("big.jsonl", padded))


@pytest.mark.usefixtures("big")
def test_the_figures_are_those_of_what_is_chosen_and_no_run_is_dropped(server, page, workspace):
    main = page.get_by_test_id("stMain")
    figures = main.get_by_test_id("stMetricValue")
    run = page.get_by_role("button", name="Run the classifiers")
    visit(page, server.url + "/classify?corpus=big&lexicon=seeds")
    expect(page.get_by_text("big has not been run with these settings.")).to_be_visible()
    expect(figures).to_have_count(0)
    expect(main.locator(".js-plotly-plot")).to_have_count(0)

    run.click()
    expect(page.get_by_role("button", name="Running")).to_be_disabled()
    page.get_by_text("Settings", exact=True).click()
    page.get_by_text("As published", exact=True).click()
    run.click()
    expect(page.get_by_text("with seeds (practice, 1–2 against 6, as published):")).to_be_visible()
    for plain in (True, False):
        grid = classify(workspace, "seeds", "big", plain=plain)
        expect(figures.nth(1)).to_have_text(f"{grid.chosen.auc:.3f}", timeout=120_000)
        page.get_by_text("As published", exact=True).click()
    with page.expect_download() as download:
        press(page, "All figures", "tab")
        press(page, "CSV")
    assert "seeds - big dev, as published - extreme labels" in download.value.suggested_filename

    workspace.decide("seeds", {"bord": "positive"})
    visit(page, server.url + "/classify?corpus=big&lexicon=seeds")
    expect(page.get_by_text("has changed since the last run")).to_be_visible()
    expect(figures).to_have_count(0)
    page.get_by_text("Show the last run").click()
    expect(page.get_by_text("seeds as it was on big: fitted on")).to_be_visible()

    visit(page, server.url + "/classify?corpus=big&lexicon=seeds&grid_seed=1")
    press(page, "Try the sample corpus")
    grid = classify(workspace, "seeds", "sample", seed=1)
    expect(figures.nth(2)).to_have_text(f"{grid.gain.auc:+.3f}")
    tile = page.locator(".textpoint").nth(4)
    tile.hover(force=True)
    expect(page.locator(".hovertext")).to_have_text("Naive Bayes on SV")
    tile.click(force=True)
    expect(page.get_by_text("Naive Bayes on SV: balanced accuracy")).to_be_visible()
    choose(page, "Model", "Naive Bayes on SS")
    expect(page.locator(".legendtext").filter(has_text="Naive Bayes on SS")).to_be_visible()

    visit(page, server.url + "/classify?corpus=sample&grid_split=test")
    expect(page.get_by_text("A run on the test split is recorded.")).to_be_visible()
    settle(page)
    assert workspace.test_runs() == []
