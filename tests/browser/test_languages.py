from playwright.sync_api import expect

from norlex_core.workspace import Kind, builtin
from norlex_core.workspace.imports import import_file
from norlex_core.workspace.inducing import Inducer
from norlex_core.workspace.training import train
from tests.browser.driving import go_to, press, settle, visit
from tests.stand_in_encoder import use_stand_in

PAGES = ["Seeds", "Expand", "Potts", "Curate", "Compare", "Evaluate", "Classify", "Start"]
LINES = "Filmen er god og smuk,positive\nBogen er dårlig og kedelig,negative\n"


def test_the_sidebar_follows_the_corpus_or_offers_the_missing_step(
    server, page, workspace, write, monkeypatch
):
    def chosen():
        settle(page)
        sidebar = page.get_by_test_id("stSidebar")
        fields = (sidebar.get_by_role("combobox", name=kind) for kind in ("Lexicon", "Vectors"))
        return [field.input_value() for field in fields]

    def has_no_mismatch(titles):
        for title in titles:
            go_to(page, title)
            expect(page.get_by_text("The languages differ")).to_have_count(0, timeout=1)

    texts = write("dansk.csv", "text,label\n" + "".join(f"{n} {LINES}" for n in range(20)))
    import_file(workspace, Kind.CORPUS, texts, language="da")
    visit(page, server.url)
    has_no_mismatch(PAGES)
    press(page, "Transfer a lexicon", "link")
    expect(page.get_by_text("To transfer to the words of dansk")).to_be_visible()
    press(page, "Encode its words", "link")
    expect(page.get_by_text("Join with")).to_be_visible()

    use_stand_in(monkeypatch)
    monkeypatch.setattr(builtin, "neutral_words", lambda: {"bord", "film", "bog"})
    workspace.save(Inducer(workspace).transfer("dansk", "seeds"), "ord")
    train(workspace, "vektorer", method="encoder", corpora=["dansk"])
    has_no_mismatch(["Expand", "Compare"])
    assert chosen() == ["ord", "vektorer"]
    page.get_by_test_id("stSidebar").get_by_label("Corpus").first.click()
    page.get_by_role("option", name="sample").click()
    assert chosen() == ["seeds", "norec-plus"]
