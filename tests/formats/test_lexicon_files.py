import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.errors import NorLexError
from norlex_core.formats import FORMATS, export_of
from norlex_core.formats.lexicons import read_decisions, read_lexicon
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.term import patterns_of, term_of
from norlex_core.text import WordClass
from tests.making import lexicon, tar_of, weights_of

CLEAN = "term\tweight\nsøt\t1.5\ndårlig\t-2\nlei av\t-1\n"
EXPECTED = {"søt": 1.5, "dårlig": -2, "lei av": -1}


def to_tsv(exported):
    return export_of(exported, FORMATS["tsv"]).data().decode()


def read(path):
    return {entry.term.text: entry.weight for entry in lexicon_of(read_lexicon(path))}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("\t", "\t\t"),
        CLEAN.replace("term\t", "Mitt leksikon\n\nterm\t"),
        "# My list\n; by nobody\nsøt\t1.5\n\ndårlig\t\t-2\nlei av\t-1",
        "ORD;Vekt\n søt ; 1,5\ndårlig;−2\n;\nlei av;-1\n",
        "søt;1,5\ndårlig;-2\nlei av;-1\n",
        "Weight,Polarity,WORD\n1.5,pos,søt\n2,Negativ,dårlig\n,neg,lei av\n",
        '{"term": "søt", "score": 1.5}\n{"term": "dårlig", "score": -2}\n'
        '{"term": "lei av", "polarity": "negative"}\n',
    ],
)
def test_files_as_people_save_them(write, content):
    assert read(write("words.txt", content)) == EXPECTED


def test_words_that_look_like_something_else_are_words(write):
    terms = ["null", "nan", "NA", "no", "on", "true", "#fail", ";-)", "ord", "1"]
    listed = read(write("afinn.txt", "".join(f"{term}\t1\n" for term in terms)))
    assert list(listed) == [term.lower() for term in terms]


def test_repeats_are_reported_and_never_settled_by_order(write):
    source = read_lexicon(write("a.txt", "sterk\t2\nsterk\t-1\ngod\t1\ngod\t3\n"))
    assert weights_of(lexicon_of(source)) == {"sterk": 0, "god": 2}
    assert ["sterk" in source.remarks[0], "god" in source.remarks[1]] == [True, True]


def test_bare_lists_take_their_side_from_their_names(write):
    write("lists/Positive-ord.txt", "god\nja, takk\n")
    negative = write("lists/neg.txt", "; notes\nsvak\n")
    assert read(negative) == {"svak": -1}
    assert read(negative.parent) == {"god": 1, "ja, takk": 1, "svak": -1}


def test_norsentlex_is_read_from_its_lemma_lists(write):
    files = {
        "n/Lemma/Lemma_ADJECTIVE_Positive_lexicon.txt": "god\n",
        "n/Lemma/Lemma_NOUN_Negative_lexicon.txt": "tap\n",
        "n/Fullform/Fullform_Positive_lexicon.txt": "gode\n",
    }
    assert read(write("n.tar.gz", tar_of(files))) == {"god": 1, "tap": -1}


def test_the_real_norsentlex_has_190_conflicts(shared_data):
    assert lexicon_of(read_lexicon(shared_data / "norsentlex.tar.gz")).sizes["conflict"] == 190


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("term\tpolarity\n", "no entries"),
        ("god\t1\nsvak\n", "line 2: 'svak' has no polarity or score"),
        ("term,score\ngod,1\nsvak,fem\n", "line 3: the score 'fem'"),
        ("term,score\ngod,nan\n", "line 2: the score 'nan'"),
        ("term,score\ngod,1,5\n", "line 2: 3 cells"),
        ("term,polarity,weight\ngod,positive,-1\n", "line 2: 'god' is positive"),
        ("term,polarity\n,positive\n", "line 2: A term is empty"),
        ("god\nsvak\n", "gives no sides"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not text"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(write, content, cause):
    with pytest.raises(NorLexError, match=cause):
        read_lexicon(write("words.txt", content))


def test_a_decision_file_may_not_contradict_itself(write):
    assert read_decisions(write("a.csv", "god,nøytral\n")) == (
        [Decision("god", Polarity.NEUTRAL)],
        [],
    )
    with pytest.raises(NorLexError, match="line 2"):
        read_decisions(write("b.csv", "god,positive\nGod,negative\n"))


awkward = st.sampled_from(["=)", "+1", "-_-", "<b>", "![x](y)", '"dyre"', "'=x", "@a", "#", ";"])
typed = st.text(st.characters(categories=["L", "P", "S", "N"]), min_size=1, max_size=8)


@given(st.dictionaries(awkward | typed, st.sampled_from([-2.5, -1, 0.125, 3]), min_size=1))
def test_an_export_comes_back_unchanged_and_holds_no_formula(write, weights):
    weights = {term_of(term).text: w for term, w in weights.items() if patterns_of(term)}
    exported = to_tsv(lexicon(weights))
    assert read(write("out.tsv", exported)) == weights
    for row in csv.DictReader(io.StringIO(exported), delimiter="\t"):
        assert row["term"][0] not in "=+-@"


def test_an_export_carries_neutral_and_unsure_verdicts(write):
    edited = lexicon({"skuff*": -1, "lang": -1}).decide(
        Decision("skuffen", Polarity.NEUTRAL),
        Decision("lang", Polarity.UNSURE),
        Decision("dyr", Polarity.NEGATIVE, 2, WordClass.ADJECTIVE, "expensive", "=not animals"),
    )
    entries = read_lexicon(write("out.tsv", to_tsv(edited))).entries
    assert weights_of(entries) == {"skuff*": -1, "dyr": -2, "skuffen": 0, "lang": 0}
    assert [entry.polarity for entry in entries[2:]] == ["neutral", "unsure"]
    assert entries[1][3:6] == (WordClass.ADJECTIVE, "expensive", "=not animals")
