import gzip
import pickle

import numpy as np
import pytest

from norlex_core.errors import NorLexError
from norlex_core.formats import files, word2vec
from norlex_core.formats.word2vec import read_vectors, write_vectors

gensim = pytest.importorskip("gensim.models")


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(word2vec, "BATCH", 7)
    model = gensim.KeyedVectors(5)
    words = ["dårlig", "God", "null", *(f"w{number}" for number in range(40))]
    model.add_vectors(words, np.random.default_rng(0).normal(size=(43, 5)).astype(np.float32))
    return model


def assert_same(vectors, model):
    assert vectors.words == model.index_to_key
    np.testing.assert_allclose(vectors.unit * vectors.lengths[:, None], model.vectors, atol=1e-5)


@pytest.mark.parametrize("name", ["v.bin", "v.txt.gz"])
@pytest.mark.parametrize("options", [{}, {"binary": True}, {"write_header": False}])
def test_reads_what_gensim_writes_whatever_it_is_called(model, tmp_path, name, options):
    model.save_word2vec_format(str(tmp_path / name), **options)
    assert_same(read_vectors(tmp_path / name), model)


@pytest.mark.parametrize("binary", [False, True])
def test_gensim_reads_what_is_written(model, tmp_path, binary):
    model.save_word2vec_format(str(tmp_path / "in"))
    vectors = read_vectors(tmp_path / "in")
    write_vectors(vectors, tmp_path / "out", binary)
    assert_same(
        vectors, gensim.KeyedVectors.load_word2vec_format(str(tmp_path / "out"), binary=binary)
    )


def test_odd_rows_are_counted_and_tags_dropped(write):
    rows = [
        b"god_ADJ 1 0",
        b"god_NOUN 0 1",
        b"tom_ADJ 0 0",
        b"x_X nan 1",
        b"a\xff_X 1 1",
        b"ny york_X 2 1",
    ]
    vectors = read_vectors(write("v.txt", b"6 2\r\n" + b" \r\n".join(rows)))
    assert vectors.words == ["god", "a\ufffd", "ny york"]
    assert [remark.split(": ")[1] for remark in vectors.origin["remarks"]] == [
        f"{count} of 6 rows." for count in (1, 2, 1)
    ]


@pytest.mark.parametrize("binary", [False, True])
@pytest.mark.parametrize("gzipped", [False, True])
def test_a_truncated_file_says_so(model, tmp_path, write, binary, gzipped):
    model.save_word2vec_format(str(tmp_path / "v"), binary=binary)
    data = (tmp_path / "v").read_bytes()
    with pytest.raises(NorLexError, match="cut short"):
        read_vectors(
            write("v.gz", gzip.compress(data)[:-30]) if gzipped else write("v", data[:-30])
        )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (pickle.dumps([1]), "pickle.*save_word2vec_format"),
        (b"hello there you\n", "not in the word2vec format"),
        (b"999999999 300\n", "limits"),
        (b"3 2\na 1 2\nb 1\nc 1 2\n", "line 3"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(write, content, cause):
    with pytest.raises(NorLexError, match=cause):
        read_vectors(write("v.bin", content))


@pytest.mark.parametrize("options", [{}, {"binary": True}, {"write_header": False}])
def test_a_cut_to_the_most_frequent_words_is_gensims(model, tmp_path, options):
    model.save_word2vec_format(str(tmp_path / "v"), **options)
    expected = model.vectors_for_all(model.index_to_key[:10])
    assert_same(read_vectors(tmp_path / "v", max_words=10), expected)


@pytest.mark.parametrize("name", ["model.bin", "model.txt"])
def test_an_nlpl_zip(model, tmp_path, write, name):
    model.save_word2vec_format(str(tmp_path / name), binary=name.endswith(".bin"))
    parts = {"README": b"Om", "meta.json": b"{}", name: (tmp_path / name).read_bytes()}
    assert_same(read_vectors(write("100.zip", files.zipped(parts))), model)


def test_a_fasttext_model_whole_gzipped_and_cut_short(tmp_path, write):
    trained = gensim.FastText([["god", "gode", "dårlig"]] * 9, vector_size=5, bucket=50, workers=1)
    gensim.fasttext.save_facebook_model(trained, str(tmp_path / "v.bin"))
    data = (tmp_path / "v.bin").read_bytes()
    for path in tmp_path / "v.bin", write("v.bin.gz", gzip.compress(data)):
        assert_same(read_vectors(path), trained.wv)
    for end in 20, 100, 1200:
        with pytest.raises(NorLexError, match="cut short"):
            read_vectors(write("cut.bin", data[:end]))
