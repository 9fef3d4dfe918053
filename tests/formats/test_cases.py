"""Files as researchers have them, through the commands. The words and values are made up."""

import json
import shutil
import struct
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core import Decision, NorLexError, Polarity, import_file, score_texts
from norlex_core.curate.suggestions import Suggestion
from norlex_core.curate.suspects import Suspect
from norlex_core.formats.corpora import read_documents
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.lexicon.entry import VERDICTS, Entry
from norlex_core.lexicon.term import term_of
from norlex_core.text import WordClass
from norlex_core.workspace import advice
from tests.making import weights_of

CASES = Path(__file__).parent / "cases"
SIDED = {"drabbish": -1, "glimful": 1}
NORMS = {"drabbish": -3.15, "glimful": 3.1, "plinket": 0}
GOOD_CAKE = ["En dårlig og kjedelig søndag", "Nydelig blåbærkake på øya"]


@pytest.fixture(autouse=True)
def cases(tmp_path):
    shutil.copytree(CASES, tmp_path, dirs_exist_ok=True)


def weights(lexicon):
    return {entry.term.text: entry.weight for entry in lexicon}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("emolex-long.txt", SIDED),
        ("emolex-wide.csv", SIDED),
        ("sentiwordnet.txt", {"glimful": 0.75, "sparkish": 0.75, "drabbish": -0.625}),
        ("loughran-mcdonald.csv", SIDED),
        ("loughran-mcdonald.csv --column polarity=Negative", SIDED),
        ("loughran-mcdonald.csv --column positive=Positive --column negative=Negative", SIDED),
        ("mpqa.tff", SIDED | {"plinket": 0}),
        ("mpqa.tff --polarity positive", SIDED | {"plinket": 0}),
        ("inquirer.csv", SIDED),
        ("sentida.csv", {"glimr": 2.41, "skuf": -1.72, "ødelæg": -3.05}),
        ("anew.csv", NORMS),
        ("anew.csv --column 'weight=Valence Mean' --column term=Description", NORMS),
        ("anew.csv --neutral-at 5,1", {"drabbish": -3.25, "glimful": 3, "plinket": -0.1}),
        ("labmt.txt", NORMS),
        ("labmt.txt --column weight=happiness_average", NORMS),
        ("nrc-vad.txt", {"drabbish": -0.396, "glimful": 0.417, "plinket": 0}),
        ("liwc-cr.dic", {"glimful": 1, "drabb*": -1}),
        ("liwc-hierarchy.dic", {"glimful": 1, "drabb*": -1, "fretsome": -1, "weepish": -1}),
    ],
)
def test_published_lexicons(norlex, workspace, given, expected):
    norlex(f"import lexicon {given} --language en --name theirs")
    assert weights(workspace.lexicon("theirs")) == expected


def test_published_word_classes_and_forms():
    sentiws = {e.spelling: e for e in lexicon_in(CASES / "SentiWS_Positive.txt", "de")}
    assert {(sentiws[w].word_class, sentiws[w].weight) for w in ("Glanzel", "Glanzeln")} == {
        (WordClass.NOUN, 0.312)
    }
    assert (len(sentiws), sentiws["jubselt"].word_class) == (10, WordClass.VERB)
    (scored,) = score_texts(["Ein Glanzel"], lexicon_in(CASES / "SentiWS_Positive.txt", "de"))
    assert scored.score == 0.312
    classes = [entry.word_class for entry in lexicon_in(CASES / "mpqa.tff", "en")]
    assert classes == [WordClass.ADJECTIVE, WordClass.ADJECTIVE, WordClass.NOUN]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("fin\t0.900\t0.500\t0.500\nsvak\t0.250\t0.500\t0.500\n", {"fin": 0.4, "svak": -0.25}),
        (
            "term\tvalence\tarousal\tdominance\nfin\t.9\t0\t0\nsvak\t-.2\t0\t0\n",
            {"fin": 0.9, "svak": -0.2},
        ),
        (",Word,V.Mean.Sum,V.SD.Sum\n1,fin,7.5,1\n2,svak,3,1\n", {"fin": 2.5, "svak": -2}),
        (
            "Ord;Positiv;Negativ\nfin;x;\nsvak;;x\nsterk;x;x\nbord;;\n",
            {"fin": 1, "svak": -1, "sterk": 0},
        ),
        ("word,pos,neg\nfin,0.75,0.25\nsvak,0,0.5\n", {"fin": 0.5, "svak": -0.5}),
        ("Word,Positive,Negative\nfin,2009,0\nsvak,0,−2020\n", {"fin": 1}),
        ("Word,V.Mean.Sum\nfin,8\nsvak,3\nTotal,11\n", {"fin": 3, "svak": -2}),
        ("ENTRY, POSITIV, NEGATIV\nFIN#1,Positiv,\nSVAK,,Negativ\n", {"fin": 1, "svak": -1}),
        ("word,sentiment,polarity\nfin,pos,.5\nsvak,neg,-.8\n", {"fin": 0.5, "svak": -0.8}),
        ("term,label\nfin,TRUE\nsvak,FALSE\n", {"fin": 1, "svak": -1}),
        ("ord;side;vekt\nfin;12;2\nsvak;31;-1\n", {"fin": 2, "svak": -1}),
        (
            "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
            'a\t1\t0.5\t0\tfin#1 helt_fin#1\t"a\na\t2\t0\t0.25\tfin#2\tb\n\t\t\t\t#\t\n',
            {"fin": 0.25, "helt fin": 0.5},
        ),
    ],
)
def test_their_relatives(write, content, expected):
    assert weights(lexicon_in(write("a.txt", content))) == expected


