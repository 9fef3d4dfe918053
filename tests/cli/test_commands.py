import csv
import io
import json
import subprocess
import sys

import pytest

from norlex_core import NorLexError
from norlex_core.paths import ASSETS


def in_a_shell(*arguments, given=b""):
    command = [sys.executable, "-m", "norlex_cli", *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=False)


def rows_of(tsv):
    return {row["term"]: row for row in csv.DictReader(io.StringIO(tsv), delimiter="\t")}


def test_the_main_job(norlex, write, tmp_path):
    write("reviews.jsonl", (ASSETS / "sample.jsonl").read_bytes())
    assert norlex("import corpus reviews.jsonl --json")["size"] == 500
    norlex("expand seeds -k 3 --iterations 2 -o grown.tsv --save grown")
    rows = rows_of((tmp_path / "grown.tsv").read_text(encoding="utf-8"))
    assert {row["iteration"] for row in rows.values()} == {"0", "1", "2"}
    assert all(row["parent"] in rows for row in rows.values() if row["parent"])

    before = norlex("evaluate grown reviews --json")
    assert norlex("evaluate grown.tsv reviews.jsonl --json") == before
    write("verdicts.csv", "term,polarity\ngod,neutral\nmesterlig,positive\n")
    norlex("decide grown verdicts.csv")
    assert norlex("evaluate grown reviews --json")["confusion"] != before["confusion"]
    exported = rows_of(norlex("export grown"))
    assert (exported["god"]["polarity"], exported["mesterlig"]["polarity"]) == (
        "neutral",
        "positive",
    )
    norlex("undo grown")
    assert norlex("evaluate grown reviews --json") == before
    listed = {(item["kind"], item["name"]) for item in norlex("list --json")}
    assert listed >= {("lexicon", "grown"), ("corpus", "reviews"), ("vectors", "norec")}


def test_potts_takes_its_thresholds(norlex):
    loose = rows_of(norlex("potts sample --min-score 0.7 --min-count 2 --labels all"))
    strict = rows_of(norlex("potts sample --labels all"))
    assert set() < strict.keys() < loose.keys()


def test_deciding_on_a_file_leaves_it_alone_and_carries_on_in_the_workspace(norlex, write):
    original = write("mine.txt", "god\t2\nsvak\t-2\n")
    for word in ("god", "svak"):
        write("verdicts.txt", f"{word}\tneutral\nflott\tpositive\n")
        norlex("decide mine.txt verdicts.txt")
    sides = {term: row["polarity"] for term, row in rows_of(norlex("export mine")).items()}
    assert sides == {"flott": "positive", "god": "neutral", "svak": "neutral"}
    assert original.read_text() == "god\t2\nsvak\t-2\n"


def test_an_unwritable_output_is_named(norlex):
    with pytest.raises(NorLexError, match="Cannot write"):
        norlex("export seeds -o missing/out.tsv")


def test_score_prints_one_object_for_each_line():
    given = "Så dårlig!\r\n\r\nikke kjedelig\n".encode("cp1252")
    result = in_a_shell("score", "--lexicon", "seeds", "--json", given=given)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["label"] for line in lines] == ["negative", "neutral", "positive"]
    assert lines[0]["hits"] == [{"term": "dårlig", "value": -1, "negated": False}]


def test_a_mistake_is_one_message_and_a_failure():
    result = in_a_shell("evaluate", "seeds", "nothing.csv", "--json")
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, b"", 1)
    assert b"no corpus 'nothing.csv'" in result.stderr


def test_the_core_loads_nothing_heavy_and_help_not_even_numpy():
    code = (
        "import sys, norlex_cli; assert 'numpy' not in sys.modules\n"
        "import norlex_core; norlex_core.Workspace().evaluate('seeds', 'sample')\n"
        "assert not {'streamlit', 'plotly', 'torch', 'gensim', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
