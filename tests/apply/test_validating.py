"""From unlabelled texts to a checked lexicon: adapting, labelling, and the figures."""

import csv
import zipfile
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import spearmanr
from sklearn import metrics

from norlex_core import Corpus, Document, NorLexError, Workspace, import_file, score_texts
from norlex_core.curate.fixes import culprits
from norlex_core.evaluation import evaluate
from norlex_core.workspace import adapting, backups, validating
from norlex_core.workspace.importing_corpora import add_corpus
from tests.making import lexicon

NAMES = ["positive", "negative", "neutral"]
WARD = {
    "Legen forklarte alt om kreft": "neutral",
    "Jeg fikk god hjelp mot kreft": "positive",
    "Maten var dårlig": "negative",
    "Personalet var frekt": "negative",
    "God mat": "positive",
    "": "",
    "=Vi kom på mandag": "neutral",
}
TEXTS = [f"{text} {number}" if text else "" for number in range(10) for text in WARD]
TRUTH = list(WARD.values()) * 10


@pytest.fixture
def ward(workspace):
    add_corpus(workspace, Corpus.of("ward", list(map(Document, TEXTS))))
    workspace.save(lexicon({"kreft": -3, "god": 1, "dårlig": -1, "vakker": 2}), "mine")
    return workspace


def label_truly(workspace, rows):
    validating.label(workspace, "ward", {row: TRUTH[row] for row in rows})


def test_the_heaviest_word_comes_first_and_each_check_counts(ward):
    adaptation = adapting.adapt(ward, "mine", "ward")
    found = [(one.entry.spelling, one.texts, one.share) for one in adaptation.unchecked]
    assert found == [("kreft", 20, 60 / 90), ("god", 20, 20 / 90), ("dårlig", 10, 10 / 90)]
    assert adaptation.checked_share == 0
    ward.decide("mine", {"kreft": "neutral", "god": "positive"})
    adaptation = adapting.adapt(ward, "mine", "ward")
    assert [one.entry.spelling for one in adaptation.unchecked] == ["dårlig"]
    assert adaptation.checked_share == pytest.approx(80 / 90)
    add_corpus(ward, Corpus.of("later", [Document("God dag")]))
    assert adapting.adapt(ward, "mine", "later").checked_share == 0


def test_an_unlisted_sentiment_word_outranks_topic_words(ward, norec_vectors):
    scores = adapting.adapt(ward, "seeds", "ward").scores
    found = adapting.missing(scores, norec_vectors)
    assert {one.term: one.uses for one in found[:2]} == {"frekk": 10, "kreft": 20}
    assert not {"god", "dårlig", "jeg", "1"} & {one.term for one in found}
    english = Corpus.of("en", [Document("the grumpy nurse"), Document("grumpy")], "en")
    scores = adapting.adapt(ward, "seeds-en", english).scores
    assert adapting.missing(scores, norec_vectors) == [("grumpy", None, 2, [])]


def test_a_sample_follows_its_seed_and_grows_without_losing_a_label(ward):
    first = validating.draw(ward, "ward", 20, seed=1).rows
    assert first == [row for row in np.random.RandomState(1).permutation(70) if TEXTS[row]][:20]
    label_truly(ward, first[:5])
    for size, seed in (4, 1), (20, 2), (0, 1):
        with pytest.raises(NorLexError, match=r"at least [15]"):
            validating.draw(ward, "ward", size, seed)
    whole = validating.draw(ward, "ward", 1000)
    assert (whole.rows[:20], whole.size, len(whole.gold)) == (first, 60, 5)
    for bad in {5: "neutral"}, {700: "neutral"}, {first[6]: "neutral", first[7]: "good"}:
        with pytest.raises(NorLexError):
            validating.label(ward, "ward", bad)
    assert len(validating.sample_of(ward, "ward").labels) == 5


