import numpy as np
import pytest

import norlex_core
from assets.scripts.build_norlex_no import DECISIONS
from assets.scripts.compare_lexicons import agreement
from norlex_core import Inducer
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.lexicon.shifters import Shifters
from norlex_core.text import stop_words
from norlex_core.workspace import builtin


@pytest.fixture(scope="module")
def shipped():
    return builtin.lexicon("norlex-no")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Kjempebra!", "positive"),
        ("ikke bare god, men fantastisk", "positive"),
        ("ikkje særleg god", "negative"),
        ("Ein keisam og dårleg film", "negative"),
        ("Filmen er altfor lang", "negative"),
        ("Filmen har premiere i Oslo.", "neutral"),
    ],
)
def test_it_is_the_default(text, label):
    assert norlex_core.score(text).label == label


def test_it_follows_its_decision_log(shipped):
    assert len(shipped) <= 10_000
    assert not stop_words("no") & {term.text for term in shipped.entries}
    for decided in read_lexicon(DECISIONS).entries:
        entry = shipped.entries.get(decided.term)
        assert (np.sign(entry.weight) if entry else 0) == np.sign(decided.weight), decided


def test_its_rule_is_the_users_to_edit_and_undo(workspace, sample):
    Inducer(workspace).set_shifters("norlex-no", Shifters.of(["knapt"], {}))
    assert norlex_core.score("knapt vakker").label == "negative"
    workspace.undo("norlex-no")
    assert norlex_core.score("knapt vakker").label == "positive"
    fitted = Inducer(workspace).fit_baseline("norlex-no", sample)
    assert workspace.lexicon("norlex-no").baseline == fitted


def test_it_agrees_with_the_gold_words(shipped, workspace, shared_data):
    agreed, shared = agreement(shipped, workspace.lexicon(shared_data / "norsentlex.tar.gz"), 0)
    assert shared >= 750
    assert agreed / shared >= 0.95


def test_it_keeps_its_accuracy_on_sentences(shipped, shared_data):
    evaluation = evaluate(shipped, read_corpus(shared_data / "norec_sentence.tar.gz"))
    assert evaluation.balanced_accuracy > 0.72
    assert not evaluation.learned_from