@pytest.mark.parametrize("header", ["word,score", "word,label", "Word,Valence,Dominance"])
def test_scores_on_one_side_are_a_question(workspace, write, header):
    path = write("a.csv", f"{header}\nfin,8\nsvak,2\n")
    with pytest.raises(NorLexError, match=r"run from 2 to 8.*--neutral-at"):
        import_file(workspace, "lexicon", path)
    import_file(workspace, "lexicon", path, "centred", neutral_at=5)
    import_file(workspace, "lexicon", path, "sided", side="negative")
    assert weights(workspace.lexicon("centred")) == {"fin": 3, "svak": -3}
    assert weights(workspace.lexicon("sided")) == {"fin": -8, "svak": -2}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("import lexicon liwc-no-header.dic", "header .* % is missing"),
        ("import corpus stray-byte.csv", "line 4: the byte E9 .*--encoding"),
        ("score stray-byte.csv", "line 4: the byte E9"),
        ("import corpus cp850.csv --encoding utf-8", "line 2: the byte 86"),
        ("import corpus cp850.csv --encoding dos", "Unknown encoding 'dos'"),
        ("import lexicon small.tsv --neutral-at fem", "takes a number"),
        ("import corpus learn.csv --neutral-at 3", "--neutral-at is not for"),
    ],
)
def test_refusals_name_their_cause(norlex, command, cause):
    with pytest.raises(NorLexError, match=cause):
        norlex(command)


@pytest.mark.parametrize("file", ["ordvev-end-tag.rdf", "ordvev-ampersand.rdf"])
def test_norsk_ordvev_is_repaired(norlex, file):
    assert "glimrig\tpositive" in norlex(f"induce wordnet {file}")
    assert "not well-formed" in norlex.remarks


def test_fasttexts_old_layout_is_read_as_gensim_reads_it(norlex, workspace, write):
    words, dimensions, buckets = ["</s>", "glimrig", "sjuskete"], 4, 10
    data = struct.pack("<12id", dimensions, 5, 5, 1, 5, 1, 2, 2, buckets, 3, 6, 100, 1e-4)
    data += struct.pack("<3iq", len(words), len(words), 0, 30)
    data += b"".join(word.encode() + b"\0" + struct.pack("<qb", 10, 0) for word in words)
    for rows in (len(words) + buckets, len(words)):
        cells = [(at % 7 + 1) / 8 for at in range(rows * dimensions)]
        data += struct.pack(f"<2q{len(cells)}f", rows, dimensions, *cells)
    path = write("old.bin", data)
    norlex("import vectors old.bin")
    from gensim.models.fasttext import load_facebook_vectors

    ours = workspace.vectors("old")
    assert list(ours.words) == words
    assert ours.unit * ours.lengths[:, None] == pytest.approx(load_facebook_vectors(path).vectors)


@pytest.mark.parametrize(
    "given", ["mac-roman.csv", "cp850.csv", "cp850.csv --encoding cp850", "windows.csv"]
)
def test_excels_encodings(norlex, workspace, write, given):
    write("windows.csv", (CASES / "cp850.csv").read_bytes().decode("cp850").encode("cp1252"))
    norlex(f"import corpus {given} --name read")
    assert workspace.corpus("read").texts.to_pylist() == GOOD_CAKE
    assert ("'dårlig' on line 2" in norlex.remarks) == ("--encoding" not in given)


def test_one_guess_holds_for_a_folder(write, tmp_path):
    texts = [GOOD_CAKE[0], "Så ø"]
    for number, text in enumerate(texts):
        write(f"texts/{number}.txt", text.encode("mac_roman"))
    assert [document.text for document in read_documents(tmp_path / "texts")] == texts


@pytest.mark.parametrize(
    ("file", "role", "expected"),
    [
        ("dash-label.csv", "label", [1, -1, 0]),
        ("label-true-false.csv", "label", [1, -1]),
        ("klasse-numbers.csv", "rating", [None] * 3),
        ("rating-slash.csv", "rating", [1, 6]),
        ("rating-terningkast.csv", "rating", [1, 5]),
    ],
)
def test_labels_and_ratings(file, role, expected):
    assert [getattr(document, role) for document in read_documents(CASES / file)] == expected


