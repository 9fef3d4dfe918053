"""What all tables share, whether they hold a corpus or a lexicon."""

import csv
import datetime
import gzip
import io
import json

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.corpus import Document
from norlex_core.errors import NorLexError
from norlex_core.formats import files, lines
from norlex_core.formats.corpora import CorpusFile, read_documents
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.formats.tables import Choices
from tests.making import weights_of

FRAME = pd.DataFrame(
    {
        "id": [7, 8, 9],
        "Review Text": ['Så "god", ja\nvisst', "null", "=1+1"],
        "Rating (1-6)": [6, 1.5, None],
        "date": ["2019-03-14", "2020-11-02", None],
    }
)
EXPECTED = [
    Document('Så "god", ja\nvisst', "7", 6, date="2019-03-14"),
    Document("null", "8", 1.5, date="2020-11-02"),
    Document("=1+1", "9"),
]


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def collect(path, **options):
    read = CorpusFile(path, Choices(**options)).documents()
    documents, remarks = list(read), read.remarks
    return documents, " ".join(remarks)


def excel(path):
    as_text = {"options": {"strings_to_formulas": False}}
    FRAME.to_excel(path, engine="xlsxwriter", engine_kwargs=as_text, startrow=2, startcol=1)


@pytest.mark.parametrize("gzipped", [False, True])
@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.csv", FRAME.to_csv),
        ("a.tsv", lambda path: FRAME.to_csv(path, sep="\t", na_rep="NA", decimal=",")),
        ("a.xlsx", excel),
        ("a.parquet", FRAME.to_parquet),
        ("a.json", FRAME.to_json),
        ("a.json", lambda path: FRAME.to_json(path, orient="index")),
        ("a.json", lambda path: FRAME.to_json(path, orient="table")),
        ("a.json", lambda path: path.write_text(json.dumps(FRAME.to_dict("list")))),
        ("a.jsonl", lambda path: FRAME.to_json(path, orient="records", lines=True)),
    ],
)
def test_what_pandas_saves(tmp_path, write, name, save, gzipped):
    save(path := tmp_path / name)
    path = write(f"{name}.gz", gzip.compress(path.read_bytes())) if gzipped else path
    documents, remarks = collect(path)
    assert documents == EXPECTED
    assert "Without a rating or a label (1)" in remarks


texts = st.text(st.sampled_from('ab å,;\t"\n|#1'), min_size=1).map(str.strip).filter(bool)


@given(st.lists(texts, min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_comes_back(write, texts, separator):
    out = io.StringIO()
    rows = [("rating", "text"), *((3, text) for text in texts)]
    csv.writer(out, delimiter=separator).writerows(rows)
    assert [d.text for d in read_documents(write("a.csv", out.getvalue()))] == texts


@given(
    st.binary(max_size=60), st.sampled_from([b"", b"PK\x03\x04", b"PAR1", b"text,label\n", b"["])
)
def test_any_bytes_give_a_result_or_a_message(write, data, start):
    for read, name in (
        (read_documents, "a.csv"),
        (read_documents, "a.json"),
        (read_lexicon, "a.yml"),
    ):
        try:
            read(write(name, start + data))
        except NorLexError as error:
            assert name in str(error)  # noqa: PT017


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
def test_nested_records_give_dotted_columns(tmp_path, name):
    frame, path = pd.DataFrame({"review": [{"text": ["Så", "bra"]}] * 2}), tmp_path / name
    frame.to_parquet(path) if "parquet" in name else frame.to_json(
        path, orient="records", lines=True
    )
    assert collect(path, columns={"text": "review.text"})[0] == [Document("Så bra")] * 2


def test_a_stray_quote_swallows_no_rows(write):
    path = write("a.tsv", 'label\ttext\npos\t"Bra\nneg\tSvak\npos\tSkjerm på 15"\n')
    assert [d.text for d in read_documents(path)] == ['"Bra', "Svak", 'Skjerm på 15"']


def test_the_sheet_with_the_table_is_read_and_the_others_are_named(write):
    rows = [["Ord", "Vekt"], [True, 1], ["(=", 2], [], ["null", -1.5]]
    sheets = {"Om": [["Laget i 2024"]], "Ord": rows, "Gamle": [["ord", "vekt"], ["fin", 1]]}
    path = write("a.xlsx", workbook(**sheets))
    source = read_lexicon(path)
    assert weights_of(source.entries) == {"true": 1, "(=": 2, "null": -1.5}
    assert source.remarks == ("Sheets not read (2): Om, Gamle.",)
    assert weights_of(read_lexicon(path, Choices(sheet="Gamle")).entries) == {"fin": 1}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["#NAME?", 1], "row 5: a spreadsheet has turned the term"),
        (["god", "#DIV/0!"], "row 5: the score '#DIV/0!'"),
        (["god", datetime.date(2024, 5, 1)], "row 5: the score '2024-05-01'"),
    ],
)
def test_what_a_spreadsheet_has_spoiled_is_named_by_its_row(write, row, cause):
    with pytest.raises(NorLexError, match=cause):
        read_lexicon(write("a.xlsx", workbook(Ark=[[], [], ["term", "score"], ["fin", 1], row])))


