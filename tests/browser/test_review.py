import random

from playwright.sync_api import expect

from tests.browser.driving import VERDICTS, WATCH, go_to, press, settle, sign, visit


def test_at_twenty_keys_a_second_every_answer_lands_on_its_word(server, page, workspace):
    visit(page, server.url + "/curate")
    press(page, "Review", "tab")
    page.locator(".headword").evaluate(WATCH)
    page.wait_for_timeout(2000)  # As long as it takes to read the first card.
    keys = random.Random(0).choices("ppnnxxusz", k=100)
    page.keyboard.type("".join(keys), delay=50)
    go_to(page, "Seeds")  # At once, with the last answers still on their way.
    page.wait_for_function("sessionStorage.getItem('norlex unsaved') == '[]'")

    answered = []
    for key, word in page.evaluate("seen"):
        assert word, "the cards ran out"
        answered = answered[:-1] if key == "z" else [*answered, (word, key)]
    expected = [(word, VERDICTS[key]) for word, key in answered if key != "s"]
    assert len(expected) > 50
    assert [decision[:2] for decision in workspace.lexicon("seeds").decisions] == expected


def test_a_pasted_list_is_answered_with_buttons_and_typing_is_no_answer(server, page, workspace):
    visit(page, server.url + "/curate")
    press(page, "Review", "tab")
    press(page, "A word list", "radio")
    page.get_by_label("Words, with commas").press_sequentially("sprø, pinlig")
    page.keyboard.press("Control+Enter")
    for word, verdict in ("sprø", "unsure"), ("pinlig", "negative"):
        expect(page.locator(".headword")).to_have_text(word)
        page.locator(f"button.answer.{verdict}").click()
    expect(page.locator(".status")).to_contain_text("All saved")
    decided = [decision[:2] for decision in workspace.lexicon("seeds").decisions]
    assert decided == [("sprø", "unsure"), ("pinlig", "negative")]
    press(page, "Unsure", "radio")
    expect(page.locator(".headword")).to_have_text("sprø")


def test_a_reload_in_mid_review_stores_each_answer_once_under_its_curator(server, page, workspace):
    visit(page, server.url + "/curate")
    sign(page, "Curator B")
    press(page, "Review", "tab")
    expect(page.locator(".headword")).to_be_visible()
    page.keyboard.type("ppppzzpp")
    page.reload()
    expect(page.locator(".status")).to_contain_text("All saved")
    decisions = workspace.lexicon("seeds").decisions
    assert [decision.who for decision in decisions] == ["Curator B"] * 4
    expect(
        page.get_by_test_id("stSidebar").get_by_role("button", name="Undo").first
    ).to_be_enabled()


def test_keys_do_not_land_in_another_lexicon_when_this_one_is_removed(server, page, workspace):
    workspace.save(workspace.expand(), "mine")
    visit(page, server.url + "/curate?lexicon=mine&curate=Review")
    expect(page.locator(".headword")).to_be_visible()
    workspace.remove("lexicon", "mine")
    page.keyboard.press("p")
    expect(page.get_by_text("has no lexicon 'mine'")).to_be_visible()
    expect(page.locator(".headword")).to_be_hidden()
    page.keyboard.press("n")
    settle(page)
    assert workspace.lexicon("seeds").decisions == ()
    workspace.lexicons.restore(*workspace.lexicons.removed())
    assert [decision.polarity for decision in workspace.lexicon("mine").decisions] == ["positive"]
