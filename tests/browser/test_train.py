import re

from playwright.sync_api import expect

from norlex_core.workspace import sweeps
from norlex_core.workspace.jobs import Jobs
from tests.browser.driving import choose, press, settle, visit


def enter(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Enter")
    settle(page)


def test_what_is_typed_stays_and_compare_shows_the_curators_sides(server, page, workspace):
    visit(page, server.url + "/train")
    name = page.get_by_role("textbox", name="Name", exact=True)
    expect(name).to_have_attribute("placeholder", "norec-specialise")
    enter(page, "Name", "mine")
    choose(page, "Start from", "norec-tuned")
    expect(name).to_have_value("mine")

    press(page, "Fine-tune in a CNN", "radio")
    page.get_by_text("More settings").click()
    enter(page, "Learning rate", "0,02")
    choose(page, "Optimiser", "adam")
    enter(page, "Filter sizes", "2, x")
    expect(page.get_by_role("alert")).to_contain_text("'x' is not a whole number")
    expect(page.get_by_role("button", name="Start training")).to_be_disabled()
    expect(page.get_by_role("textbox", name="Learning rate")).to_have_value("0,02")
    expect(name).to_have_value("mine")
    page.get_by_text("More settings").click()  # What is folded away still counts.
    settle(page)
    expect(page.get_by_role("textbox", name="Learning rate")).to_be_hidden()
    expect(page.get_by_role("alert")).to_contain_text("'x' is not a whole number")

    press(page, "Specialise", "radio")
    page.get_by_role("button", name="Start training").dblclick()
    expect(page.get_by_text("mine is ready")).to_be_visible()
    assert [job.title for job in Jobs(workspace).all()] == ["Train mine"]
    assert workspace.vectors("mine").origin["parent"] == "norec-tuned"

    workspace.decide("seeds", {"dårlig": "neutral"})
    visit(page, server.url + "/compare?word=god&before=norec&lexicon=seeds")
    chips = page.locator(".chip")
    expect(chips.filter(has_text="dårlig").first).to_have_class(re.compile("neutral"))


def test_an_uploaded_thesaurus_is_used_and_a_sweep_runs_as_a_job(server, page, workspace, write):
    visit(page, server.url + "/train?recipe=Retrofit&parent=norec-tuned")
    page.locator("input[type=file]").set_input_files(write("pairs.txt", "god bra fin\n"))
    page.get_by_text("How this works").click()
    expect(page.get_by_text("The thesaurus gives god")).to_be_visible()
    press(page, "Start training")
    expect(page.get_by_text("norec-tuned-retrofit is ready")).to_be_visible()
    expect(page).to_have_url(re.compile("model=norec-tuned-retrofit"))
    assert workspace.vectors("norec-tuned-retrofit").origin["synonyms"] == "pairs.txt"

    press(page, "Sweeps: try")
    expect(page.get_by_text("Best lexicon")).to_be_visible()
    assert sweeps.kept_sweeps(workspace) == []
    page.get_by_role("button", name="Start the sweep").dblclick()
    expect(page.get_by_text("all 8 runs are finished")).to_be_visible()
    assert len([job for job in Jobs(workspace).all() if "Sweep" in job.title]) == 1
    (kept,) = sweeps.kept_sweeps(workspace)
    expect(page).to_have_url(re.compile(kept.id))
    settle(page)
    expect(page.get_by_test_id("stPlotlyChart")).to_have_count(2)
    press(page, "Back to single models")
    expect(page.get_by_text("its synonyms in pairs.txt")).to_be_visible()