def test_a_row_of_totals_is_not_the_word_total(write):
    start = "term,score\ngod,3\nsvak,-1\n"
    summed = read_lexicon(write("a.csv", start + "Total,2\n"))
    assert (len(summed.entries), summed.remarks) == (2, ("Left out as a row of totals: line 4.",))
    assert len(read_lexicon(write("a.csv", start + "total,1\n")).entries) == 3


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["31.01.2024", "2.3.2024"], ["2024-01-31", "2024-03-02"]),
        (["1/31/2024", "2/3/2024"], ["2024-01-31", "2024-02-03"]),
        (["2024-01-31T10:00:00Z", "2024"], ["2024-01-31", "2024"]),
        (["1/2/2024", "2/3/2024"], ["", ""]),
    ],
)
def test_dates_are_read_only_where_they_are_clear(write, dates, expected):
    documents, remarks = collect(write("a.csv", "text,date\n" + "".join(f"x,{d}\n" for d in dates)))
    assert [document.date for document in documents] == expected
    assert ("2024-01-31" in remarks) == (not expected[0])


def test_columns_can_be_chosen_by_name_or_number(write):
    path = write("a.csv", "Undersøkelse\n\nytring,dom,score\nBra,5,0.2\nSvak,1,0.9\n")
    for columns in {"text": "Ytring", "rating": "dom"}, {"text": "1", "rating": "2"}:
        documents, remarks = collect(path, columns=columns)
        assert documents == [Document("Bra", rating=5), Document("Svak", rating=1)]
        assert remarks.startswith(
            "Left out above the header (1): line 1. Columns not used (1): score."
        )
    with pytest.raises(NorLexError, match=r"no column 'x'\. Its columns are 'ytring', 'dom'"):
        collect(path, columns={"text": "x"})


def test_without_a_header_the_content_tells_the_columns(write):
    documents, remarks = collect(write("a.txt", "1_1\t-0.9\tno picture, no sound\n1_2\t2\tgood\n"))
    assert documents == [Document("no picture, no sound", "1_1", -0.9), Document("good", "1_2", 2)]
    assert "column 3 as text" in remarks
    with pytest.raises(NorLexError, match="no text column"):
        collect(write("a.csv", "5,Bra, men lang\n1,Svak\n"))


def test_a_column_for_each_side(write):
    sheet = workbook(Ark=[["Fordeler", "Ulemper"], ["lett", "dyr"], [None, "treg"]])
    expected = [("lett", 1), ("dyr", -1), ("treg", -1)]
    assert [(d.text, d.label) for d in read_documents(write("a.xlsx", sheet))] == expected
    assert weights_of(read_lexicon(write("a.xlsx", sheet)).entries) == dict(expected)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xlsx", workbook(Ark=[["text"], ["a"]])[:-40], "cannot be read as a workbook"),
        ("a.parquet", FRAME.to_parquet()[:-40], "cut short"),
        ("a.csv", "text\n" + "a" * 10_000_001, "line 2: a text has over 10,000,000"),
        ("a.jsonl", '{"text": "a"\n{"text": "b"}\n', "line 1: not valid JSON"),
        ("a.json", "[" * 100_000, "too deep"),
    ],
    ids=["xlsx", "parquet", "long", "jsonl", "deep"],
)
def test_a_bad_file_is_refused_with_its_cause(write, name, content, cause):
    with pytest.raises(NorLexError, match=cause):
        read_documents(write(name, content))


def test_a_far_corner_of_a_sheet_is_refused_before_it_is_loaded(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "text", "stray"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(NorLexError, match="reaches to XFD1048576"):
        read_documents(tmp_path / "a.xlsx")


def test_what_expands_too_much_is_refused(write, monkeypatch):
    monkeypatch.setattr(files, "FREE_BYTES", 1000)
    text = b"a" * 10**6
    for path in write("a.gz", gzip.compress(text)), write("a.zip", files.zipped({"a.txt": text})):
        with pytest.raises(NorLexError, match="200 times its size"):
            read_documents(path)


@pytest.mark.parametrize("content", [FRAME.to_parquet(), '{"text": "a"}\n' * 4], ids=["pq", "json"])
def test_too_many_rows_are_refused(write, monkeypatch, content):
    monkeypatch.setattr(lines, "MAX_ROWS", 2)
    with pytest.raises(NorLexError, match="over 2 rows"):
        read_documents(write("a", content))
