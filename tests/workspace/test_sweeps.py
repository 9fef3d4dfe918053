import csv
import json
import os
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

from norlex_core import Corpus, NorLexError, Workspace
from norlex_core.embed.finetuning import FineTuning, fine_tune
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import records_as_json
from norlex_core.workspace import builtin, sweeps, sweeps_trials
from norlex_core.workspace.executors import run_all
from norlex_core.workspace.store.cache import digest
from norlex_core.workspace.sweeps import Plan
from norlex_core.workspace.sweeps_tables import by_value, summary_of, table_of
from norlex_core.workspace.sweeps_trials import Trial, run_trials, vectors_of
from tests.making import command

SMALL = {"epochs": 2, "filters": 4}
KILLED_AFTER_TWO_RUNS = """
import psutil
from norlex_core import Workspace
from norlex_core.workspace.sweeps import sweep

def progress(done, step):
    if step.startswith("2 of"):
        print(*(child.pid for child in psutil.Process().children()), flush=True)
        psutil.Process().kill()

sweep(Workspace(), "expansion", workers=1, progress=progress, plain=True, rule="count")
"""


@pytest.fixture
def made(monkeypatch):
    """Runs happen in this process, which is quicker, and are listed here."""
    trials = []

    def run_here(task, data, settings, scheduler, workers):
        for setting in settings:
            trials.append(data[setting])
            yield setting, task(data, setting)

    monkeypatch.setattr(sweeps_trials, "run_all", run_here)
    return trials


def printed(capsys, line):
    command(line.split())
    return capsys.readouterr().out


def test_a_killed_sweep_resumes_and_agrees_with_single_expansions(workspace, made, capsys):
    # Its workers share the pipe, so this only returns once they have followed it.
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_AFTER_TWO_RUNS], capture_output=True, timeout=120
    )
    assert killed.stdout.split(), killed.stderr
    assert "2 of 8 runs" in printed(capsys, "sweeps")

    found = json.loads(printed(capsys, "sweep expansion --plain --rule count --json"))
    assert [trial.expansion[2].k for trial in made] == [3, 4, 5, 6, 7, 8]
    rows = {(row["k"], row["iterations"]): row for row in found["rows"]}
    assert len(rows) == 3 * 7 + 5 * 3
    for k, iterations in [(1, 7), (2, 1), (6, 2)]:
        lexicon = workspace.expand(vectors="norec", k=k, iterations=iterations, plain=True)
        alone = workspace.evaluate(lexicon, "sample", rule="count")
        assert rows[k, iterations]["size"] == len(lexicon)
        assert rows[k, iterations]["accuracy"] == {"sample": alone.accuracy}


def test_a_run_is_the_same_as_fine_tuning_alone(workspace, made, sample, norec_vectors):
    found = sweeps.sweep(workspace, "unfreezing", frozen=[1], settings=SMALL)
    static, run = found.runs
    alone = fine_tune(sample, norec_vectors, "alone", FineTuning(frozen_epochs=1, **SMALL))
    assert run.cnn["history"] == alone.origin["history"]
    assert np.array_equal(vectors_of(workspace, run).unit, alone.unit)
    assert vectors_of(workspace, static) is norec_vectors
    lexicon = workspace.evaluate(workspace.expand(vectors=alone), "sample")
    assert table_of(found, "accuracy")[1]["Lexicon on sample"] == round(100 * lexicon.accuracy, 2)
    assert found.remarks == [builtin.ILLUSTRATION]
    assert sweeps.kept_sweep(workspace, found.id).runs == found.runs


def test_runs_are_made_again_only_if_damaged_or_their_data_changed(workspace, made):
    def new_runs(**plan):
        made.clear()
        return sweeps.sweep(workspace, "unfreezing", settings=SMALL, **plan), len(made)

    first, _ = new_runs(frozen=[0])
    longer, count = new_runs(frozen=[0, 1])
    assert count == 1
    (workspace.home / "sweeps" / "runs" / f"{first.runs[0].key}.result").write_text("{")
    assert new_runs(frozen=[0])[1] == 1
    sweeps.remove_sweep(workspace, longer.id)
    assert new_runs(frozen=[0])[1] == 0
    assert not list(workspace.home.rglob(f"{longer.runs[2].key}.*"))
    workspace.decide("seeds", {"mesterlig": "negative"})
    assert new_runs(frozen=[0])[1] == 2


def test_variance_is_reported_and_written(made, capsys, tmp_path):
    line = f"sweep variance --runs 3 --epochs 2 --filters 4 --seed 5 -o {tmp_path / 'runs.csv'}"
    text = printed(capsys, line)
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))
    assert [row["Run"] for row in rows] == ["seed 5", "seed 6", "seed 7"]
    assert f"Mean {fmean(float(row['CNN']) for row in rows):.1f}%" in text


def test_a_run_that_diverges_is_a_finding(workspace, made, monkeypatch):
    def diverge(*arguments):
        raise NorLexError("Training diverged.")

    monkeypatch.setattr("norlex_core.embed.sweep_runs.train_network", diverge)
    found = sweeps.sweep(workspace, "optimisers", settings=SMALL)
    assert len(made) == 10
    assert "sgd 0.3: Training diverged." in found.remarks
    assert summary_of(found, "accuracy") == "No run has given a result."


