"""What the tour says, against figures that are worked out apart from it."""

import re
from functools import cache

import numpy as np
import pytest
from scipy.stats import binomtest, permutation_test
from streamlit.testing.v1 import AppTest

from norlex_core.corpus import Corpus, Document
from norlex_core.evaluation import evaluate, p_value
from norlex_core.formats.corpora import read_corpus
from norlex_core.paths import ASSETS
from norlex_core.scoring import Rule, score_texts
from norlex_core.workspace import Workspace, builtin
from pages.components.shell import session, view
from pages.components.tour import claims, domains, steps
from tests.making import lexicon

CHANGE = re.compile(
    r"The score (?:stays at|(rises|falls) from ([\d.]+%) to) \*\*([\d.]+%)\*\*"
    r"(?:, which is (more than|within the) noise)?"
)
# Each step's claims about a change of score, in their order.
COMPARED = {
    "Seeds": [],
    "Expansion": [("seeds", "grown"), ("grown", "grown by 2")],
    "Antonyms creep in": [],
    "Fine-tuning": [("grown", "tuned")],
    "Pruning": [("tuned", "pruned")],
    "Domains": [("norlex-no", "norlex-reviews")],
    "The result": [("seeds", "pruned"), ("pruned", "norlex-reviews")],
}

norec = cache(read_corpus)


@pytest.fixture(scope="module")
def lexicons(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("home"))
    made = {name: workspace.lexicon(name) for name in ("seeds", "norlex-no", "norlex-reviews")}
    for name, vectors, k in (
        ("grown", "norec", 6),
        ("grown by 2", "norec", 2),
        ("tuned", "norec-cnn", 6),
    ):
        made[name] = workspace.expand(vectors=vectors, plain=True, k=k)
    workspace.save(made["tuned"], "pruned")
    return made | {"pruned": workspace.decide("pruned", {"god": "neutral"})}


@pytest.fixture
def read_step(monkeypatch):
    """The text of a step, for a student who has pruned *god*. No word list is drawn."""
    monkeypatch.setattr(view, "show", lambda *_, **__: None)
    for part in "suspect_lists", "next_step":
        monkeypatch.setattr(steps, part, lambda *_: None)

    def read(title, corpus, rule):
        monkeypatch.setattr(session, "corpus", lambda: corpus)
        app = AppTest.from_file(ASSETS.parent / "pages" / "tour.py", default_timeout=300)
        app.query_params["scratch"] = '[["god","neutral"]]'
        for key, value in {
            "is_routed": True,
            "rule": rule,
            "current": {"lexicon": "seeds"},
        }.items():
            app.session_state[key] = value
        app.session_state["stop"] = title
        assert not app.run().exception
        return "\n".join(part.value for part in app.markdown)

    return read


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("name", ["sample", "norec"])
def test_each_claim_about_a_score_follows_from_it(request, read_step, lexicons, name, rule):
    if name == "sample":
        corpus = builtin.corpus(name)
    else:
        corpus = norec(request.getfixturevalue("shared_data") / "norec-polarity.jsonl.gz")
    scores = {title: evaluate(one, corpus, rule=rule) for title, one in lexicons.items()}
    texts = {title: read_step(title, corpus, rule) for title in steps.STEPS}
    for title, text in texts.items():
        assert "Try it." in text
        for said, pair in zip(CHANGE.findall(text), COMPARED[title], strict=True):
            before, after = (scores[one] for one in pair)
            start, end = (f"{one.balanced_accuracy:.1%}" for one in (before, after))
            way = "rises" if after.balanced_accuracy > before.balanced_accuracy else "falls"
            noise = "more than" if p_value(before, after) < 0.05 else "within the"
            assert said == (("", "", end, "") if start == end else (way, start, end, noise))

    seeds, grown = scores["seeds"], scores["grown"]
    assert f"hit in {seeds.coverage:.0%} of" in texts["Seeds"]
    assert f"**{seeds.balanced_accuracy:.1%}**. With {seeds.n:,} documents" in texts["Seeds"]
    assert ("beats a coin" in texts["Seeds"]) == (seeds.interval[0] > 0.5)
    assert ("negation" in texts["Seeds"]) == (rule == Rule.WEIGHTED)
    assert (
        f"{len(lexicons['grown']):,} entries**, with a hit in {grown.coverage:.0%}"
        in texts["Expansion"]
    )
    assert f"**{len(lexicons['pruned']):,} entries**" in texts["The result"]
    sentences, _, sides = zip(*domains.EVERYDAY, strict=True)
    general, reviews = (
        sum(
            scored.label == side
            for scored, side in zip(score_texts(sentences, lexicons[one], rule), sides, strict=True)
        )
        for one in ("norlex-no", "norlex-reviews")
    )
    assert f"gets **{general}** right and norlex-reviews **{reviews}**" in texts["Domains"]
    assert general > reviews


