"""The report says what was really done, and its commands do it again."""

import base64
import html
import re
from pathlib import Path

import pytest

from norlex_core import Decision, NorLexError
from norlex_core.apply import columns_to_group_by
from norlex_core.workspace import validating
from tests.apply.surveys import write_survey


def text_of(path):
    page = re.sub(r"<(script|style).*?</\1>", "", Path(path).read_text("utf-8"), flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]+>", " ", page))


def test_a_report_on_the_sample_claims_no_more_than_was_done(norlex):
    norlex("report seeds sample --rule count -o r.html")
    said = text_of("r.html")
    accuracy = norlex("evaluate seeds sample --rule count --json")["balanced_accuracy"]
    for expected in [
        "illustration only",
        "Tone by category",
        "Tone by date, per quarter",
        "positive hits less its negative hits",
        "were not validated",
        f"accuracy was {accuracy:.1%}",
        "not checked by hand",
        "Amundsen (2019)",
    ]:
        assert expected in said
    for unused in ("Angelopoulos", "Velldal", "negation", "norlex import"):
        assert unused not in said
    with pytest.raises(NorLexError, match="must end in"):
        norlex("report seeds sample -o r.pdf")


@pytest.mark.parametrize("corpus", ["svar", "svar.csv"])
def test_its_commands_repeat_it_in_a_new_workspace(
    norlex, workspace, tmp_path, monkeypatch, corpus
):
    write_survey(tmp_path / "svar.csv", 300)
    norlex("import corpus svar.csv --column label=")
    note = Decision("god", "neutral", note="<script>alert(1)</script>")
    workspace.decide("seeds", [note, Decision("ubehagelig", "negative")])
    drawn = validating.draw(workspace, "svar", 40, 7)
    sides = ["positive", "negative", "neutral"]
    validating.label(workspace, "svar", {row: sides[row % 3] for row in drawn.rows})
    norlex("label svar -o labels.csv")
    first = norlex(f"report seeds {corpus} --by avdeling -o first.html --json")
    checked = norlex("validate seeds svar --json")

    page, said = Path("first.html").read_text("utf-8"), " ".join(text_of("first.html").split())
    assert "<b>Akutt" not in page
    assert "<script>alert" not in page
    assert "Jeg kom på mandag" not in page
    assert "god positive +1.00 neutral tester" in said
    assert "ubehagelig not listed negative −1.00 tester" in said
    assert "One person labelled 40 texts from a random sample of 40 (seed 7)" in said
    assert f"{checked['shares']['negative']['corrected']['share']:.1%} (" in said
    assert "Angelopoulos, Bates" in said

    monkeypatch.setenv("NORLEX_HOME", str(tmp_path / "elsewhere"))
    Path("lexicon.norlex").write_bytes(base64.b64decode(re.search(r'json;base64,(.+?)"', page)[1]))
    commands = re.findall(r"^ *norlex (.+)$", text_of("first.html"), re.MULTILINE)
    for command in commands[:-1]:
        norlex(command)
    assert norlex(f"{commands[-1]} --json")["groups"] == first["groups"]
    assert norlex("validate as-reported svar --json")["shares"] == checked["shares"]


@pytest.mark.parametrize("column", ["tekst", "merknad"])
def test_free_text_never_becomes_the_names_of_groups(norlex, workspace, write, column):
    rows = (f"Bra {n};Jeg har vært syk i {n} uker;Avdeling {n % 2}\n" for n in range(40))
    write("a.csv", "tekst;merknad;sted\n" + "".join(rows))
    assert columns_to_group_by(workspace.corpus("a.csv")) == ["sted", "(length)"]
    with pytest.raises(NorLexError, match="holds texts"):
        norlex(f"report seeds a.csv --by {column} -o r.html")
