from collections import Counter

import pytest

from norlex_core.corpus import Corpus, Document
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.potts import Thresholds, extract_by_potts
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.text import CONTENT_CLASSES, WordClass, analyse, stop_words
from tests.making import weights_of


def by_hand(corpus, class_of):
    """Each content word's count, and its Potts score by class."""
    counts, sizes = {}, Counter()
    for document in corpus:
        if document.split == "train" and (group := class_of(document)):
            tokens = analyse([document.text])
            for row in tokens.ids:
                word_class = tokens.readings.classes[row]
                sizes[group] += int(word_class != WordClass.PUNCTUATION)
                if word_class in CONTENT_CLASSES:
                    counts.setdefault(tokens.readings.lemmas[row], Counter())[group] += 1
    for word, found in counts.items():
        rates = {group: found[group] / size for group, size in sizes.items()}
        yield word, found.total(), {g: rate / sum(rates.values()) for g, rate in rates.items()}


def extracted(corpus, **thresholds):
    return weights_of(extract_by_potts([WordCounts.of(corpus)], Thresholds(**thresholds)).entries)


def test_two_classes(sample):
    expected = {
        word: side
        for word, count, scores in by_hand(
            sample, lambda d: d.label or {1: -1, 2: -1, 6: 1}.get(d.rating)
        )
        for side in (1, -1)
        if count >= 3 and scores[side] >= 0.8
    }
    assert len(expected) > 50
    assert extracted(sample, min_score=0.8, min_count=3) == expected
    without = extracted(sample, min_score=0.8, min_count=3, keep_stop_words=False)
    assert without.keys() == expected.keys() - stop_words()


def test_six_ratings(sample):
    expected = {}
    for word, count, score in by_hand(sample, lambda document: document.rating):
        if count >= 3 and score[1] + score[2] + score[3] >= 0.8 and score[1] + score[2] >= 0.4:
            expected[word] = -1
        if count >= 3 and score[4] + score[5] + score[6] >= 0.8 and score[6] >= 0.2:
            expected[word] = 1
    assert set(expected.values()) == {1, -1}
    assert extracted(sample, six_ratings=True, min_count=3) == expected


def labelled(name, positive, negative):
    return Corpus.of(
        name, [Document(f"Den er {positive}.", label=1), Document(f"Den er {negative}.", label=-1)]
    )


def test_combining_is_a_union_with_conflicts():
    corpora = labelled("a", "god", "stor"), labelled("b", "stor", "svak")
    combined = lexicon_of(
        extract_by_potts(list(map(WordCounts.of, corpora)), Thresholds(min_count=1))
    )
    assert weights_of(combined) == {"god": 1, "stor": 0, "svak": -1}
    assert evaluate(combined, corpora[0]).n_learned_from == 2


def test_only_the_training_split_is_recorded_as_learned_from(sample):
    learned = lexicon_of(extract_by_potts([WordCounts.of(sample)], Thresholds()))
    train, dev = (evaluate(learned, sample, split) for split in ("train", "dev"))
    assert (train.n_learned_from, dev.n_learned_from) == (train.n, 0)


@pytest.mark.parametrize(
    ("thresholds", "cause"),
    [
        ({}, "no negative documents"),
        ({"six_ratings": True}, "no rating 1"),
        ({"min_score": 0.5}, "0.5"),
    ],
)
def test_what_cannot_be_counted_is_named(thresholds, cause):
    with pytest.raises(NorLexError, match=cause):
        extracted(Corpus.of("c", [Document("god", rating=6)]), **thresholds)
