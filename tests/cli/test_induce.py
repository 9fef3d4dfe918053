import json

import pytest

from norlex_core import NorLexError
from tests.cli.test_commands import in_a_shell, rows_of


def test_synonyms_and_merge(norlex, write):
    write("thesaurus.txt", "god bra flott\ndårlig svak\n")
    assert rows_of(norlex("induce synonyms thesaurus.txt"))["svak"]["polarity"] == "negative"
    write("mine.tsv", "term\tweight\ngod\t-3\n")
    assert norlex("induce merge seeds mine.tsv --save both --json")["conflict"] == 1


@pytest.mark.parametrize("method", ["so-pmi sample", "sentprop --max-words 3000", "learned sample"])
def test_a_method_adds_to_the_seeds(norlex, method):
    assert 96 < norlex(f"induce {method} --size 200 --save new --json")["size"] <= 296
    assert norlex("evaluate new sample --json")["balanced_accuracy"] > 0.6


def test_shifters(norlex):
    own = norlex("induce shifters seeds --negator knapt --intensifier så=2 --remove ikke --json")
    assert ("knapt" in own["negators"], "ikke" in own["negators"]) == (True, False)
    assert norlex("induce shifters seeds --json")["intensifiers"]["så"] == 2
    with pytest.raises(NorLexError, match="its factor"):
        norlex("induce shifters seeds --intensifier veldig")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_score_reads_lines_as_people_save_them(encoding):
    given = "Strålende\r\n\r\nDårlig".encode(encoding)
    lines = in_a_shell("score", "--json", given=given).stdout.splitlines()
    assert [json.loads(line)["label"] for line in lines] == ["positive", "neutral", "negative"]
