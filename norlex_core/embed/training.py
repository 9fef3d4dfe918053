"""word2vec and fastText on the lemmas of a corpus's training split, with gensim."""

import os
import tempfile
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.embed.training_texts import Seed, tokens_in
from norlex_core.errors import NorLexError, check_installed
from norlex_core.lexicon.provenance import records_as_json
from norlex_core.progress import Progress, silent, stage
from norlex_core.settings import About, checked
from norlex_core.text import CONTENT_CLASSES, WordClass, has_word_classes, stop_words
from norlex_core.vectors import Vectors

BUCKETS_PER_WORD = 30  # More than a word has character n-grams of its own.
MAX_BUCKETS = 2_000_000  # fastText's own number.
MAX_BUCKET_BYTES = 800_000_000  # What those take at 100 dimensions.


class Training(NamedTuple):
    algorithm: Annotated[Literal["word2vec", "fasttext"], About("Algorithm")] = "word2vec"
    skip_gram: Annotated[
        bool,
        About(
            "Skip-gram",
            "A word guesses its context. In CBOW, the reverse.",
            option="--skip-gram/--cbow",
        ),
    ] = True
    dimensions: Annotated[int, About("Dimensions", "Numbers for each word.", 2, 1000)] = 100
    window: Annotated[int, About("Window", "Words to each side.", 1, 100)] = 5
    epochs: Annotated[int, About("Epochs", "Passes over the texts.", 1, 1000)] = 5
    min_count: Annotated[int, About("Minimum count", "", 1, 1_000_000)] = 5
    sample: Annotated[float, About("Sampling", "More frequent words are thinned.", 0, 0.1)] = 1e-3
    seed: Seed = 1
    content_words: Annotated[
        bool, About("Content words only", option="--content-words/--all-words")
    ] = False


def train_vectors(
    corpus: Corpus, name: str, training: Training, progress: Progress = silent
) -> Vectors:
    checked(training)
    check_installed("gensim", "Training word2vec or fastText")
    progress(0, "Counting words")
    frequencies = _frequencies(corpus, training)

    from gensim.models.callbacks import CallbackAny2Vec

    class Reporter(CallbackAny2Vec):  # type: ignore[misc]
        """gensim's fastest mode is silent within an epoch."""

        epoch = 0

        def on_epoch_begin(self, model: Any) -> None:
            step = f"Epoch {self.epoch + 1} of {training.epochs}"
            stage(progress, 0.05, 1)(self.epoch / training.epochs, step)
            self.epoch += 1

    progress(0.02, "Preparing the texts")
    model = _model(training, sum(count >= training.min_count for count in frequencies.values()))
    model.build_vocab_from_freq(frequencies)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sentences.txt"
        write_sentences(corpus, file, training.content_words)
        model.train(
            corpus_file=str(file),
            total_words=sum(frequencies.values()),
            epochs=training.epochs,
            callbacks=[Reporter()],
        )
    origin = {
        "method": training.algorithm,
        "corpus": corpus.name,
        "split": "train" if corpus.has_splits else "all",
        "settings": training._asdict(),
        "learned_from": records_as_json([corpus.record_of(corpus.rows_in("train"))]),
    }
    return Vectors.of(name, model.wv.index_to_key, model.wv.vectors, corpus.language, origin)


def write_sentences(corpus: Corpus, file: Path, content_words: bool = False) -> None:
    """One sentence of lemmas on each line, for gensim's fastest mode."""
    tokens, kept = corpus.index.tokens, _kept_tokens(corpus, content_words)
    ids, sentence = tokens.ids[kept], np.cumsum(tokens.opens_sentence, dtype=np.int32)[kept]
    bounds = np.append(np.flatnonzero(np.diff(sentence, prepend=0)), len(ids))

    lemmas = pa.array(tokens.readings.lemmas, pa.large_string())
    space, newline = (pa.scalar(mark, pa.large_string()) for mark in " \n")
    lines = pc.binary_join(pa.LargeListArray.from_arrays(bounds, lemmas.take(ids)), space)
    whole = pc.binary_join(pa.LargeListArray.from_arrays([0, len(lines)], lines), newline)
    file.write_bytes(whole[0].as_buffer())


def first_sentence(corpus: Corpus, content_words: bool = False, at_least: int = 8) -> list[str]:
    """The lemmas of the first training sentence that is so long, or else of the longest."""
    tokens, kept = corpus.index.tokens, _kept_tokens(corpus, content_words)
    places = np.flatnonzero(kept)[:10_000]
    if not len(places):
        return []
    sentences = np.cumsum(tokens.opens_sentence[: places[-1] + 1])[places]
    chosen = np.minimum(np.bincount(sentences), at_least).argmax()
    return [tokens.readings.lemmas[row] for row in tokens.ids[places[sentences == chosen]].tolist()]


def bucket_count(words: int, dimensions: int) -> int:
    """The rows of fastText's matrix of character n-grams."""
    return min(BUCKETS_PER_WORD * words, MAX_BUCKETS, MAX_BUCKET_BYTES // (4 * dimensions))


def _model(training: Training, words: int) -> Any:
    from gensim.models import FastText, Word2Vec

    settings = {
        "sg": int(training.skip_gram),
        "vector_size": training.dimensions,
        "window": training.window,
        "min_count": training.min_count,
        "sample": training.sample,
        "seed": training.seed,
        "workers": os.cpu_count() or 1,
    }
    if training.algorithm == "fasttext":
        return FastText(bucket=bucket_count(words, training.dimensions), **settings)
    return Word2Vec(**settings)


def _kept_tokens(corpus: Corpus, content_words: bool) -> NDArray[np.bool_]:
    tokens, readings = corpus.index.tokens, corpus.index.tokens.readings
    if not content_words:
        is_kept = readings.classes != WordClass.PUNCTUATION
    elif has_word_classes(corpus.language):
        is_kept = np.isin(readings.classes, CONTENT_CLASSES)
    else:
        stop = stop_words(corpus.language)
        is_kept = np.array([w.isalpha() and w not in stop for w in readings.lemmas], np.bool_)
    return tokens_in(corpus, corpus.rows_in("train")) & is_kept[tokens.ids]


def _frequencies(corpus: Corpus, training: Training) -> dict[str, int]:
    tokens = corpus.index.tokens
    lemmas = pa.array(tokens.readings.lemmas, pa.large_string()).dictionary_encode()
    ids = lemmas.indices.to_numpy()[tokens.ids[_kept_tokens(corpus, training.content_words)]]
    counts = np.bincount(ids, minlength=len(lemmas.dictionary))
    if np.count_nonzero(counts >= training.min_count) < 2:
        raise NorLexError(
            f"Too few words occur {training.min_count} times in the training split of "
            f"{corpus.name!r}. Lower the minimum count, or use a larger corpus."
        )
    return {w: n for w, n in zip(lemmas.dictionary.to_pylist(), counts.tolist(), strict=True) if n}
