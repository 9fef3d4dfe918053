import json
from contextlib import suppress

import pytest

from norlex_core import Decision, NorLexError, Polarity, Workspace
from norlex_core.curate.agreement import agreements, awaits_opinion, disagreements
from norlex_core.lexicon.term import Term
from norlex_core.text import WordClass
from norlex_core.workspace import bundles, versions
from tests.making import lexicon, weights_of


def test_a_version_stays_as_it_was_and_can_be_restored(workspace):
    workspace.save(workspace.expand(k=1, iterations=1), "grown")
    kept = weights_of(workspace.decide("grown", {"god": "neutral"}))
    assert versions.save_version(workspace, "grown", "first") == "grown@first"
    workspace.decide("seeds", {"mesterlig": "positive", "platt": "negative"})
    later = weights_of(workspace.decide("grown", {"flott": "neutral"}))

    assert weights_of(Workspace().lexicon("grown@first")) == kept != later
    versions.restore_version(workspace, "grown", "first")
    assert weights_of(Workspace().lexicon("grown")) == kept
    assert weights_of(workspace.undo("grown")) == later
    with pytest.raises(NorLexError, match="grown@first"):
        workspace.lexicon("grown@second")


def test_the_curve_runs_from_no_decisions_to_all(workspace):
    first = workspace.evaluate("seeds", "sample").balanced_accuracy
    workspace.decide("seeds", {"god": "negative", "svak": "positive"})
    now = workspace.evaluate("seeds", "sample")
    curve = list(versions.over_decisions(now))
    assert [curve[0], curve[-1]] == [(0, first), (2, now.balanced_accuracy)]


def test_an_unseen_verdict_is_kept_but_overwrites_nothing_until_settled(workspace):
    workspace.save(lexicon({}), "own")
    other = Workspace(who="other")
    workspace.answer("own", Decision("sterk", Polarity.POSITIVE))
    other.answer("own", Decision("sterk", Polarity.NEGATIVE))
    assert weights_of(other.lexicon("own")) == {"sterk": 1}
    assert list(disagreements(other.lexicon("own")).values()) == [
        {"tester": "positive", "other": "negative"}
    ]
    other.answer("own", Decision("sterk", Polarity.NEUTRAL, settles=True))
    settled = workspace.lexicon("own")
    assert (weights_of(settled), disagreements(settled)) == ({"sterk": 0}, {})
    assert [pair.share for pair in agreements(settled)] == [0]


def test_undoing_a_disputed_verdict_leaves_the_other_curators(workspace):
    workspace.save(lexicon({}), "own")
    workspace.answer("own", Decision("sterk", Polarity.POSITIVE))
    Workspace(who="other").answer("own", Decision("sterk", Polarity.NEGATIVE))
    assert weights_of(workspace.undo("own")) == {"sterk": -1}


def test_bundles_go_back_and_forth_and_merge_once(workspace, tmp_path, write):
    workspace.save(workspace.expand(k=2), "grown")
    sent = workspace.decide("grown", {"god": "neutral", "xa": "positive"})
    colleague = Workspace(tmp_path / "theirs", who="other")
    file = write("grown.norlex", bundles.export_bundle(workspace, "grown"))
    assert bundles.import_bundle(colleague, file, "grown").entries == sent.entries

    colleague.decide("grown", {"xa": "negative", "xb": "negative"})
    returned = bundles.read_bundle(write("back.norlex", bundles.export_bundle(colleague, "grown")))
    assert [bundles.merge_bundle(workspace, "grown", returned) for _ in range(2)] == [2, 0]
    merged = workspace.lexicon("grown")
    assert weights_of(merged) == weights_of(sent) | {"xb": -1}
    assert [term.text for term in disagreements(merged)] == ["xa"]
    assert workspace.undo("grown").entries == sent.entries


@pytest.mark.parametrize(
    "damage",
    [{"format": "other"}, {"version": 99}, {"sources": [{}]}, {"decisions": [["god", "fine"]]}],
)
def test_a_damaged_bundle_is_refused(workspace, write, damage):
    bundle = json.loads(bundles.export_bundle(workspace, "seeds")) | damage
    with pytest.raises(NorLexError, match=r"b\.norlex"):
        bundles.read_bundle(write("b.norlex", json.dumps(bundle)))


