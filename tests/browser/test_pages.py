import re
from urllib.parse import urlencode

import psutil
from playwright.sync_api import expect

from norlex_core import Corpus, Document, Workspace
from norlex_core.paths import APP
from norlex_core.workspace.importing_corpora import add_corpus
from pages.components.shell.navigation import PAGES
from tests.browser.driving import go_to, press, settle, sign, streamlit_server, visit
from tests.making import lexicon

MARKUP = "<img src=x onerror=alert(1)> ![x](y) **z** www.a.no :red[r]"


def every_view(page):
    """Opens each page and each of its tabs, with "How this works" unfolded."""
    folded = page.locator("details:not([open]) > summary").filter(has_text="How this works")

    def unfold():
        if folded.count():
            folded.click()
            settle(page)

    for title in PAGES:
        go_to(page, title)
        unfold()
        yield title
        for name in page.get_by_role("tab").all_inner_texts()[1:]:
            press(page, name, "tab")
            unfold()
            yield f"{title}: {name}"


def test_every_view_works_on_the_built_in_data(server, page):
    visit(page, server.url)
    for view in every_view(page):
        assert page.locator(".norlex-notice.error").all_inner_texts() == [], view


def test_users_markup_stays_text_in_every_view(server, page, workspace):
    name = "![x](y) <img src=x>"
    documents = [
        Document(f"{MARKUP} god {word}", MARKUP, rating, split=split, category=MARKUP)
        for split in ("train", "dev")
        for word, rating in (("flott", 6), ("svak", 1), ("flott", 1))
    ]
    add_corpus(workspace, Corpus.of(name, documents), MARKUP)
    workspace.save(lexicon({"god": 1, "svak": -1, "flott": 1}), name)
    workspace.decide(name, {MARKUP: "negative"})
    visit(page, f"{server.url}/?{urlencode({'lexicon': name})}")
    sign(page, MARKUP)
    for view in every_view(page):
        assert not page.locator('img[src$="x"], img[src$="y"], a[href*="a.no"]').count(), view
    go_to(page, "Seeds")
    page.locator(".chip button").filter(has_text="onerror").click()
    expect(page.get_by_role("dialog").locator(".headword")).to_contain_text(MARKUP)


def test_the_word_card_decides_and_undo_takes_it_back(server, page, workspace):
    visit(page, server.url)
    page.locator(".hit").filter(has_text="vakre").click()
    card = page.get_by_role("dialog")
    expect(card.locator(".headword")).to_contain_text("vakker")
    for tab in card.get_by_role("tab").all()[1:]:
        tab.click()
        settle(page)
    card.get_by_label("Note").fill("too vague")
    press(page, "Save details")
    page.locator(".hit").filter(has_text="vakre").click()
    card.get_by_role("button", name="Negative").click()
    expect(page.locator(".hit.negative").filter(has_text="vakre")).to_be_visible()
    (entry,) = workspace.lexicon(workspace.lexicons.last_edited(Workspace().who)).listed_as(
        "vakker"
    )
    assert (entry.polarity, entry.note) == ("negative", "too vague")
    press(page, "Undo")
    expect(page.locator(".hit.positive").filter(has_text="vakre")).to_be_visible()


def test_fine_tuning_survives_a_reload_and_appears_in_compare(server, page):
    visit(page, server.url + "/train")
    press(page, "Fine-tune in a CNN", "radio")
    page.get_by_role("spinbutton", name="Epochs, at most").fill("12")
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_role("button", name="Start training").click()
    expect(page.get_by_text("Train norec-cnn-2:")).to_be_visible()
    page.reload()
    expect(page.get_by_text("norec-cnn-2 is ready")).to_be_visible(timeout=180_000)
    expect(page.get_by_text(re.compile("Validation accuracy"))).to_be_visible()
    go_to(page, "Compare")
    expect(page.get_by_test_id("stMarkdown").filter(has_text="norec-cnn-2").first).to_be_visible()


def test_streamlit_run_listens_on_loopback_only(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = streamlit_server(APP, tmp_path)
    try:
        sockets = psutil.Process(server.start().process.pid).net_connections()
        assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}
    finally:
        server.kill()


def test_rejecting_on_expand_saves_the_expansion_and_leaves_the_seeds(
    server, page, workspace, seeds
):
    visit(page, server.url + "/expand")
    press(page, "Play")
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    settle(page)
    reject = page.locator(".chip .tool").first
    word = reject.get_attribute("aria-label").removeprefix("Prune ")
    reject.click()
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert [decision[:2] for decision in workspace.lexicon("expanded").decisions] == [
        (word, "neutral")
    ]
    assert workspace.lexicon("seeds") is seeds
