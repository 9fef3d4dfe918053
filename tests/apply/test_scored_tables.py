"""Table in, table out. What comes out is read by other libraries than those that wrote it."""

import csv
import datetime as dt
import gzip
import io
import json
import zipfile
from decimal import Decimal
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core import NorLexError, Workspace, import_file, score_table, score_texts
from norlex_core.formats import Choices, open_texts, table_bytes, whole_tables
from norlex_core.workspace import scored_tables

ADDED = ["score", "label", "hits", "score_per_100_words"]
SURVEY = [
    ["id", "postnr", "score", "Hva synes du?", "", "id"],
    ["12345678901234567890", "0150", "-1,5", "Maten var god, og rommet\r\nvar vakkert", "x", " a "],
    ["", "", "", "", "", ""],
    ["NA", "1e5", "+4712345678", '=SUM(A1) er "ikke god" mat', "-", "null"],
    ["3", "0001", "7", "", "<r>x</r>", "@alle"],
]


def as_csv(rows, separator=";"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def read_back(path, separator=";"):
    path = Path(path)
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file, delimiter=separator))
    if path.suffix == ".xlsx":
        cells = list(openpyxl.load_workbook(path).active.iter_rows())
        assert not any(cell.data_type == "f" for row in cells for cell in row)
        return [["" if cell.value is None else cell.value for cell in row] for row in cells]
    if path.suffix == ".parquet":
        records = pq.read_table(path).to_pylist()
    else:
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [list(records[0]), *(list(record.values()) for record in records)]


@pytest.mark.parametrize("ending", [".csv", ".xlsx", ".parquet", ".jsonl"])
@pytest.mark.parametrize("source", ["svar.csv", "svar"])
def test_every_row_and_cell_comes_back(norlex, workspace, write, source, ending):
    path = write("svar.csv", as_csv(SURVEY).encode("cp1252"))
    import_file(workspace, "corpus", path, columns={"rating": ""})
    norlex(f"score {source} --lexicon seeds -o out{ending}")
    header, *rows = read_back(f"out{ending}")

    expected = [list(row) for row in SURVEY[1:]]
    if ending == ".csv":
        expected[2][3], expected[3][5] = f"'{SURVEY[3][3]}", "'@alle"
        assert "formula (2)" in norlex.remarks
    if ending == ".xlsx":  # This is how Excel spells a carriage return.
        expected[0][3] = expected[0][3].replace("\r", "_x000D_")
    assert [row[:6] for row in rows] == expected
    is_by_name = ending in (".parquet", ".jsonl")
    assert header[:6] == ([*SURVEY[0][:4], "column 5", "id 6"] if is_by_name else SURVEY[0])
    assert header[6:] == ["norlex_score", *ADDED[1:]]
    assert "'norlex_score'" in norlex.remarks
    assert [(float(row[6]), row[7], int(row[8])) for row in rows] == [
        (2, "positive", 2),
        (0, "neutral", 0),
        (-1, "negative", 1),
        (0, "neutral", 0),
    ]
    assert [rows[0][9], rows[1][9] or None] == ["28,5714" if ending == ".csv" else 28.5714, None]


CELLS = st.text(' ,;"\n\r\tab0é', max_size=6)


