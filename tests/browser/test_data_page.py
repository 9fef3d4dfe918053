import openpyxl
from playwright.sync_api import expect

from tests.browser.driving import choose, press, settle, visit
from tests.making import weights_of

REVIEWS = "ytring;dom\n" + "![x](y) god film;9\nelendig film;2\nen film;5\n" * 20


def upload(page, *paths):
    page.locator("input[type=file]").set_input_files(paths)
    expect(page.locator(".st-key-preview")).to_be_visible()
    settle(page)


def test_a_table_is_previewed_corrected_and_imported(server, page, workspace, write):
    visit(page, f"{server.url}/data")
    upload(page, write("svar.csv", REVIEWS.encode("cp1252")))
    preview = page.locator(".st-key-preview")
    expect(preview.get_by_role("alert")).to_contain_text("no text column")
    expect(preview.get_by_role("button", name="Import")).to_be_disabled()

    choose(page, "Encoding", "UTF-16")
    expect(preview.get_by_role("alert")).not_to_contain_text("no text column")
    choose(page, "Encoding", "Windows-1252")
    choose(page, "Text", "ytring")
    choose(page, "Rating", "dom")
    expect(preview).to_contain_text("20 negative and 20 positive, and 20 between")
    preview.get_by_label("Negative up to").fill("5")
    page.keyboard.press("Enter")
    expect(preview).to_contain_text("40 negative and 20 positive")
    preview.get_by_role("button", name="Import").click()

    expect(page.get_by_text("svar is ready: 60 documents")).to_be_visible()
    expect(
        page.get_by_test_id("stMetric").filter(has_text="Balanced accuracy").first
    ).to_be_visible()
    assert workspace.corpus("svar").labels[:3].tolist() == [1, -1, -1]


def test_two_word_lists_go_in_and_a_workbook_comes_out(server, page, workspace, write):
    visit(page, f"{server.url}/data")
    press(page, "Lexicon", "radio")
    upload(page, write("norms.csv", "ord;vekt\nfin;8,5\nsvak;2\nbord;5,5\n"))
    expect(page.get_by_role("alert")).to_contain_text("run from 2 to 8.5")
    page.get_by_role("textbox", name="Neutral at").fill("5,5")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 positive, 1 negative, 1 neutral")).to_be_visible()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("button", name="Export norms.tsv")).to_be_visible()
    assert weights_of(workspace.lexicon("norms")) == {"fin": 3, "svak": -3.5, "bord": 0}

    upload(page, write("pos.txt", "=)\n![x](y)\n"), write("neg.txt", "lei av\n"))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("button", name="Export lexicon.tsv")).to_be_visible()
    assert weights_of(workspace.lexicon("lexicon")) == {"=)": 1, "![x](y)": 1, "lei av": -1}

    choose(page, "Format", "VADER")
    expect(page.get_by_text("Phrases left out (1): lei av.")).to_be_visible()
    choose(page, "Format", "Excel")
    with page.expect_download() as started:
        press(page, "Export lexicon.xlsx")
    with started.value.path().open("rb") as file:
        terms = [row[0].value for row in openpyxl.load_workbook(file).active]
    assert terms == ["term", "=)", "![x](y)", "lei av"]

    page.locator(".st-key-item-lexicon-lexicon").get_by_role("button", name="Remove").first.click()
    press(page, "Yes, remove")
    expect(page.get_by_text("Removed lexicon", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Export norms.xlsx")).to_be_visible()
