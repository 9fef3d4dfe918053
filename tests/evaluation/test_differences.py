from norlex_core import Decision, Polarity
from norlex_core.evaluation import differing_entries
from norlex_core.text import WordClass
from tests.making import lexicon


def aspects(before, after):
    return {one.spelling: one.aspects for one in differing_entries(before, after)}


def test_all_that_a_curator_can_set_is_a_difference():
    before = lexicon({"a": 1, "b": 1, "c": 1, "d": 1, "e": 0, "same": 2})
    after = before.decide(
        Decision("a", None, note="why"),
        Decision("b", Polarity.NEGATIVE, 2, gloss="bee"),
        Decision("c", None, new_class=WordClass.NOUN),
        Decision("e", Polarity.UNSURE),
        Decision("f", Polarity.NEUTRAL),
        Decision("same", Polarity.POSITIVE),
    )
    changed = {"a": ("note",), "b": ("side", "weight", "gloss"), "c": ("class",), "e": ("side",)}
    assert aspects(before, after) == changed | {"f": ("added",)}
    assert aspects(after, before) == changed | {"f": ("removed",)}
    assert aspects(after, after) == {}


def test_a_homograph_is_added_beside_the_word_that_stays():
    before = lexicon({}).decide(Decision("dyr", Polarity.NEGATIVE, None, WordClass.ADJECTIVE))
    after = before.decide(Decision("dyr", Polarity.NEUTRAL, None, WordClass.NOUN))
    (difference,) = differing_entries(before, after)
    assert (difference.before, difference.after.word_class) == (None, WordClass.NOUN)