def test_the_search_draws_250_distinct_settings_from_all_of_the_thesis_values():
    drawn = [trial.tuning for trial in sweeps.trials_of(Plan("search"))]
    assert len(set(drawn)) == 250
    assert {len(set(one.filter_sizes)) for one in drawn} == {3}
    assert {s for one in drawn for s in one.filter_sizes} == {*range(1, 13), 15, 20, 30, 50}
    assert {one.filters for one in drawn} == {10, 25, 50, 75, 100, 200}
    assert {one.dropout for one in drawn} == {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}
    assert [trial.tuning for trial in sweeps.trials_of(Plan("search", runs=9))] == drawn[:9]


def test_a_network_counts_for_each_of_its_sizes(workspace):
    runs = sweeps.preview(workspace, Plan("search", runs=3, settings={"epochs": 1})).runs
    boxes = by_value(runs, "filter_sizes", "accuracy")
    assert sum(map(len, boxes.values())) == 9
    for size, figures in boxes.items():
        assert figures == [r.cnn["accuracy"] for r in runs if size in r.tuning["filter_sizes"]]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"kind": "grid"}, "Unknown sweep"),
        ({"kind": "search", "rnus": 2}, "no setting 'rnus'"),
        ({"kind": "expansion", "rule": "sum"}, "rule"),
        ({"kind": "search", "runs": 0}, "number of runs"),
        ({"kind": "search", "settings": {"dropout": 0.1}}, "varies dropout"),
        ({"kind": "search", "vectors": ["norec", "norec-tuned"]}, "one vector model"),
        ({"kind": "variance", "workers": 0}, "number of workers"),
        ({"kind": "unfreezing", "frozen": [40]}, "never move"),
        ({"kind": "expansion", "settings": SMALL}, "no network"),
        ({"kind": "expansion", "seeds": "seeds-en"}, "languages differ"),
        ({"kind": "expansion", "seeds": Lexicon("empty")}, "no positive or negative"),
    ],
)
def test_mistakes_are_named_before_any_run(workspace, plan, cause):
    with pytest.raises(NorLexError, match=cause):
        sweeps.sweep(workspace, **plan)
    assert sweeps.kept_sweeps(workspace) == []


def test_a_local_worker_that_dies_is_explained():
    with pytest.raises(NorLexError, match="fewer workers"):
        list(run_all(lambda data, code: os._exit(code), None, [1]))


def test_a_runs_vectors_know_what_they_learned_from(workspace, made, sample, norec_vectors):
    trial = Trial("one", norec_vectors, sample, FineTuning(frozen_epochs=0, **SMALL))
    (run,) = run_trials(workspace, [trial])
    tuned, train, dev = vectors_of(workspace, run), sample.labelled("train"), sample.rows_in("dev")
    assert sample.were_learned_from(train.rows, tuned).all()
    assert not sample.were_learned_from(dev, tuned).any()
    assert set(norec_vectors.learned_from) < set(tuned.learned_from)

    origin = {"learned_from": records_as_json([sample.record_of(dev)])}
    twin = replace(norec_vectors, name="twin", origin=origin)
    (again,) = run_trials(workspace, [trial._replace(vectors=twin)])
    assert len(made) == 1
    assert vectors_of(workspace, again, twin).origin["parent"] == "twin"
    assert sample.were_learned_from(dev, vectors_of(workspace, again, twin)).all()


def test_scoring_on_documents_that_the_network_read_is_remarked_on(workspace, sample):
    copy = Corpus.of("copy", [document._replace(split="") for document in sample])
    plan = Plan("unfreezing", judges=["sample", copy], frozen=[0], settings=SMALL)
    (remark,) = [one for one in sweeps.preview(workspace, plan).remarks if "learned" in one]
    seen, scored = (len(sample.labelled(split).rows) for split in ("train", "all"))
    assert f"{seen} of the {scored} scored documents of 'copy'" in remark


def test_runs_of_the_release_keep_their_vectors_and_are_not_reused(tmp_path, made, norec_vectors):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "format-1.zip") as archive:
        archive.extractall(tmp_path / "old")
    file = tmp_path / "old" / "sweeps" / "runs" / "tuned.json"
    run = {"key": "tuned", "label": "", "vectors": "", "tuning": {"mode": "dynamic"}, "k": None}
    file.write_text(json.dumps(run | {"cnn": {}, "steps": [], "seconds": 1, "failure": ""}))
    origin = {
        "parent_digest": digest(norec_vectors),
        "learned_from": {"corpus": "c", "documents": []},
    }
    text, table = np.frombuffer(json.dumps(origin).encode(), np.uint8), np.eye(1, 100, dtype="f4")
    np.savez(file.with_suffix(".npz"), rows=[3], table=table, origin=text)

    old = Workspace(tmp_path / "old")
    tuned = vectors_of(old, sweeps_trials.cached_run(old, "tuned"), norec_vectors)
    assert np.array_equal(tuned.unit[[3]], table)
    (before,) = sweeps.kept_sweeps(old)
    assert "0.1.0" in before.remarks[-1]
    after = sweeps.sweep(old, **before.plan._asdict())
    assert len(made) == len(before.runs) == 8
    assert [one.id for one in sweeps.kept_sweeps(old)] == [after.id, before.id]