def test_ratings_in_words(write):
    spelled = [
        "1 star",
        "4.0 out of 5 stars",
        "3 av 5",
        "2,5 stjerner",
        "Terningkast: 4",
        "★★☆",
        "-",
    ]
    path = write("a.csv", "text;rating\n" + "".join(f"x;{cell}\n" for cell in spelled))
    assert [document.rating for document in read_documents(path)] == [1, 4, 3, 2.5, 4, 2, None]


@pytest.mark.parametrize("file", ["title-body.csv", "omtale-kommentar.csv"])
def test_the_text_is_told_from_a_title_or_a_remark(file):
    assert all(document.text.startswith("Maten var") for document in read_documents(CASES / file))


@pytest.mark.parametrize(
    ("content", "question"),
    [
        (
            "review,comment\nEn fin film,Ja helt enig\n",
            "'review' and 'comment' could each be the text",
        ),
        ("Kommentar,Svar\nOk,Maten var god og varm\n", "'Kommentar' and 'Svar'"),
        ("text,score,overall\nFin,1,5\n", "'score' and 'overall' could each be the rating"),
        ("text,rating\nFin,4/5\nSvak,4/10\n", "out of 10 and 5"),
    ],
)
def test_where_two_readings_fit_both_are_named(write, content, question):
    with pytest.raises(NorLexError, match=question):
        read_documents(write("a.csv", content))


@pytest.mark.parametrize(("file", "size"), [("neutral-label.csv", 2), ("class-column.csv", 4)])
def test_a_guess_does_not_override_the_file(norlex, file, size):
    result = norlex(f"evaluate small.tsv {file} --split all --json")
    assert (result["n"], result["accuracy"]) == (size, 1)


def test_score_reads_a_tables_texts_and_a_corpus_by_name(norlex, write):
    assert [one["score"] for one in norlex("score score.csv --lexicon small.tsv --json")] == [2, -3]
    assert [one["label"] for one in norlex("score score.jsonl --json")] == ["negative", "neutral"]
    assert len(norlex("score sample --json")) == 500
    write("odd.csv", "svar,rating\nflott,fem\n,\nelendig,\n")
    assert len(norlex("score odd.csv --column text=svar --json")) == 3  # One is empty.


def test_score_keeps_imports_limit_and_decoding(norlex, write):
    write("long.txt", "kort\nflott " + "x" * 10_000_000 + "\n")
    with pytest.raises(NorLexError, match="line 2: a text has over 10,000,000"):
        norlex("score long.txt --lexicon small.tsv")
    write("late.txt", (" " * 999 + "\n").encode() * 1100 + "dårlig\n".encode("cp1252"))
    with pytest.raises(NorLexError, match="line 1101: the byte E5"):
        norlex("score late.txt --lexicon seeds")
    assert norlex("score late.txt --lexicon seeds --encoding cp1252 --json")[-1]["score"] < 0
    write("wide.txt", "dårlig\r\ngod\r\n".encode("utf-16"))
    assert [one["score"] for one in norlex("score wide.txt --lexicon seeds --json")] == [-1, 1]


@pytest.mark.parametrize(
    ("command", "remark"),
    [
        ("decide d decide-extra-column.tsv", "Columns not used (1): verdict"),
        ("decide d decide-zero-one.tsv", "no entry is negative"),
        ("decide d decide-weight-zero.tsv", "given the size 1"),
        ("score score.csv --lexicon nrc-vad.txt", "0.5 is neutral"),
        ("evaluate decide-extra-column.tsv learn.csv --split all", "verdict"),
        ("evaluate d class-column.csv --split all", "Columns not used (1): class"),
        ("potts class-column.csv --min-count 1", "Columns not used (1): class"),
        ("export decide-extra-column.tsv", "verdict"),
    ],
)
def test_every_way_in_shows_the_remarks_once(norlex, command, remark):
    norlex("import lexicon small.tsv --name d")
    norlex(command)
    assert norlex.remarks.count(remark) == 1


@pytest.mark.parametrize("file", ["word-classes.tsv", "word-classes-clash.tsv"])
def test_suspects_keep_their_word_class(norlex, workspace, write, file):
    norlex(f"import lexicon {file} --name wc")
    proposed = {suspect.entry.term: suspect.action for suspect in advice.suspects(workspace, "wc")}
    write("v.tsv", norlex("suspects wc"))
    norlex("decide wc v.tsv")
    assert "not used" not in norlex.remarks
    assert workspace.lexicon("wc").verdicts == proposed
    assert proposed[term_of("elendig", WordClass.NOUN)] == "neutral"
    assert proposed.get(term_of("elendig", WordClass.ADJECTIVE)) == (
        "negative" if "clash" in file else None
    )
    assert term_of("flott", WordClass.ADJECTIVE) not in proposed


