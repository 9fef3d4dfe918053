from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core.curate import disagreements
from norlex_core.errors import NorLexError
from norlex_core.lexicon.amendments import MOST_CHANGES
from norlex_core.lexicon.decision import ANY_CLASS, Decision
from norlex_core.lexicon.entry import SIDES, VERDICTS, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.source import Link, Source
from norlex_core.text import WordClass
from tests.making import lexicon, weights_of

POSITIVE, NEGATIVE, NEUTRAL = Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL


def grown(links, iterations=3):
    seeds = Entry("p", POSITIVE), Entry("n", NEGATIVE)
    return lexicon_of(Source("e", "expansion", seeds, {}, tuple(links), iterations))


def chain(*pairs):
    return grown(Link(POSITIVE, parent, word, 0.5) for parent, word in pairs)


def test_both_sides_make_a_conflict_in_either_order():
    sources = lexicon({"sterk": 1}).sources + lexicon({"Sterk": -2}).sources
    for order in (sources, sources[::-1]):
        (entry,) = Lexicon("x", order)
        assert (entry.polarity, entry.weight) == (Polarity.CONFLICT, 0)


def test_a_decision_keeps_the_magnitude_or_takes_the_median():
    edited = lexicon({"a": 1, "b": -3, "c": 5}).decide(
        Decision("c", NEUTRAL), Decision("C", NEGATIVE), Decision("new", POSITIVE)
    )
    assert weights_of(edited) == {"a": 1, "b": -3, "c": -5, "new": 3}


def test_rejecting_withdraws_only_what_has_no_other_way_in():
    whole = chain("pa", "pb", "ac", "ad", "bd", "ce")
    assert set(weights_of(whole.decide(Decision("a", NEUTRAL)).on(POSITIVE))) == set("pbd")
    assert whole.decide(Decision("a", NEUTRAL)).listed_as("d")[0].path == ("p", "b")


def test_an_accepted_word_stays_with_what_it_brought_in():
    edited = chain("pa", "ac", "ce").decide(Decision("c", POSITIVE), Decision("a", NEGATIVE))
    assert weights_of(edited) == {"p": 1, "n": -1, "a": -1, "c": 1, "e": 1}


def test_a_verdict_on_an_inflection_goes_to_the_listed_word():
    listed = lexicon({"kjedelig": -1})
    assert listed.resolve([Decision("kjedelige", NEUTRAL)]) == [Decision("kjedelig", NEUTRAL)]
    both = [Decision("kjedelige", NEUTRAL), Decision("kjedelig", NEGATIVE)]
    assert sorted(listed.resolve(both)) == sorted(both)


@pytest.mark.parametrize(
    "decision",
    [
        Decision(" ", POSITIVE),
        Decision("x" * 201, POSITIVE),
        Decision("a", Polarity.CONFLICT),
        Decision("a", POSITIVE, float("nan")),
    ],
)
def test_a_bad_decision_is_refused(decision):
    with pytest.raises(NorLexError):
        lexicon({}).resolve([decision])


words = st.sampled_from("pnabcde")
links = st.lists(
    st.builds(Link, st.sampled_from(SIDES), words, words, st.floats(0, 1)), max_size=30
)


@given(links, st.sets(words), st.integers(1, 4))
def test_rejecting_is_like_never_following_the_word(all_links, rejected, iterations):
    edited = grown(all_links, iterations).decide(*(Decision(w, NEUTRAL) for w in rejected))
    reached = {POSITIVE: {"p"}, NEGATIVE: {"n"}}
    for _ in range(iterations):
        reached = {
            side: near | {w for s, up, w, _ in all_links if s == side and up in near - rejected}
            for side, near in reached.items()
        }
    expected = {
        word: (word in reached[POSITIVE]) - (word in reached[NEGATIVE])
        for word in reached[POSITIVE] | reached[NEGATIVE]
    }
    assert weights_of(edited) == expected | dict.fromkeys(rejected, 0)


@given(links, st.lists(st.tuples(words, st.sampled_from(VERDICTS)), max_size=3))
def test_dependents_foretell_a_rejection(all_links, decisions):
    before = grown(all_links).decide(*(Decision(*decision) for decision in decisions))
    for entry in before:
        foretold = {term.text: w for term, w in before.dependents.get(entry.term, {}).items()}
        expected = weights_of(before) | foretold | {entry.spelling: 0}
        after = weights_of(before.decide(Decision(entry.spelling, NEUTRAL)))
        assert {word: after.get(word, 0) for word in expected} == expected


def test_narrowing_a_word_to_one_class_withdraws_nothing():
    narrowed = Decision("a", POSITIVE, word_class=WordClass.ADJECTIVE)
    assert "c" in weights_of(chain("pa", "ac").decide(Decision("a", NEUTRAL), narrowed))


def test_an_override_finds_its_lemma_in_any_inflection():
    listed = lexicon({"dårlig": -2})
    aimed = listed.resolve([Decision('"dårli"', NEUTRAL, lemma="dårlige")])
    assert weights_of(listed.decide(*aimed))['"dårli"'] == -2


classes = st.sampled_from([None, WordClass.OTHER, WordClass.ADJECTIVE])
any_decision = st.builds(
    Decision,
    words,
    st.sampled_from([None, *VERDICTS]),
    st.sampled_from([None, 2.0]),
    classes,
    who=st.sampled_from("AB"),
    is_merged=st.booleans(),
    lemma=st.sampled_from(["", "", "", "p"]),
    new_class=st.sampled_from([None, None, None, ANY_CLASS, WordClass.ADJECTIVE]),
)


@settings(max_examples=50)
@given(links, st.lists(any_decision, max_size=8))
def test_deciding_step_by_step_is_like_deciding_at_once(all_links, decisions):
    stepped = grown(all_links)
    for decision in decisions:
        assert stepped.matcher.words.keys() == stepped.entries.keys()
        stepped = stepped.decide(decision)
    whole = Lexicon("e", stepped.sources, tuple(decisions))
    assert (stepped.entries, stepped.verdicts) == (whole.entries, whole.verdicts)
    assert disagreements(whole).keys() <= whole.entries.keys()


def test_a_long_run_of_decisions_leaves_each_earlier_lexicon_as_it_was():
    random = Random(0)
    spellings = [f"w{random.randrange(2 * MOST_CHANGES)}" for _ in range(3 * MOST_CHANGES)]
    steps = [lexicon({"w1": 1, "w2": -2})]
    for spelling in spellings:
        assert steps[-1].sizes  # It has its entries, so the next one starts from them.
        steps.append(steps[-1].decide(Decision(spelling, random.choice(VERDICTS))))
    for step in steps[::-97]:
        whole = Lexicon("x", step.sources, step.decisions)
        assert (list(step), step.decided, step.sizes) == (list(whole), whole.decided, whole.sizes)


def test_details_can_give_a_form_its_lemma_after_a_verdict():
    said = Decision('"dårli"', POSITIVE), Decision('"dårli"', None, lemma="dårlig")
    assert weights_of(lexicon({"dårlig": -2}).decide(*said))['"dårli"'] == -2
