"""Adapt, Label and Check on the Apply page, as one visit with a reload and a crash in it."""

import csv

from playwright.sync_api import expect

from norlex_core import Corpus, Document, Workspace
from norlex_core.workspace import validating
from norlex_core.workspace.importing_corpora import add_corpus
from tests.apply.test_validating import TEXTS, TRUTH
from tests.browser.driving import press, settle, visit
from tests.making import lexicon

KEYS = {"positive": "p", "negative": "n", "neutral": "x"}


def test_from_unlabelled_texts_to_a_corrected_share(server, page, workspace):
    add_corpus(workspace, Corpus.of("ward", list(map(Document, TEXTS))))
    workspace.save(lexicon({"kreft": -3, "god": 1, "dårlig": -1, "mandag": 0.5}), "mine")
    visit(page, f"{server.url}/apply?lexicon=mine&corpus=ward&apply=Adapt")
    main, card = page.get_by_test_id("stMain"), page.locator(".card")
    expect(card).to_contain_text("As neutral, it would change the label of 20 of 60 texts")
    expect(card.locator(".context")).to_have_count(5)
    for word, key in ("kreft", "x"), ("god", "p"):
        expect(page.locator(".headword")).to_have_text(word)
        page.keyboard.press(key)
    expect(main).to_contain_text("84% of the score is checked")  # 60 + 20 of 95.
    press(page, "Words that may be missing", "radio")
    expect(card).to_contain_text("not listed")

    rows = validating.draw(workspace, "ward", 30).rows
    keys = [KEYS[TRUTH[row]] for row in rows]
    press(page, "Label", "tab")
    expect(card).to_have_text(TEXTS[rows[0]])
    page.keyboard.type("".join([*keys[:5], "pz", *keys[5:9], "p"]), delay=30)
    expect(main).to_contain_text("10 of 30 labelled")
    page.reload()
    expect(card).to_have_text(TEXTS[rows[10]])
    page.keyboard.press("z")  # It reaches a label from before the reload.
    expect(main).to_contain_text("9 of 30 labelled")
    server.kill()
    page.keyboard.type("".join([*keys[9:20], "s", *keys[21:]]), delay=30)
    server.start()
    expect(main).to_contain_text("29 of 30 labelled")
    page.reload()
    expect(card).to_have_text(TEXTS[rows[20]])
    page.keyboard.press(keys[20])
    expect(main).to_contain_text("30 of 30 labelled")
    main.get_by_text("Export and import labels").click()
    with page.expect_download() as download:
        main.get_by_role("button", name="Labels").last.click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        saved = {int(one["row"]) - 1: (one["label"], one["who"]) for one in csv.DictReader(file)}
    assert saved == {row: (TRUTH[row], Workspace().who) for row in rows}

    validating.label(workspace, "ward", {row: TRUTH[row] for row in rows[:20]})
    press(page, "Check", "tab")
    corrected = validating.validate(workspace, "mine", "ward").shares["negative"].corrected
    expect(main).to_contain_text(f"Corrected, the share is {corrected.share:.0%}")
    press(page, "neutrals scored positive")
    press(page, "Prune mandag")
    press(page, "true neutrals")
    expect(main).to_contain_text("Tuned on: decisions made from labelled texts")
    expect(page.locator(".document", has_text="mandag").first).to_contain_text("tuned on")
    expect(page.locator(".document", has_text="kreft").first).not_to_contain_text("tuned on")
    press(page, "Agreement", "tab")
    expect(main).to_contain_text("agree on 100% of 20 texts: kappa 1.00")
    settle(page)
