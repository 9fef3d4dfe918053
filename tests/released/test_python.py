"""What the manual of version 0.1.0 promises to Python programs. No figure is pinned."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
import pytest

import norlex_core
from norlex_core import (
    Corpus,
    Decision,
    Document,
    Inducer,
    NorLexError,
    Polarity,
    Vectors,
    Workspace,
    score,
    score_texts,
)
from norlex_core.workspace import advice, backups, classifying, sweeps, training, versions

EXAMPLES = Path(__file__).with_name("examples-0.1.0.md").read_text("utf-8")

# Each name, with the parameters that a program may pass by position, in their order.
NAMES = {
    "norlex_core:Workspace": "home who",
    "norlex_core:Workspace.names": "self kind",
    "norlex_core:Workspace.expand": "self seeds vectors",
    "norlex_core:Workspace.save": "self lexicon name update",
    "norlex_core:Workspace.decide": "self name decisions",
    "norlex_core:Workspace.undo": "self name",
    "norlex_core:Workspace.redo": "self name",
    "norlex_core:Workspace.evaluate": "self lexicon corpus split labels rule",
    "norlex_core:Workspace.remove": "self kind name",
    "norlex_core:Decision": "spelling polarity magnitude word_class gloss note",
    "norlex_core:Document": "text id rating label split category date",
    "norlex_core:Corpus.of": "name documents language",
    "norlex_core:Vectors.of": "name words matrix",
    "norlex_core:score": "text lexicon rule",
    "norlex_core:score_texts": "texts lexicon rule",
    "norlex_core:import_file": "workspace kind path name",
    "norlex_core:download": "workspace name",
    "norlex_core:write_lexicon": "lexicon path",
    "norlex_core:Inducer": "workspace",
    "norlex_core:Inducer.synonyms": "self seeds thesaurus",
    "norlex_core:Inducer.wordnet": "self path language",
    "norlex_core:Inducer.sentprop": "self seeds vectors",
    "norlex_core:Inducer.so_pmi": "self corpus seeds",
    "norlex_core:Inducer.learned": "self corpora seeds vectors",
    "norlex_core:Inducer.merge": "self lexicons",
    "norlex_core:Tfidf": "",
    "norlex_core:SentimentVector": "lexicon",
    "norlex_core:SentimentStatistics": "lexicon",
    "norlex_core:SparseGaussianNB": "",
    "norlex_core:SparseMLP": "",
    "norlex_core.text:analyse": "texts language",
    "norlex_core.text:analyse_split": "texts language",
    "norlex_core.text:spans": "text",
    "norlex_core.text:fold": "text",
    "norlex_core.text:lemmas_of": "words language",
    "norlex_core.text:stop_words": "language",
    "norlex_core.text.accuracy:measure": "tokens texts",
    "norlex_core.induce.sentprop:propagate": "seeds vectors walk",
    "norlex_core.induce.sentprop:Walk": "",
    "norlex_core.embed.training:train_vectors": "corpus name training",
    "norlex_core.embed.finetuning:fine_tune": "corpus vectors name",
    "norlex_core.embed.specialisation:specialise": "vectors name lexicon corpora",
    "norlex_core.embed.specialisation:Shift": "",
    "norlex_core.embed.retrofitting:retrofit": "vectors synonyms name",
    "norlex_core.embed.retrofitting:held_out": "synonyms share",
    "norlex_core.embed.intrinsic:synonym_test": "vectors synonyms",
    "norlex_core.embed.intrinsic:analogy_test": "vectors",
    "norlex_core.embed.intrinsic:opposite_share": "vectors",
    "norlex_core.formats.relations:read_synonyms": "path",
    "norlex_core.workspace.advice:suggest": "workspace lexicon limit vectors corpus",
    "norlex_core.workspace.advice:suspects": "workspace lexicon limit vectors corpus",
    "norlex_core.workspace.advice:harmful": "workspace lexicon corpus limit labels rule",
    "norlex_core.workspace.versions:save_version": "workspace name version",
    "norlex_core.workspace.versions:restore_version": "workspace name version",
    "norlex_core.workspace.training:train": "workspace name",
    "norlex_core.workspace.classifying:classify": "workspace lexicon corpus",
    "norlex_core.workspace.backups:back_up": "workspace path",
    "norlex_core.workspace.sweeps:sweep": "workspace kind",
    "norlex_core.workspace.sweeps:Plan": "kind corpus vectors judges seeds labels plain rule runs",
    "norlex_core.workspace.sweeps_trials:Trial": "label vectors corpus tuning second growth",
    "norlex_core.workspace.sweeps_trials:run_trials": "workspace trials",
    "norlex_core.workspace.sweeps_trials:vectors_of": "workspace run",
    "norlex_core.workspace.executors:run_all": "task data settings scheduler",
    "norlex_core.workspace.reproduce.running:reproduce": "workspace tables",
}


@pytest.mark.filterwarnings("ignore:'C' was deprecated")  # One tunes scikit-learn's own model.
@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", EXAMPLES, re.S), ids=len)
def test_the_examples_run(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {})


@pytest.mark.parametrize("name", NAMES)
def test_each_name_is_where_the_manual_says(name):
    promised = NAMES[name].split()
    assert list(inspect.signature(resolve_name(name)).parameters)[: len(promised)] == promised


def test_the_workspace_takes_names_paths_and_objects(write):
    workspace = Workspace(home=None, who="curator")
    file = write("own.tsv", "term\tweight\ngood\t2\nbad\t-1\n")
    assert workspace.lexicon(file, language="en").language == "en"
    grown = workspace.expand("seeds", workspace.vectors("norec"), k=2, iterations=1, plain=False)
    saved = workspace.save(grown, "mine", update=False)
    assert {"mine", "seeds", "seeds-en", "norlex-no"} <= set(workspace.names("lexicon"))
    assert {"norec", "norec-tuned"} <= set(workspace.names("vectors"))
    assert len(workspace.corpus("sample")) == 500

    added = next(entry for entry in saved if entry.path)
    assert (added.source, added.weight > 0) == ("expansion", added.polarity == "positive")
    assert {e.weight for e in workspace.expand(plain=True).on("positive", "negative")} == {1, -1}
    assert 0 < added.similarity < 1
    assert (added.word_class, added.gloss, added.note) == (None, "", "")

    verdict = Decision("mesterlig", Polarity.NEGATIVE, magnitude=2, gloss="masterly", note="irony")
    assert workspace.decide("mine", [verdict]).listed_as("mesterlige")[0].weight == -2
    assert workspace.undo("mine").on("negative") == saved.on("negative")
    assert workspace.redo("mine").listed_as("mesterlig")[0].note == "irony"
    assert len(workspace.potts("sample", "norec-counts", min_score=0.9, min_count=5))
    workspace.remove("lexicon", "mine")
    with pytest.raises(NorLexError, match="mine"):
        workspace.lexicon("mine")


def test_an_evaluation_of_own_objects(workspace):
    documents = [Document("God film", "a", 6), Document("Dårlig", "b", 1), Document("Grå", "c", 1)]
    corpus = Corpus.of("own", documents, "no")
    assert corpus[1] == documents[1]
    found = workspace.evaluate("seeds", corpus, split="all", labels="2:4", rule="count")
    assert (found.n, found.coverage) == (3, 2 / 3)
    assert found.confusion["negative"] == {"positive": 0, "negative": 1, "undecided": 1}
    edited = found.after(workspace.lexicon("seeds").decide(Decision("grå", Polarity.NEGATIVE)))
    assert edited.accuracy == edited.balanced_accuracy == 1
    assert edited.interval[0] <= 1 <= edited.interval[1]


def test_own_vectors():
    vectors = Vectors.of("own", ["god", "fin", "svak"], np.float32([[1, 0], [3, 1], [0, 1]]))
    assert vectors.most_similar("god")[0] == ("fin", pytest.approx(3 / 10**0.5))


def test_scoring(seeds):
    scored = score("ikke god", seeds, "weighted")
    assert (scored.label, scored.score, scored.hits[0].negated) == ("negative", -1, True)
    nothing, counted = score_texts(iter(["", "ikke god"]), seeds, "count")
    assert (nothing.label, counted.label) == ("neutral", "positive")
    assert nothing.reason


def test_advice_versions_and_backups(workspace, tmp_path):
    workspace.save(workspace.expand("seeds", plain=True), "mine")
    assert versions.save_version(workspace, "mine", "before") == "mine@before"
    suspects = advice.suspects(workspace, "mine", 3) + advice.harmful(
        workspace, "mine", "sample", 2
    )
    assert len(suspects) == 5
    edited = workspace.decide("mine", [suspect.decision for suspect in suspects])
    assert list(edited) != list(workspace.lexicon("mine@before"))
    restored = versions.restore_version(workspace, "mine", "before")
    assert list(restored) == list(workspace.lexicon("mine@before"))
    assert backups.back_up(workspace, tmp_path / "all.zip").is_file()


def test_methods_take_their_settings_by_name(workspace, write):
    inducer, thesaurus = Inducer(workspace), write("thesaurus.txt", "god ypperlig\n")
    assert inducer.synonyms("seeds", thesaurus, iterations=1).listed_as("ypperlig")
    assert len(inducer.sentprop(k=5, beta=0.8, size=20, max_words=3000)) > 96
    assert len(inducer.so_pmi("sample", min_count=2, size=20)) > 96
    assert len(inducer.learned(["sample"], labels="all", size=120, min_side=0.5)) == 120

    training.train(workspace, "own", method="specialise", corpora=["sample"])
    assert workspace.vectors("own").origin["parent"] == "norec"
    found = sweeps.sweep(workspace, "search", corpus="sample", runs=1, settings={"epochs": 1})
    assert len(found.rows()) == found.total == 1
    grid = classifying.classify(workspace, "seeds", "sample", labels="clear", classifiers="lr")
    assert 0 < grid.cell(("tfidf", "ss"), "lr").auc <= 1


def test_the_package_lists_its_names():
    top = {name.split(":")[1].split(".")[0] for name in NAMES if name.startswith("norlex_core:")}
    assert top | {"Entry", "Lexicon", "NorLexError", "Polarity"} <= set(norlex_core.__all__)
