from dataclasses import replace

import numpy as np
import pytest

from norlex_core import Corpus, Decision, Document, Polarity, Vectors
from norlex_core.workspace.store.cache import Cache, digest


@pytest.fixture
def cache(workspace):
    return Cache(workspace.database, "results/own")


def test_a_result_comes_back_as_it_was_put(cache):
    assert cache.get("a") is None
    assert cache.newest_first() == []
    cache.put("a", {"ord": ["blå", 0.5]}, table=np.eye(2, dtype=np.float32))
    about, arrays = cache.get("a")
    assert about == {"ord": ["blå", 0.5]}
    np.testing.assert_array_equal(arrays["table"], np.eye(2, dtype=np.float32), strict=True)
    assert cache.newest_first() == ["a"]
    cache.remove("a")
    assert cache.get("a") is None


def test_a_damaged_result_is_absent_and_never_wrong(cache, workspace):
    cache.put("a", [1], table=np.arange(5))
    file = workspace.home / "results" / "own" / "a.result"
    whole = file.read_bytes()
    for place in range(len(whole)):
        flipped = whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]
        for damaged in whole[:place], flipped:
            file.write_bytes(damaged)
            if found := cache.get("a"):
                assert (found.about, found.arrays["table"].tolist()) == ([1], [0, 1, 2, 3, 4])


def test_a_digest_follows_content_and_not_names(seeds):
    documents = [Document("God film", rating=6), Document("Svak film", rating=1)]
    corpus = Corpus.of("a", documents)
    vectors = Vectors.of("a", ["god", "svak"], np.float32([[1, 0], [0, 2]]))
    for thing in corpus, vectors, seeds:
        assert digest([thing, 1]) == digest([replace(thing, name="b"), 1])
    assert digest(seeds.decide(Decision("god", Polarity.POSITIVE, note="!"))) == digest(seeds)
    different = [
        corpus,
        Corpus.of("a", [documents[0], Document("Sterk film", rating=1)]),
        Corpus.of("a", [documents[0], Document("Svak film", rating=2)]),
        corpus.with_splits(),
        vectors,
        replace(vectors, lengths=vectors.lengths * 2),
        seeds,
        seeds.decide(Decision("god", Polarity.NEGATIVE)),
        np.zeros((2, 3)),
        np.zeros((3, 2)),
        np.zeros((3, 0)),
        {"k": 1},
        {"k": 2},
    ]
    assert len({digest([thing]) for thing in different}) == len(different)
