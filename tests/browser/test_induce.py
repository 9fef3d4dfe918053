from playwright.sync_api import expect

from tests.browser.driving import press, visit


def test_a_new_negator_turns_a_sentence(server, page, workspace):
    visit(page, server.url + "/induce")
    press(page, "Negators and intensifiers", "tab")
    page.get_by_label("Try a sentence").fill("knapt god")
    expect(page.get_by_text("Positive", exact=True)).to_be_visible()
    page.get_by_role("textbox", name="Negators").fill("knapt")
    press(page, "Save the lists")
    expect(page.get_by_text("Negative", exact=True)).to_be_visible()


def test_a_lexicon_is_learned_in_a_job(server, page, workspace):
    visit(page, server.url + "/induce")
    page.get_by_role("button", name="Run in full").click()
    expect(page.get_by_text("learned is ready")).to_be_visible()
    assert len(workspace.lexicon("learned")) > 96
