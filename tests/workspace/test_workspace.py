import sqlite3
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core import NorLexError, Workspace, import_file
from norlex_core.paths import ASSETS
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.versions import save_version
from tests.making import lexicon, weights_of

VECTORS = "5 2\ngod 1 0\nfin 1 .1\nsvak -1 0\nslapp -1 .1\nrar 0 1\n"


def reopened(name):
    return weights_of(Workspace().lexicon(name))


def test_the_first_edit_of_a_built_in_lexicon_is_a_copy_that_can_be_reset(
    workspace, seeds, tmp_path
):
    workspace.decide("seeds", {"mesterlig": "positive", "Gode": "neutral"})
    assert reopened("seeds") == weights_of(seeds) | {"mesterlig": 1, "god": 0}
    assert Workspace(tmp_path / "other").lexicon("seeds") is seeds
    workspace.lexicons.reset("seeds", workspace.who)
    assert reopened("seeds") == weights_of(seeds)
    assert "mesterlig" in weights_of(workspace.undo("seeds"))


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["undo", "redo", "positive", "negative", "neutral"]), max_size=12))
def test_undo_and_redo_behave_as_in_an_editor(tmp_path_factory, actions):
    workspace = Workspace(tmp_path_factory.mktemp("home"))
    workspace.save(lexicon({"a": 2}), "own")
    states, place = [2], 0
    for action in actions:
        last = workspace.lexicons.history("own").events[-1]
        if action in ("undo", "redo"):
            getattr(workspace, action)("own")
            place = min(max(place + (1 if action == "redo" else -1), 0), len(states) - 1)
        else:
            workspace.decide("own", {"a": action})
            if workspace.lexicons.history("own").events[-1] != last:  # A repeat is no step.
                place += 1
                states[place:] = [{"positive": 2, "negative": -2, "neutral": 0}[action]]
        assert weights_of(workspace.lexicon("own")) == {"a": states[place]}
    assert weights_of(Workspace(workspace.home).lexicon("own")) == {"a": states[place]}


def test_one_curators_undo_leaves_anothers_work(workspace):
    workspace.save(lexicon({}), "own")
    workspace.decide("own", {"a": "positive"})
    Workspace(who="other").decide("own", {"b": "negative"})
    workspace.undo("own")
    assert weights_of(workspace.undo("own")) == {"b": -1}


def test_processes_that_decide_at_once_lose_nothing():
    code = (
        "import os, sys; from norlex_core import Workspace; w = Workspace()\n"
        "for n in range(15): w.decide('seeds', {f'x{sys.argv[1]}y{n}': 'positive'})\n"
        "os._exit(0)"  # No orderly shutdown.
    )
    writers = [subprocess.Popen([sys.executable, "-c", code, str(n)]) for n in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(reopened("seeds")) == 96 + 45


@pytest.fixture
def expanded(workspace, write):
    import_file(workspace, "vectors", write("small.txt", VECTORS))
    workspace.save(lexicon({"god": 1}), "start")
    workspace.save(workspace.expand("start", "small", k=1, iterations=1, plain=True), "grown")


@pytest.mark.usefixtures("expanded")
def test_an_expansion_follows_its_seeds_and_keeps_its_decisions(workspace):
    workspace.decide("grown", {"fin": "neutral"})
    workspace.decide("start", {"svak": "negative"})
    assert reopened("grown") == {"god": 1, "fin": 0, "svak": -1, "slapp": -1}
    workspace.undo("start")
    assert weights_of(workspace.lexicon("grown")) == {"god": 1, "fin": 0}


@pytest.mark.usefixtures("expanded")
def test_an_expansion_outlives_its_vectors_and_its_seeds(workspace):
    workspace.remove(Kind.VECTORS, "small")
    workspace.remove(Kind.LEXICON, "start")
    assert reopened("grown") == {"god": 1, "fin": 1}
    assert workspace.lexicons.restore(*workspace.lexicons.removed()) == "start"
    assert reopened("start") == {"god": 1}


@pytest.mark.usefixtures("expanded")
def test_an_expansion_cannot_feed_itself(workspace):
    with pytest.raises(NorLexError, match="grows from 'start'"):
        workspace.save(workspace.expand("grown", "small"), "start", update=True)


@pytest.mark.usefixtures("expanded")
def test_vectors_are_memory_mapped():
    assert isinstance(Workspace().vectors("small").unit.base, np.memmap)


def test_a_stored_corpus_is_the_one_that_was_read(workspace, sample):
    import_file(workspace, "corpus", ASSETS / "sample.jsonl", "copy")
    fresh = Workspace()
    assert list(fresh.corpus("copy")) == list(sample)
    stored, built_in = (fresh.evaluate("seeds", name, "train") for name in ("copy", "sample"))
    assert stored.units.tolist() == built_in.units.tolist()
    assert weights_of(fresh.potts("copy", min_count=2)) == weights_of(
        fresh.potts(sample, min_count=2)
    )


@pytest.mark.parametrize("kind", ["corpus", "vectors", "lexicon"])
@pytest.mark.parametrize("content", [None, "", "text,term,rating,score\na,a,1,1\nb,b,x,x\n"])
def test_a_failed_import_leaves_the_workspace_as_it_was(workspace, write, tmp_path, kind, content):
    def state():
        files = [path for path in workspace.home.rglob("*") if path.is_file()]
        return files, list(sqlite3.connect(workspace.home / "norlex.sqlite").iterdump())

    before = state()
    with pytest.raises(NorLexError, match=r"bad\.csv"):
        import_file(
            workspace, kind, tmp_path / "bad.csv" if content is None else write("bad.csv", content)
        )
    assert state() == before


@pytest.mark.parametrize(("name", "cause"), [("seeds", "already"), ("../x", "slash")])
def test_a_taken_or_unfit_name_is_refused(workspace, name, cause):
    with pytest.raises(NorLexError, match=cause):
        workspace.save(lexicon({"a": 1}), name)


def test_looks_at_the_test_split_and_edits_from_dev_are_recorded(workspace):
    workspace.evaluate("seeds", "sample")
    workspace.evaluate("seeds", "sample", "test")
    assert [(run["who"], run["split"]) for run in workspace.test_runs()] == [("tester", "test")]
    workspace.decide("seeds", {"god": "neutral"}, tuned_on="sample")
    assert "Tuned on" in workspace.caveats(workspace.evaluate("seeds", "sample"))[-1]


def test_a_newer_or_broken_workspace_is_named(workspace, write):
    workspace.database.rows("PRAGMA user_version = 99")
    with pytest.raises(NorLexError, match=r"format 99.*Upgrade"):
        Workspace()
    with pytest.raises(NorLexError, match="not a database"):
        Workspace(
            write(
                "broken/norlex.sqlite", "not SQLite, but long enough to be taken for it" * 9
            ).parent
        )


@pytest.mark.usefixtures("expanded")
def test_an_expansion_does_not_follow_a_new_lexicon_with_its_seeds_old_name(workspace):
    workspace.remove(Kind.LEXICON, "start")
    workspace.save(lexicon({"svak": -1}), "start")
    assert reopened("grown") == {"god": 1, "fin": 1}


@pytest.mark.usefixtures("expanded")
def test_tuning_on_dev_shows_in_versions_and_expansions(workspace):
    workspace.decide("start", {"rar": "neutral"}, tuned_on="sample")
    for name in (save_version(workspace, "start", "v"), "grown"):
        assert "Tuned on" in workspace.caveats(workspace.evaluate(name, "sample"))[-1]
