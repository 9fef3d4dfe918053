"""Corpora that are not one table: plain text, folders and CoNLL-U."""

import json
import tarfile

import pytest

from norlex_core.corpus import Document
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.corpora import CorpusFile, read_corpus, read_documents
from norlex_core.text import WordClass, spans
from tests.making import tar_of


def conllu(*sentences):
    lines = []
    for sentence in sentences:
        comments, _, words = sentence.rpartition("\n")
        lines += comments.splitlines()
        for number, word in enumerate(words.split(), 1):
            lines.append("\t".join([str(number), *word.split("|"), *"______"]))
        lines.append("")
    return "\n".join(lines)


def readings(corpus):
    tokens = corpus.index.tokens
    found = tokens.readings
    return [(found.forms[n], found.lemmas[n], found.classes[n]) for n in tokens.ids]


def test_plain_text_is_one_document_per_line(write):
    lines = ["Bra, men lang", '"Svak', 'Skjerm på 15"', "# 1; til\tslutt"]
    path = write("a.txt", "\r\n\r\n".join(lines))
    assert read_documents(path) == list(map(Document, lines))


def test_texts_in_folders_by_split_and_label(write, tmp_path):
    write("imdb/train/pos/1.txt", "Søt.\n".encode("cp1252"))
    write("imdb/test/Neg/2.txt", "Svak.")
    write("imdb/train/unsup/3.txt", "Hm.")
    for other in "README.txt", "train/urls_pos.txt", "train/pos/._1.txt", "train/pos/4.docx":
        write(f"imdb/{other}", "x")
    documents = CorpusFile(tmp_path / "imdb").documents()
    remarks = list(documents.remarks)
    assert [(d.text, d.label, d.split) for d in documents] == [
        ("Søt.", 1, "train"),
        ("Svak.", -1, "test"),
        ("Hm.", 0, "train"),
    ]
    assert remarks[0] == "Files left out (2): 4.docx, urls_pos.txt."


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        ({"6/a.txt": "Bra", "1/b.txt": "Svak"}, [("Bra", 6, 0, ""), ("Svak", 1, 0, "")]),
        (
            {"Cons.txt": "Dyr\nTreg\n", "Pros.txt": "Lett"},
            [("Dyr", None, -1, ""), ("Treg", None, -1, ""), ("Lett", None, 1, "")],
        ),
        (
            {"x_test.csv": "text,label\nSvak,0", "x_train.jsonl": '{"text": "Bra", "label": 1}'},
            [("Bra", None, 1, "train"), ("Svak", None, -1, "test")],
        ),
        ({"all.csv": "text,stars\nBra,5", "README.txt": "Om"}, [("Bra", 5, 0, "")]),
    ],
)
def test_other_layouts(write, contents, expected):
    path = write("a.zip", files.zipped({name: text.encode() for name, text in contents.items()}))
    assert [(d.text, d.rating, d.label, d.split) for d in read_documents(path)] == expected


def test_tables_that_are_not_one_corpus_are_named(write):
    with pytest.raises(NorLexError, match=r"a\.csv, b\.csv"):
        read_documents(write("x.tar.gz", tar_of({"a.csv": "text\na", "b.csv": "text\nb"})))


def test_conllu_keeps_its_own_lemmas_and_tags(write):
    text = conllu(
        "# newdoc id = 7\n# rating = 2\n# text = ?\nVerre|vond|ADJ dyr|dyr|NOUN .|$.|PUNCT",
        "A/S|a/s|PROPN dyr|_|_",
        "# newdoc\ndyr|dyr|ADJ",
    )
    corpus = read_corpus(write("a.conllu", text))
    assert corpus[0] == Document("Verre dyr .\nA/S dyr", "7", 2)
    found = readings(corpus)
    assert found[:2] == [("verre", "vond", WordClass.ADJECTIVE), ("dyr", "dyr", WordClass.NOUN)]
    assert found[2][:2] == (".", ".")
    assert found[-1] == ("dyr", "dyr", WordClass.ADJECTIVE)
    assert len(found) == sum(len(spans(corpus[row].text)) for row in range(2))


def test_norec_1_has_conllu_in_an_inner_archive(write):
    review = conllu("# language = nb\n# newdoc id = 000042\n# newpar\nGodt|god|ADJ", "Ja|ja|INTJ")
    layout = {
        "data/metadata.json": json.dumps({"000042": {"rating": 5, "year": 2017}}).encode(),
        "data/conllu.tar.gz": tar_of({"conllu/dev/000042.conllu": review}),
        "data/html.tar.gz": tar_of({"html/dev/000042.html": "<p>"}),
    }
    expected = Document("Godt\nJa", "000042", 5, split="dev", date="2017")
    assert read_documents(write("norec.zip", files.zipped(layout))) == [expected]


def test_a_broken_conllu_line_is_named(write):
    with pytest.raises(NorLexError, match="line 2: 1 tab-separated"):
        read_documents(write("a.conllu", "# c\n1 god god ADJ\n"))


def test_the_real_treebank_keeps_its_adjectives(shared_data, write):
    with tarfile.open(shared_data / "ud-norwegian.tar.gz") as archive:
        name = next(name for name in archive.getnames() if name.endswith("bokmaal-ud-dev.conllu"))
        text = archive.extractfile(name).read().decode()
    rows = [line.split("\t") for line in text.splitlines() if line[:1].isdigit()]
    theirs = {(r[1].lower(), r[2].lower()) for r in rows if r[3] == "ADJ" and r[1].isalpha()}
    ours = readings(read_corpus(write("dev.conllu", text)))
    assert theirs <= {reading[:2] for reading in ours if reading[2] == WordClass.ADJECTIVE}
