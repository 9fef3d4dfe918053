import numpy as np
import pytest

from norlex_core.corpus import Corpus, Document
from norlex_core.vectors import Vectors

POSITIVE = ["god", "flott", "vakker", "morsom"]
NEGATIVE = ["dårlig", "svak", "kjedelig", "stygg"]
TOPICS = ["film", "bok", "plate", "historie", "musikk", "sang"]


@pytest.fixture(scope="session")
def reviews():
    """Each tells its side by two adjectives. Only dev has `hest`."""
    random = np.random.default_rng(0)
    documents = []
    for number in range(120):
        side = 1 if number % 2 else -1
        first, second = random.choice(POSITIVE if side > 0 else NEGATIVE, 2, replace=False)
        text = f"En {first} og {second} {random.choice(TOPICS)}. Terningkast: {4 + side}."
        documents.append(Document(text, f"r{number}", label=side, split="train"))
    return Corpus.of("reviews", [*documents, Document("En god hest. " * 9, label=1, split="dev")])


@pytest.fixture(scope="session")
def vectors():
    words = ["en", "og", *POSITIVE, *NEGATIVE, *TOPICS, "terningkast", "5", "3", "hest"]
    matrix = np.random.default_rng(0).standard_normal((len(words), 12), np.float32)
    return Vectors.of("parent", words, matrix)
