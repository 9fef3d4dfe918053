import pytest

from norlex_core import score_texts
from norlex_core.curate.effects import pruning_effects
from norlex_core.curate.fixes import culprits, missing_words
from norlex_core.curate.relatives import compounds_of, forms_of
from norlex_core.curate.suggestions import suggest
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.workspace import advice, builtin
from tests.benchmarks.yielding import gold_words, simulate
from tests.making import lexicon, weights_of


def offered(start, limit=30):
    found = suggest(start, builtin.vectors("norec"), builtin.counts(), limit)
    return {one.term: one for one in found}


def test_suggestions_are_new_words_with_reasons(seeds):
    found = offered(seeds)
    assert len(found) == 30
    assert not found.keys() & weights_of(seeds).keys()
    assert all(one.reasons and one.polarity in SIDES for one in found.values())


def test_acceptances_and_rejections_both_steer(seeds):
    food = ["smakfull", "velsmakende", "saftig", "delikat", "smaksrik"]

    def confidence(verdict):
        edited = seeds.decide(*(Decision(word, verdict) for word in food if verdict))
        return offered(edited, 20_000).get("mør")

    accepted, untouched, rejected = map(confidence, (Polarity.POSITIVE, None, Polarity.NEUTRAL))
    assert accepted.confidence > untouched.confidence > (rejected.confidence if rejected else 0)


def test_suggestions_beat_plain_expansion_by_far(workspace, seeds, shared_data):
    right = simulate(
        workspace, seeds, gold_words(workspace, shared_data), "norec-plus", total=200, batch=20
    )
    assert sum(right.values()) > 130


def test_suggestions_need_a_word_to_start_from():
    with pytest.raises(NorLexError, match="have none of them"):
        offered(lexicon({"xqzw": 1}))


def test_suspects_are_the_theses_offenders_and_not_the_sound_words(workspace):
    listed = {"ikke": -1, "så": -1, "også": 1, "film": -1, "morsom": -1, "hansen": 1}
    found = advice.suspects(workspace, lexicon(listed | {"god": 1, "kjedelig": -1, "flott": 1}))
    assert {suspect.entry.spelling: (suspect.kind, suspect.action) for suspect in found} == {
        **dict.fromkeys(["ikke", "så", "også"], ("function word", "neutral")),
        "film": ("topic word", "neutral"),
        "morsom": ("wrong side", "positive"),
        "hansen": ("name", "neutral"),
    }


def test_a_decided_word_is_no_suspect(workspace):
    assert not advice.suspects(workspace, lexicon({}).decide(Decision("ikke", Polarity.NEGATIVE)))


def test_the_gains_for_accuracy_add_up_and_leave_nothing_to_gain(workspace, sample):
    plain = workspace.expand(plain=True)
    found = advice.harmful(workspace, plain, sample, limit=1000)
    pruned = plain.decide(*(suspect.decision for suspect in found))
    before, after = (evaluate(one, sample, "train") for one in (plain, pruned))
    gained = after.balanced_accuracy - before.balanced_accuracy
    assert gained == pytest.approx(sum(suspect.strength for suspect in found))
    assert max(effect.gain for effect in pruning_effects(after).values()) <= 0 < gained


def test_proposed_fixes_do_what_they_say(sample):
    seeds = lexicon({"god": 1, "fin": 1, "dårlig": -1, "ikke": -1, "og": 1})
    train = evaluate(seeds, sample, "train", rule="count")
    pruning = culprits(train, "negative", "positive", 5)
    adding = missing_words(train, builtin.counts(), "negative", "undecided", 5)
    for fixes, predicted in (pruning, "positive"), (adding, "undecided"):
        assert fixes
        for entry, mends, gain in fixes:
            verdict = Polarity.NEUTRAL if fixes is pruning else entry.polarity
            after = train.after(seeds.decide(Decision(entry.spelling, verdict)))
            better = {*after.cell("negative", "negative")}
            if predicted == "positive":
                better |= {*after.cell("negative", "undecided")}
            mended = better & {*train.cell("negative", predicted)}
            assert mends == len(mended)
            assert gain == pytest.approx(after.balanced_accuracy - train.balanced_accuracy)


def test_relatives(sample):
    assert {"god", "godt", "gode"} <= {form.word for form in forms_of(sample, "Gode")}
    assert "kjempegod" in dict(compounds_of(builtin.counts(), "god"))
    assert "uheldig" not in dict(compounds_of(builtin.counts(), "heldig"))


def test_neutral_words_carry_over_unless_decided_there():
    source = lexicon({}).decide(*(Decision(word, Polarity.NEUTRAL) for word in "ab"))
    target = lexicon({"a": 1}).decide(Decision("b", Polarity.POSITIVE))
    assert weights_of(target.decide(*advice.neutrals_to_carry(source, target))) == {"a": 0, "b": 1}


def test_an_overridden_form_follows_its_lemma():
    edited = lexicon({"dårlig": -2, "god": 1}).decide(
        Decision('"dårli"', Polarity.NEUTRAL, lemma="dårlig"),
        Decision('"godt"', Polarity.NEUTRAL, lemma="gods"),
    )
    assert [text.score for text in score_texts(["dårli", "godt", "gode"], edited)] == [-2, 0, 1]
    flipped = edited.decide(Decision("dårlig", Polarity.POSITIVE))
    assert next(score_texts(["dårli"], flipped)).score == 2
