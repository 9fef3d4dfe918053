"""What the manual of version 0.1.0 promises to scripts. No figure is pinned."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.making import norec_files, tar_of

HERE = Path(__file__).parent
OPTIONS = json.loads((HERE / "options-0.1.0.json").read_bytes())
SCRIPTS = re.findall(r"```sh\n(.*?)```", (HERE / "examples-0.1.0.md").read_text("utf-8"), re.S)
ITEM = "kind name size language"
SWEEP = "id plan finished total rows remarks"
FORMATS = "tsv csv xlsx json jsonl bundle lists norsentlex afinn vader liwc quanteda"

# Each command, with the keys of its object, or of each object in its list.
KEYS = {
    "list": ITEM,
    "get norec": ITEM,
    "import corpus omtaler.csv --name own --language no --column text=Omtale --cuts 2:4": ITEM,
    "import vectors small.vec --max-words 2": ITEM,
    "import lexicon words.txt --polarity positive": ITEM,
    "train word2vec sample --cbow --dimensions 4 --epochs 1": ITEM,
    "train fasttext sample --dimensions 4 --epochs 1 --name pieces": ITEM,
    "train cnn sample --preset baseline --epochs 1 --filters 2 --filter-size 2": ITEM,
    "train retrofit --synonyms thesaurus.txt --vectors small.vec": ITEM,
    "train specialise sample --lexicon seeds": ITEM,
    "evaluate seeds sample --split all --labels clear --rule count": (
        "n accuracy balanced_accuracy interval coverage confusion"
    ),
    "score words.txt --lexicon seeds --rule weighted": "label score hits",
    "suggest seeds -n 2 --vectors norec --corpus sample": "term polarity confidence reasons",
    "suspects norlex-no -n 2": "term polarity now kind reason",
    "suspects norlex-no --for accuracy --corpus sample -n 1": "term polarity now kind reason",
    "decide seeds verdicts.csv --who curator": "lexicon decisions size",
    "expand seeds --vectors norec -k 2 --iterations 1 --plain --save grown": "size remarks",
    "potts norec-counts --six-ratings --no-stop-words -o potts.tsv": "size written losses",
    "induce synonyms thesaurus.txt --iterations 1 --save found": "size",
    "induce wordnet net --language da --save found": "size",
    "induce sentprop --max-words 2000 -k 5 --beta 0.8 --size 10 --save found": "size",
    "induce so-pmi sample --seeds seeds --min-count 2 --save found": "size",
    "induce learned sample --min-sentiment 0.5 --min-side 0.6 --save found": "size",
    "induce merge seeds norlex-no --save found": "size",
    "induce baseline seeds sample": "baseline",
    "induce shifters seeds --negator knapt --intensifier sinnsykt=2 --remove ganske": (
        "negators intensifiers"
    ),
    "classify seeds sample --classifier svm --features tfidf+ss --no-down-sample --split test": (
        "features classifier auc auc_of_labels confusion split n n_train chosen dev_auc"
    ),
    "sweep variance sample --runs 1 --epochs 1 --filters 2 --workers 1 -o table.csv": SWEEP,
    "reproduce 4.3 --quick -o report": "table row column published ours data",
}


@pytest.fixture
def files(write, sample):
    write("mirror/norec.tar.gz", tar_of(norec_files(d for d in sample if d.rating)))
    write("omtaler.csv", "Omtale;rating\nFlott;5\nSvak;1\n")
    write("small.vec", "3 2\ngod 1 0\nypperlig 1 1\nsvak 0 1\n")
    write("words.txt", "god\nypperlig\n")
    write("thesaurus.txt", "god ypperlig\n")
    write("verdicts.csv", "term,polarity,weight,word_class,gloss,note\ndyr,negative,2,adj,dear,\n")
    write("net/synset_attributes.csv", "1@connotation@positive@\n")
    write("net/wordsenses.csv", "9@5@1@@\n")
    write("net/words.csv", "5@skøn@Adjective@\n")


@pytest.mark.parametrize("command", OPTIONS)
def test_each_command_keeps_its_options(norlex, command):
    offered = re.findall(r"-[-\w]+", norlex(f"{command} --help"))
    assert set(OPTIONS[command].split()) <= set(offered)


@pytest.mark.skipif(os.name != "posix", reason="they are for a POSIX shell")
@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("script", SCRIPTS, ids=["README", "tutorial"])
def test_the_examples_run(script, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    assert "\tpositive\t" in (tmp_path / "mine.tsv").read_text("utf-8")


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("command", KEYS, ids=lambda command: " ".join(command.split()[:3]))
def test_each_command_keeps_its_json_keys(norlex, command):
    printed = norlex(f"{command} --json")
    objects = printed if isinstance(printed, list) else [printed]
    assert objects
    assert all(set(KEYS[command].split()) <= one.keys() for one in objects)


def test_the_parts_of_a_score_and_of_a_matrix(norlex, write):
    write("lines.txt", "ikke veldig god\n\nen kjempegod film\n")
    shifted, empty, compound = norlex("score lines.txt --lexicon seeds --json")
    assert {"term", "value", "negated", "scale"} <= shifted["hits"][0].keys()
    assert (empty["label"], bool(empty["reason"])) == ("neutral", True)
    assert compound["hits"][0]["by_head"] is True
    confusion = norlex("evaluate seeds sample --json")["confusion"]
    for gold in "positive", "negative":
        assert list(confusion[gold]) == ["positive", "negative", "undecided"]


@pytest.mark.parametrize("name", FORMATS.split())
def test_each_format_is_written_and_read(norlex, name):
    endings = {"bundle": "norlex", "lists": "zip", "norsentlex": "zip", "liwc": "dic"}
    endings |= {"quanteda": "yml", "afinn": "txt", "vader": "txt"}
    file = f"out.{endings.get(name, name)}"
    norlex(f"export seeds --format {name} -o {file}")
    assert norlex(f"import lexicon {file} --json")["size"] >= 96


@pytest.mark.usefixtures("files")
def test_the_commands_that_print_no_json(norlex, workspace, tmp_path):
    norlex("version seeds before")
    assert "seeds@before" in norlex("version seeds")
    norlex("decide seeds verdicts.csv --who curator")
    norlex("undo seeds --who curator")
    assert not workspace.lexicon("seeds").verdicts
    norlex("redo seeds --who curator")
    assert workspace.lexicon("seeds").verdicts
    norlex("version seeds before --restore")
    assert not workspace.lexicon("seeds").verdicts

    norlex("import vectors small.vec")
    norlex("export-vectors small -o again.bin")
    assert workspace.vectors(tmp_path / "again.bin").words == ["god", "ypperlig", "svak"]
    norlex("remove vectors small")
    assert "small" not in workspace.names("vectors")
    norlex("backup all.zip")
    assert (tmp_path / "all.zip").is_file()


def test_comparing_and_kept_sweeps(norlex):
    assert list(norlex("compare norec norec-tuned --corpus sample --json")) == [
        "norec",
        "norec-tuned",
    ]
    started = norlex("sweep variance --runs 1 --epochs 1 --filters 2 --json")
    assert [one["id"] for one in norlex("sweeps --json")] == [started["id"]]
    assert norlex(f"sweeps {started['id']} --json")["rows"] == started["rows"]
    norlex(f"sweeps {started['id']} --remove")
    assert norlex("sweeps --json") == []
