import json

import pytest

from norlex_core import NorLexError, Workspace, import_file
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.training import Recipe, prepare, train
from tests.making import command


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("word2vec sample --cbow --dimensions 8 --seed 3", {"skip_gram": False, "seed": 3}),
        ("specialise sample --strength 0.5", {"strength": 0.5}),
        ("retrofit --synonyms pairs.txt --iterations 2", {"iterations": 2}),
        (
            "cnn sample --preset baseline --epochs 1 --filters 4 --filter-size 2",
            {"filter_sizes": [2]},
        ),
    ],
)
def test_each_method_is_stored_with_its_settings(
    workspace, write, monkeypatch, capsys, line, recorded
):
    monkeypatch.chdir(write("pairs.txt", "god bra fin\n").parent)
    command(f"train {line} --name new --json".split())
    origin = workspace.vectors("new").origin
    assert origin == json.loads(capsys.readouterr().out)["origin"]
    assert origin["settings"].items() >= recorded.items()


def test_an_export_is_binary_by_its_ending(workspace, tmp_path):
    command(["export-vectors", "norec-tuned", "-o", str(tmp_path / "v.bin")])
    model = pytest.importorskip("gensim.models").KeyedVectors.load_word2vec_format(
        str(tmp_path / "v.bin"), binary=True
    )
    ours = dict(workspace.vectors("norec-tuned").most_similar("god", 5))
    assert dict(model.most_similar("god", topn=5)) == pytest.approx(ours, abs=1e-5)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ({"method": "cnn", "corpora": ["bare"]}, "no ratings or labels"),
        ({"method": "cnn"}, "exactly one"),
        ({"method": "retrofit"}, "norlex get norwegian-synonyms"),
        ({"method": "word2vec", "corpora": ["sample"], "settings": {"filters": 3}}, "no setting"),
    ],
)
def test_mistakes_are_named_before_any_work(workspace, write, recipe, cause):
    import_file(workspace, Kind.CORPUS, write("bare.csv", "text\nen film\nen bok\n"))
    with pytest.raises(NorLexError, match=cause):
        prepare(workspace, Recipe("new", **recipe))


def test_the_app_takes_a_thesaurus_only_as_an_upload(write):
    shared, path = Workspace(names_only=True), str(write("pairs.txt", "god bra fin\n"))
    with pytest.raises(NorLexError, match="There is no test set"):
        train(shared, "new", method="retrofit", synonyms=path)
    made = train(shared, "new", method="retrofit", path=path).details["origin"]
    assert (made["synonyms"], made["pairs"]) == ("pairs.txt", 2)
