import csv
import json
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score
from threadpoolctl import threadpool_limits

from norlex_cli import reproducing
from norlex_cli.report import sheets
from norlex_cli.report.wording import data_of
from norlex_core import Corpus, Document, NorLexError, Vectors, Workspace, download, import_file
from norlex_core.embed.cnn.inputs import FineTuning
from norlex_core.embed.finetuning import task_of
from norlex_core.workspace.classifying import classify
from norlex_core.workspace.importing_corpora import add_corpus
from norlex_core.workspace.imports import add_vectors
from norlex_core.workspace.reproduce import inputs, models
from norlex_core.workspace.reproduce.context import Context
from norlex_core.workspace.reproduce.measures import settled_by_parity
from norlex_core.workspace.reproduce.running import TABLES, reproduce
from tests.making import command, gensim_expansion, in_gensim, lexicon, tar_of

SYNONYMS = {"god": ["bra", "fin"], "bra": ["god"], "dårlig": ["elendig"], "bil": ["hus"]}
ANALOGIES = ": family\nmann kvinne far mor\nmann kvinne gutt jente\nfar mor bil hus\n"


def cell(report, key, label, column):
    (table,) = (table for table in report.tables if table.key == key)
    (row,) = (row for row in table.rows if row.label == label)
    return next(cell for cell in row.cells if cell.column == column)


def part(sample, name, reviews):
    documents = (sample[row] for row in range(len(sample)))
    return Corpus.of(name, [one for one in documents if (one.rating is not None) == reviews])


@pytest.fixture(scope="module")
def news(norec_vectors):
    """Small, and unlike any other vectors."""
    return Vectors.of("news", norec_vectors.words[:6000], norec_vectors.unit[:6000, :24].copy())


@pytest.fixture(scope="module")
def complete(tmp_path_factory, sample, news):
    """A workspace that has something under the name of every original, and its quick report."""
    folder = tmp_path_factory.mktemp("complete")
    workspace = Workspace(folder / "home")
    short = part(sample, "pros-and-cons", reviews=False)
    rest = Corpus.of("pros-and-cons-rest", [short[row]._replace(id="") for row in range(20)])
    for corpus in part(sample, "norec-1.0", reviews=True), short, rest:
        add_corpus(workspace, corpus)
    for way in ("skipgram", "cbow"):
        for width in (100, 300, 600):
            add_vectors(workspace, replace(news, name=f"news-{way}-{width}"))
    workspace.save(lexicon({"fin": 1, "trist": -1}), "norwegian-wordnet")
    workspace.save(lexicon({"god": 0.5, "flott": 1, "dårlig": -0.5, "svak": -0.3}), "liu-lexicon")
    for name, file, text in (
        ("norwegian-synonyms", "norwegian-synonyms.json", json.dumps(SYNONYMS)),
        ("norwegian-analogies", "norwegian-analogies.txt", ANALOGIES),
    ):
        (folder / f"{name}.tar.gz").write_bytes(tar_of({f"{name}-abc/{file}": text}))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NORLEX_MIRROR", str(folder))
            download(workspace, name)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # On a busy machine, threads spend tiny steps waiting for each other.
    with threadpool_limits(1):
        report = reproduce(workspace, quick=True)
    reproducing.write(report, folder / "out")
    torch.set_num_threads(threads)
    return workspace, report, folder / "out"


def test_every_published_figure_is_printed_above_its_tables_caption(shared_data):
    papers = shared_data.parent / "papers"
    thesis = (papers / "amundsen-2019.txt").read_text(encoding="utf-8")
    liu = (papers / "liu-marco-gulla-2019.txt").read_text(encoding="utf-8")
    for key, table in TABLES.items():
        if key.startswith("liu"):  # Its captions stand above.
            text = liu.split(f"Table {key[-1]}:")[1][:420]
        else:
            text = thesis.split(f"\nTable {key}:")[0].rstrip().rpartition("\n\n")[2]
            text += thesis.split(f"\nTable {key}:")[1].partition("\n")[0]
        if key == "6.4":
            text += "".join(
                re.findall(r"We (?:also )?removed (?:the )?stopwords from th.*", thesis)
            )
        printed = set(map(float, re.findall(r"\d+\.?\d*", re.sub(r",(?=\d{3})", "", text))))
        for values in (row["published"] for row in table["rows"].values()):
            pairs = [pair for value in values if isinstance(value, list) for pair in value]
            numbers = [v for v in values if isinstance(v, int | float)] + [n for _, n in pairs]
            assert set(numbers) <= printed, key
            assert all(word in text for word, _ in pairs), key


