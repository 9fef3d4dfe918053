from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import chi2

from norlex_core.corpus import Corpus, Document
from norlex_core.curate.contexts import contexts_of
from norlex_core.curate.curves import by_category, curve_of, most_shaped, scale_of
from norlex_core.curate.effects import pruning_changes, pruning_effects
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.guards import may_carry_sentiment
from norlex_core.induce.so_pmi import Association, so_pmi
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.text import WordClass, analyse
from norlex_core.workspace import builtin
from tests.making import lexicon


def counted(*documents):
    return WordCounts.of(Corpus.of("c", list(documents)))


def test_a_curve_and_its_band_follow_the_formula():
    counts = counted(Document("god og og og.", rating=1), Document("god gode", rating=6))
    curve = curve_of(counts, "GODE", scale_of(counts))
    assert curve.counts.tolist() == [1, 2]
    assert curve.scores == pytest.approx([0.2, 0.8])  # 1/4 and 2/2, scaled by their sum.
    assert curve.low == pytest.approx(chi2.ppf(0.025, [2, 4]) / 2 / [4, 2] / 1.25)
    assert curve_of(counts, "ukjent", scale_of(counts)) is None


def test_pooling_joins_a_thin_rating_to_its_neighbour():
    sizes = {1: 1, 2: 20, 3: 40, 6: 40}
    counts = counted(*(Document("ord " * size, rating=rating) for rating, size in sizes.items()))
    pooled = scale_of(counts, pool=True)
    assert dict(zip(pooled.names, pooled.sizes, strict=True)) == {"1–2": 21, "3": 40, "6": 40}


def test_neither_a_stray_token_nor_one_repetitive_review_leads_the_gallery():
    counts = counted(
        *[Document("Den er flott.", rating=6)] * 20,
        Document("Den er rød. " * 50 + "Den er blå.", rating=6),
        Document("Den er flott.", rating=1),
        *[Document("Den er svak.", rating=1)] * 20,
    )
    assert most_shaped(counts, 1, WordClass.ADJECTIVE) == (["flott"], ["svak"])


def test_a_topic_word_is_flat_within_its_category():
    shares = {("screen", 1): 9, ("screen", 6): 1, ("products", 1): 1, ("products", 6): 9}
    texts = {"screen": "en film", "products": "en ovn"}
    counts = counted(
        *(
            Document(texts[c], rating=r, category=c)
            for (c, r), n in shares.items()
            for _ in range(n)
        )
    )
    scores = {row.category: row.score for row in by_category(counts, "film")}
    assert scores == pytest.approx({"all": 0.1, "products": np.nan, "screen": 0.5}, nan_ok=True)


def test_the_built_in_counts_draw_the_textbook_curves():
    counts = builtin.counts()
    praise, blame = (curve_of(counts, w, scale_of(counts, True)) for w in ("mesterlig", "kjedelig"))
    assert (praise.scores.argmax(), blame.scores.argmax()) == (len(praise.scores) - 1, 0)


@pytest.mark.parametrize("rule", ["count", "weighted"])
def test_effects_equal_pruning_each_word_for_real(seeds, norec_vectors, sample, rule):
    grown = lexicon_of(expand(seeds, norec_vectors, Growth(3, 2, plain=True)))
    before = evaluate(grown, sample, "train", rule=rule)
    effects = pruning_effects(before)
    assert any(effect.gain and effect.brought_in for effect in effects.values())
    for entry in grown:
        after = before.after(grown.decide(Decision(entry.spelling, Polarity.NEUTRAL)))
        gain = after.balanced_accuracy - before.balanced_accuracy
        assert effects[entry.term].gain == pytest.approx(gain, abs=1e-9), entry


def test_effects_follow_shifters_compounds_and_the_baseline():
    words = lexicon(
        {"god": 2, "gode": -1, "aldri": -1, "svak": -2, "lite god": -1, "fryktelig": -1}
    )
    words = replace(words, sources=(*words.sources, Source("b", "baseline", (), baseline=0.05)))
    parts = ["god", "gode", "aldri", "svak", "lite", "fryktelig", "kjempesvak", "."]
    texts = np.random.default_rng(0).choice(parts, (60, 12))
    documents = [Document(" ".join(text), label=n % 2 or -1) for n, text in enumerate(texts)]
    before = evaluate(words, Corpus.of("c", documents))
    for entry, change in zip(words, pruning_changes(before).toarray().T, strict=True):
        pruned = words.decide(Decision(entry.spelling, Polarity.NEUTRAL))
        fresh = evaluate(pruned, before.corpus).units.tolist()
        assert (before.units + change).tolist() == before.after(pruned).units.tolist() == fresh


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "kjedelige": "kjedelig",
        "Gode": "god",
        "vakre": "vakker",
        "filmen": "film",
        "planet": "planet",
    }.items(),
)
def test_a_typed_word_means_the_same_in_counts_and_vectors(norec_vectors, typed, meant):
    counts = builtin.counts()
    assert counts.rows_of(typed) == [counts.rows[meant]]
    assert norec_vectors.lacking([typed, "xqzq"]) == ["xqzq"]
    assert norec_vectors.find(typed) == norec_vectors.rows[meant]


def test_lists_show_no_lemma_that_nobody_writes():
    tokens = analyse(["Den er god og super."] * 5 + ["Den er dårlig."])
    lemmas = ["supe" if lemma == "super" else lemma for lemma in tokens.readings.lemmas]
    tokens = replace(tokens, readings=replace(tokens.readings, lemmas=lemmas))
    corpus = Corpus.of_tokens(Corpus.of("c", [Document("")] * 6), tokens, "no")
    found = so_pmi(lexicon({"god": 1, "dårlig": -1}), corpus, Association())
    assert [entry.spelling for entry in found.entries] == ["god", "dårlig", "super"]
    for counts in WordCounts.of(corpus), builtin.counts():
        assert not may_carry_sentiment("supe", "no", counts)


def test_contexts_are_sentences_from_the_training_split():
    train, dev = Document("Hei. To Gode ting! Slutt.", split="train"), Document("God.", split="dev")
    corpus = Corpus.of("c", [train, dev._replace(label=1)])
    assert [context[:3] for context in contexts_of(corpus, "god")] == [("To ", "Gode", " ting!")]
    unlabelled = Corpus.of("c", [train, dev])  # It has nothing to hold back.
    for avoiding, expected in ((), ["Gode", "God"]), ([0], ["God"]), ([0, 1], ["Gode", "God"]):
        assert [one.word for one in contexts_of(unlabelled, "god", avoiding=avoiding)] == expected
