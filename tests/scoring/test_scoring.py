import copy
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import VERDICTS, Polarity
from norlex_core.scoring.explanation import score_texts
from norlex_core.scoring.index import Index
from norlex_core.scoring.scores import UNIT, Rule, Scores
from norlex_core.text import WordClass, analyse
from tests.making import lexicon


def scored(text, weights, rule=Rule.WEIGHTED):
    (result,) = score_texts([text], lexicon(weights), rule)
    return result


@pytest.mark.parametrize(
    ("weights", "text", "hits"),
    [
        ({"Dårlig": -1}, "DÅRLIGE", [("Dårlig", -1)]),
        ({"dårlige": -1}, "Filmen er dårlig", [("dårlige", -1)]),
        ({'"dårlige"': -1}, "en dårlig film med dårlige vitser", [('"dårlige"', -1)]),
        ({"lei": -1, "lei av": -3}, "Jeg er lei av det", [("lei av", -3)]),
        ({"lei": -1, "lei av": -3}, "Jeg er lei. Av og til", [("lei", -1)]),
        ({"a b": 1, "b c d": -1}, "a b c d", [("b c d", -1)]),
        ({"skuff*": -1, "skuffende": -2}, "skuffende", [("skuffende", -2)]),
        (
            {"skuff*": -1, "skuffel*": -3},
            "skuffelse og skuffet",
            [("skuffel*", -3), ("skuff*", -1)],
        ),
        ({"*god": 2}, "kjempegod", [("*god", 2)]),
        ({"feel-good": 1}, "ren feel-good!", [("feel-good", 1)]),
        ({":-)": 1, "👎": -1}, "ja :-) nei👎", [(":-)", 1), ("👎", -1)]),
        ({"god": 1}, "ikke god", [("god", -1)]),
        ({"god": 1}, "Han er ikkje særleg god", [("god", -1)]),
        ({"kjedelig": -2}, "aldri kjedelig", [("kjedelig", 2)]),
        ({"god": 1, "ikke god": -2}, "ikke god", [("ikke god", -2)]),
        ({"lei av": -3}, "aldri lei av den", [("lei av", 3)]),
        ({"god": 1}, "Jeg kom ikke. Filmen var god.", [("god", 1)]),
        ({"god": 1}, "ikke lang, men god", [("god", 1)]),
        ({"god": 1}, "ikke lang men god", [("god", 1)]),
        ({"god": 1, "flott": 2}, "ikke bare god, men flott", [("god", 1), ("flott", 2)]),
    ],
)
def test_matching(weights, text, hits):
    for order in (weights, dict(reversed(weights.items()))):
        result = scored(text, order)
        assert [(hit.entry.spelling, hit.value) for hit in result.hits] == hits
        assert result.score == sum(value for _, value in hits)


def test_the_count_rule_has_no_weights_and_no_negation():
    assert (
        scored("ikke god, men svak og flott", {"god": 3, "svak": -9, "flott": 2}, "count").score
        == 1
    )


@pytest.mark.parametrize("text", ["", "  ", "Ingen treff her."])
def test_no_hits_is_neutral_for_lack_of_evidence(text):
    expected = {"label": "neutral", "score": 0, "hits": [], "reason": "lack of evidence"}
    assert scored(text, {"god": 1}).as_json() == expected


def test_weights_that_cancel_give_an_exact_tie():
    result = scored("fin flott svak", {"fin": 0.1, "flott": 0.2, "svak": -0.3})
    assert (result.label, result.reason) == ("neutral", "the hits cancel out")


def test_inflections_on_opposite_sides_cancel_on_a_third():
    assert scored("Den er dårlig", {"dårlige": -1, "dårligere": 1}).score == 0


def test_a_word_class_restricts_an_entry():
    adjective = Decision("dyr", Polarity.NEGATIVE, word_class=WordClass.ADJECTIVE)
    texts = ["Telefonen er altfor dyr.", "Hesten er et dyr."]
    assert [text.score for text in score_texts(texts, lexicon({}).decide(adjective))] == [-1, 0]


