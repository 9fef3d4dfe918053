import json

import numpy as np
import pytest

from norlex_core.corpus import Corpus, Document
from norlex_core.embed.intrinsic import opposite_share, synonym_test
from norlex_core.embed.specialisation import learn_shift, specialise
from norlex_core.errors import NorLexError
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.formats.relations import read_synonyms
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from tests.making import lexicon

SEEDS = lexicon({"god": 1, "dårlig": -1, "film": 0})


def test_the_result_keeps_the_parents_shape_and_records_its_data(reviews, vectors):
    tuned = specialise(vectors, "t", SEEDS, [reviews])
    assert (tuned.words, tuned.unit.shape) == (vectors.words, vectors.unit.shape)
    np.testing.assert_allclose(np.linalg.norm(tuned.unit, axis=1), 1, atol=1e-5)
    assert json.loads(json.dumps(tuned.origin)) == tuned.origin
    assert reviews.were_learned_from(np.arange(120), tuned).all()


def test_text_gives_unlisted_words_their_side(reviews, vectors):
    shift = dict(zip(vectors.words, learn_shift(vectors, SEEDS, [reviews]).amounts, strict=True))
    positive, negative = (
        ["god", "flott", "vakker", "morsom"],
        ["dårlig", "svak", "kjedelig", "stygg"],
    )
    assert np.mean([shift[w] for w in positive[1:]]) > 0 > np.mean([shift[w] for w in negative[1:]])
    assert shift["god"] > shift["film"] == 0 > shift["dårlig"]


def test_only_the_training_split_counts(reviews, vectors):
    train = [reviews[row] for row in reviews.rows_in("train")]
    other = Corpus.of("c", [*train, Document("En svak og god bok. " * 50, label=-1, split="dev")])
    shifts = [learn_shift(vectors, SEEDS, [corpus]).amounts for corpus in (reviews, other)]
    np.testing.assert_allclose(*shifts, atol=1e-6)


def test_a_prefix_parts_words_with_the_same_vector():
    matrix = np.eye(5, dtype=np.float32)[[0, 1, 2, 2]]
    amounts = learn_shift(
        Vectors.of("v", ["god", "dårlig", "klok", "uklok"], matrix), SEEDS
    ).amounts
    assert amounts[2] > amounts[3]


def test_both_sides_and_labels_are_needed(vectors):
    with pytest.raises(NorLexError, match="1 positive and 0 negative"):
        specialise(vectors, "t", lexicon({"god": 1, "xyzzy": -1}))
    with pytest.raises(NorLexError, match="no ratings or labels"):
        specialise(vectors, "t", SEEDS, [Corpus.of("c", [Document("god film")])])


def test_the_seeds_alone_part_antonyms_and_keep_synonyms(shared_data):
    parent, seeds = builtin.vectors("norec"), builtin.lexicon("seeds")
    both = parent, specialise(parent, "t", seeds)
    gold = lexicon_of(read_lexicon(shared_data / "norsentlex.tar.gz"))
    before, after = (opposite_share(v, gold, builtin.counts(), seeds, half=0).share for v in both)
    assert after < 0.8 * before
    synonyms = read_synonyms(shared_data / "norwegian-synonyms.tar.gz")
    before, after = (synonym_test(v, synonyms).precision for v in both)
    assert after > 0.9 * before