def test_with_the_originals_every_figure_is_made_and_nothing_stands_in(complete):
    _, report, folder = complete
    assert [table.key for table in report.tables] == list(TABLES)
    assert [one for one in report.cells if one.published is not None and not one.ours] == []
    assert all(one.data for one in report.cells if one.ours)
    assert [datum for datum in data_of(report.cells) if datum.stands_for] == []
    assert len(list(folder.glob("table-*.csv"))) == len(list(folder.glob("table-*.tex"))) == 29


def test_a_row_names_just_the_data_that_it_read(complete):
    _, report, _ = complete

    def names(*place):
        return {datum.name for datum in cell(report, *place).data}

    assert names("4.3", "Seeds", "Pros and Cons dev") == {"seeds", "pros-and-cons"}
    assert names("4.5", "WordNet seeds and skip-gram 100", "Size") == {
        "norwegian-wordnet",
        "news-skipgram-100",
    }
    assert names("5.9", "On Pros and Cons, with CBOW 600", "CNN dev") == {
        *("pros-and-cons", "pros-and-cons-rest", "news-skipgram-100", "news-cbow-600")
    }


def test_an_expansions_row_agrees_with_gensim_and_a_count_by_hand(complete, seeds, news):
    workspace, report, _ = complete
    model = in_gensim(news)
    positive, negative = (
        set(gensim_expansion(model, [news.words[row] for row in rows if row is not None], 6, 2))
        | {entry.spelling for entry in entries if news.find(entry.spelling) is None}
        for entries in (seeds.on("positive"), seeds.on("negative"))
        for rows in [[news.find(entry.spelling) for entry in entries]]
    )
    size = cell(report, "4.4", "Skip-gram 100", "Size").ours
    assert (size.value, size.other[1]) == (len(positive ^ negative), len(positive & negative))

    corpus = workspace.corpus("pros-and-cons")
    tokens, gold, said = corpus.index.tokens, [], []
    for row in np.flatnonzero(corpus.splits == "dev"):
        ids = tokens.ids[tokens.bounds[row] : tokens.bounds[row + 1]]
        lemmas = Counter(tokens.readings.lemmas[one] for one in ids)
        score = sum(entry.weight * lemmas[entry.spelling] for entry in seeds)
        gold.append(corpus[row].label)
        said.append(np.sign(score) or (-1) ** int(corpus[row].id))
    ours = cell(report, "4.4", "Seeds", "Pros and Cons dev").ours
    assert (ours.value, ours.n) == (
        pytest.approx(100 * balanced_accuracy_score(gold, said)),
        len(gold),
    )


def test_the_thesis_settles_an_undecided_document_by_the_parity_of_its_id(workspace):
    said = {"10": 1, "07": -1, "c": 1, "d": -1, "9" * 5000: -1}  # The row counts for c and d.
    documents = [Document("Tja.", id=name, label=1) for name in said]
    documents += [Document("Bra.", id="1", label=1), Document("Trist.", id="2", label=-1)]
    found = workspace.evaluate(lexicon({"bra": 1, "trist": -1}), Corpus.of("few", documents))
    assert settled_by_parity(found).tolist() == [*said.values(), 1, -1]
    assert found.credit.tolist() == [0.5] * 5 + [1, 1]


def test_lius_tables_are_the_classify_pages_grid_as_published(complete):
    workspace, report, _ = complete
    grid = classify(
        workspace, "liu-lexicon", "norec-1.0", split="random", labels="clear", plain=True
    )
    ours, theirs = cell(report, "liu-5", "SV + SS", "LR").ours, grid.cell(("sv", "ss"), "lr")
    assert (ours.value, ours.other[1]) == (theirs.auc, theirs.auc_of_labels)
    in_table_5 = cell(report, "liu-5", "TF-IDF + SV + SS", "NN")
    assert cell(report, "liu-3", "NN", "Simplified corpus").ours == in_table_5.ours


def test_the_search_is_ranked_and_held_out_synonyms_come_first(complete):
    tables = {table.key: table for table in complete[1].tables}
    accuracies = [row.cells[-1].ours.value for row in tables["5.4"].rows]
    assert accuracies == sorted(accuracies, reverse=True)
    assert len({str([one.ours.value for one in row.cells]) for row in tables["5.4"].rows}) == 10
    assert tables["5.12"].rows[0].cells[0].column == "Held-out precision"


def test_a_second_run_trains_nothing_and_only_6_4_reads_the_test_split(complete, monkeypatch):
    workspace, report, _ = complete
    assert len(workspace.test_runs()) == 10 * 2
    monkeypatch.setattr(models, "train_vectors", None)
    files = {file: file.stat().st_mtime_ns for file in workspace.home.rglob("*.result")}
    again = reproduce(workspace, ["3.4", "5.8", "liu"], quick=True)
    assert all(table in report.tables for table in again.tables)
    assert {file: file.stat().st_mtime_ns for file in workspace.home.rglob("*.result")} == files
    assert len(workspace.test_runs()) == 10 * 2


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_the_latex_compiles_and_fits_the_page(complete):
    command = ["pdflatex", "-draftmode", "-interaction=nonstopmode", "tables.tex"]
    log = subprocess.run(command, cwd=complete[2], capture_output=True, check=True).stdout
    assert b"Overfull" not in log
    assert b"too large" not in log


