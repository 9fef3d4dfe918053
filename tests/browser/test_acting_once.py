"""An action acts once, on what it names; who said what stays true; and the screen keeps up."""

import io
import re

import pytest
from playwright.sync_api import expect

from norlex_core import Decision, Polarity, Workspace
from norlex_core.workspace import versions
from norlex_core.workspace.jobs import Jobs
from tests.browser.driving import Server, go_to, press, settle, sign, visit
from tests.making import lexicon, weights_of


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("home")).start()
    yield started
    started.kill()


@pytest.fixture
def curators(server, page):
    """The page is the first one's."""
    page.context.add_cookies([{"name": "norlex_name", "value": "Kari", "url": server.url}])
    return [Workspace(server.environment["NORLEX_HOME"], who) for who in ("Kari", "Ola")]


def in_sidebar(page, name):
    return page.locator(f".st-key-{name} button:visible")


def slow_double_click(page, button):
    """The second click comes when the first has had its effect."""
    button.click()
    settle(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)


def shown_change(page):
    return page.get_by_test_id("stSidebar").get_by_test_id("stMetricDelta")


def test_undo_acts_once_on_what_it_names_and_follows_edits_elsewhere(server, page, curators):
    kari, ola = curators
    kari.save(lexicon({"god": 1, "dårlig": -1}), "steps")
    versions.save_version(kari, "steps", "first")
    for word in "fin", "flott", "vakker":
        kari.decide("steps", {word: "positive"})
    visit(page, server.url + "/evaluate?lexicon=steps&corpus=sample")
    slow_double_click(page, in_sidebar(page, "Undo"))
    assert set(weights_of(kari.lexicon("steps"))) == {"god", "dårlig", "fin", "flott"}

    before = kari.evaluate("steps", "sample").balanced_accuracy
    kari.decide("steps", {"god": "negative"})
    after = kari.evaluate("steps", "sample").balanced_accuracy
    expect(page.get_by_test_id("stSidebar")).to_contain_text(f"{after:.1%}")
    expect(shown_change(page)).to_contain_text(f"{100 * (after - before):+.2f}")
    in_sidebar(page, "Undo").hover()
    expect(page.get_by_test_id("stTooltipContent")).to_contain_text("god → negative")

    go_to(page, "Curate")
    kari.decide("steps", {"lekker": "positive"})
    expect(page.locator(".sheet")).to_contain_text("lekker")
    in_sidebar(page, "Undo").click()
    expect(in_sidebar(page, "Redo")).to_be_enabled()
    versions.restore_version(ola, "steps", "first")
    expect(in_sidebar(page, "Undo")).to_be_disabled()
    expect(in_sidebar(page, "Redo")).to_be_disabled()
    ola.undo("steps")
    expect(in_sidebar(page, "Undo")).to_be_enabled()


def test_a_second_opinion_is_blind_and_disagreements_are_settled(server, page, curators):
    kari, ola = curators
    said = {"fin": "positive", "sterk": "positive", "svak": "negative", "tung": "negative"}
    ola.save(lexicon({"god": 1}), "team")
    ola.decide(
        "team", [Decision(w, Polarity(s), 7, gloss="hint", note="hint") for w, s in said.items()]
    )
    visit(page, server.url + "/curate?lexicon=team&curate=Review&queue=Second+opinion")
    for _ in said:
        word = page.locator(".headword").inner_text()
        assert not re.search("positive|negative|hint|Points", page.locator(".head").inner_html())
        assert not page.locator(".card button, .proposed").count()
        is_disputed = word == "sterk"
        slow_double_click(
            page, page.locator(f".answer.{'negative' if is_disputed else said[word]}")
        )
    expect(page.locator(".card")).to_contain_text("You have judged every word")
    expect(page.locator(".status")).to_contain_text("All saved")
    assert weights_of(kari.lexicon("team"))["sterk"] == 7

    kari.decide("team", [Decision("sterk", None, note="as in strong coffee")])
    press(page, "Disagreements", "radio")
    expect(page.locator(".card")).to_contain_text("Ola says positive, Kari says negative")
    page.keyboard.press("x")
    expect(page.locator(".status")).to_contain_text("All saved")
    assert weights_of(kari.lexicon("team"))["sterk"] == 0
    press(page, "Team", "tab")
    expect(page.get_by_text("to settle under Review: 0")).to_be_visible()
    # They agree on 3/4, and would on 1/2 by chance.
    cells = page.locator("[role=grid] tbody tr").first.locator("td")
    expect(cells).to_have_text(["blind", "Kari", "Ola", "4", "0.75", "0.5"])