def test_an_answer_that_is_sent_twice_is_stored_once(workspace):
    answer = Decision("platt", Polarity.NEGATIVE, at="2026-01-01T00:00:00.000000+00:00")
    assert [workspace.answer("seeds", answer) for _ in range(2)] == [True, True]
    assert len(workspace.lexicon("seeds").decisions) == 1


def test_being_unsure_settles_nothing(workspace):
    workspace.answer("seeds", Decision("sterk", Polarity.POSITIVE))
    assert not Workspace(who="other").answer("seeds", Decision("sterk", Polarity.NEGATIVE))
    workspace.answer("seeds", Decision("sterk", Polarity.UNSURE, settles=True))
    assert len(disagreements(workspace.lexicon("seeds"))) == 1


def test_details_are_no_verdict_and_a_dispute_follows_its_entry_to_another_class(workspace):
    other = Workspace(who="other")
    workspace.decide("seeds", {"sterk": "positive", "rar": "negative"})
    other.decide("seeds", {"sterk": "negative", "rar": "negative"})
    before = list(agreements(other.lexicon("seeds")))
    details = Decision("sterk", None, 2, gloss="strong", note="?", new_class=WordClass.ADJECTIVE)
    edited = workspace.decide("seeds", [details])
    assert list(agreements(edited)) == before
    assert [edited.entries[term].weight for term in disagreements(edited)] == [-2]


def test_only_verdicts_given_unseen_count_as_blind(workspace, tmp_path):
    other, apart = Workspace(who="other"), Workspace(tmp_path / "apart", "apart")
    first = workspace.decide("seeds", {"sterk": "positive", "rar": "negative"})
    assert [awaits_opinion(first, Term("rar"), who) for who in ("tester", "other")] == [False, True]
    other.answer("seeds", Decision("sterk", Polarity.NEGATIVE))
    other.decide("seeds", {"rar": "negative", "sterk": "positive"})  # With both in sight.
    bundles.merge_bundle(workspace, "seeds", apart.decide("seeds", {"rar": "negative"}))
    merged = workspace.lexicon("seeds")
    blind = {(pair.first, pair.words, pair.share) for pair in agreements(merged, only_blind=True)}
    assert blind == {("other", 1, 0), ("apart", 1, 1)}
    assert {pair.share for pair in agreements(merged)} == {1}


@pytest.mark.parametrize(("polarity", "version"), [(Polarity.POSITIVE, 1), (None, 2)])
def test_a_bundle_has_the_oldest_version_that_holds_it(workspace, polarity, version):
    sent = workspace.decide("seeds", [Decision("god", polarity, note="common")])
    text = bundles.export_bundle(workspace, "seeds").decode()
    assert json.loads(text)["version"] == version
    assert bundles.parse_bundle(text, "b.norlex").decisions == sent.decisions


def test_an_edit_of_the_seeds_is_the_last_edit_of_their_expansion(workspace):
    workspace.decide("seeds", {"mesterlig": "positive"})
    saved = weights_of(workspace.save(workspace.expand(k=1, iterations=1), "grown"))
    assert versions.before_last_edit(workspace, "grown") is None
    workspace.decide("seeds", {"platt": "negative"})
    grown = weights_of(workspace.lexicon("grown"))
    assert weights_of(versions.before_last_edit(workspace, "grown")) == saved != grown
    workspace.decide("grown", {"god": "neutral"})
    assert weights_of(versions.before_last_edit(workspace, "grown")) == grown


def test_what_a_failed_transaction_read_is_forgotten(workspace):
    workspace.decide("seeds", {"fin": "neutral"})
    with suppress(NorLexError), workspace.database.transaction():
        workspace.decide("seeds", {"rar": "neutral"})
        raise NorLexError("The disk is full.")
    decided = workspace.decide("seeds", {"tung": "neutral"}).decisions
    assert [decision.spelling for decision in decided] == ["fin", "tung"]
