import json

import pytest

from norlex_core import NorLexError, Workspace, import_file
from norlex_core.embed.methods import METHODS
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.training import defaults_of, train
from tests.making import command
from tests.stand_in_encoder import use_stand_in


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
    printed = capsys.readouterr().out
    corpora = [{"corpus": record["corpus"]} for record in origin["learned_from"]]
    assert json.loads(printed)["origin"] == origin | {"learned_from": corpora}
    assert len(printed) < 3000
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
        ({"method": "glove"}, "Unknown method"),
        ({"method": "cnn", "corpora": ["sample"], "settings": {"preset": "x"}}, "no preset"),
        ({"settings": {"strength": "1"}}, "Strength.*must be a number"),
    ],
)
def test_mistakes_are_named_before_any_work(workspace, write, recipe, cause):
    import_file(workspace, Kind.CORPUS, write("bare.csv", "text\nen film\nen bok\n"))
    with pytest.raises(NorLexError, match=cause):
        train(workspace, "new", **recipe)


def test_the_app_takes_a_thesaurus_only_as_an_upload(write):
    shared, path = Workspace(names_only=True), str(write("pairs.txt", "god bra fin\n"))
    with pytest.raises(NorLexError, match="There is no test set"):
        train(shared, "new", method="retrofit", synonyms=path)
    made = train(shared, "new", method="retrofit", path=path).details["origin"]
    assert (made["synonyms"], made["pairs"]) == ("pairs.txt", 2)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_hands_on_what_its_parent_learned_from(
    workspace, write, sample, method, monkeypatch
):
    use_stand_in(monkeypatch)
    texts = "text\n" + "".join(f"en god film og en dårlig bok {number}\n" for number in range(9))
    import_file(workspace, Kind.CORPUS, write("first.csv", texts))
    train(workspace, "parent", method="word2vec", corpora=["first"], settings={"dimensions": 8})
    quick = {"epochs": 1, "frozen_epochs": 0, "filters": 2} if method == "cnn" else {}
    pairs = write("pairs.txt", "god dårlig\n")
    train(
        workspace,
        "new",
        method=method,
        corpora=["sample"],
        parent="parent",
        synonyms=pairs,
        settings=quick,
    )
    new, inputs = workspace.vectors("new"), METHODS[method].inputs
    first = workspace.corpus("first")
    assert first.were_learned_from(first.rows_in("train"), new).all() == ("vectors" in inputs)
    reads_texts = method not in ("retrofit", "encoder")
    assert sample.were_learned_from(sample.rows_in("train"), new).any() == reads_texts
    assert not sample.were_learned_from(sample.rows_in("dev"), new).any()


def test_only_the_synonym_test_set_is_held_out_unasked():
    assert defaults_of("retrofit").hold_out == 0.2
    assert defaults_of("retrofit", synonyms="own.txt").hold_out == 0
