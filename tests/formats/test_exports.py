"""Exports, loaded with the readers of the tools that they are for."""

import io
import zipfile
from dataclasses import replace
from importlib.resources import files as package_files

import liwc
import openpyxl
import pytest
import yaml
from afinn import Afinn
from hypothesis import given, settings
from hypothesis import strategies as st
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from norlex_core.errors import NorLexError
from norlex_core.formats.exports import write_lexicon
from norlex_core.formats.lexicons import lexicon_in, read_lexicon
from norlex_core.formats.registry import BUNDLE, FORMATS
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import patterns_of, term_of
from norlex_core.text import WordClass
from tests.making import lexicon, weights_of

OWN = ["tsv", "csv", "xlsx", "json", "jsonl"]
MIXED = {"Søt": 2.5, "no": 0.2, "lei av": -1, "skuff*": -3, "*løs": -1, '"dyre"': -2, "=)": 1}
PLAIN = {"søt": 1, "no": 1, "=)": 1, "dyre": -1}


@pytest.fixture
def export(tmp_path):
    def export(lexicon, name, **options):
        path = tmp_path / f"out{FORMATS[name].endings[0]}"
        return path, " ".join(write_lexicon(lexicon, path, name, **options))

    return export


awkward = st.sampled_from(
    ["=)", "+1", "-_-", "<b>", "![x](y)", '"dyre"', "'=x", "null", "007", "#"]
)
typed = st.text(st.characters(categories=["L", "P", "S", "N"]), min_size=1, max_size=8)


@pytest.mark.parametrize("name", OWN)
@settings(max_examples=25)
@given(weights=st.dictionaries(awkward | typed, st.sampled_from([-2.5, 0.125, 3]), min_size=1))
def test_our_own_formats_come_back_unchanged(export, name, weights):
    weights = {term_of(term).text: w for term, w in weights.items() if patterns_of(term)}
    assert weights_of(read_lexicon(export(lexicon(weights), name)[0]).entries) == weights


@pytest.mark.parametrize("name", OWN)
def test_our_own_formats_carry_the_language_and_the_baseline(export, name):
    plain = lexicon({"good": 1, "bad": -1})
    fitted = Source("baseline", "baseline", (), baseline=0.0125)
    path, _ = export(replace(plain, sources=(*plain.sources, fitted), language="en"), name)
    read = lexicon_in(path)
    assert (read.baseline, read.language, read.sources[0].remarks) == (0.0125, "en", ())


def test_a_workbook_holds_terms_as_text_and_weights_as_numbers(export):
    path, _ = export(lexicon({"=)": 1.5, "007": 1, "https://a.no": 1}), "xlsx")
    rows = list(openpyxl.load_workbook(path).active.iter_rows(min_row=2))
    assert [(row[0].value, row[0].data_type, row[2].value) for row in rows] == [
        ("=)", "s", 1.5),
        ("007", "s", 1),
        ("https://a.no", "s", 1),
    ]


@pytest.mark.parametrize("name", [name for name in FORMATS if name != BUNDLE.name])
def test_every_format_is_read_back_with_the_same_sides(export, name):
    path, _ = export(lexicon(PLAIN), name)
    assert weights_of(read_lexicon(path).entries) == PLAIN


def test_afinn_scores_with_it(export):
    path, losses = export(lexicon(MIXED), "afinn")
    theirs = Afinn()
    theirs.setup_from_file(str(path))
    assert theirs.scores_with_pattern("Søt, men lei av dyre ting no") == [3, -1, -2, 1]
    assert all(word in losses for word in ("skuff*", "*løs", "rounded", "Lemmas only"))


def test_vader_scores_with_it(export):
    path, losses = export(lexicon(MIXED | {"elendig": -8}), "vader")
    theirs = SentimentIntensityAnalyzer(str(path))
    assert theirs.lexicon == {"søt": 1.25, "no": 0.1, "dyre": -1, "=)": 0.5, "elendig": -4}
    assert theirs.polarity_scores("Helt elendig")["compound"] < -0.5
    assert "Phrases left out (1): lei av." in losses
    assert "multiplied by 0.5" in losses


def test_liwc_counts_with_it(export):
    path, losses = export(lexicon(MIXED | {'"f*"': -1, "$": 1}), "liwc")
    parse, names = liwc.load_token_parser(path)
    assert names == ["posemo", "negemo"]
    words = ["søt", "skuffende", "håpløs", "fin"]
    assert [list(parse(word)) for word in words] == [["posemo"], ["negemo"], [], []]
    for loss in "(1): *løs", "reserves (2): $, f*", "Weights are not kept":
        assert loss in losses


def test_quantedas_yaml_keeps_words_as_words(export):
    path, _ = export(lexicon(MIXED), "quanteda")
    assert yaml.safe_load(path.read_bytes()) == {
        "positive": ["=)", "no", "søt"],
        "negative": ["*løs", "dyre", "lei av", "skuff*"],
    }


def test_word_classes_and_conflicts_are_accounted_for(export):
    edited = lexicon({"sterk": 1, "Sterk": -1}).decide(
        Decision("dyr", Polarity.NEGATIVE, word_class=WordClass.ADJECTIVE),
        Decision("lett", Polarity.POSITIVE, word_class=WordClass.ADJECTIVE),
        Decision("lett", Polarity.NEGATIVE, word_class=WordClass.VERB),
    )
    path, losses = export(edited, "afinn")
    assert path.read_text() == "dyr\t-1\n"
    for loss in "conflicts left out (1): sterk", "or form (1): lett", "word class (1): dyr":
        assert loss in losses