def test_an_empty_workspace_names_its_stand_ins_and_what_it_lacks(workspace, tmp_path, capsys):
    workspace.decide("seeds", {"film": "negative"})
    command(["reproduce", "4.1", "4.3", "4.4", "-o", str(tmp_path), "--json"])
    records = {(r["row"], r["column"]): r for r in json.loads(capsys.readouterr().out)}
    assert records["Seeds", "Size"]["ours"] == 96
    stood_in = records["Skip-gram 300", "Pros and Cons dev"]
    assert stood_in["published"] == 71.07
    assert "sample lines for Pros and Cons" in stood_in["data"]
    assert "an illustration only" in stood_in["data"]
    assert "norlex import vectors PATH --name news-skipgram-300" in stood_in["import_instead"]
    lacking = records["WordNet seeds", "Size"]
    assert lacking["ours"] is None
    assert "norlex induce wordnet" in lacking["problem"]
    assert not any(column.startswith("Polarity") for _, column in records)

    lines = (tmp_path / "table-4.4.csv").read_text(encoding="utf-8-sig").splitlines()
    in_csv = {(r["row"], r["column"]): r for r in csv.DictReader(lines)}
    ours = float(in_csv["Skip-gram 300", "Pros and Cons dev"]["ours"])
    assert ours == pytest.approx(stood_in["ours"], abs=1e-4)


def test_a_users_words_stay_text(workspace, write, tmp_path):
    vectors = "5 2\nlav 1 0\n=1+1 1 0.1\n<script>x</script> 1 0.2\n\\input{x}$ 1 0.3\n猫😀 1 0.4\n"
    import_file(workspace, "vectors", write("mine.txt", vectors))
    report = reproduce(workspace, ["4.9"], use={"news-skipgram-100": "mine"})
    reproducing.write(report, tmp_path)
    assert str(*data_of(report.cells)) == "mine for newspaper fastText skip-gram 100"
    assert "lack 'positiv'" in report.cells[0].problem
    assert "<script>x" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "\"'=1+1 (" in (tmp_path / "table-4.9.csv").read_text(encoding="utf-8")
    latex = (tmp_path / "table-4.9.tex").read_text(encoding="utf-8")
    assert r"\textbackslash{}input\{x\}\$" in latex
    assert "U+732B" in latex


@given(st.text())
def test_escaped_text_has_nothing_that_latex_acts_on(text):
    rest = re.sub(r"\\[&%$#_{}]|\\text[a-z]+\{\}|\{[\[\]*]?\}", "", sheets.latex(text))
    assert not set(rest) & set("\\&%$#_{}~^[]\n\r")


@pytest.mark.parametrize("whole", [False, True])
def test_a_cnn_that_is_tested_on_dev_learns_from_train_alone(sample, news, whole):
    def texts(task, chosen):
        return [task.rows[text].tolist() for text, ok in zip(task.texts, chosen, strict=True) if ok]

    usual, _ = task_of(sample, news, FineTuning())
    task, _ = models.task_on_dev(sample, news, FineTuning(), whole)
    assert texts(task, ~task.is_validation) == texts(usual, ~usual.is_validation | whole)
    assert task.is_positive[task.is_validation].tolist() == list(sample.labelled("dev").gold > 0)


def test_only_quick_mode_samples_and_it_leaves_dev_alone(workspace, sample):
    sample = part(sample, inputs.NOREC, reviews=True)
    add_corpus(workspace, sample)
    whole, sampled = (
        inputs.sampled(Context(workspace, quick, {}, ""), inputs.NOREC, "train", "all", 2000)
        for quick in (False, True)
    )
    assert whole.is_judged.all()
    tokens = np.diff(sample.index.tokens.bounds)[sampled.labelled("train", "all").rows]
    assert 1800 < tokens.sum() <= 2000
    assert np.array_equal(sampled.labelled("dev", "all").gold, sample.labelled("dev", "all").gold)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("9.9", "Unknown table '9.9'"),
        ("--use mine", "ORIGINAL=NAME"),
        ("--use seeds=seeds", "no data called 'seeds'"),
        ("--use liu-lexicon=nobody", "nobody"),
        ("-o file/below", "Cannot make the folder"),
    ],
)
def test_mistakes_are_named_before_any_work(write, monkeypatch, line, cause):
    folder = write("here/file", "").parent
    monkeypatch.chdir(folder)
    with pytest.raises(NorLexError, match=cause):
        command(["reproduce", *line.split()])
    assert [file.name for file in folder.iterdir()] == ["file"]
