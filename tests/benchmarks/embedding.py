"""Training, fine-tuning, retrofitting and the intrinsic tests, each against the plain way."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
import torch
from gensim.models import Word2Vec
from torch.nn.functional import cross_entropy

from norlex_core.corpus import Corpus
from norlex_core.embed.cnn.fitting import Learner
from norlex_core.embed.finetuning import PRESETS, task_of
from norlex_core.embed.intrinsic import analogy_test, synonym_test
from norlex_core.embed.retrofitting import retrofit
from norlex_core.embed.training import Training, train_vectors, write_sentences
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.relations import read_analogies, read_synonyms
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from tests.embed import plain
from tests.making import in_gensim

Timings = Iterator[tuple[str, float, float]]
CPU = torch.device("cpu")
PLAIN_STEPS = 3
LARGE_VOCABULARY = 1_500_000


def run(data: Path) -> Timings:
    vectors, corpus = builtin.vectors("norec"), read_corpus(data / "norec-polarity.jsonl.gz")
    yield from cnn_epoch(corpus, vectors)
    yield from cnn_vocabulary(corpus, vectors)
    yield from retrofitting(data, vectors)
    yield from intrinsic_tests(data, vectors)
    yield from training(corpus)


def cnn_epoch(corpus: Corpus, vectors: Vectors) -> Timings:
    """Padded steps all cost the same, so a few of them give the baseline's epoch."""
    task, settings = task_of(corpus, vectors, PRESETS["best"])
    learner = Learner(task, settings, CPU)
    network = plain.PlainNetwork(learner.network, [task.tuned], settings.max_tokens)
    learner.network.dropout.random = None  # Both then draw their dropout from the seeded generator.
    optimiser = torch.optim.Adadelta(network.parameters(), rho=0.95)
    order = np.random.default_rng(0).permutation(np.flatnonzero(~task.is_validation))
    batches = np.split(order, range(settings.batch_size, len(order), settings.batch_size))

    def plain_step(texts: np.ndarray) -> torch.Tensor:
        optimiser.zero_grad()
        logits = network([task.texts[text] for text in texts])
        cross_entropy(logits, torch.tensor(task.is_positive[texts]).long()).backward()
        optimiser.step()
        return logits.detach()

    torch.manual_seed(0)
    theirs = [timed(plain_step, texts) for texts in batches[:PLAIN_STEPS]]
    torch.manual_seed(0)
    ours = [timed(learner.learn, texts, True) for texts in batches]
    for (_, expected), (_, logits) in zip(theirs, ours, strict=False):
        torch.testing.assert_close(logits, expected, atol=0.01, rtol=0.01)
    epoch = min(seconds for seconds, _ in theirs) * len(order) / settings.batch_size
    yield f"CNN epoch, {len(order):,} reviews", epoch, sum(seconds for seconds, _ in ours)


def cnn_vocabulary(corpus: Corpus, vectors: Vectors) -> Timings:
    """The baseline is NorLex itself with 68K words. The steps take turns."""
    small = Vectors(
        "small", vectors.words[:68_000], vectors.unit[:68_000], vectors.lengths[:68_000]
    )
    filler = [f"<{number}>" for number in range(LARGE_VOCABULARY - len(small))]
    unseen = sorted(set(corpus.index.tokens.readings.lemmas) - set(small.words))
    random = np.random.default_rng(0)
    matrix = random.standard_normal((LARGE_VOCABULARY, vectors.unit.shape[1]), np.float32) / 10
    large = Vectors.of("large", small.words + filler, matrix)
    large.unit[: len(small)], large.lengths[: len(small)] = small.unit, small.lengths
    words = (small.words + unseen + filler)[:LARGE_VOCABULARY]
    covering = Vectors("covering", words, large.unit, large.lengths)

    tasks = [task_of(corpus, model, PRESETS["best"]) for model in (small, large, covering)]
    learners, seconds = [], [[], [], []]
    for task, settings in tasks:
        torch.manual_seed(0)
        learners.append(Learner(task, settings, CPU))
    for step in range(30):
        texts = random.choice(len(task.texts), settings.batch_size, replace=False)
        for number in np.roll(range(3), step):
            torch.manual_seed(step)
            seconds[number].append(timed(learners[number].learn, texts, True)[0])
    assert torch.equal(learners[0].table, learners[1].table)
    baseline, same_words, more_words = map(median, seconds)
    yield "CNN step, 1.5M words against 68K", baseline, same_words
    yield "The same, where the 1.5M have every word of the corpus", baseline, more_words


def retrofitting(data: Path, vectors: Vectors) -> Timings:
    synonyms = defaultdict(list)
    for head, listed in read_synonyms(data / "norwegian-synonyms.tar.gz").items():
        synonyms[head.lower()] += [word.lower() for word in listed]
    theirs, expected = fastest(plain.retrofit_word_by_word, vectors, synonyms)
    ours, result = fastest(retrofit, vectors, synonyms, "retrofitted")
    for word, vector in expected.items():
        assert result.unit[vectors.rows[word]] @ vector / np.linalg.norm(vector) > 0.999
    yield f"Retrofitting, {len(expected):,} words", theirs, ours


def intrinsic_tests(data: Path, vectors: Vectors) -> Timings:
    model = in_gensim(vectors)
    synonyms = read_synonyms(data / "norwegian-synonyms.tar.gz")
    theirs, expected = timed(plain.synonym_test_by_query, model, synonyms)
    ours, score = timed(synonym_test, vectors, synonyms)
    assert score == expected
    yield f"Synonym test, {score.attempted:,} headwords", theirs, ours

    analogies = read_analogies(data / "norwegian-analogies.tar.gz")
    semantic = {name: asked for name, asked in analogies.items() if not name.startswith("gram")}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "questions.txt"
        for cut in (30_000, 1_000_000):
            theirs, expected = fastest(plain.analogy_test_by_query, model, semantic, cut, file)
            ours, score = fastest(analogy_test, vectors, analogies, cut)
            assert {name: section[:2] for name, section in score.sections.items()} == expected
            yield f"Analogy test, vocabulary cut at {cut:,}", theirs, ours


def training(corpus: Corpus) -> Timings:
    """gensim gets its file ready made, while NorLex's time includes writing it."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sentences.txt"
        write_sentences(corpus, file)
        theirs, model = timed(lambda: Word2Vec(corpus_file=str(file), workers=os.cpu_count()))
    ours, vectors = timed(train_vectors, corpus, "trained", Training(skip_gram=False))
    # Threads race, so no two runs give the same numbers.
    assert set(vectors.words) == set(model.wv.index_to_key)
    yield f"Training word2vec CBOW, {len(vectors):,} words", theirs, ours


def timed[T](work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    start = perf_counter()
    result = work(*arguments)
    return perf_counter() - start, result


def fastest[T](work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    return min((timed(work, *arguments) for _ in range(3)), key=lambda run: run[0])