def test_the_name_stays_through_reloads_pages_and_other_tabs(server, page):
    visit(earlier := page.context.new_page(), server.url + "/curate?lexicon=seeds")
    visit(page, server.url + "/curate?lexicon=seeds")
    sign(page, "Åse")
    press(earlier, "History", "tab")
    page.reload()
    press(page, "History", "tab")
    go_to(page, "Evaluate")
    expect(page.locator(".st-key-settings button").first).to_contain_text("Åse")
    page.locator(".st-key-settings button").first.click()
    expect(page.get_by_label("Your name")).to_have_value("Åse")


def test_a_preview_is_no_edit(server, page, curators):
    visit(page, server.url + "/potts?lexicon=seeds&corpus=sample&potts=Extract+a+lexicon")
    press(page, "Save lexicon")
    page.get_by_role("slider").first.press("ArrowRight")
    expect(page.get_by_role("button", name="Update it")).to_be_visible()
    go_to(page, "Start")
    expect(shown_change(page)).to_have_count(0)


def test_a_job_stays_in_view_and_labels_show_the_scheme_in_force(server, page, curators):
    rows = "".join(f"Tekst {n} er god,{n % 5 + 1}\n" for n in range(50))
    upload = "stars.csv", io.BytesIO(f"text,rating\n{rows}".encode())
    Jobs(curators[0]).start("Import stars", "import", {"kind": "corpus", "cuts": "2:4"}, upload)
    page.set_viewport_size({"width": 1280, "height": 500})
    visit(page, server.url + "/evaluate?lexicon=seeds&corpus=sample")
    page.get_by_text("How this works").scroll_into_view_if_needed()
    expect(page.get_by_text("stars is ready")).to_be_in_viewport()
    press(page, "Dismiss")
    expect(page.get_by_text("How this works")).to_be_in_viewport()
    visit(page, server.url + "/evaluate?lexicon=seeds&corpus=stars")
    expect(page.get_by_role("combobox", name="Ratings that count")).to_have_value(re.compile("2:4"))


def test_review_goes_on_through_a_restart_and_a_reload(server, page, curators):
    kari, _ = curators
    kari.save(lexicon({"god": 1}), "pasted")
    words = ["sprø", "pinlig", "lekker", "traust", "slapp", "frisk"]
    visit(page, server.url + "/curate?lexicon=pasted&curate=Review&queue=A+word+list")
    page.get_by_label("Words, with commas").fill("\n".join(words))
    page.keyboard.press("Control+Enter")
    expect(page.locator(".headword")).to_have_text("sprø")
    settle(page)
    page.keyboard.type("pn")
    expect(page.locator(".status")).to_contain_text("All saved")
    server.kill()
    page.locator(".answer.positive").dispatch_event("click")
    server.start()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.type("nn")
    expect(page.locator(".status")).to_contain_text("All saved")
    stored = [(d.spelling, d.who) for d in kari.lexicon("pasted").decisions]
    assert stored == [(word, "Kari") for word in words[:5]]
    page.reload()
    expect(page.get_by_label("Words, with commas")).to_have_value("\n".join(words))
    expect(page.locator(".headword")).to_be_visible()