spellings = st.sampled_from(
    [
        "god",
        "gode",
        '"gode"',
        "god*",
        "lei av",
        "=)",
        "'=x",
        "#",
        "; -)",
        "term",
        "null",
        "1",
        "a,b",
    ]
)
classes = st.sampled_from([None, WordClass.ADJECTIVE, WordClass.NOUN, WordClass.OTHER])
listed = st.lists(st.tuples(spellings, classes), min_size=1, unique_by=lambda pair: term_of(*pair))


@settings(max_examples=30)
@given(listed, st.data(), st.sampled_from(["suspects", "suggest"]), st.booleans())
def test_what_is_printed_for_decide_acts_on_exactly_its_entries(
    norlex, workspace, write, monkeypatch, terms, data, command, as_json
):
    entries = [Entry(spelling, Polarity.POSITIVE, 2, word_class) for spelling, word_class in terms]
    name = f"mine{len(workspace.names('lexicon'))}"
    start = lexicon_in(CASES / "small.tsv")
    if command == "suspects":
        start = start.decide(*(Decision(e.spelling, e.polarity, 2, e.word_class) for e in entries))
    else:
        entries = list({e.spelling: e._replace(word_class=None) for e in entries}.values())
    workspace.save(start, name)
    actions = data.draw(
        st.dictionaries(st.sampled_from(entries), st.sampled_from(VERDICTS), min_size=1)
    )
    suspects = [Suspect(entry, "kind", 'a, "b"; c', side, 1) for entry, side in actions.items()]
    offers = [Suggestion(entry.spelling, side, 1, ["a", "b"]) for entry, side in actions.items()]
    monkeypatch.setattr(advice, "suspects", lambda *_, **__: suspects)
    monkeypatch.setattr(advice, "suggest", lambda *_, **__: offers)
    printed = (
        json.dumps(norlex(f"{command} {name} --json")) if as_json else norlex(f"{command} {name}")
    )
    write("v.txt", printed)
    norlex(f"decide {name} v.txt")
    expected = {e.term: e.polarity for e in start} | {e.term: side for e, side in actions.items()}
    assert {entry.term: entry.polarity for entry in workspace.lexicon(name)} == expected


@pytest.mark.parametrize(
    "command",
    [
        "potts learn.csv --min-count 1 -o ./learn.csv",
        "potts link.csv -o learn.csv",
        "potts . -o learn.csv",
        "induce so-pmi learn.csv -o learn.csv",
        "expand small.tsv -o small.tsv",
        "export-vectors nrc-vad.txt -o nrc-vad.txt",
        "sweep expansion learn.csv -o learn.csv",
        "reproduce --use norec=learn.csv -o learn.csv",
    ],
)
def test_no_command_writes_over_its_input(norlex, tmp_path, command):
    (tmp_path / "link.csv").symlink_to("learn.csv")
    with pytest.raises(NorLexError, match="is an input"):
        norlex(command)
    assert all((tmp_path / f.name).read_bytes() == f.read_bytes() for f in CASES.iterdir())


def test_any_other_replacement_is_remarked_on(norlex):
    norlex("export small.tsv -o new.csv")
    assert "Replaced" not in norlex.remarks
    norlex("export small.tsv -o learn.csv")
    assert "Replaced the file learn.csv" in norlex.remarks


def test_a_second_export_into_a_folder_leaves_no_pruned_word(norlex, tmp_path):
    norlex("import lexicon small.tsv --name mine")
    norlex("export mine --format norsentlex -o out")
    norlex("decide mine prune.tsv")
    norlex("export mine --format norsentlex -o out")
    assert "Replaced in out" in norlex.remarks
    assert not any(file.read_text() for file in tmp_path.glob("out/*/*Negative*"))
    assert weights_of(lexicon_in(tmp_path / "out")) == {"flott": 1, "nydelig": 1}


def test_neutral_and_unsure_are_carried_or_listed(norlex, tmp_path):
    norlex("import lexicon neutral-unsure.tsv --name nu")
    for ending in "tsv", "csv", "xlsx", "json", "jsonl":
        norlex(f"export nu -o nu.{ending}")
        sides = {entry.spelling: entry.polarity for entry in lexicon_in(tmp_path / f"nu.{ending}")}
        assert (sides["bord"], sides["sær"]) == ("neutral", "unsure")
    norlex("export nu --format afinn")
    assert "Neutral words left out (1): bord.\nUnsure words left out (1): sær." in norlex.remarks


def test_the_version_and_a_short_list(norlex):
    assert norlex("--version").startswith("NorLex 0.")
    assert "learned_from" not in json.dumps(norlex("list --json"))
