import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core import Decision, NorLexError, Polarity, score_texts
from norlex_core.formats.files import members
from norlex_core.lexicon.lexicon import shifters_source
from norlex_core.lexicon.shifters import Shifters, usual_shifters
from norlex_core.lexicon.source import Source
from norlex_core.scoring import explanation
from norlex_core.scoring.index import Index
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.text import analyse, analyse_split
from tests.making import lexicon

WORDS = lexicon({"god": 2, "kjedelig": -2, "fryktelig": -1, "sjarm": 1, "sen": -1, "full": -1})


def plus(source, base=WORDS):
    return replace(base, sources=(*base.sources, source))


def with_baseline(size):
    return plus(Source("baseline", "baseline", (), baseline=size))


def scored(text, words=WORDS, rule=Rule.WEIGHTED):
    return next(score_texts([text], words, rule))


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("veldig god", 3),
        ("litt kjedelig", -1),
        ("lite god", -1.5),
        ("ikke veldig god", -1.25),
        ("Den er fryktelig god", 3),
        ("Den er fryktelig.", -1),
        ("Det var veldig. God film.", 2),
        ("ikke uten sjarm", 1),
        ("uten tvil god", 2),
        ("ikke «god»", -2),
        ("Jeg synes ikke at denne filmen er så god", -2),
        ("Jeg gikk ikke fordi den var god", 2),
        ("en kjempegod film", 2),
        ("en ikke akkurat drittkjedelig film", 2),
        ("en zombiekjedelig film", -2),
        ("en ugod film", 0),
        ("en voksen og verdifull film", 0),
    ],
)
def test_turning_scaling_and_compounds(text, score):
    result = scored(text)
    assert result.score == sum(hit.value for hit in result.hits) == score


def test_a_hit_says_what_was_done_to_it():
    (hit,) = scored("ikke veldig kjempegod").as_json()["hits"]
    assert hit == {"term": "god", "value": -1.25, "negated": True, "scale": 0.625, "by_head": True}


def test_the_count_rule_has_no_compounds_scaling_or_baseline():
    assert scored("kjempegod og veldig god" + " ord" * 99, with_baseline(1), Rule.COUNT).score == 1


def test_edits_reach_compounds_and_a_listed_compound_keeps_its_own_verdict():
    scores = Scores.of(Index.of(analyse(["en kjempegod film", "en god film"]), "no"), WORDS)
    flipped = WORDS.decide(Decision("god", Polarity.NEGATIVE))
    pruned = WORDS.decide(Decision("kjempegod", Polarity.NEUTRAL))
    for version, expected in (flipped, [-2, -2]), (pruned, [0, 2]), (WORDS, [2, 2]):
        scores = scores.after(version)
        assert scores.values.tolist() == expected


def test_a_lexicon_can_have_its_own_shifters():
    own = plus(shifters_source(Shifters.of(["Knapt"], {"sinnsykt": 2})))
    index = Index.of(analyse(["knapt god", "sinnsykt god", "ikke god"]), "no")
    assert Scores.of(index, WORDS).after(own).values.tolist() == [-2, 4, 2]


@pytest.mark.parametrize(
    ("negators", "factors"),
    [
        (["slett ikke"], {}),
        ([], {"veldig": 9}),
        ([], {"veldig": float("nan")}),
        (["så"], {"så": 2}),
    ],
)
def test_impossible_shifters_are_refused(negators, factors):
    with pytest.raises(NorLexError):
        Shifters.of(negators, factors)


@given(
    st.lists(st.sampled_from(["god", "kjedelig"]), max_size=6),
    st.integers(0, 200),
    st.sampled_from([-5, -0.002, 0.01, 5]),
)
def test_the_baseline_counts_opposite_hits_and_not_length(hits, padding, size):
    good, dull = hits.count("god"), hits.count("kjedelig")
    baseline = -size * 30 * max(0, min(good, dull) - 1)
    result = scored(" ".join(hits) + ". Han går." * padding, with_baseline(size))
    assert result.score == pytest.approx(2 * (good - dull) + baseline)
    assert sum(hit.value for hit in result.hits) == pytest.approx(result.score)
    assert sum(hit.baseline for hit in result.hits) == pytest.approx(baseline)


def test_texts_are_read_as_they_are_needed(monkeypatch):
    monkeypatch.setattr(explanation, "BATCH_CHARACTERS", 100)
    texts = iter(["god"] * 1000)
    assert next(score_texts(texts, WORDS)).score == 2
    assert len(list(texts)) > 980


def test_scopes_agree_with_norec_neg(shared_data):
    """Over the words that follow an annotated cue which is one of NorLex's negators."""
    archive, shifters = shared_data / "norec_neg.tar.gz", usual_shifters("no")
    ((_, data),) = members(archive, lambda file: file.name == "negation_dev.json")
    sentences, gold, is_word = [], [], []
    for sentence in json.loads(data):
        sentences.append(words := sentence["text"].split())
        starts = np.cumsum([0] + [len(word) + 1 for word in words])[:-1]
        in_scope = np.zeros(len(words), bool)
        for negation in sentence["negations"]:
            cues, places = negation["Cue"]
            if {cue.lower() for cue in cues} & set(shifters.negators):
                for span in negation["Scope"][1]:
                    start, end = map(int, span.split(":"))
                    in_scope |= (starts >= max(start, int(places[0].split(":")[1]))) & (
                        starts < end
                    )
        gold += in_scope.tolist()
        is_word += [word[0].isalnum() for word in words]
    ours = Index.of(analyse_split([sentences]), "no").shifted(shifters).from_negator[is_word] > 0
    gold = np.array(gold)[is_word]
    precision, recall = gold[ours].mean(), ours[gold].mean()
    print(f"precision {precision:.1%}, recall {recall:.1%}")
    assert precision > 0.883
    assert recall > 0.769


def test_an_unknown_rule_is_named():
    index = Index.of(analyse(["Bra."]), "no")
    with pytest.raises(NorLexError, match=r"'vektet'.*count or weighted"):
        Scores.of(index, WORDS, "vektet")
