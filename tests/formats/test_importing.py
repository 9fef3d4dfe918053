"""From files to a working project: options, languages, and the commands."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

from norlex_cli import app_for
from norlex_core.errors import NorLexError
from norlex_core.formats.exports import write_lexicon
from norlex_core.formats.registry import FORMATS
from norlex_core.labels import proposed_cuts, sides_of
from norlex_core.paths import ASSETS
from norlex_core.scoring.explanation import score_texts
from norlex_core.workspace.imports import import_file
from tests.making import lexicon, weights_of

STARS = "text,stars\n" + "".join(f"god film,{n}\nelendig film,{6 - n}\n" for n in (3, 4, 5) * 10)
ENGLISH = "text,label\n" + "It is not bad at all,pos\nThis is one of the worst,neg\n" * 20


def norlex(*arguments):
    words = list(map(str, arguments))
    return CliRunner().invoke(app_for(words), words, catch_exceptions=False)


def remarks(item):
    return " ".join(item.details["remarks"])


@pytest.mark.parametrize(
    ("scale", "cuts"),
    [
        ((1, 5), "2:4"),
        ((1, 10), "4:7"),
        ((0, 100), "40:60"),
        ((-2, 1), "-1:1"),
        ((0, 0.99), "0.4:0.59"),
    ],
)
def test_proposed_cut_points(scale, cuts):
    assert str(proposed_cuts(np.array(scale, float))) == cuts


def test_cut_points_stay_with_the_corpus_until_others_are_given(workspace, write):
    path = write("stars.csv", STARS)
    assert "--cuts 2:4" in remarks(import_file(workspace, "corpus", path))
    with pytest.raises(NorLexError, match="2:4"):
        workspace.evaluate("seeds", "stars")
    import_file(workspace, "corpus", path, "cut", cuts="2:4")
    sizes = [
        workspace.evaluate("seeds", "cut", "all", labels).n for labels in ("extreme", "all", "1:5")
    ]
    assert sizes == [40, 40, 20]
    assert weights_of(workspace.potts("cut")).keys() == {"god", "elendig"}


def test_labels_that_do_not_follow_the_ratings_stand():
    certainty, labels = np.array([0.9, 0.8, 0.7]), np.array([1, -1, 1], np.int8)
    assert sides_of(certainty, labels, "2:4").tolist() == [1, -1, 1]
    assert sides_of(certainty, labels, "extreme").tolist() == [1, -1, 1]


def test_a_wrong_language_is_named(workspace, write, tmp_path):
    path = write("english.csv", ENGLISH)
    assert "look like 'en'" in remarks(import_file(workspace, "corpus", path, "wrong"))
    said = remarks(import_file(workspace, "corpus", path, language="en"))
    assert ("look like" in said, "no tagger" in said) == (False, True)
    assert "look like" not in remarks(
        import_file(workspace, "corpus", ASSETS / "sample.jsonl", "s")
    )
    with pytest.raises(NorLexError, match="in the language 'en', not 'no'"):
        import_file(workspace, "lexicon", ASSETS / "seeds-en.tsv", "mine", "nb")
    import_file(workspace, "lexicon", ASSETS / "seeds-en.tsv", "mine")
    with pytest.raises(NorLexError, match="language"):
        workspace.evaluate("mine", "wrong")


def test_full_form_vectors_expand_a_lexicon_of_lemmas(workspace, write):
    rows = "gode 1 0.01\ngod 1 0\nflotte 1 0.1\nflott 1 0.12\nbord -1 1\n"
    import_file(workspace, "vectors", write("forms.txt", rows))
    grown = workspace.expand(lexicon({"god": 1}), "forms", k=2, iterations=1)
    scored = score_texts(["Flott!", "De var flottere.", "Et bord."], grown)
    assert [text.label for text in scored] == ["positive", "positive", "neutral"]


def test_the_english_seeds_beat_chance_on_real_reviews(workspace, shared_data):
    path = shared_data / "other" / "amazonReviewSnippets_GroundTruth.txt"
    import_file(workspace, "corpus", path, "amazon", "en", cuts="-0.5:0.5")
    import_file(workspace, "lexicon", ASSETS / "seeds-en.tsv", "mine")
    assert workspace.evaluate("mine", "amazon").interval[0] > 0.55


def test_two_word_lists_make_one_lexicon(workspace, write):
    norlex("import", "lexicon", write("pos.txt", "god"), write("neg.txt", "svak"), "--name", "both")
    assert weights_of(workspace.lexicon("both")) == {"god": 1, "svak": -1}


def test_columns_and_cut_points_on_the_command_line(workspace, write):
    path = write("a.csv", "ytring,dom\nBra,9\nSvak,-2\n")
    norlex(
        "import", "corpus", path, "--column", "text=ytring", "--column=rating=2", "--cuts", "-1:7"
    )
    assert workspace.corpus("a").labels.tolist() == [1, -1]
    with pytest.raises(NorLexError, match="--max-words is not for"):
        norlex("import", "corpus", path, "--name", "b", "--max-words", "5")


def test_the_format_comes_from_the_option_then_the_ending(tmp_path):
    def written(name, *options):
        result = norlex("export", "seeds", "-o", tmp_path / name, "--json", *options)
        return json.loads(result.stdout)["format"]

    assert written("a.dic", "--format", "VADER") == "vader"
    assert [written(name) for name in ("a.XLSX", "a.txt", "a")] == ["xlsx", "tsv", "tsv"]
    assert all(name in norlex("export", "--help").stdout for name in FORMATS)
    with pytest.raises(NorLexError, match="Unknown format"):
        write_lexicon(lexicon({"a": 1}), tmp_path / "a", "word")


def test_a_bundle_carries_the_decisions(workspace, tmp_path):
    mine = workspace.decide("seeds", {"mesterlig": "positive", "fin": "neutral"})
    norlex("export", "seeds", "-o", tmp_path / "ours.norlex")
    norlex("import", "lexicon", tmp_path / "ours.norlex")
    assert workspace.lexicon("ours").verdicts == mine.verdicts
