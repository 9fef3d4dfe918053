"""`format-1.zip` is a backup by version 0.1.0, and `bundle-1.norlex` a bundle.

The JSON files are what that version read in them. None is ever made anew.
"""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from norlex_core import Corpus, Workspace, import_file, score
from norlex_core.classify.settings import GridSettings
from norlex_core.workspace import classifying, sweeps

HERE = Path(__file__).parent


def words_of(lexicon):
    entries = [[*entry[:7], list(entry.path)] for entry in lexicon]
    return {"entries": entries, "decisions": [list(d[:11]) for d in lexicon.decisions]}


def contents(workspace):
    corpus, vectors = workspace.corpus("omtaler"), workspace.vectors("liten")
    names = "seeds-en", "få", "vokst", "vokst@første", "potts"
    return {
        "lexicons": {name: words_of(workspace.lexicon(name)) for name in names},
        "log": [list(event[1:6]) for event in workspace.lexicons.history("vokst").events],
        "documents": [list(corpus[row]) for row in range(0, len(corpus), 10)],
        "counts": workspace.counts("omtaler").words[:20],
        "neighbours": [word for word, _ in vectors.most_similar("god")],
        "origin": {
            k: v for k, v in workspace.vectors("trent").origin.items() if k != "learned_from"
        },
        "test runs": workspace.test_runs(),
        "sweeps": [found.rows() for found in sweeps.kept_sweeps(workspace)],
    }


@pytest.fixture
def stored(tmp_path):
    with zipfile.ZipFile(HERE / "format-1.zip") as archive:
        archive.extractall(tmp_path / "old")
    return Workspace(tmp_path / "old", "curator-a")


def test_it_opens_whole(stored):
    expected = json.loads((HERE / "format-1.json").read_bytes())
    assert json.loads(json.dumps(contents(stored))) == expected
    assert stored.test_set("norwegian-synonyms").is_file()
    settings = GridSettings.given({"classifiers": "lr", "feature_sets": "ss"})
    kept = classifying.last_run(stored, stored.lexicon("potts"), stored.corpus("omtaler"), settings)
    assert len(kept.grid.cells) == 1


def test_work_goes_on_where_it_stopped(stored):
    assert stored.redo("vokst").listed_as("angret")[0].polarity == "negative"
    assert stored.lexicons.restore(*stored.lexicons.removed()) == "fjernet"
    assert stored.decide("få", {"morsom": "positive"})
    assert stored.lexicon("vokst").listed_as("morsom")[0].source == "seed"
    assert "Tuned on" in " ".join(stored.caveats(stored.evaluate("vokst", "omtaler")))


def test_what_was_learned_from_is_known_by_content_after_the_migration(stored):
    corpus = stored.corpus("omtaler")
    renamed = Corpus.of("another name", [document._replace(id="") for document in corpus])
    train, dev = renamed.rows_in("train"), renamed.rows_in("dev")
    for learner in stored.lexicon("potts"), stored.vectors("trent"), stored.potts("omtaler"):
        assert renamed.were_learned_from(train, learner).any()
        assert not renamed.were_learned_from(dev, learner).any()


def test_a_lexicon_whose_name_is_now_built_in_stays_the_users(tmp_path):
    with zipfile.ZipFile(HERE / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / "norlex.sqlite")) as database:
        database.executescript(
            "UPDATE lexicons SET name = 'norlex-reviews' WHERE name = 'få';"
            "UPDATE sources SET body = json_set(body, '$.settings.seeds', 'norlex-reviews') "
            "WHERE json_extract(body, '$.settings.seeds') = 'få'"
        )
    stored = Workspace(tmp_path)
    assert len(stored.decide("norlex-reviews", {"morsom": "positive"})) < 20
    assert stored.lexicon("vokst").listed_as("morsom")[0].source == "seed"
    stored.remove("lexicon", "norlex-reviews")
    assert len(stored.lexicon("norlex-reviews")) > 5000
    assert stored.lexicons.restore(stored.lexicons.removed()[-1]) != "norlex-reviews"


def test_a_bundle_opens_whole(workspace):
    import_file(workspace, "lexicon", HERE / "bundle-1.norlex", "theirs")
    theirs = workspace.lexicon("theirs")
    expected = json.loads((HERE / "bundle-1.json").read_bytes())
    assert json.loads(json.dumps(words_of(theirs))) == expected
    assert score("knapt god", theirs).score == -1
    assert score("sinnsykt god", theirs).score == 2


def test_a_bundle_can_be_merged(norlex):
    merged = norlex(f"merge seeds {HERE / 'bundle-1.norlex'} --json")
    assert (merged["added"], merged["disagreements"]) == (7, ["dyr"])
