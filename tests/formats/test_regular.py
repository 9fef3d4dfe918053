"""Arrow's readers, which large files get, against Python's own csv and json."""

import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.errors import NorLexError
from norlex_core.formats import regular
from norlex_core.formats.corpora import CorpusFile
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.formats.lines import ArrowLines
from tests.making import weights_of


@pytest.fixture
def both_ways(monkeypatch):
    def outcome(path, large):
        monkeypatch.setattr(regular, "LARGE", large)
        monkeypatch.setattr(regular, "_JSON_RUN", 40)
        try:
            read = CorpusFile(path).read("no")
        except NorLexError as error:
            return str(error)
        cells, rows = read.file_table
        table = cells.schema.metadata, cells.column_names, cells.to_pylist(), rows.tolist()
        return list(read), read.remarks, read.neutral_rows.tolist(), table

    return lambda path: (outcome(path, 0), outcome(path, 10**6))


awkward = st.text(st.sampled_from('ab å,"\n\r\xa0'), max_size=4)
rows = st.one_of(
    st.tuples(awkward, awkward, st.sampled_from(["", "1", "5", " 2 ", "fem"])),
    st.sampled_from([("", "", ""), ("category", "text", "rating"), ("", "Totalt", "6")]),
)


@given(st.lists(rows, max_size=6), st.booleans())
def test_a_large_csv_is_read_as_a_small_one(write, both_ways, rows, is_well_made):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    body = out.getvalue() if is_well_made else "\n".join(map(",".join, rows))
    large, small = both_ways(write("a.csv", "category,text,rating\n" + body))
    assert large == small


values = st.sampled_from(
    [None, 1, 2.5, 10**16 + 1, 10**30, True, "7", "2020-01-31", ["a"], "\ud83d"]
)
records = st.fixed_dictionaries(
    {"text": awkward | st.just("2020-01-31 10:00")},
    optional={"id": values, "rating": st.sampled_from([None, 1, 4.5]), "more": values},
)


@given(st.lists(records, min_size=2, max_size=5), st.sampled_from(["\n", "\r\n", "\n\n", ",\n"]))
def test_large_json_lines_are_read_as_small_ones(write, both_ways, records, line_end):
    large, small = both_ways(write("a.jsonl", "".join(json.dumps(r) + line_end for r in records)))
    assert large == small


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'text;date;rating\r\n"Så ""god""\r\nja";31.01.2020;5\r\n;;\r\nNei ;;\r\n\r\n'),
        ("a.jsonl", '{"text": "Ja", "date": "2020-01-31"}\n{"text": "Nei", "rating": 1.5}\n'),
    ],
)
def test_what_people_save_is_regular(write, both_ways, monkeypatch, name, content):
    large, small = both_ways(path := write(name, content))
    assert large == small
    assert [document.date for document in large[0]] == ["2020-01-31", ""]
    monkeypatch.setattr(regular, "LARGE", 0)
    assert isinstance(CorpusFile(path).tables[0].grid.lines, ArrowLines)


def test_a_large_lexicon_is_read_as_a_small_one(write, monkeypatch):
    monkeypatch.setattr(regular, "LARGE", 0)
    path = write("a.csv", "ord,vekt\n god ,2\n,\nord,vekt\nsvak,-1\nSum,1\n")
    assert weights_of(read_lexicon(path).entries) == {"god": 2, "svak": -1}


def test_parquet_keeps_its_types_over_many_batches(tmp_path):
    size = 2500
    reviews = [{"text": f" Nummer {n} ", "stars": n % 6 + 1} for n in range(size)]
    table = pa.table({"id": pa.array(range(size), pa.int16()), "review": reviews})
    pq.write_table(table, path := tmp_path / "a.parquet", row_group_size=700)
    read = CorpusFile(path).read("no")
    assert read.file_table.cells.equals(table)
    assert [(one.id, one.text) for one in read] == [(str(n), f"Nummer {n}") for n in range(size)]
