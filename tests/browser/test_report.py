from playwright.sync_api import expect

from norlex_cli.reproducing import write
from norlex_core.workspace.reproduce.running import reproduce


def test_the_report_shows_both_figures_and_loads_nothing_else(page, workspace, tmp_path):
    report = reproduce(workspace, ["4.3", "4.4", "4.9"])
    write(report, tmp_path)
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())

    section = page.locator("section").filter(has_text="Table 4.4:")
    row = section.locator("tbody").filter(has_text="Skip-gram 300").first
    ours = report.tables[1].rows[2].cells[1].ours.value
    for text in "62.28", f"{ours:.2f}", "built-in norec for newspaper fastText skip-gram 300":
        expect(row).to_contain_text(text)
    expect(section).to_contain_text("norlex import vectors PATH --name news-skipgram-300")
    expect(section.locator(".point")).to_have_count(7 * 2 * 2)
    drawn = section.locator(".js-plotly-plot").evaluate("plot => plot.data")
    theirs, own = ([one for one in drawn if one.get("name") == n] for n in ("published", "ours"))
    assert (theirs[0]["x"][2], own[0]["x"][2]) == (62.28, ours)
    assert loaded == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") <= 1280
    assert section.locator(".wide").evaluate("box => box.scrollWidth <= box.clientWidth")
