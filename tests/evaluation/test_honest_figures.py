"""Figures do not depend on how the rows are laid out, and do not claim more than they know."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multinomial

from norlex_core import Corpus, Decision, Document, Inducer, Polarity, import_file
from norlex_core.evaluation import evaluate, p_value
from norlex_core.evaluation.measures import balanced_interval
from norlex_core.workspace import training
from tests.making import lexicon

WORDS = ["flott", "skott", "god", "kjempegod", "svak", "ikke", "lei", "av", "stein"]
TERMS = ["flott", "*ott", "fl*", "god", "svak", "lei av", "lei", '"kjempegod"']
documents = st.lists(
    st.tuples(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join), st.sampled_from([1, -1])),
    min_size=1,
    max_size=8,
)
verdicts = st.sampled_from([Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL])
decisions = st.tuples(st.sampled_from(TERMS), verdicts).map(lambda pair: Decision(*pair))
edits = st.lists(decisions, min_size=1, max_size=5)
START = lexicon({"flott": 1, "*ott": 1, "fl*": 1, "svak": -1})


def figures(evaluation):
    return evaluation.as_json() | {
        "by class": evaluation.right_by_class,
        "hits": list(evaluation.hits_by_entry()),
        "by hits": evaluation.by_number_of_hits(3)[0].tolist(),
    }


@pytest.mark.parametrize("first", [0, 1])
def test_a_lexicon_without_hits_gets_half_whatever_the_rows(first):
    rows = [Document("stein", str(n), label=1 - 2 * (n % 2)) for n in range(first, 20)]
    found = evaluate(START, Corpus.of("c", rows))
    assert found.accuracy == found.balanced_accuracy == 0.5


@settings(max_examples=40)
@given(documents, edits, st.randoms())
def test_no_measure_depends_on_the_order_or_the_ids_of_the_rows(rows, decisions, random):
    def measured(rows):
        listed = [Document(text, str(random.randrange(99)), label=label) for text, label in rows]
        before = evaluate(START, Corpus.of("c", listed))
        after = before.after(START.decide(*decisions))
        return figures(after) | {"interval": None}, [*after.interval, p_value(before, after)]

    one, other = measured(rows), measured(random.sample(rows, len(rows)))
    assert one[0] == other[0]
    assert one[1] == pytest.approx(other[1])


def test_new_splits_do_not_depend_on_the_order_of_the_rows(sample):
    rows = [document._replace(split="") for document in sample]
    splits = [set(Corpus.of("c", order).with_splits()) for order in (rows, rows[::-1])]
    assert splits[0] == splits[1]


@settings(max_examples=60)
@given(documents, edits, st.sampled_from(["count", "weighted"]))
def test_after_any_edits_every_field_is_that_of_a_fresh_evaluation(rows, decisions, rule):
    corpus = Corpus.of("c", [Document(text, label=label) for text, label in rows])
    edited, live = START, evaluate(START, corpus, rule=rule)
    for decision in decisions:
        figures(live)  # Whatever is kept of these must not outlive the edit.
        edited = edited.decide(decision)
        live, fresh = live.after(edited), evaluate(edited, corpus, rule=rule)
        assert figures(live) == figures(fresh)
        assert live.units.tolist() == fresh.units.tolist()
        assert live.hits_by_document.tolist() == fresh.hits_by_document.tolist()


def test_two_right_documents_prove_little():
    low, high = balanced_interval(np.ones(2), np.int8([1, -1]))
    assert low < 0.5
    assert high == 1


def coverage(sizes, truths):
    """Exactly, over every outcome. A class's truth is its chances of wrong, undecided and right."""

    def outcomes(size, truth):
        counts = [(w, u, size - w - u) for w in range(size + 1) for u in range(size - w + 1)]
        chances = multinomial.pmf(counts, size, truth)
        return [(c, p) for c, p in zip(counts, chances, strict=True) if p > 1e-4]

    gold, true = np.repeat([1, -1], sizes), np.mean([u / 2 + r for _, u, r in truths])
    covered = 0
    for (one, p), (other, q) in product(*map(outcomes, sizes, truths, strict=True)):
        low, high = balanced_interval(np.repeat([0, 0.5, 1] * 2, [*one, *other]), gold)
        covered += p * q * (low - 1e-9 <= true <= high + 1e-9)
    return covered


TRUTHS = [(0, 0, 1), (0.05, 0, 0.95), (0.25, 0, 0.75), (0.5, 0, 0.5), (1, 0, 0), (0.1, 0.6, 0.3)]


@pytest.mark.parametrize("sizes", [(3, 2), (4, 1), (5, 5), (16, 4), (25, 15)])
def test_the_interval_covers_the_truth_from_five_documents_up(sizes):
    found = [coverage(sizes, truths) for truths in product(TRUTHS, repeat=2)]
    print(f"{sizes}: at least {min(found):.1%}, on average {np.mean(found):.1%}")
    assert min(found) > 0.93
    assert np.mean(found) > 0.95


def test_what_was_learned_from_is_followed_by_content_through_every_derivation(workspace, write):
    rows = [f"{text} nummer {n},{label}" for n in range(8) for text, label in LABELLED]
    for name, lines in ("first", rows), ("second", [row.upper() for row in rows[::-1]]):
        lines = [f"{line},train" for line in lines]
        import_file(workspace, "corpus", write(f"{name}.csv", "\n".join([HEADER, *lines])))
    inducer = Inducer(workspace)
    workspace.save(workspace.potts("first", min_count=2), "learnt")
    workspace.save(workspace.expand("learnt", k=2, iterations=1), "grown")
    thesaurus = write("thesaurus.txt", "flott fin\n")
    training.train(workspace, "from words", method="specialise", lexicon="grown")
    training.train(workspace, "child", method="retrofit", parent="from words", synonyms=thesaurus)
    training.train(workspace, "from texts", method="specialise", corpora=["first"])
    derived = [
        "learnt",
        "grown",
        inducer.merge("grown", "seeds"),
        inducer.synonyms("grown", thesaurus),
        inducer.so_pmi("sample", "learnt"),
        inducer.sentprop("seeds", "from texts", max_words=2000),
        workspace.expand("seeds", "child", k=1, iterations=1),
    ]
    for one in derived:
        caveats = workspace.caveats(workspace.evaluate(one, "second", "train"))
        assert "learned from 16 of these documents" in " ".join(caveats)
    assert not workspace.evaluate(workspace.expand(k=1), "second", "train").n_learned_from


HEADER = "text,label,split"
LABELLED = [("flott og herlig", "positive"), ("elendig og tam", "negative")]
