"""What is saved is what was shown."""

import re

from playwright.sync_api import expect

from tests.browser.driving import press, settle, visit


def shown_size(page):
    heading = page.locator("strong").filter(has_text=re.compile(r"[\d,]+ entries$")).first
    return int(re.search(r"([\d,]+) entries", heading.inner_text())[1].replace(",", ""))


def open_card(page, word):
    page.locator(".chip .word").get_by_text(word, exact=True).first.click()
    expect(page.get_by_role("dialog").locator(".headword")).to_contain_text(word)
    settle(page)


def save_as(page, name, button):
    page.get_by_label("Save as").fill(name)
    page.keyboard.press("Enter")
    settle(page)
    press(page, button)


def test_a_preview_takes_its_own_verdicts_and_is_saved_as_shown(server, page, workspace, seeds):
    visit(page, f"{server.url}/potts?lexicon=seeds&potts=Extract+a+lexicon")
    before = shown_size(page)
    open_card(page, "herlig")
    press(page, "Neutral")
    assert shown_size(page) == before - 1 == len(workspace.lexicon("potts"))
    assert workspace.lexicon("seeds") is seeds

    # A name that exists is a question, also for a method that runs as a job.
    kept = list(workspace.lexicon("potts"))
    visit(page, f"{server.url}/induce?lexicon=seeds&method=SentProp")
    save_as(page, "potts", "Run in full")
    press(page, "Keep it")
    press(page, "SO-PMI", "tab")
    save_as(page, "potts", "Save lexicon")
    expect(page.get_by_text("potts exists")).to_be_visible()
    assert list(workspace.lexicon("potts")) == kept
    size = shown_size(page)
    press(page, "Replace potts")
    assert len(workspace.lexicon("potts")) == size == shown_size(page)
    press(page, "Undo")
    assert list(workspace.lexicon("potts")) == kept

    # Words that were added by hand go along to a new name.
    visit(page, f"{server.url}/expand?lexicon=seeds")
    page.get_by_role("button", name="Save lexicon").dblclick()
    settle(page)
    assert len(workspace.lexicons.history("expanded").events) == 1
    edited = workspace.decide("expanded", dict.fromkeys(["xa", "xb", "xc"], "positive"))
    visit(page, f"{server.url}/expand?lexicon=expanded")
    save_as(page, "copy", "Save lexicon")
    assert list(workspace.lexicon("copy")) == list(edited)

    # An update of a merge leaves none of the old parts, and is one step.
    visit(page, f"{server.url}/induce?lexicon=seeds&method=Merge")
    press(page, "Save lexicon")
    first = list(workspace.lexicon("merged"))
    visit(page, f"{server.url}/induce?lexicon=merged&method=Merge&merged=copy&merged=potts")
    size = shown_size(page)
    press(page, "Update it")
    assert len(workspace.lexicon("merged")) == size
    assert any(entry.path for entry in workspace.lexicon("merged"))
    press(page, "Undo")
    assert list(workspace.lexicon("merged")) == first


def test_the_card_stores_all_its_fields_and_a_paste_is_shown_first(server, page, workspace):
    def stored(word):
        (entry,) = workspace.lexicon("seeds").listed_as(word)
        return entry.weight, entry.note

    visit(page, f"{server.url}/seeds?lexicon=seeds")
    card = page.get_by_role("dialog")
    for button, expected in ("Save details", (0.5, "Save details")), ("Negative", (-2, "Negative")):
        open_card(page, "vakker")
        press(page, "Details", "tab")
        card.get_by_label("Weight").fill("0,5" if button == "Save details" else "2")
        card.get_by_label("Note").fill(button)
        press(page, button if button == "Save details" else "− Negative")
        assert stored("vakker") == expected
    for refused, cause in ("0", "above 0"), ("mye", "not a number"):
        open_card(page, "vakker")
        card.get_by_label("Weight").fill(refused)
        press(page, "+ Positive")
        expect(card.get_by_role("alert")).to_contain_text(cause)
        assert stored("vakker") == (-2, "Negative")
        page.keyboard.press("Escape")
        settle(page)

    field = page.get_by_role("textbox", name="Add words to")
    field.fill("Ord\tSide\nrålekker\tpositive\ntråkig\t-3")
    press(page, "Add as positive")
    assert not workspace.lexicon("seeds").listed_as("rålekker")
    press(page, "Add these 2")
    assert (stored("rålekker")[0], stored("tråkig")[0]) == (1, -3)
    field.fill("finfin supersøt")
    press(page, "Add as positive")
    page.get_by_text("Spaces join words").click()
    expect(page.get_by_role("button", name="Add it")).to_be_visible()
    page.get_by_text("Spaces join words").click()
    press(page, "Add these 2")
    assert (stored("finfin")[0], stored("supersøt")[0]) == (1, 1)
