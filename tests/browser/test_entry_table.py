"""Curate's table, edited as people edit a spreadsheet."""

import re

from playwright.sync_api import expect

from norlex_core import Decision, Polarity
from norlex_core.text import WordClass
from tests.browser.driving import press, settle, visit
from tests.making import lexicon

WORDS = {"bra": 1, "dyr": -1, "flott": 1, "lei av": -1, "svak": -1, "ærlig": 1, "åpen": 1}


def cell(page, term, column):
    row = page.get_by_role("row").filter(has=page.get_by_role("button", name=term, exact=True))
    return row.locator(f"[data-column={column}]")


def terms(page):
    return page.locator("[role=gridcell][data-column=term]").all_inner_texts()


def saved(page):
    expect(page.locator(".saving")).to_be_empty()
    settle(page)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")
    saved(page)


def test_cells_are_typed_and_pasted_by_term(server, page, workspace):
    def entry(word):
        (listed,) = workspace.lexicon("mine").listed_as(word)
        return listed

    def steps():
        return len(workspace.lexicons.history("mine").events)

    workspace.save(lexicon(WORDS), "mine")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, f"{server.url}/curate?lexicon=mine")
    page.get_by_role("columnheader", name="term").get_by_role("button").click()
    assert terms(page) == list(WORDS)  # In the Norwegian alphabet, æ comes before å.

    # No waiting between the edits, and the row changes its class on the way.
    before = steps()
    cell(page, "dyr", "weight").click()
    for text in ("0,5", "adj", "costly", "<b>not</b> the animal"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    cell(page, "flott", "side").click()
    page.keyboard.type("neu\n")
    page.keyboard.type("pos\n")
    saved(page)
    dyr = entry("dyr")
    assert (dyr.weight, dyr.word_class) == (-0.5, WordClass.ADJECTIVE)
    assert (dyr.gloss, dyr.note) == ("costly", "<b>not</b> the animal")
    expect(cell(page, "dyr", "note")).to_have_text("<b>not</b> the animal")
    verdicts = {term.text: side for term, side in workspace.lexicon("mine").verdicts.items()}
    assert verdicts == {"flott": "neutral", "lei av": "positive"}
    assert (steps() - before, terms(page)) == (6, list(WORDS))
    press(page, "Undo")
    expect(cell(page, "lei av", "side")).to_have_text("negative")
    assert entry("flott").polarity == "neutral"

    # A refusal outlasts the next edit, and leaves the cell as it was.
    cell(page, "svak", "weight").dblclick()
    page.keyboard.type("x\n3\n")
    saved(page)
    expect(page.locator(".refusals")).to_contain_text("'1x' is no weight for 'svak'")
    expect(cell(page, "svak", "weight")).to_have_text("1")
    assert entry("ærlig").weight == 3
    page.get_by_role("button", name="Dismiss").click()

    # A block lands on the rows that are shown, in the order that they are shown.
    page.get_by_role("columnheader", name="term").get_by_role("button").click()
    page.get_by_role("button", name="negative", exact=True).click()
    expect(page.locator(".count")).to_have_text("0 selected of 3 shown")
    assert terms(page) == ["svak", "lei av", "dyr"]
    before = steps()
    cell(page, "svak", "gloss").click()
    paste(page, 'frail\t"two\nlines"\r\nsick of\t\'=1+1\r\n')
    assert [(entry(word).gloss, entry(word).note) for word in ("svak", "lei av")] == [
        ("frail", "two lines"),
        ("sick of", "=1+1"),
    ]
    paste(page, "a\nb\nc\nd")
    expect(page.locator(".refusals")).to_contain_text("The block has 4 rows")
    paste(page, "Note\tTerm\tWeight\nhidden\tbra\t2,5\nnew\tkjip\t-2\n")
    assert (entry("bra").weight, entry("bra").note, entry("kjip").weight) == (2.5, "hidden", -2)
    assert steps() - before == 2

    # Ticked rows can be copied, and pasting them back changes nothing.
    for word in ("svak", "lei av"):
        page.get_by_role("checkbox", name=f"Tick {word}").check()
    page.keyboard.press("ControlOrMeta+c")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "lei av\tnegative\t1\t\tsick of\t'=1+1" in copied
    paste(page, copied)
    page.get_by_role("button", name="Flip").dblclick()
    saved(page)
    assert (entry("svak").weight, entry("lei av").weight, steps() - before) == (1, 1, 3)

    cell(page, "dyr", "term").get_by_role("button").click()
    expect(page.get_by_role("dialog").locator(".headword")).to_contain_text("dyr")
    page.keyboard.press("Escape")
    settle(page)

    # A cell that is still open is kept when the tab is left.
    cell(page, "kjip", "gloss").click()
    page.keyboard.type("a drag")
    press(page, "History", "tab")
    page.wait_for_function("!norlexTableOutbox.waiting.length")
    assert entry("kjip").gloss == "a drag"


def test_a_long_table_scrolls_and_accept_all_acts_once(server, page, workspace, norec_vectors):
    words = [word for word in norec_vectors.words[100:2000] if word.isalpha() and word.islower()]
    workspace.save(lexicon(dict.fromkeys(words, 1)), "long")
    workspace.decide("long", [Decision("god", Polarity.POSITIVE)])
    visit(page, f"{server.url}/curate?lexicon=long")
    page.get_by_role("gridcell", name="positive").first.click()
    page.keyboard.press("End")
    last = terms(page)[-1]
    page.keyboard.type("u\n")
    saved(page)
    assert [entry.spelling for entry in workspace.lexicon("long").on(Polarity.UNSURE)] == [last]

    press(page, "Suspects", "tab")
    button = page.get_by_role("button", name=re.compile("Accept all 20")).first
    read = set(page.locator(".rows").first.locator(".word").all_inner_texts())
    before = len(workspace.lexicon("long").decisions)
    button.dblclick()
    expect(page.get_by_text("Saved in long").last).to_be_visible()
    settle(page)
    accepted = [decision.spelling for decision in workspace.lexicon("long").decisions[before:]]
    assert sorted(accepted) == sorted(read)