def test_labels_are_signed_stored_once_undone_and_kept(ward, tmp_path):
    one, two, three = validating.sample_of(ward, "ward").rows[:3]
    other = Workspace(who="other")
    for _ in range(2):  # A browser sends all that is unconfirmed again.
        validating.label(ward, "ward", {one: "positive"}, "a")
        validating.label(ward, "ward", {two: "positive"}, "b")
        validating.undo(ward, "ward", "b")
    validating.label(ward, "ward", {one: "neutral", three: "negative"})
    validating.label(other, "ward", {one: "negative"})
    assert validating.sample_of(ward, "ward").skipped == 1
    assert validating.undo(ward, "ward") == 2
    expected = {one: {"tester": "positive", "other": "negative"}}
    assert validating.sample_of(ward, "ward").gold == {one: "positive"}

    with zipfile.ZipFile(backups.back_up(ward, tmp_path / "backup.zip")) as backup:
        backup.extractall(tmp_path / "restored")
    assert validating.sample_of(Workspace(tmp_path / "restored"), "ward").verdicts == expected
    ward.remove("corpus", "ward")
    for name, texts, verdicts in ("again", TEXTS, expected), ("ward", TEXTS[::-1], {}):
        add_corpus(ward, Corpus.of(name, list(map(Document, texts))))
        assert validating.sample_of(ward, name).verdicts == verdicts


def test_a_workspace_of_format_1_can_hold_labels(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "format-1.zip") as released:
        released.extractall(tmp_path / "old")
    old = Workspace(tmp_path / "old")
    row = validating.draw(old, "omtaler").rows[0]
    validating.label(old, "omtaler", {row: "neutral"})
    assert validating.sample_of(Workspace(old.home), "omtaler").gold == {row: "neutral"}


def same_figures(evaluation, gold, said, classes):
    expected = metrics.precision_recall_fscore_support(gold, said, labels=classes, average=None)
    assert np.array(list(evaluation.by_class.values())) == pytest.approx(np.transpose(expected))
    mean = metrics.f1_score(gold, said, labels=classes, average="macro")
    assert evaluation.macro_f1 == pytest.approx(mean)


def test_the_figures_are_those_of_scikit_learn_and_scipy(workspace, sample, seeds):
    rows, random = validating.draw(workspace, sample, 150).rows, np.random.default_rng(0)
    mine, theirs = random.choice(NAMES, (2, 150)).tolist()
    validating.label(workspace, sample, dict(zip(rows, mine, strict=True)))
    validating.label(Workspace(who="other"), sample, dict(zip(rows[:90], theirs, strict=False)))
    validation = validating.validate(workspace, seeds, sample)
    scored = list(score_texts(sample.texts.to_pylist(), seeds))
    scores, said = np.array([one.score for one in scored]), [scored[row].label for row in rows]
    said = ["neutral" if label == "undecided" else label for label in said]

    evaluation = validation.evaluation
    same_figures(evaluation, mine, said, NAMES)
    matrix = [list(row.values()) for row in evaluation.confusion.values()]
    assert matrix == metrics.confusion_matrix(mine, said, labels=NAMES).tolist()
    assert evaluation.accuracy == pytest.approx(metrics.accuracy_score(mine, said))
    balanced = metrics.balanced_accuracy_score(mine, said)
    assert evaluation.balanced_accuracy == pytest.approx(balanced)
    [pair] = validation.sample.agreements
    assert pair.kappa == pytest.approx(metrics.cohen_kappa_score(mine[:90], theirs[:90]))
    assert sum(share.corrected.share for share in validation.shares.values()) == pytest.approx(1)

    dev = evaluate(seeds, sample)
    same_figures(dev, dev.documents.gold, np.sign(scores[dev.documents.rows]), [1, -1])
    for found, among in (evaluation, rows), (dev, sample.rows_in("dev")):
        expected = spearmanr(scores[among].round(6), sample.ratings[among], nan_policy="omit")
        assert found.rank_correlation == pytest.approx(expected.statistic)


