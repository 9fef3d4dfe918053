import gzip
import io
import json
import tarfile
import zipfile

import pytest

from norlex_core.corpus import Document
from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.corpora import read_documents
from tests.making import norec_files, tar_of

EXPECTED = [Document('Så "god", ja\nvisst', rating=6), Document("null", rating=1.5)]
CSV = 'text,rating\n"Så ""god"", ja\nvisst",6\nnull,1.5\n'
JSON = [{"Tekst": document.text, "terningkast": document.rating} for document in EXPECTED]
REVIEWS = [
    Document("God.", "000001", 6, 0, "train", "music"),
    Document("Hm.", "000002", split="dev"),
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.CSV.gz", gzip.compress(CSV.encode())),
        ("a.csv", ("Anmeldelser 2024\n\n" + CSV + ",\n").replace("\n", "\r\n").encode("cp1252")),
        ("a.csv", 'Terningkast;x;TEKST\n6;;"Så ""god"", ja\nvisst"\n1,5;;null'.encode("utf-16")),
        ("a.jsonl", "\n\n".join(map(json.dumps, JSON))),
        ("a.json", json.dumps(JSON, indent=2)),
    ],
)
def test_tables_as_people_save_them(write, name, content):
    assert read_documents(write(name, content)) == EXPECTED


def test_tab_separated_text_may_open_with_a_quote(write):
    documents = read_documents(write("a.tsv", 'text\tlabel\n"Bra" er ordet\tpos\nNei\tneg\n'))
    assert [document.text for document in documents] == ['"Bra" er ordet', "Nei"]


@pytest.mark.parametrize(
    ("cells", "labels", "ratings"),
    [
        (["Positiv", "NEG", "neutral", ""], [1, -1, 0, 0], [None] * 4),
        (["1", "0"], [1, -1], [None] * 2),
        (["1", "0", "-1"], [1, 0, -1], [None] * 3),
        (["1", "6"], [0, 0], [1, 6]),
    ],
)
def test_labels(write, cells, labels, ratings):
    documents = read_documents(write("a.csv", "text,label\n" + "".join(f"x,{c}\n" for c in cells)))
    assert [(d.label, d.rating) for d in documents] == list(zip(labels, ratings, strict=True))


def test_norec_as_a_folder_a_tar_and_a_zip(write, tmp_path):
    layout, zipped = norec_files(REVIEWS), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, text in layout.items():
            archive.writestr(name, text)
            write(name, text)
    paths = write("n.tar.gz", tar_of(layout)), write("n.zip", zipped.getvalue())
    for path in (*paths, tmp_path / "norec-abc", tmp_path / "norec-abc" / "data"):
        assert read_documents(path) == REVIEWS


def test_norec_sentence_is_read_from_its_binary_set(write):
    def sentences(label):
        return json.dumps([{"sent_id": "1-01-01", "text": "Bra .", "label": label}])

    layout = {"s/3class/dev.json": sentences("Neutral"), "s/binary/dev.json": sentences("Positive")}
    expected = [Document("Bra .", "1-01-01", label=1, split="dev")]
    assert read_documents(write("s.tar.gz", tar_of(layout))) == expected


def test_an_archive_cannot_write_or_read_outside_itself(write, tmp_path):
    secret, packed = write("secret.txt", "secret"), io.BytesIO()
    whole = tar_of(norec_files(REVIEWS) | {"../train/000003.txt": "Ute."})
    with (
        tarfile.open(fileobj=packed, mode="w") as out,
        tarfile.open(fileobj=io.BytesIO(whole)) as tar,
    ):
        for member in tar:
            out.addfile(member, tar.extractfile(member))
        link = tarfile.TarInfo("norec-abc/data/train/000009.txt")
        link.type, link.linkname = tarfile.SYMTYPE, str(secret)
        out.addfile(link)
    archive = write("in/n.tar", packed.getvalue())
    assert [document.text for document in read_documents(archive)] == ["God.", "Hm.", "Ute."]
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == {secret, archive}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", " \n", "is empty"),
        ("a.csv", "text,rating\n", "no documents"),
        ("a.csv", "ytring,rating\nx,1\n", "no text column. Its columns are 'ytring', 'rating'"),
        ("a.csv", 'text,rating\n"a\nb",1\nc,fem\n', "line 4: the rating 'fem'"),
        ("a.csv", "text,label\na,fin\n", "line 2: the label 'fin'"),
        ("a.csv", "text,split\na,train\nb,\n", "line 3: the split"),
        ("a.csv", 'text,rating\n"a,1\nb,2\n', "line 2: a quote"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": ', "line 3: not valid JSON"),
        ("a.csv.gz", gzip.compress(CSV.encode())[:-12], "cut short"),
        ("n.tar.gz", tar_of(norec_files(REVIEWS))[:-30], "cut short"),
        ("n.tar.gz", tar_of({"x/train/1.txt": "a"}), "no metadata.json"),
        ("n.tar.gz", tar_of({"x/train/1.txt": "a", "x/metadata.json": "[1]"}), "not as in NoReC"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(write, name, content, cause):
    with pytest.raises(NorLexError, match=cause):
        read_documents(write(name, content))


def test_what_unpacks_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    packed = {"a.csv.gz": gzip.compress(b"a" * 2000), "n.tar.gz": tar_of({"x": "a" * 2000})}
    for name, content in packed.items():
        with pytest.raises(NorLexError, match="the limit"):
            read_documents(write(name, content))