@settings(max_examples=60)
@given(st.lists(st.lists(CELLS, min_size=2, max_size=2), min_size=1), st.sampled_from(",;\t"))
def test_any_cells_are_read_as_they_were_written(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(as_csv([["text", "other"], *rows], separator).encode())
    assert [row.cells for row in open_texts(path, Choices()).rows] == rows


def test_a_long_table_is_streamed(write, seeds, monkeypatch):
    monkeypatch.setattr(whole_tables, "TOP_CHARACTERS", 50)
    monkeypatch.setattr(scored_tables, "BATCH_ROWS", 7)
    rows = [[str(n), "god\nfilm" if n % 3 else "dårlig"] for n in range(30)]
    path = write("a.csv.gz", gzip.compress((as_csv([["n", "text"], *rows]) + '31;"åpen').encode()))
    table, _ = scored_tables.scored_file(path, seeds)
    assert [next(table.rows)[:3] for _ in range(21)] == [
        (*row, 1 if n % 3 else -1) for n, row in enumerate(rows[:21])
    ]
    with pytest.raises(NorLexError, match="line 52: a quote is unpaired"):
        list(table.rows)


@pytest.mark.parametrize("source", ["typed.parquet", "typed"])
def test_parquet_keeps_its_types(norlex, workspace, tmp_path, source):
    table = pa.table(
        {
            "n": pa.array([2**62 + 1, None], pa.int64()),
            "at": pa.array([1_700_000_000_123_456_789, None], pa.timestamp("ns", "Europe/Oslo")),
            "price": pa.array([Decimal("1.10"), None]),
            "kind": pa.array(["a", "b"]).dictionary_encode(),
            "tags": [["x", "y"], []],
            "review": [{"text": "god", "stars": 0.1 + 0.2}, None],
        }
    )
    pq.write_table(table, tmp_path / "typed.parquet")
    import_file(workspace, "corpus", tmp_path / "typed.parquet", columns={"text": "review.text"})
    column = "--column text=review.text" if "." in source else ""
    norlex(f"score {source} {column} --lexicon seeds -o out.parquet")
    out = pq.read_table("out.parquet")
    assert out.drop_columns(ADDED).equals(pq.read_table("typed.parquet"))
    assert out["score"].to_pylist() == [1, 0]
    norlex(f"score {source} {column} --lexicon seeds -o out.xlsx")
    first = read_back("out.xlsx")[1]
    assert first[:3] == [str(2**62 + 1), "2023-11-14T23:13:20.123456789+01:00", 1.1]


def test_a_workbook_keeps_its_numbers_dates_and_empty_rows(norlex, tmp_path):
    rows = [
        ["nr", "dato", "kommentar", 2024],
        [7, dt.datetime(2024, 1, 31, 10, 30), "god", 0.25],
        ["", "", "", ""],
        ["0150", dt.datetime(2024, 2, 1), "dårlig", True],
    ]
    book = openpyxl.Workbook()
    for row in [["Undersøkelse"], *rows]:
        book.active.append([cell if cell != "" else None for cell in row])
    book.save(tmp_path / "a.xlsx")
    norlex("score a.xlsx --lexicon seeds -o out.xlsx")
    assert "Left out above the header (1)" in norlex.remarks
    assert [row[:5] for row in read_back("out.xlsx")[1:]] == [
        [*row, score] for row, score in zip(rows[1:], [1, 0, -1], strict=True)
    ]


def test_json_lines_keep_their_values(norlex, write):
    records = [
        {"id": 10**25, "text": "god", "meta": {"a": [1, None]}, "x": 1},
        {"id": "07", "text": None, "meta": None, "x": "\ud83d", "late": False},
    ]
    write("a.jsonl", "".join(json.dumps(record) + "\n" for record in records))
    norlex("score a.jsonl --lexicon seeds -o out.jsonl")
    assert [row[:6] for row in read_back("out.jsonl")[1:]] == [
        [*records[0].values(), None, 1],
        [*records[1].values(), 0],
    ]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", "god, ja\n\ndårlig\n", [["text"], ["god, ja"], [""], ["dårlig"]]),
        ("a.csv", "svar\ngod, ja\n\ndårlig\n\n", [["svar"], ["god, ja"], [""], ["dårlig"]]),
        ("a.csv", 'id, text\n1, "god, ja"\n2\n', [["id", " text"], ["1", "god, ja"], ["2", ""]]),
        ("a.tsv", 'id\ttext\n1\t"god\n2\tja\n', [["id", "text"], ["1", '"god'], ["2", "ja"]]),
        ("a.json", '{"text": ["god"], "n": [1]}', [["text", "n"], ["god", "1"]]),
        ("a.json", '[{"": "en god og stor mat"}]', [[""], ["en god og stor mat"]]),
        ("a.csv", "pros,cons\ngod og vakker,svak\n", [["pros", "cons"], ["god og vakker", "svak"]]),
    ],
)
def test_other_shapes(norlex, write, name, content, expected):
    write(name, content)
    norlex(f"score {name} --lexicon seeds -o out.csv")
    rows = read_back("out.csv", ",")
    assert [row[:-4] for row in rows] == expected
    assert rows[1][-4] == "1"