def test_a_decision_from_labelled_texts_marks_them_and_leaves_the_correction_alone(ward):
    rows = validating.sample_of(ward, "ward").rows
    assert validating.validate(ward, "mine", "ward") is None
    label_truly(ward, rows[:30])
    before = validating.validate(ward, "mine", "ward")
    [fix] = culprits(before.evaluation, "neutral", "negative", 5)
    ward.save(ward.decide("mine", {"kreft": "neutral"}, tuned_on="ward"), "copy")
    for name in "mine", "copy":
        after = validating.validate(ward, name, "ward")
        assert after.tuned_on == sorted(row for row in rows[:30] if "kreft" in TEXTS[row])
        assert after.shares["negative"].by_lexicon == 1 / 6
        assert after.shares["negative"].corrected == before.shares["negative"].corrected
        assert f"accuracy is {before.evaluation.accuracy:.1%}" in after.caveats[0]
    gain = after.evaluation.balanced_accuracy - before.evaluation.balanced_accuracy
    assert (fix.entry.spelling, fix.gain) == ("kreft", pytest.approx(gain))

    label_truly(ward, rows[30:])
    whole = validating.validate(ward, "mine", "ward")
    assert whole.tuned_on == after.tuned_on
    assert whole.shares["negative"].corrected == (1 / 3,) * 3
    ward.undo("mine")
    assert validating.validate(ward, "mine", "ward").caveats == []


def test_the_commands_go_from_a_sheet_to_the_corrected_share(ward, norlex, tmp_path, write):
    listed = norlex("adapt mine ward -n 2")
    norlex(f"decide mine {write('words.tsv', listed.replace('negative', 'neutral'))}")
    assert norlex("adapt mine ward --json")["checked_share"] == pytest.approx(80 / 90)
    with pytest.raises(NorLexError, match="Nobody has labelled"):
        norlex("validate mine ward")

    norlex("sample ward --size 30 --seed 3 -o sheet.csv")
    with (tmp_path / "sheet.csv").open(encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    assert header == ["row", "text", "label"]
    spelled = {"positive": "Positiv", "negative": "-1", "neutral": "x"}
    lines = [f"{row};{text};{spelled[TRUTH[int(row) - 1]]}" for row, text, _ in rows]
    filled = write("filled.csv", "\n".join(["row;text;label", *sorted(lines)]).encode("cp1252"))
    for who in "Kari", "Kari", "Ola":
        progress = norlex(f"label ward {filled} --who {who} -o labels.xlsx --json")
    assert progress["labellers"] == {"Kari": 30, "Ola": 30}
    result = norlex("validate mine ward --json")
    assert (result["n"], result["population"], result["agreement"][0]["kappa"]) == (30, 60, 1)
    negative = result["shares"]["negative"]
    assert negative["corrected"]["low"] < 1 / 3 < negative["corrected"]["high"]
    assert f"{negative['corrected']['share']:.1%}" in norlex("validate mine ward")

    assert norlex("label ward --undo --who Ola --json")["labellers"] == {"Kari": 30}
    assert norlex("label ward labels.xlsx --json")["labellers"] == {"Kari": 30, "Ola": 30}
    shifted = write("shifted.csv", f"row,text,label\n{rows[0][0]},{rows[1][1]},neutral\n")
    with pytest.raises(NorLexError, match="line 2"):
        norlex(f"label ward {shifted}")


@pytest.mark.parametrize("spelled", [NAMES, ["1", "-1", "0"]])
def test_a_file_with_neutral_labels_gets_that_class_too(ward, norlex, write, spelled):
    lines = [
        f"{text},{spelled[NAMES.index(label)]},dev"
        for text, label in zip(TEXTS, TRUTH, strict=True)
        if text
    ]
    file = write("three.csv", "\n".join(["text,label,split", *lines, "Uten etikett,,dev"]))
    import_file(ward, "corpus", file)
    result = norlex("evaluate mine three --json")
    assert (result["n"], list(result["confusion"])) == (40, NAMES[:2])
    neutral = {"positive": 0, "negative": 10, "undecided": 10}
    assert result["with_neutral"]["confusion"] == result["confusion"] | {"neutral": neutral}
    assert result["with_neutral"]["accuracy"] == 0.5
    assert ward.evaluate("mine", "three").labels_in_force == "own"