def test_a_pruned_word_is_kept_from_a_wildcard():
    pruned = lexicon({"skuff*": -1}).decide(Decision("skuffen", Polarity.NEUTRAL))
    assert [text.score for text in score_texts(["skuffen", "skuffende"], pruned)] == [0, -1]


def test_pieces_make_up_the_text():
    text = "Så  GOD,\nmen lei av alt 👎"
    pieces = scored(text, {"god": 1, "lei av": -1, "👎": -1}).pieces()
    assert "".join(piece.text for piece in pieces) == text
    assert [piece.text for piece in pieces if piece.hit] == ["GOD", "lei av", "👎"]


# Made-up words are their own lemmas, so a loop over strings can be the reference.
WORDS = ["xq", "xqz", "zq", "qq"]
texts = st.lists(st.sampled_from([*WORDS, "ikke", "litt", ","]), max_size=12).map(" ".join)
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)
decisions = st.builds(
    Decision,
    phrases | st.just("xq*"),
    st.sampled_from(VERDICTS),
    st.sampled_from([0.1, 1, 2.5]),
    st.none(),
    new_class=st.none(),
)


def by_hand(text, weights, rule):
    words, taken, total = text.split(), set(), 0
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            span, term = range(start, start + length), " ".join(words[start : start + length])
            if length == 1 and term not in weights and term.startswith("xq"):
                term = "xq*"
            if term in weights and taken.isdisjoint(span):
                taken.update(span)
                weight = weights[term]
                total += np.sign(weight) if rule == Rule.COUNT else factor(words, start) * weight
    return total


def factor(words, place):
    scale = 0.5 if words[place - 1 : place] == ["litt"] else 1
    for before in range(place - 1, max(place - 10, -1), -1):
        if words[before] in ("ikke", ","):
            is_negator = words[before] == "ikke" and words[before - 1 : before] != ["ikke"]
            return -scale if is_negator else scale
    return scale


@given(
    st.lists(texts, min_size=1, max_size=5), st.lists(decisions, max_size=8), st.sampled_from(Rule)
)
def test_every_way_to_a_score_agrees_with_a_loop(documents, edits, rule):
    index = Index.of(analyse(documents), "no")
    versions = [lexicon({}).decide(*edits[:count]) for count in range(len(edits) + 1)]
    scores = Scores.of(index, versions[0], rule)
    for version in versions + versions[::-1]:  # Forwards, then undoing.
        scores = scores.after(version)
        weights = {entry.spelling: entry.weight for entry in version}
        expected = pytest.approx([by_hand(text, weights, rule) for text in documents])
        assert scores.values == expected
        assert Scores.of(index, version, rule).values == expected
        assert [sum(hit.value for hit in scores.hits(n)) for n in range(len(index))] == expected
        units = np.array([rule.units(weight) for weight in weights.values()], np.int64)
        assert scores.hit_counts.signed @ units / UNIT == expected


@given(st.lists(st.text("ab c.", max_size=12), min_size=1, max_size=6))
def test_a_large_corpus_is_counted_as_a_small_one(monkeypatch, texts):
    monkeypatch.setattr("norlex_core.scoring.counting._MOST_AT_ONCE", 0)
    monkeypatch.setattr("norlex_core.scoring.counting._TOKENS_PER_RUN", 3)
    tokens = analyse(texts)
    size, index = len(tokens.readings), Index.of(tokens, "no")
    expected = [
        np.bincount(ids, minlength=size) for ids in np.split(tokens.ids, tokens.bounds[1:-1])
    ]
    assert np.array_equal(index.counts.toarray(), expected)
    assert np.array_equal(index.totals, np.sum(expected, axis=0))


def test_results_go_into_tables_and_to_other_processes():
    texts = ["God, men svak.", "Nei.", "Ikke god."]
    first, none, last = score_texts(texts, lexicon({"god": 1, "svak": -2}))
    assert [hit.value for hit in pickle.loads(pickle.dumps(last)).hits] == [-1]
    assert (none.hits, copy.copy(first.hits)) == ([], first.hits[:1] + first.hits[1:])
    assert pd.DataFrame([first, none, last])["hits"].map(len).tolist() == [2, 0, 1]
    assert "Hit(" in repr(first)