def test_all_forms_follow_the_lexicons_own_matching(export):
    edited = lexicon({"god": 2, "dårlig": -2, "skuff*": -1}).decide(
        Decision('"skuffen"', Polarity.NEUTRAL),
        Decision("dyr", Polarity.NEGATIVE, 1, WordClass.ADJECTIVE),
    )
    forms = Afinn.read_word_file(export(edited, "afinn", all_forms=True)[0])
    expected = {"godt": 2, "beste": 2, "dårlige": -2, "verste": -2, "skuffende": -1, "dyrere": -1}
    assert expected.items() <= forms.items()
    assert not {"skuffen", "dyrene", "godteri"} & forms.keys()


def test_all_forms_in_english(export):
    path, _ = export(replace(lexicon({"love": 3}), language="en"), "afinn", all_forms=True)
    assert {"love", "loves", "loved"} <= Afinn.read_word_file(path).keys()


def test_lists_go_to_a_zip_or_a_folder(export, tmp_path):
    path, _ = export(lexicon(PLAIN), "lists")
    assert zipfile.ZipFile(io.BytesIO(path.read_bytes())).read("negative.txt") == b"dyre\n"
    write_lexicon(lexicon({"god": 1}), tmp_path / "folder", "lists")
    assert weights_of(read_lexicon(tmp_path / "folder").entries) == {"god": 1}


def test_the_tools_own_lexicons_are_read_as_they_read_them():
    afinn = package_files("afinn") / "data" / "AFINN-en-165.txt"
    assert weights_of(read_lexicon(afinn).entries) == Afinn.read_word_file(afinn)
    vader = read_lexicon(package_files("vaderSentiment") / "vader_lexicon.txt")
    assert weights_of(vader.entries) == SentimentIntensityAnalyzer().lexicon


def test_liwc_is_read_with_what_was_left_out(write):
    text = (
        "%\n1\tfunct\n126\tposemo (Positive Emotions)\n\t127\tnegemo\n%\n"
        "god*\t1\t126\nog\t1\nkind\t<of>1/126\t126\nlike\t(02 134)126/1\n(to) love\t126\n"
        "(:\t126\nlei av 127\nsterk\t126\nsterk\t127\nrar\t999\n"
    )
    source = read_lexicon(write("a.dic", text.replace("\n", "\r\n").encode("utf-8-sig")))
    expected = {"god*": 1, "kind": 1, "(:": 1, "lei av": -1, "sterk": 0}
    assert weights_of(lexicon_of(source)) == expected
    assert [remark.split(": ")[-1] for remark in source.remarks] == [
        "kind (line 8), like (line 9), (to) love (line 10).",
        "rar (line 15).",
        "og.",
        "sterk.",
    ]


def test_quanteda_is_read_with_its_nested_categories(write):
    text = (
        "tone:\n  Positive: [no, on, 'null', god*]\n  negative:\n    sinne:\n    - sint\n"
        "    - d?rlig\n  negative: lei av\nneg_positive: [ikke god]\n"
    )
    source = read_lexicon(write("a.yaml", text))
    expected = {"no": 1, "on": 1, "null": 1, "god*": 1, "sint": -1, "lei av": -1}
    assert weights_of(source.entries) == expected
    assert [remark.split(": ")[-1] for remark in source.remarks] == ["ikke god.", "d?rlig."]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.yml", "negative:\n- *loos\n", "line 2: put quotes"),
        ("a.yml", "negative: [a\npositive: b\n", "line 2: not valid YAML"),
        ("a.yml", "sinne: [sint]\n", "Its categories are: sinne"),
        ("a.dic", "%\n1\tposemo\ngod\t1\n", "line 3: expected a category"),
        ("a.csv", "Begrep,Tall\ngod,1\n", "no term column. Its columns are 'Begrep', 'Tall'"),
        ("a.csv", "Word,Tall\ngod,1\nsvak,0\n", "no polarity column"),
        ("a.csv", "god,1,5\nsvak,-2,5\n", "both separator and decimal mark"),
    ],
)
def test_a_bad_lexicon_is_refused_with_its_cause(write, name, content, cause):
    with pytest.raises(NorLexError, match=cause):
        read_lexicon(write(name, content))


@pytest.mark.parametrize(
    ("name", "content", "expected", "remark"),
    [
        ("a.json", '{"god": 2, "ord": 1, "god": -1}', {"god": 0, "ord": 1}, "both sides"),
        (
            "a.json",
            '{"positive": ["god"], "negative": ["a", "b"]}',
            {"god": 1, "a": -1, "b": -1},
            "",
        ),
        ("a.json", '{"god": {"score": 2}, "ord": {"score": -1}}', {"god": 2, "ord": -1}, ""),
        ("a.txt", "ord\t1\nsvak\t-1\n", {"ord": 1, "svak": -1}, ""),
        ("a.csv", "minus,neg\nord,pos\nsvak,neg\n", {"minus": -1, "ord": 1, "svak": -1}, ""),
        ("pos.txt", "god,\nfin,\n", {"god": 1, "fin": 1}, ""),
        ("pos.txt", "god, fin\nbra\n", {"god, fin": 1, "bra": 1}, "may be more (1): 'god, fin'"),
        ("a.csv", "word,pos,score\ntap,n,-1\n", {"tap": -1}, ""),
        ("negative.txt", "svak\t0.5\n", {"svak": -0.5}, "no sign"),
        ("a.csv", "term,label\ngod,1\nsvak,0\n", {"god": 1, "svak": 0}, "no entry is negative"),
    ],
)
def test_other_shapes_of_lexicons(write, name, content, expected, remark):
    source = read_lexicon(write(name, content))
    assert weights_of(lexicon_of(source)) == expected
    assert remark in " ".join(source.remarks)
