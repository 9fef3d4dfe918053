import pytest

from norlex_core.errors import NorLexError
from norlex_core.formats.relations import read_analogies, read_synonyms
from tests.making import tar_of

THESAURUS = """ISO8859-1
dårlig|2
(adj)|svak|god (antonym)|ussel (muntlig)
-|svak|syk
(særlig) god|1
-|bra
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.json", '{"dårlig": ["svak", "ussel", "syk"], "god": ["bra"]}'),
        ("s.json", '{"dårlig": [["svak", "ussel"], ["svak", "syk"]], "god": [["bra"]]}'),
        ("th.dat", THESAURUS),
        ("s.txt", "# A comment\ndårlig svak\tussel\n\ngod bra\ndårlig syk\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_every_format_gives_the_same_synonyms(tmp_path, name, text, encoding):
    (tmp_path / name).write_text(text, encoding)
    assert read_synonyms(tmp_path / name) == {"dårlig": ["svak", "ussel", "syk"], "god": ["bra"]}


def test_an_archive_gives_its_ungrouped_file_and_its_analogies(tmp_path):
    files = {
        "x/norwegian-synonyms-grouped.json": '{"grouped": [["and longer"]]}',
        "x/norwegian-synonyms.json": '{"god": ["bra"]}',
        "x/spelling-variants.json": '{"alene": ["aleine"]}',
        "x/norwegian-analogies.txt": ": familie \nkonge dronning prins prinsesse\n",
    }
    (archive := tmp_path / "x.tar.gz").write_bytes(tar_of(files))
    assert read_synonyms(archive) == {"god": ["bra"]}
    assert read_analogies(archive) == {"familie": [["konge", "dronning", "prins", "prinsesse"]]}
    with pytest.raises(NorLexError, match="no file named like"):
        read_synonyms(tmp_path)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_synonyms, '{"god": ', "not valid JSON"),
        (read_synonyms, '{"god": "bra"}', "list of words"),
        (read_synonyms, '{"god": [[1]]}', "list of words"),
        (read_synonyms, "god\nbra\n", "no synonyms"),
        (read_synonyms, "UTF-8\ngod|1\n-|bra\n-|fin\n", "line 4"),
        (read_analogies, ": s\na b c\n", "line 2"),
        (read_analogies, ": s\n", "no analogies"),
    ],
)
def test_a_misshapen_file_is_explained(tmp_path, read, text, message):
    (file := tmp_path / "file.txt").write_text(text)
    with pytest.raises(NorLexError, match=message):
        read(file)


def test_the_public_test_sets_are_read_whole(shared_data):
    assert len(read_synonyms(shared_data / "norwegian-synonyms.tar.gz")) == 24_649
    assert len(read_analogies(shared_data / "norwegian-analogies.tar.gz")) == 13


def test_a_thesaurus_in_latin_1_is_read_however_unlike_prose_it_is(write):
    path = write("th.dat", "ISO8859-1\nsøt|1\n-|fin|pen|snill|grei|god|kjær\n".encode("latin-1"))
    assert read_synonyms(path)["søt"][-1] == "kjær"