def test_a_folder_keeps_the_columns_of_all_its_tables(norlex, workspace, write):
    write("set/train.csv", "text,sted\ngod,0150\n")
    path = write("set/dev.jsonl", '{"text": "dårlig", "alder": 7}\n')
    import_file(workspace, "corpus", path.parent, "both")
    for source in ("set", "both"):
        norlex(f"score {source} --lexicon seeds -o out.jsonl")
        assert [row[:4] for row in read_back("out.jsonl")] == [
            ["text", "sted", "alder", "score"],
            ["god", "0150", None, 1],
            ["dårlig", None, "7", -1],
        ]


def test_what_cannot_be_written_is_refused_and_leaves_no_file(norlex, write, tmp_path):
    write("a.csv", "text\n" + "god " * 9000)
    for output, problem in [("a.csv", "is an input"), ("b.pdf", ".xlsx"), ("b.xlsx", "Row 2 ")]:
        with pytest.raises(NorLexError, match=problem):
            norlex(f"score a.csv --lexicon seeds -o {output}")
    assert not list(tmp_path.glob("*b.*"))
    assert table_bytes(pa.table({"a": ["=1+1"]}), ".csv").decode("utf-8-sig") == "a\n'=1+1\n"


def test_a_data_frame_goes_in_and_comes_out(sample):
    texts = [*sample.texts[:40].to_pylist(), None]
    frame = pd.DataFrame({"label": "x", "Hva synes du?": texts, 7: 0.5}, index=[3] * 41)
    scored = score_table(frame, "norlex-no")
    pd.testing.assert_frame_equal(scored.iloc[:, :3], frame)
    assert list(scored.columns[3:]) == ["score", "norlex_label", *ADDED[2:]]
    one_by_one = [
        [one.score, one.label, sum(hit.value != 0 for hit in one.hits)]
        for one in score_texts(texts, "norlex-no")
    ]
    assert scored.iloc[:, 3:6].to_numpy().tolist() == one_by_one
    assert score_table(frame, text="label")["hits"].sum() == 0
    assert score_table(frame[:0], text="label").shape == (0, 7)
    with pytest.raises(NorLexError, match="The table has 'label', 'Hva synes du"):
        score_table(frame, text="svar")


def test_a_corpus_from_the_release_gives_all_that_it_kept(norlex, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "format-1.zip") as archive:
        archive.extractall(tmp_path / "home")
    corpus = Workspace().corpus("omtaler")
    norlex("score omtaler -o out.parquet")
    out = pq.read_table("out.parquet")
    assert out["text"].to_pylist() == corpus.texts.to_pylist()
    for name in ("id", "rating", "split", "category"):
        assert out[name].equals(corpus.details[name])
    groups = Workspace().tone("seeds", "omtaler", "category").groups
    assert sum(group.texts for group in groups.values()) == len(corpus)


def test_an_authors_texts_stay_in_one_split(norlex, workspace, write):
    authors = [f"a{n}" for n in range(60) for _ in range(1 + n % 5)] + [""] * 20
    write("a.csv", as_csv([["text", "Av"], *([f"t{n}", one] for n, one in enumerate(authors))]))
    sizes = norlex("import corpus a.csv --keep-together av --json")["splits"]
    assert sizes == {"train": 160, "dev": 20, "test": 20}
    splits = pd.Series(workspace.corpus("a").splits).groupby(authors).nunique()
    assert set(splits.drop("")) == {1}

    write("b.csv", "text,av,split\nx,a,train\ny,a,dev\n")
    with pytest.raises(NorLexError, match="part the texts of av 'a'"):
        norlex("import corpus b.csv --keep-together av")
    with pytest.raises(NorLexError, match="too few values"):
        norlex("import corpus b.csv --keep-together av --column split=")
