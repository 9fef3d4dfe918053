import numpy as np
import pytest

import norlex_core
from assets.scripts.build_lexicons import NEUTRAL_WORDS
from assets.scripts.compare_lexicons import agreement
from assets.scripts.decisions import decided
from norlex_core import Inducer, score_texts
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.formats.corpora import read_corpus
from norlex_core.lexicon.shifters import Shifters
from norlex_core.text import stop_words
from norlex_core.workspace import builtin
from tests.making import lexicon

GENERAL, REVIEWS = BOTH = "norlex-no", "norlex-reviews"


@pytest.mark.parametrize(
    ("text", "general", "reviews"),
    [
        ("Kjempebra!", "positive", "positive"),
        ("ikke bare god, men fantastisk", "positive", "positive"),
        ("ikkje særleg god", "negative", "negative"),
        ("Ein keisam og dårleg film", "negative", "negative"),
        ("Filmen er altfor lang", "negative", "negative"),
        ("Tusen takk for hjelpen!", "positive", "positive"),
        ("Jeg liker det ikke", "negative", "negative"),
        ("Eg angrar ikkje", "positive", "positive"),
        ("Vi ses i morgen 😊", "positive", "positive"),
        ("Ikke i dag :(", "negative", "negative"),
        ("👎🏽", "negative", "negative"),
        ("Jeg er redd og ensom", "negative", "neutral"),
        ("Krigen har ført til sorg og død", "negative", "neutral"),
        ("Skjermen er billig", "positive", "negative"),
    ],
)
def test_each_reads_its_kind_of_text(text, general, reviews):
    assert norlex_core.score(text).label == general
    assert norlex_core.score(text, REVIEWS).label == reviews


@pytest.mark.parametrize(
    "text",
    [
        "Filmen har premiere i Oslo.",
        "Ektemannen og kona bor ved sykehuset.",
        "Ho seier at møtet er på tysdag.",
        "Vi er vant til solnedgangen.",
        "Tom så et dyr i skogen.",
        "Han la sukker i kaffen, for sikkerhets skyld.",
        "Årsaken er ukjent, og faren har fått nye krefter.",
    ],
)
def test_topic_words_and_words_that_only_look_like_entries_are_neutral(text):
    assert [norlex_core.score(text, name).score for name in BOTH] == [0, 0]


@pytest.mark.parametrize("name", BOTH)
def test_it_follows_the_log_and_glosses_every_entry(name):
    shipped, log = builtin.lexicon(name), {entry.term: entry for entry in decided(name)}
    assert len(log) == len(decided(name))
    assert stop_words("no") & {term.text.strip('"') for term in shipped.entries} <= {"ja"}
    assert {term for term, entry in log.items() if entry.weight} <= shipped.entries.keys()
    for entry in shipped:
        assert entry.gloss
        assert (entry.polarity, entry.gloss) == (log[entry.term].polarity, log[entry.term].gloss)


@pytest.mark.parametrize("name", BOTH)
def test_every_entry_alone_hits_itself_with_its_own_side(name):
    entries = list(builtin.lexicon(name))
    texts = score_texts([entry.spelling.strip('"') for entry in entries], name)
    for entry, text in zip(entries, texts, strict=True):
        assert [hit.entry for hit in text.hits] == [entry]
        assert np.sign(text.score) == np.sign(entry.weight), entry


def test_the_general_one_keeps_its_grades_and_has_no_baseline():
    shipped = builtin.lexicon(GENERAL)
    assert not shipped.baseline
    assert norlex_core.score("hate").score < -np.median([entry.magnitude for entry in shipped])
    for rising in ["hate", "mislike", "grei", "bra", "elske"], ["elendig", "dårlig", "middels"]:
        scores = [text.score for text in score_texts(rising)]
        assert scores == sorted(set(scores))


def test_no_neutral_word_has_a_side_in_the_general_one():
    words = set(NEUTRAL_WORDS.read_text(encoding="utf-8").split())
    assert {"ektemann", "film"} <= words
    assert not words & {entry.term.text for entry in builtin.lexicon(GENERAL) if entry.weight}


def test_its_rule_is_the_users_to_edit_and_undo(workspace, sample):
    Inducer(workspace).set_shifters(GENERAL, Shifters.of(["knapt"], {}))
    assert norlex_core.score("knapt vakker").label == "negative"
    workspace.undo(GENERAL)
    assert norlex_core.score("knapt vakker").label == "positive"
    fitted = Inducer(workspace).fit_baseline(GENERAL, sample)
    assert workspace.lexicon(GENERAL).baseline == fitted


def test_a_stored_lexicon_outranks_a_built_in_one_of_a_later_release(workspace, monkeypatch):
    mine, listed = lexicon({"bord": 1}), builtin.items
    with monkeypatch.context() as earlier:
        earlier.setattr(builtin, "items", lambda kind: listed(kind).keys() - {REVIEWS})
        earlier.setattr(builtin, "lexicon", lambda name: mine)
        workspace.lexicons.create(REVIEWS, "curator", mine)
        workspace.lexicons.reset(GENERAL, "curator")
    for name in BOTH:
        assert [entry.spelling for entry in workspace.lexicon(name)] == ["bord"]


@pytest.mark.parametrize("name", BOTH)
def test_it_agrees_with_the_gold_words(name, workspace, shared_data):
    gold = workspace.lexicon(shared_data / "norsentlex.tar.gz")
    agreed, shared = agreement(builtin.lexicon(name), gold, 0)
    assert shared >= 750
    assert agreed / shared >= 0.96


@pytest.mark.parametrize(
    ("name", "file", "least"),
    [
        (GENERAL, "norec_sentence.tar.gz", 0.76),
        (GENERAL, "other/subtitles-no.jsonl", 0.64),
        (REVIEWS, "norec_sentence.tar.gz", 0.76),
    ],
)
def test_it_keeps_its_accuracy(name, file, least, shared_data):
    evaluation = evaluate(builtin.lexicon(name), read_corpus(shared_data / file))
    assert evaluation.balanced_accuracy > least


def test_the_glosses_are_those_of_the_lexicons_as_they_load():
    entries = [entry for name in builtin.items("lexicon") for entry in builtin.lexicon(name)]
    assert builtin.glosses() == {entry.term.text: entry.gloss for entry in entries if entry.gloss}
