import pytest

from norlex_core.embed.training import Training, bucket_count, train_vectors
from norlex_core.errors import NorLexError


@pytest.mark.parametrize("algorithm", ["word2vec", "fasttext"])
@pytest.mark.parametrize("skip_gram", [True, False])
def test_training_reads_only_the_training_split(reviews, algorithm, skip_gram):
    vectors = train_vectors(reviews, "v", Training(algorithm, skip_gram, dimensions=8, epochs=1))
    assert {"og", "god", "film"} <= set(vectors.words)
    assert not {"hest", "."} & set(vectors.words)
    assert vectors.unit.shape[1] == 8


def test_content_words_leave_function_words_out(reviews):
    words = train_vectors(reviews, "v", Training(dimensions=8, content_words=True)).words
    assert {"god", "film"} <= set(words)
    assert not {"og", "en"} & set(words)


def test_fasttexts_buckets_fit_in_memory():
    assert bucket_count(1_500_000, 100) == 2_000_000
    assert bucket_count(1_500_000, 600) * 600 * 4 < 2**30


@pytest.mark.parametrize(
    ("training", "message"),
    [
        (Training(algorithm="glove"), "algorithm.*must be one of"),
        (Training(dimensions=0), "dimensions"),
        (Training(min_count=1000), "Too few words"),
    ],
)
def test_what_cannot_be_trained_is_named(reviews, training, message):
    with pytest.raises(NorLexError, match=message):
        train_vectors(reviews, "v", training)
