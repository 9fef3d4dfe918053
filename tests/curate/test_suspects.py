import pytest

from norlex_core import Corpus, Document
from norlex_core.lexicon import SIDES
from norlex_core.workspace import advice
from tests.benchmarks.yielding import flips, gold_words
from tests.making import lexicon, weights_of

GOOD_WORDS = {"rettferdig", "tapper", "fredelig"}


@pytest.fixture(scope="module")
def unlabelled(sample):
    return Corpus.of("unlabelled", [Document(d.text, category=d.category) for d in sample])


def test_a_corpus_without_labels_is_not_cited(workspace, unlabelled):
    found = advice.suspects(workspace, workspace.expand(plain=True), 1000, corpus=unlabelled)
    assert any("the vectors put it" in one.reason for one in found)
    assert not [one for one in found if "z =" in one.reason or "leans" in one.reason]


def test_a_sound_list_gets_no_flips_on_the_vectors_alone(workspace, unlabelled):
    imported = lexicon(weights_of(workspace.lexicon("norlex-no").on(*SIDES)))
    for listed, corpus in ("norlex-no", unlabelled), (imported, "norec-counts"):
        found = advice.suspects(workspace, listed, 10_000, corpus=corpus)
        assert not [one for one in found if one.action in SIDES]
        assert not GOOD_WORDS & {one.entry.spelling for one in found if "side" in one.kind}


def test_nine_in_ten_proposed_sides_are_the_gold_words(workspace, shared_data):
    by_list = dict(flips(workspace, shared_data, gold_words(workspace, shared_data)))
    right = [is_right for words in by_list.values() for is_right in words.values()]
    assert len(right) > 50
    assert sum(right) >= 0.9 * len(right)