def test_each_claim_about_words_follows_from_them(read_step, lexicons, sample):
    antonyms, tuning = (
        read_step(title, sample, Rule.WEIGHTED) for title in ("Antonyms creep in", "Fine-tuning")
    )
    signs = {entry.spelling: np.sign(entry.weight) for entry in lexicons["norlex-no"]}
    strays, conflicts = (
        [count(lexicons[name]) for name in ("grown", "tuned")]
        for count in (
            lambda one: sum(
                e.weight * signs.get(e.spelling, 0) < 0 for e in one.proposals() if e.path
            ),
            lambda one: len(one.on("conflict")),
        )
    )
    assert f"**{strays[0]} words**" in antonyms
    proposed = [one for one in lexicons["grown"].proposals() if len(one.path) == 2]
    followers = {e.spelling for e in proposed if e.weight * signs.get(e.path[1], 0) < 0}
    assert f"brought in {len(followers)} words" in antonyms
    assert f"{conflicts[0]} words were reached from both sides" in antonyms
    assert f"{strays[1]} strays and {conflicts[1]} conflicts" in tuning
    assert f"it had {strays[0]} and {conflicts[0]}." in tuning

    def sign(word):
        listed = lexicons["seeds"].listed_as(word) or lexicons["norlex-no"].listed_as(word)
        return np.sign(listed[0].weight) if listed else 0

    before, after = (
        sum(
            sign(near) * seed.weight < 0
            for seed in lexicons["seeds"]
            if vectors.find(seed.spelling) is not None
            for near, _ in vectors.most_similar(seed.spelling)
        )
        for vectors in map(builtin.vectors, ("norec", "norec-cnn"))
    )
    assert f"opposites falls from {before} to **{after}**" in tuning
    for word in re.search(r"Try \*(\w+)\*, \*(\w+)\* or \*(\w+)\*", antonyms).groups():
        nearest = builtin.vectors("norec").most_similar(word)
        assert any(sign(near) == -sign(word) != 0 for near, _ in nearest), word


@pytest.mark.parametrize("seed", range(20))
def test_a_change_of_count_has_scipys_sign_test(seed):
    before, after = np.random.default_rng(seed).poisson([[2], [1 + seed / 10]], (2, 30)).tolist()
    said, changes = claims.change_of_count(before, after), np.subtract(after, before)
    if not changes.sum():
        assert said.startswith("stays at")
        return
    agreeing = np.count_nonzero(changes * changes.sum() > 0)
    p = min(1, 2 * binomtest(agreeing, np.count_nonzero(changes), alternative="greater").pvalue)
    assert said.startswith("rises" if changes.sum() > 0 else "falls")
    assert ("within the noise" in said) == (p >= 0.05)
    assert ("p < 0.001" if p < 0.001 else f"p = {p:.3f}") in said


@pytest.mark.parametrize(
    ("each", "coin", "noise"), [(2, "within the noise of", "within the"), (6, "beats", "more than")]
)
def test_few_documents_are_noise(each, coin, noise):
    texts = [Document(text, label=side, split="dev") for text, side in (("fin", 1), ("fæl", -1))]
    corpus = Corpus.of("few", texts * each)
    right, wrong = (evaluate(lexicon({"fin": side, "fæl": -side}), corpus) for side in (1, -1))
    p = permutation_test([right.credit - wrong.credit], np.mean, permutation_type="samples").pvalue
    assert (p < 0.05) == (noise == "more than")
    assert f"falls from 100.0% to **0.0%**, which is {noise}" in claims.change_of_score(
        right, wrong
    )
    assert f"{coin} a coin" in claims.against_a_coin(right)
    assert "beats" not in claims.against_a_coin(wrong)
